"""Answers to many questions, looked up in tables of distances. See batch.py for when."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..ladders.ladder import Ladder
from .all_pairs import distance_table
from .arrays import ArrayGraph

Preference = Callable[[str], tuple[bool, float]]


class Table:
    """The distance between every two words of one component, a byte for each."""

    def __init__(self, graph: ArrayGraph, steps: NDArray[np.uint8], rarity: Preference) -> None:
        self._words, self._steps = graph.words, steps
        self._rows = [row.data for row in steps]  # Python indexes these much faster than arrays
        self.number = {word: node for node, word in enumerate(graph.words)}
        preferred = sorted(range(len(graph)), key=lambda node: rarity(graph.words[node]))
        order = np.lexsort((np.argsort(preferred)[graph.targets], graph.sources))
        targets = graph.targets[order].tolist()
        self._neighbors = [targets[a:b] for a, b in pairwise(graph.starts.tolist())]

    def ladder(self, start: str, goal: str) -> Ladder | None:
        """Step to the first neighbour that is nearer. The start must be in the component."""
        if goal not in self.number:
            return None
        words, neighbors, left = self._words, self._neighbors, self._rows[self.number[goal]]
        path, node = [start], self.number[start]
        for steps in range(left[node] - 1, -1, -1):
            for node in neighbors[node]:  # noqa: B020
                if left[node] == steps:
                    break
            path.append(words[node])
        return Ladder(path)

    def farthest(self, word: str) -> str:
        return self._words[int(self._steps[self.number[word]].argmax())]


class Components:
    """The graph of some words, before its components have tables."""

    def __init__(self, graph: ArrayGraph) -> None:
        self._graph = graph
        self._number = {word: node for node, word in enumerate(graph.words)}
        self.rent = Counter[int]()
        """For each component, the words that searches in it have visited."""

    def root(self, word: str) -> int:
        """The same number for all words of a component."""
        return int(self._graph.components[self._number[word]])

    def size(self, root: int) -> int:
        return int(self._graph.component_sizes[root])

    def farthest(self, word: str) -> str:
        distances = self._graph.distances_from(np.array([self._number[word]]))
        return self._graph.words[int(distances.argmax())]

    def table(self, root: int, rarity: Preference) -> Table | None:
        part = self._graph.part(np.flatnonzero(self._graph.components == root))
        steps = distance_table(part)
        return None if steps is None else Table(part, steps, rarity)
