"""The graph in figures."""

from dataclasses import dataclass

import numpy as np

from ..words.moves import MOVES, Moves, MoveSet
from ..words.wordlist import WordList
from .arrays import ArrayGraph
from .articulation import articulation_points
from .density import density, fill
from .distances import diameters
from .edges import find_edges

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


@dataclass(frozen=True)
class Stats:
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


def graph_stats(words: WordList, *, moves: Moves = "change") -> Stats:
    """Exact figures for the whole graph.

    >>> stats = graph_stats(WordList(["söt", "såt", "sår", "ute"]))
    >>> stats.edges, stats.components, stats.diameter, stats.articulation_points
    (2, 2, 2, ['såt'])
    """
    chosen = MoveSet.of(moves)
    graph = ArrayGraph.of(words, chosen)
    if not chosen.keeps_length:
        [diameter] = diameters(graph, np.zeros(len(graph), np.intp)).tolist()
        keeping = MoveSet(name for name in chosen if MOVES[name].keeps_length)
        rows = _by_length(ArrayGraph(graph.words, find_edges(graph.words, keeping)))
    else:
        rows = _by_length(graph)
        diameter = max((row.diameter for row in rows), default=0)
    return Stats(
        words=len(graph),
        edges=graph.edge_count,
        fill=fill(len(graph), 2 * graph.edge_count),
        density=density(len(graph), 2 * graph.edge_count),
        components=len(graph.roots),
        largest_component=int(graph.component_sizes.max(initial=0)),
        isolated=int((graph.degrees == 0).sum()),
        diameter=diameter,
        degrees={d: count for d, count in enumerate(np.bincount(graph.degrees).tolist()) if count},
        hubs=hubs(graph),
        articulation_points=[graph.words[node] for node in articulation_points(graph)],
        lengths=rows,
    )


def components(words: WordList, *, moves: Moves = "change") -> list[list[str]]:
    """The islands: sets of words that reach each other. The largest comes first.

    >>> components(WordList(["ute", "söt", "såt"]))
    [['såt', 'söt'], ['ute']]
    """
    graph = ArrayGraph.of(words, moves)
    order = np.lexsort((graph.components, -graph.component_sizes))
    names = graph.named(order)
    starts = np.flatnonzero(order == graph.components[order])  # an island begins with its root
    sizes = graph.component_sizes[order[starts]]
    return [names[at : at + size] for at, size in zip(starts.tolist(), sizes.tolist(), strict=True)]


def hubs(graph: ArrayGraph) -> dict[str, int]:
    """The words with most neighbours, and how many they have."""
    nodes = np.argsort(-graph.degrees, kind="stable")[:HUBS]
    nodes = nodes[graph.degrees[nodes] > 0]
    return dict(zip(graph.named(nodes), graph.degrees[nodes].tolist(), strict=True))


def _by_length(graph: ArrayGraph) -> list[LengthStats]:
    """A row for each length, of a graph whose edges keep the length."""
    lengths = np.fromiter(map(len, graph.words), np.intp, len(graph))
    roots, widest = graph.roots, diameters(graph, lengths)
    rows = []
    for length in np.flatnonzero(np.bincount(lengths)).tolist():
        degrees = graph.degrees[lengths == length]
        sizes = graph.component_sizes[roots[lengths[roots] == length]]
        figures = (degrees.sum() // 2, len(sizes), sizes.max(), (sizes == 1).sum(), widest[length])
        rows.append(LengthStats(length, len(degrees), *map(int, figures)))
    return rows
