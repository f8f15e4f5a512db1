"""Articulation points: the words whose removal splits a component."""

import numpy as np

from .. import progress
from .arrays import ArrayGraph


def articulation_points(graph: ArrayGraph) -> list[int]:
    """Hopcroft and Tarjan's depth-first search, on the arrays: networkx would need gigabytes.

    A node splits its component if the subtree of some child has no edge to a node above it. The
    root of the search has nothing above it, and splits its component if it has several children.
    """
    search = _DepthFirstSearch(graph)
    roots = graph.roots
    for root in roots[graph.component_sizes[roots] > 2].tolist():
        progress.report("Finding the words that split the graph", root, len(graph))
        search.explore(root)
    return sorted(search.points)


class _DepthFirstSearch:
    def __init__(self, graph: ArrayGraph) -> None:
        # Python reads single numbers much faster from an array's `.data` than from the array.
        self._targets = graph.targets.data
        self._starts = graph.starts.data
        self._depth = np.full(len(graph), -1).data
        """Each node's depth in the search's tree, or -1 before it is entered."""
        self._highest = np.zeros(len(graph), np.intp).data
        """The least depth that an edge from the node's subtree leads to: its low point."""
        self._next_edge = graph.starts.copy().data
        self.points: set[int] = set()

    def explore(self, root: int) -> None:
        """Go through the root's component, with a stack instead of recursion."""
        self._depth[root] = 0
        children = 0
        while (child := self._enter_next_child(root)) is not None:
            children += 1
            self._explore_subtree(child)
        if children > 1:
            self.points.add(root)

    def _explore_subtree(self, top: int) -> None:
        path = [top]
        while path:
            child = self._enter_next_child(path[-1])
            if child is not None:
                path.append(child)
            else:
                finished = path.pop()
                if path:
                    self._return_to(path[-1], finished)

    def _enter_next_child(self, node: int) -> int | None:
        """Follow the node's edges up to one that leads to a new node. None if none is left."""
        depth, highest, targets = self._depth, self._highest, self._targets
        for edge in range(self._next_edge[node], self._starts[node + 1]):
            other = targets[edge]
            if depth[other] < 0:
                depth[other] = highest[other] = depth[node] + 1
                self._next_edge[node] = edge + 1
                return other
            if depth[other] < highest[node]:
                highest[node] = depth[other]
        return None

    def _return_to(self, parent: int, child: int) -> None:
        if self._highest[child] >= self._depth[parent]:
            self.points.add(parent)
        elif self._highest[child] < self._highest[parent]:
            self._highest[parent] = self._highest[child]
