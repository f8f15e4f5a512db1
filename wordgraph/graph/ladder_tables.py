"""Ladders looked up in tables, instead of searched for. batch.py decides when that pays."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..ladders.ladder import Ladder
from .all_pairs import LANES, Balls
from .arrays import ArrayGraph
from .edges import Indices

Bytes = NDArray[np.uint8]
Rarity = Callable[[str], tuple[bool, float]]


class Table:
    """For every word of a component and every goal, which neighbour to go to: a byte for each."""

    def __init__(self, balls: Balls, targets: Indices) -> None:
        graph = balls.graph
        self._words, count = graph.words, len(graph)
        self._number = {word: node for node, word in enumerate(graph.words)}
        signs = np.empty((count, count), np.uint8)
        self._farthest, most = np.zeros(count, np.intp), np.zeros(count, np.uint8)
        for first in range(0, count, LANES):
            progress.report("Making a table of ladders", first, count)
            steps = _steps_to(np.arange(first, min(first + LANES, count)), balls)
            signs[first : first + LANES] = _signposts(steps, balls).T
            farther = np.flatnonzero((reach := steps.max(axis=1)) > most)
            self._farthest[farther] = first + steps[farther].argmax(axis=1)
            most[farther] = reach[farther]
        self._signs = [row.data for row in signs]  # Python indexes these much faster than arrays
        listed = targets.tolist()
        self._neighbors = [listed[a:b] for a, b in pairwise(graph.starts.tolist())]

    def ladder(self, start: str, goal: str) -> Ladder:
        node, end = self._number[start], self._number[goal]
        path, words, neighbors, signs = [start], self._words, self._neighbors, self._signs[end]
        while node != end:
            node = neighbors[node][signs[node]]
            path.append(words[node])
        return Ladder(path)

    def farthest(self, word: str) -> str:
        return self._words[int(self._farthest[self._number[word]])]


def _steps_to(goals: Indices, balls: Balls) -> Bytes:
    """A row for each node and a column for each goal: one step for each ball that lacks it."""
    lanes = np.arange(len(goals))
    steps = np.ones((len(balls.graph), len(goals)), np.uint8)
    steps[goals, lanes] = 0
    for ball, _ in balls.grow(goals, lanes):
        lacking = (~ball).astype("<u8", copy=False).view(np.uint8)
        steps += np.unpackbits(lacking, axis=1, count=len(goals), bitorder="little")
    return steps


def _signposts(steps: Bytes, balls: Balls) -> Bytes:
    """In the same shape, the place of the node's first neighbour that is nearer to the goal."""
    own = steps[balls.nodes]
    place, looking = np.zeros_like(own), np.ones(own.shape, bool)
    for neighbors in balls.columns:
        some = slice(len(neighbors))
        looking[some] &= steps.take(neighbors, axis=0) >= own[some]
        place[some] += looking[some].view(np.uint8)
    own[balls.nodes] = place
    return own


@dataclass(slots=True, eq=False)
class Component:
    """One component of a graph, with its table if that has been made."""

    whole: "Components"
    root: int
    size: int
    rent: float = 0
    """The words that searches in it have visited."""
    table: Table | None = None

    def longest(self, goal: str, rarity: Rarity) -> Ladder:
        """The ladder from the first of the words that are farthest from the goal."""
        if self.table:
            return self.table.ladder(self.table.farthest(goal), goal)
        self.rent += self.size
        graph = self.whole.graph
        steps = graph.distances_from(np.array([self.whole.node(goal)]))
        path = [int(steps.argmax())]
        while left := steps[node := path[-1]]:
            around = graph.targets[graph.starts[node] : graph.starts[node + 1]]
            path.append(min(around[steps[around] < left], key=lambda n: rarity(graph.words[n])))
        return Ladder(graph.words[node] for node in path)

    def tabulate(self, rarity: Rarity) -> None:
        """Make the table, if a byte can hold every distance and every neighbour's place."""
        part = self.whole.graph.part(np.flatnonzero(self.whole.graph.components == self.root))
        preferred = sorted(range(len(part)), key=lambda node: rarity(part.words[node]))
        targets = part.targets[np.lexsort((np.argsort(preferred)[part.targets], part.sources))]
        balls = Balls(part, targets)
        if max(2 * balls.depth.max(), part.degrees.max()) <= 255:
            self.table = Table(balls, targets)


class Components:
    """A graph's components, by their words. A dict of millions would take too much memory."""

    def __init__(self, graph: ArrayGraph) -> None:
        self.graph = graph
        self._by_spelling = np.array(sorted(range(len(graph)), key=graph.words.__getitem__)).data
        self._met: dict[int, Component] = {}

    def node(self, word: str) -> int:
        """The number of a word that is in the graph."""
        order = self._by_spelling
        return order[bisect_left(order, word, key=self.graph.words.__getitem__)]

    def of(self, word: str) -> Component:
        root = int(self.graph.components[self.node(word)])
        if root not in self._met:
            self._met[root] = Component(self, root, int(self.graph.component_sizes[root]))
        return self._met[root]
