"""A graph without cycles, drawn as trees: downwards, sideways or in rings, by its breadth."""

from collections.abc import Sequence

import numpy as np

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..search import visits
from .layered import Link, layered
from .radial import radial
from .routes import MAX_ROUTED, connect, edge_along
from .shapes import Box, Edge, Kind

Pair = tuple[int, int]

_MOST_TREES = 12
_DOWNWARDS, _SIDEWAYS = 14, 40  # the most leaves


def is_forest(graph: ArrayGraph, pairs: Sequence[Pair]) -> bool:
    trees = len(graph.roots)
    return bool(pairs) and len(pairs) + trees == len(graph) and trees <= _MOST_TREES


def forest(
    graph: ArrayGraph, boxes: list[Box], order: list[int], pairs: list[Pair], directed: bool
) -> tuple[list[Box], list[Edge]]:
    """The placed boxes, and an edge for each pair. `order` is that in which words were added."""
    roots = _roots(graph, order, pairs if directed else [])
    depths = graph.distances_from(roots).tolist()
    links = [Link(a, b) if depths[a] < depths[b] else Link(b, a) for a, b in pairs]
    leaves = len(boxes) - len({link.source for link in links})
    if leaves > _SIDEWAYS and len(roots) == 1 and len(pairs) <= MAX_ROUTED:
        boxes = _in_rings(graph, boxes, depths)
        return boxes, connect(boxes, dict[Pair, Kind].fromkeys(pairs, "plain"), arrows=directed)
    layout = layered(boxes, depths, links, downwards=max(leaves, *depths) <= _DOWNWARDS)
    edges = [
        edge_along(line if depths[a] < depths[b] else line[::-1], a, b, "plain", arrow=directed)
        for (a, b), line in zip(pairs, layout.lines, strict=True)
    ]
    return layout.boxes, edges


def _roots(graph: ArrayGraph, order: list[int], arrows: list[Pair]) -> Indices:
    """In each tree the word that all arrows lead from, or to, and else the one added first."""
    sources, targets = {a for a, _ in arrows}, {b for _, b in arrows}
    trees: dict[int, list[int]] = {}
    for node in order:
        trees.setdefault(graph.components[node], []).append(node)
    roots = []
    for tree in trees.values():
        ends = ([node for node in tree if node not in side] for side in (targets, sources))
        roots.append(next((each for each in ends if len(each) == 1), tree)[0])
    return np.array(roots)


def _in_rings(tree: ArrayGraph, boxes: list[Box], depths: list[int]) -> list[Box]:
    *_, last = visits(tree.words[depths.index(0)], tree.adjacency().__getitem__)
    layers: list[list[str]] = [[] for _ in range(max(depths) + 1)]
    for word, depth in zip(tree.words, depths, strict=True):
        layers[depth].append(word)
    places = radial(layers, last.parents, boxes)
    return [Box(*places[word], *box[2:]) for word, box in zip(tree.words, boxes, strict=True)]
