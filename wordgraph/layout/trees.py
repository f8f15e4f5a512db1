"""Lay out a graph without cycles as trees: downwards, sideways or in rings, by how broad it is."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..search import breadth_first_visits
from .layered import Link, layered
from .radial import radial
from .routes import MAX_ROUTED, connect, edge_along
from .shapes import Box, Edge, EdgeKind, NodePair

_MOST_TREES = 12  # more would make a long row, and look better as the islands of a map
_MOST_DOWNWARDS = 14  # a tree with more leaves than this, or more levels, is drawn sideways
_MOST_SIDEWAYS = 40  # a single tree with more leaves than this is drawn in rings


def is_forest(graph: ArrayGraph, pairs: Sequence[NodePair]) -> bool:
    """Whether the edges form a few trees. A tree has one edge fewer than it has nodes."""
    tree_count = len(graph.roots)
    return len(pairs) > 0 and len(pairs) == len(graph) - tree_count and tree_count <= _MOST_TREES


def lay_out_forest(
    graph: ArrayGraph,
    boxes: Sequence[Box],
    pairs: Sequence[NodePair],
    *,
    order_added: Sequence[int],
    directed: bool,
) -> tuple[list[Box], list[Edge]]:
    """The boxes in their places, and an edge for each pair."""
    roots = _roots(graph, order_added, arrows=pairs if directed else [])
    depths: list[int] = graph.distances_from(roots).tolist()
    links = [Link(a, b) if depths[a] < depths[b] else Link(b, a) for a, b in pairs]
    leaf_count = len(boxes) - len({link.source for link in links})

    if leaf_count > _MOST_SIDEWAYS and len(roots) == 1 and len(pairs) <= MAX_ROUTED:
        placed = _in_rings(graph, boxes, depths)
        kinds: dict[NodePair, EdgeKind] = dict.fromkeys(pairs, "plain")
        return placed, connect(placed, kinds, arrows=directed)

    is_small = leaf_count <= _MOST_DOWNWARDS and max(depths) <= _MOST_DOWNWARDS
    layout = layered(boxes, depths, links, downwards=is_small)
    edges = []
    for (a, b), from_parent in zip(pairs, layout.lines, strict=True):
        line = from_parent if depths[a] < depths[b] else from_parent[::-1]
        edges.append(edge_along(line, a, b, "plain", arrow=directed))
    return layout.boxes, edges


def _roots(graph: ArrayGraph, order_added: Sequence[int], arrows: Sequence[NodePair]) -> Indices:
    """In each tree, the node that all arrows lead from, or towards, or else the first added."""
    trees = defaultdict(list)
    for node in order_added:
        trees[graph.components[node]].append(node)
    with_arrow_out = {source for source, _ in arrows}
    with_arrow_in = {target for _, target in arrows}

    def root_of(tree: list[int]) -> int:
        sources = [node for node in tree if node not in with_arrow_in]
        if len(sources) == 1:
            return sources[0]
        sinks = [node for node in tree if node not in with_arrow_out]
        if len(sinks) == 1:
            return sinks[0]
        return tree[0]

    return np.array([root_of(tree) for tree in trees.values()])


def _in_rings(tree: ArrayGraph, boxes: Sequence[Box], depths: Sequence[int]) -> list[Box]:
    layers: list[list[str]] = [[] for _ in range(max(depths) + 1)]
    for word, depth in zip(tree.words, depths, strict=True):
        layers[depth].append(word)
    [root] = layers[0]
    neighbors = tree.adjacency()
    # By its last turn, a search has found every word's parent.
    *_, last_visit = breadth_first_visits(root, lambda word: neighbors[word])
    places = radial(layers, last_visit.parents, boxes)
    return [box.moved_to(*places[word]) for word, box in zip(tree.words, boxes, strict=True)]
