"""The graph in figures: its size, its components and families, its hubs and its diameter."""

from __future__ import annotations

from dataclasses import astuple, dataclass, fields

import numpy as np

from ..records import Record, html_table
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words
from .all_pairs import DistanceStats, distances_in
from .arrays import ArrayGraph
from .articulation import articulation_points
from .density import density, fill
from .distances import diameter, diameters_by_length
from .map_families import map_families

HUBS = 10


@dataclass(frozen=True)
class LengthStats:
    """The graph of the words of one length, by themselves."""

    length: int
    words: int
    edges: int
    components: int
    largest_component: int
    isolated: int
    diameter: int


@dataclass(frozen=True, repr=False)
class Stats(Record):
    """The figures of a whole graph."""

    words: int
    edges: int
    fill: float
    """The share of the adjacency matrix's cells that are filled."""
    density: float
    """The same without the diagonal."""
    components: int
    largest_component: int
    isolated: int
    diameter: int
    """The greatest in any component."""
    degrees: dict[int, int]
    """How many words have each number of neighbours."""
    hubs: dict[str, int]
    """The words with most neighbours, and how many they have."""
    articulation_points: list[str]
    """The words whose removal splits a component."""
    lengths: list[LengthStats]

    @property
    def mean_degree(self) -> float:
        """The mean number of neighbours."""
        return 2 * self.edges / self.words if self.words else 0.0

    def __repr__(self) -> str:
        return (
            f"Stats(words={self.words}, edges={self.edges}, components={self.components},"
            f" diameter={self.diameter}, ...)"
        )

    def _tables(self) -> list[str]:
        figures = self._fields()
        del figures["lengths"]
        tables = [html_table(["Stats", ""], figures.items())]
        if len(self.lengths) > 1:
            header = [field.name for field in fields(LengthStats)]
            tables.append(html_table(header, map(astuple, self.lengths)))
        return tables


def graph_stats(words: Words, *, moves: Moves = DEFAULT_MOVES) -> Stats:
    """Exact figures for the whole graph.

    >>> stats = graph_stats(["söt", "såt", "sår", "ute"])
    >>> stats.edges, stats.components, stats.diameter, stats.articulation_points
    (2, 2, 2, ['såt'])
    """
    return _stats_of(ArrayGraph.of(words, moves))


def stats_with_distances(words: Words, moves: Moves) -> tuple[Stats, DistanceStats]:
    """What `graph_stats` and `distance_stats` give, from one graph."""
    graph = ArrayGraph.of(words, moves)
    distances = distances_in(graph)
    return _stats_of(graph, known_diameter=max(distances.distance_counts, default=0)), distances


def _stats_of(graph: ArrayGraph, known_diameter: int | None = None) -> Stats:
    within_lengths = graph.within_lengths()
    if known_diameter is not None and len(np.unique(graph.lengths)) == 1:
        rows = _by_length(graph, {int(graph.lengths[0]): known_diameter})
    else:
        rows = _by_length(within_lengths, diameters_by_length(within_lengths))
    if within_lengths is graph:
        greatest_diameter = max((row.diameter for row in rows), default=0)
    else:
        greatest_diameter = diameter(graph)
    words_by_degree = np.bincount(graph.degrees).tolist()
    return Stats(
        words=len(graph),
        edges=graph.edge_count,
        fill=fill(len(graph), 2 * graph.edge_count),
        density=density(len(graph), 2 * graph.edge_count),
        components=len(graph.roots),
        largest_component=int(graph.component_sizes.max(initial=0)),
        isolated=int(np.count_nonzero(graph.degrees == 0)),
        diameter=greatest_diameter,
        degrees={degree: count for degree, count in enumerate(words_by_degree) if count},
        hubs=hubs(graph),
        articulation_points=[graph.words[node] for node in articulation_points(graph)],
        lengths=rows,
    )


def components(words: Words, *, moves: Moves = DEFAULT_MOVES) -> list[list[str]]:
    """The islands: sets of words that reach each other. The largest comes first.

    >>> components(["ute", "söt", "såt"])
    [['såt', 'söt'], ['ute']]
    """
    return ArrayGraph.of(words, moves).named_islands()


def families(words: Words, *, moves: Moves = DEFAULT_MOVES) -> dict[str, list[str]]:
    """The map's families by name: groups with many steps among themselves and few to the rest.

    A name is the pattern that most of the words fit, such as "·a·e·", or else one of the words. The
    largest family comes first, and in a family the words with most neighbours do.

    >>> families(["söt", "såt", "sår", "ute"])
    {'såt': ['såt', 'sår', 'söt'], 'ute': ['ute']}
    """
    graph = ArrayGraph.of(words, moves)
    largest_first = sorted(map_families(graph).all, key=lambda family: -len(family.nodes))
    return {family.name: graph.named(family.nodes) for family in largest_first}


def hubs(graph: ArrayGraph) -> dict[str, int]:
    """The words with most neighbours, and how many they have."""
    nodes = np.argsort(-graph.degrees, kind="stable")[:HUBS]
    nodes = nodes[graph.degrees[nodes] > 0]
    return dict(zip(graph.named(nodes), graph.degrees[nodes].tolist(), strict=True))


def _by_length(graph: ArrayGraph, diameters: dict[int, int]) -> list[LengthStats]:
    """A row for each length, of a graph whose edges keep the length."""
    roots = graph.roots
    rows = []
    for length in np.flatnonzero(np.bincount(graph.lengths)).tolist():
        degrees = graph.degrees[graph.lengths == length]
        sizes = graph.component_sizes[roots[graph.lengths[roots] == length]]
        row = LengthStats(
            length=length,
            words=len(degrees),
            edges=int(degrees.sum()) // 2,
            components=len(sizes),
            largest_component=int(sizes.max()),
            isolated=int(np.count_nonzero(sizes == 1)),
            diameter=diameters[length],
        )
        rows.append(row)
    return rows
