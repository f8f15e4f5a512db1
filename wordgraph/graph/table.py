"""Ladders looked up in tables, instead of searched for. batch.py decides when that pays."""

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

    graph: ArrayGraph
    nodes: Indices
    rent: float = 0
    """The words that searches in it have visited."""
    table: Table | None = None

    def farthest(self, word: str) -> str:
        """The first of the words that take most steps to reach."""
        if self.table:
            return self.table.farthest(word)
        self.rent += len(self.nodes)
        source = self.nodes[self.graph.named(self.nodes).index(word), None]
        return self.graph.words[int(self.graph.distances_from(source).argmax())]

    def tabulate(self, rarity: Rarity) -> None:
        """Make the table, if a byte can hold every distance and every neighbour's place."""
        part = self.graph.part(self.nodes)
        preferred = sorted(range(len(part)), key=lambda node: rarity(part.words[node]))
        targets = part.targets[np.lexsort((np.argsort(preferred)[part.targets], part.sources))]
        balls = Balls(part, targets)
        if max(2 * balls.depth.max(), part.degrees.max()) <= 255:
            self.table = Table(balls, targets)


def components_by_word(graph: ArrayGraph) -> dict[str, Component]:
    found = (Component(graph, nodes) for nodes in graph.islands())
    return {word: each for each in found for word in graph.named(each.nodes)}
