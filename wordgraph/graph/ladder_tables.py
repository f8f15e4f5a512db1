"""Ladders looked up in routing tables, instead of searched for. batch.py decides when that pays."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..ladders.ladder import Ladder
from ..ladders.ties import Rating
from .all_pairs import LANES, Balls
from .arrays import ArrayGraph
from .edges import Indices

Bytes = NDArray[np.uint8]
Rate = Callable[[str], Rating]

_MOST_IN_A_BYTE = 255


class RoutingTable:
    """For each goal and each word of a component, the neighbour to go to next.

    An entry is one byte: that neighbour's place among the word's neighbours.
    """

    def __init__(self, balls: Balls, targets: Indices) -> None:
        """`targets` are the graph's, with each word's best-rated neighbour first."""
        graph = balls.graph
        size = len(graph)
        table = np.empty((size, size), np.uint8)
        self._farthest = np.zeros(size, np.intp)
        steps_to_farthest = np.zeros(size, np.uint8)
        for first in range(0, size, LANES):
            progress.report("Making a table of ladders", first, size)
            goals = np.arange(first, min(first + LANES, size))
            steps = _steps_to(goals, balls)
            table[goals] = _next_hops(steps, balls).T
            farther = np.flatnonzero(steps.max(axis=1) > steps_to_farthest)
            self._farthest[farther] = goals[steps[farther].argmax(axis=1)]
            steps_to_farthest[farther] = steps[farther].max(axis=1)
        self._words = graph.words
        self._number = {word: node for node, word in enumerate(graph.words)}
        self._next_hops = [row.data for row in table]  # Python indexes these faster than arrays
        listed = targets.tolist()
        self._neighbors = [listed[a:b] for a, b in pairwise(graph.starts.tolist())]

    def ladder(self, start: str, goal: str) -> Ladder:
        node, end = self._number[start], self._number[goal]
        next_hop = self._next_hops[end]
        path = [start]
        while node != end:
            node = self._neighbors[node][next_hop[node]]
            path.append(self._words[node])
        return Ladder(path)

    def farthest(self, word: str) -> str:
        """The first of the words that are most steps away."""
        return self._words[int(self._farthest[self._number[word]])]


def _steps_to(goals: Indices, balls: Balls) -> Bytes:
    """The distances, with a row for each node and a column for each goal.

    A node that is n steps from a goal lacks it in its first n balls, so the lacks are counted.
    """
    lanes = np.arange(len(goals))
    steps = np.ones((len(balls.graph), len(goals)), np.uint8)
    steps[goals, lanes] = 0
    for ball, _ in balls.grow(goals, lanes):
        lacking = (~ball).astype("<u8", copy=False).view(np.uint8)
        steps += np.unpackbits(lacking, axis=1, count=len(goals), bitorder="little")
    return steps


def _next_hops(steps: Bytes, balls: Balls) -> Bytes:
    """For each entry of `steps`, the place of the node's first neighbour that is nearer the goal.

    That is the number of neighbours that are passed over before one is nearer.
    """
    own_steps = steps[balls.nodes]
    passed_over = np.zeros_like(own_steps)
    still_looking = np.ones(own_steps.shape, bool)
    for neighbors in balls.columns:
        rows = slice(len(neighbors))
        still_looking[rows] &= steps.take(neighbors, axis=0) >= own_steps[rows]
        passed_over[rows] += still_looking[rows].view(np.uint8)  # one more where it is true
    next_hops = np.empty_like(steps)
    next_hops[balls.nodes] = passed_over
    return next_hops


@dataclass(slots=True, eq=False)
class Component:
    """One component of a graph, with its table if that has been made."""

    finder: "ComponentFinder"
    root: int
    size: int
    visited: float = 0
    """How many words the searches in it have visited."""
    table: RoutingTable | None = None

    def longest(self, goal: str, rate: Rate) -> Ladder:
        """The ladder from the first of the words that are farthest from the goal."""
        if self.table:
            return self.table.ladder(self.table.farthest(goal), goal)
        self.visited += self.size
        graph = self.finder.graph
        steps = graph.distances_from(np.array([self.finder.node(goal)]))
        node = int(steps.argmax())
        path = [graph.words[node]]
        while steps[node] > 0:
            around = graph.targets[graph.starts[node] : graph.starts[node + 1]]
            nearer = around[steps[around] < steps[node]]
            node = max(nearer, key=lambda other: rate(graph.words[other]))
            path.append(graph.words[node])
        return Ladder(path)

    def make_table(self, rate: Rate) -> None:
        """Make the table, if a byte can hold every distance and every neighbour's place."""
        whole = self.finder.graph
        graph = whole.part(np.flatnonzero(whole.components == self.root))
        best_first = sorted(range(len(graph)), key=lambda n: rate(graph.words[n]), reverse=True)
        rank = np.argsort(best_first)
        targets = graph.targets[np.lexsort((rank[graph.targets], graph.sources))]
        balls = Balls(graph, targets)
        longest_possible = 2 * balls.depth.max()
        if max(longest_possible, graph.degrees.max()) <= _MOST_IN_A_BYTE:
            self.table = RoutingTable(balls, targets)


class ComponentFinder:
    """Finds a word's component, by binary search. A dict of millions would take too much memory."""

    def __init__(self, graph: ArrayGraph) -> None:
        self.graph = graph
        self._by_spelling = np.array(sorted(range(len(graph)), key=graph.words.__getitem__)).data
        self._by_root: dict[int, Component] = {}

    def node(self, word: str) -> int:
        """The number of a word that is in the graph."""
        order = self._by_spelling
        return order[bisect_left(order, word, key=self.graph.words.__getitem__)]

    def component(self, word: str) -> Component:
        root = int(self.graph.components[self.node(word)])
        if root not in self._by_root:
            self._by_root[root] = Component(self, root, int(self.graph.component_sizes[root]))
        return self._by_root[root]
