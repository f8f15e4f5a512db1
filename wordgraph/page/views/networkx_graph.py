"""The view of a user's own networkx graph."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ...errors import WordGraphError, require_type
from ...graph.arrays import ArrayGraph
from ...layout.embedding import by_distances
from ...layout.map import chart
from ...layout.routes import MAX_ROUTED, connect
from ...layout.shapes import Box, Edge, Kind
from ...layout.spacing import Points, scaled, separated
from ...layout.trees import Pair, forest, is_forest
from ...phrases import Phrases
from ...wording import Language
from ...words.spelling import alphabetical
from ..colors import ramp
from ..limits import require_drawable
from ..picture import Carried, Drawing, Key, Label, Picture, label_box
from .map import whole_map
from .node_styles import Attributes, colors_of, is_number, sizes_of

if TYPE_CHECKING:
    import networkx as nx

_SMALL = 60  # words; a larger graph is laid out as a map
_STEP = 90, 80  # the room for an edge in a small graph


def graph_picture(graph: nx.Graph[Any], title: str | None, language: Language = "en") -> Picture:
    say, directed = Phrases(language, "views"), _checked(graph, title).is_directed()
    attributes = {str(node): values for node, values in graph.nodes(data=True)}
    words = alphabetical(attributes)
    number, nodes = {word: i for i, word in enumerate(words)}, [attributes[w] for w in words]
    arrows = {(number[str(a)], number[str(b)]) for a, b in graph.edges() if str(a) != str(b)}
    links = sorted({(min(pair), max(pair)) for pair in arrows})
    pairs = sorted(arrows) if directed else links
    ends = np.array(links, np.intp).reshape(-1, 2)
    plain = ArrayGraph(words, (ends[:, 0], ends[:, 1]))
    (colors, legend), sizes = colors_of(nodes), sizes_of(nodes)
    boxes = [label_box(word, size=size) for word, size in zip(words, sizes, strict=True)]
    counts = {"words": len(words), "edges": len(pairs), "components": len(plain.roots)}
    picture = Picture(
        view="graph",
        language=language,
        title=title or say("word graph"),
        summary=" · ".join(say(noun, count=count) for noun, count in counts.items()),
        drawing=Drawing([]),
        legend=[*legend, *[Key(say("edge"), kind="plain")] * bool(pairs)],
        carried=Carried(_adjacency(words, pairs) if directed else plain.adjacency(), directed),
        mesh=not directed and len(pairs) > MAX_ROUTED,
    )
    edges = None
    if (points := _given_points(nodes, plain)) is not None:
        boxes = separated(scaled(points, boxes), boxes)
    elif is_forest(plain, pairs):
        boxes, edges = forest(plain, boxes, [number[word] for word in attributes], pairs, directed)
        picture = replace(picture, mesh=False)
    elif len(words) <= _SMALL:
        boxes = separated(_by_steps(plain) * (np.max(boxes, axis=0)[2:] + _STEP), boxes)
    elif any(colors) or len(set(sizes)) > 1:
        places = chart(plain, np.array([complex(*box[2:]) for box in boxes])).points
        boxes = separated(np.column_stack([places.real, places.imag]), boxes)
    else:
        return _as_map(picture, plain, pairs)
    if edges is None:
        edges = [] if picture.mesh else _edges(boxes, pairs, directed)
    labels = map(Label, words, boxes, [color or ramp(2)[1] for color in colors], sizes)
    return replace(picture, drawing=Drawing(list(labels), edges))


def _checked(graph: nx.Graph[Any], title: str | None) -> nx.Graph[Any]:
    if not hasattr(graph, "edges"):  # asking by type would import networkx
        raise WordGraphError("`graph` is not from networkx; use build_graph(words), or draw(words)")
    require_type(title, str | None, "`title`", "give a string")
    if not len(graph):
        raise WordGraphError("there are no words to draw; give a list or a graph that has some")
    require_drawable(len(graph), graph.number_of_edges())
    return graph


def _adjacency(words: Sequence[str], arrows: list[Pair]) -> dict[str, list[str]]:
    adjacency = {word: list[str]() for word in words}
    for a, b in arrows:
        adjacency[words[a]].append(words[b])
    return adjacency


def _edges(boxes: Sequence[Box], pairs: list[Pair], directed: bool) -> list[Edge]:
    return connect(boxes, dict[Pair, Kind].fromkeys(pairs, "plain"), arrows=directed)


def _as_map(picture: Picture, plain: ArrayGraph, pairs: list[Pair]) -> Picture:
    drawn = whole_map(plain, picture.title, picture.language)
    if not picture.carried.directed:
        return drawn
    edges = _edges([label.box for label in drawn.drawing.labels], pairs, directed=True)
    return replace(
        drawn,
        summary=picture.summary,
        drawing=replace(drawn.drawing, edges=edges),
        legend=[key for key in drawn.legend if key.color] + list(picture.legend),
        carried=picture.carried,
        mesh=False,
        panel={**drawn.panel, "figures": [], "hubs": []},  # they take no account of directions
    )


def _given_points(nodes: Sequence[Attributes], graph: ArrayGraph) -> Points | None:
    """Each `pos`, whose y grows upwards. A word without one goes among its neighbours."""
    given = {i: point for i, node in enumerate(nodes) if (point := _point(node.get("pos")))}
    if not given:
        return None
    points = np.empty((len(nodes), 2))
    anywhere = np.mean(list(given.values()), axis=0)
    for i in range(len(nodes)):
        around = [i] if i in given else graph.neighbors_of(np.array([i])).tolist()
        points[i] = np.mean([given[j] for j in around if j in given] or [anywhere], axis=0)
    return points * [1, -1]


def _point(value: Any) -> list[float] | None:
    parts = list(value)[:2] if isinstance(value, tuple | list | np.ndarray) else []
    return list(map(float, parts)) if len(parts) == 2 and all(map(is_number, parts)) else None


def _by_steps(graph: ArrayGraph) -> Points:
    """Words as far apart as they are in steps, with the components side by side."""
    steps = np.array([graph.distances_from(np.array([i])) for i in range(len(graph))], float)
    apart = graph.components[:, None] != graph.components
    steps[apart] = max(steps[~apart].max() / 2, len(graph) ** 0.5 / 2) + 1
    places = by_distances(steps[None])[0] if len(graph) > 1 else np.zeros(1, complex)
    return np.column_stack([places.real, places.imag])
