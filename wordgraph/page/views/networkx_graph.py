"""The view of a user's own networkx graph.

The first of these layouts that fits is used:

1. Nodes that have a `pos` stay where it puts them.
2. A graph without cycles is drawn as trees.
3. A small graph is drawn so that its distances show.
4. A large graph with colours or sizes of its own gets the map's positions, but not its regions.
5. Any other is drawn as a map.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ...errors import WordGraphError, require_type
from ...graph.arrays import ArrayGraph
from ...graph.map_families import map_families
from ...layout.map import lay_out_map
from ...layout.plane import Positions, enclosing_extent, extents_of, from_xy
from ...layout.routes import MAX_ROUTED, connect
from ...layout.shapes import Box, Edge, EdgeKind, NodePair
from ...layout.spacing import enlarged, separated
from ...layout.stress import stress_layout
from ...layout.text_sizes import label_box
from ...layout.trees import is_forest, lay_out_forest
from ...phrases import Phrases
from ...wording import Language
from ...words.spelling import alphabetical, is_word, normalize
from ..colors import PLAIN_WORD
from ..limits import require_drawable
from ..picture import Drawing, EmbeddedWords, Key, Label, MapPanel, Picture
from .map import graph_summary, map_picture
from .node_attributes import font_sizes, group_keys, style_of, with_group_colors

if TYPE_CHECKING:
    import networkx as nx

_LARGEST_SMALL_GRAPH = 60  # nodes
_ROOM_FOR_AN_EDGE = 90 + 80j  # in a small graph, across and down


def graph_picture(graph: nx.Graph[Any], title: str | None, language: Language = "en") -> Picture:
    _check(graph, title)
    numbered = _NumberedGraph(graph)
    say = Phrases(language, "views", *numbered.wording())
    title = title or say("word graph")
    drawing = _drawing(numbered)
    if drawing is None:
        return _as_map(numbered, title, say)
    return Picture(
        view="graph",
        language=language,
        title=title,
        summary=graph_summary(numbered.undirected, len(numbered.pairs), say),
        drawing=drawing,
        legend=group_keys(numbered.styles) + _edge_keys(numbered, say),
        embedded=numbered.embedded(),
        mesh=len(drawing.edges) < len(numbered.pairs),
        wording=numbered.wording(),
    )


def _check(graph: nx.Graph[Any], title: str | None) -> None:
    if not hasattr(graph, "edges"):  # asking by type would import networkx
        raise WordGraphError("`graph` is not from networkx; use build_graph(words), or draw(words)")
    require_type(title, str | None, "`title`", "give a string")
    if len(graph) == 0:
        raise WordGraphError("there are no words to draw; give a list or a graph that has some")
    require_drawable(len(graph), graph.number_of_edges())


class _NumberedGraph:
    """A networkx graph, with its nodes named by `str` and numbered from a to ö.

    Loops are left out, and parallel edges count as one.
    """

    def __init__(self, graph: nx.Graph[Any]) -> None:
        attributes = {str(node): values for node, values in graph.nodes(data=True)}
        self.names = alphabetical(attributes)
        number_of = {name: number for number, name in enumerate(self.names)}
        self.order_added = [number_of[name] for name in attributes]

        arrows = {(number_of[str(a)], number_of[str(b)]) for a, b in graph.edges()}
        arrows = {(a, b) for a, b in arrows if a != b}
        links = sorted({(min(pair), max(pair)) for pair in arrows})
        ends = np.array(links, np.intp).reshape(-1, 2)
        self.directed = graph.is_directed()
        self.pairs: list[NodePair] = sorted(arrows) if self.directed else links
        """The edges to draw."""
        self.undirected = ArrayGraph(self.names, (ends[:, 0], ends[:, 1]))
        """The graph that layouts go by."""

        self.styles = with_group_colors([style_of(attributes[name]) for name in self.names])
        self.font_sizes = font_sizes(self.styles)

    def wording(self) -> tuple[str, ...]:
        """A picture speaks of nodes, unless they are all words as a list would spell them."""
        if all(is_word(name) and name == normalize(name) for name in self.names):
            return ()
        return ("nodes",)

    def has_positions(self) -> bool:
        return any(style.position is not None for style in self.styles)

    def has_looks_of_its_own(self) -> bool:
        return any(style.color for style in self.styles) or len(set(self.font_sizes)) > 1

    def embedded(self) -> EmbeddedWords:
        if not self.directed:
            return EmbeddedWords(self.undirected.adjacency())
        edges_out: dict[str, list[str]] = {name: [] for name in self.names}
        for a, b in self.pairs:
            edges_out[self.names[a]].append(self.names[b])
        return EmbeddedWords(edges_out, directed=True)


def _drawing(graph: _NumberedGraph) -> Drawing | None:
    """Choose the layout, as this file's first lines say. None means that it is to be a map."""
    sizes = zip(graph.names, graph.font_sizes, strict=True)
    boxes = [label_box(name, size=size) for name, size in sizes]
    if graph.has_positions():
        return _drawn_at(enlarged(_given_positions(graph), boxes), graph, boxes)
    if is_forest(graph.undirected, graph.pairs):
        return _drawn_as_trees(graph, boxes)
    if len(boxes) <= _LARGEST_SMALL_GRAPH:
        return _drawn_at(_positions_by_distance(graph.undirected, boxes), graph, boxes)
    if graph.has_looks_of_its_own():
        layout = lay_out_map(graph.undirected, map_families(graph.undirected), extents_of(boxes))
        return _drawn_at(layout.positions, graph, boxes)
    return None


def _given_positions(graph: _NumberedGraph) -> Positions:
    """Each node's `pos`. One that has none goes among its neighbours, or else in the middle."""
    styles = enumerate(graph.styles)
    given = {node: style.position for node, style in styles if style.position is not None}
    positions = np.full(len(graph.names), np.mean(list(given.values())))
    for node in range(len(graph.names)):
        neighbors = graph.undirected.neighbors_of(np.array([node])).tolist()
        around = [given[neighbor] for neighbor in neighbors if neighbor in given]
        if node in given:
            positions[node] = given[node]
        elif around:
            positions[node] = np.mean(around)
    return positions


def _positions_by_distance(graph: ArrayGraph, boxes: Sequence[Box]) -> Positions:
    in_steps = stress_layout(graph)
    step = enclosing_extent(extents_of(boxes)) + _ROOM_FOR_AN_EDGE
    return from_xy(in_steps.real * step.real, in_steps.imag * step.imag)


def _drawn_at(positions: Positions, graph: _NumberedGraph, boxes: Sequence[Box]) -> Drawing:
    """Too many edges are left to the mesh, unless they are arrows, which a mesh cannot show."""
    placed = separated(positions, boxes)
    if len(graph.pairs) > MAX_ROUTED and not graph.directed:
        return Drawing(_labels(graph, placed))
    return Drawing(_labels(graph, placed), _edges(graph, placed))


def _drawn_as_trees(graph: _NumberedGraph, boxes: Sequence[Box]) -> Drawing:
    placed, edges = lay_out_forest(
        graph.undirected, boxes, graph.pairs, order_added=graph.order_added, directed=graph.directed
    )
    return Drawing(_labels(graph, placed), edges)


def _as_map(graph: _NumberedGraph, title: str, say: Phrases) -> Picture:
    picture = map_picture(graph.undirected, title, say.language, graph.wording())
    if not graph.directed:
        return picture
    # The map knows nothing of directions, so its edges are replaced and its figures are dropped.
    assert isinstance(picture.panel, MapPanel)
    arrows = _edges(graph, [label.box for label in picture.drawing.labels])
    return replace(
        picture,
        summary=graph_summary(graph.undirected, len(graph.pairs), say),
        drawing=replace(picture.drawing, edges=arrows),
        legend=[key for key in picture.legend if key.color] + _edge_keys(graph, say),
        embedded=graph.embedded(),
        mesh=False,
        panel=picture.panel._replace(figures=[], hubs=[]),
    )


def _labels(graph: _NumberedGraph, boxes: Sequence[Box]) -> list[Label]:
    colors = [style.color or PLAIN_WORD for style in graph.styles]
    return list(map(Label, graph.names, boxes, colors, graph.font_sizes))


def _edges(graph: _NumberedGraph, boxes: Sequence[Box]) -> list[Edge]:
    kinds: dict[NodePair, EdgeKind] = dict.fromkeys(graph.pairs, "plain")
    return connect(boxes, kinds, arrows=graph.directed)


def _edge_keys(graph: _NumberedGraph, say: Phrases) -> list[Key]:
    return [Key(say("edge"), kind="plain")] if graph.pairs else []
