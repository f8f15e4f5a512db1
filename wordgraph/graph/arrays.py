"""The whole graph in two numpy arrays, a form known as compressed sparse rows.

The words are numbered in alphabetical order. One array holds the neighbours of word 0, then those
of word 1 and so on, and the other says where each word's neighbours start.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..words.moves import Moves
from ..words.spelling import PLAIN, Spelling
from ..words.wordlist import Words, as_word_list
from .edges import MAX_EDGES, Indices, Pairs, find_edges, numbered_pairs, ranges, unite

Number = TypeVar("Number", np.intp, np.float64)

_WORTH_NUMPY = 8  # nodes; along a chain, its calls would take ten times as long as a loop


class ArrayGraph:
    """The neighbours of node v are `targets[starts[v] : starts[v + 1]]`, in rising order."""

    def __init__(self, words: Sequence[str], edges: Pairs, spelling: Spelling = PLAIN) -> None:
        self.words = words
        self.spelling = spelling
        a, b = edges
        arcs = np.concatenate([a, b])
        self.degrees: Indices = np.bincount(arcs, minlength=len(words))
        self.starts: Indices = np.concatenate([[0], self.degrees.cumsum()])
        # An edge is two arcs, one each way. With the source in a number's high half and the target
        # in its low half, one sort orders them by both. It is all done in place, to save memory.
        arcs <<= 32
        arcs[: len(a)] |= b
        arcs[len(a) :] |= a
        arcs.sort()
        arcs &= 0xFFFFFFFF
        self.targets: Indices = arcs
        self._scratch = np.empty(len(words), np.intp)

    @classmethod
    def of(cls, words: Words, moves: Moves, most_edges: int = MAX_EDGES) -> "ArrayGraph":
        """The graph of whatever words and moves a caller gave."""
        words = as_word_list(words)
        moves = words._move_set(moves)
        progress.report("Sorting the words")
        listed = list(words)
        edges = find_edges(listed, moves, most_edges)
        if rule_steps := words._rule_steps(moves):
            edges = unite([edges, numbered_pairs(rule_steps.pairs(), listed)])
        return cls(listed, edges, moves.spelling)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def edge_count(self) -> int:
        return len(self.targets) // 2

    @property
    def roots(self) -> Indices:
        """One node of each component."""
        return np.flatnonzero(self.components == np.arange(len(self)))

    @property
    def sources(self) -> Indices:
        """For each of the `targets`, the node whose neighbour it is."""
        return np.repeat(np.arange(len(self)), self.degrees)

    def edges(self) -> Pairs:
        """Each edge once, from the earlier word to the later, in order."""
        sources = self.sources
        forward = sources < self.targets
        return sources[forward], self.targets[forward]

    def named(self, nodes: Indices) -> list[str]:
        return list(map(self.words.__getitem__, nodes.tolist()))

    def named_edges(self) -> Iterator[tuple[str, str]]:
        a, b = self.edges()
        return zip(self.named(a), self.named(b), strict=True)

    def adjacency(self) -> dict[str, list[str]]:
        names, bounds = self.named(self.targets), pairwise(self.starts.tolist())
        return {word: names[a:b] for word, (a, b) in zip(self.words, bounds, strict=True)}

    def neighbors_of(self, nodes: Indices) -> Indices:
        """The neighbours of each node in turn."""
        return self.targets[ranges(self.starts[nodes], self.degrees[nodes])]

    def distinct(self, nodes: Indices) -> Indices:
        """The nodes, once each, in no special order. Unlike `np.unique`, it needs no sorting."""
        places = np.arange(len(nodes))
        self._scratch[nodes] = places  # a node listed many times keeps just one of its places
        return nodes[np.flatnonzero(self._scratch[nodes] == places)]

    def distances_from(self, sources: Indices) -> Indices:
        """For each node, the steps to the nearest source, or -1."""
        distances = np.full(len(self), -1)
        distances[sources] = 0
        layer: Indices | list[int] = sources
        steps = 0
        while len(layer):
            steps += 1
            if len(layer) < _WORTH_NUMPY:
                layer = self._reach_one_by_one(layer, distances, steps)
            else:
                around = self.neighbors_of(np.asarray(layer))
                layer = self.distinct(around[distances[around] < 0])
                distances[layer] = steps
        return distances

    def _reach_one_by_one(self, layer: Iterable[int], distances: Indices, steps: int) -> list[int]:
        """The next layer of a breadth-first search, whose distances are set to `steps`."""
        # Python reads single numbers much faster from an array's `.data` than from the array.
        known, starts, targets = distances.data, self.starts.data, self.targets.data
        reached = []
        for node in layer:
            for neighbor in targets[starts[node] : starts[node + 1]]:
                if known[neighbor] < 0:
                    known[neighbor] = steps
                    reached.append(neighbor)
        return reached

    @cached_property
    def components(self) -> Indices:
        """For each node, the first node of its component.

        This is union-find in the manner of Shiloach and Vishkin. Each tree hooks onto the lowest
        root that it touches, and then every node jumps to its root. That takes few rounds even
        for a long chain.
        """
        progress.report("Finding the components")
        root = np.arange(len(self))
        a, b = self.edges()
        while len(a):
            np.minimum.at(root, np.maximum(a, b), np.minimum(a, b))
            while not np.array_equal(higher := root[root], root):
                root = higher
            a, b = root[a], root[b]
            apart = a != b
            a, b = a[apart], b[apart]
        return root

    @cached_property
    def component_sizes(self) -> Indices:
        """For each node, the size of its component."""
        return np.bincount(self.components)[self.components]

    def islands(self) -> list[Indices]:
        """The nodes of each component, in order. The largest component comes first."""
        order, bounds = self._by_island()
        return [order[a:b] for a, b in pairwise(bounds)]

    def named_islands(self) -> list[list[str]]:
        order, bounds = self._by_island()
        names = self.named(order)
        return [names[a:b] for a, b in pairwise(bounds)]

    def _by_island(self) -> tuple[Indices, list[int]]:
        """All nodes, one component after another, and the places where those begin and end."""
        order = np.lexsort((self.components, -self.component_sizes))
        starts = np.flatnonzero(order == self.components[order])  # each begins with its root
        return order, [*starts.tolist(), len(self)]

    def part(self, nodes: Indices) -> "ArrayGraph":
        """The graph of some whole components, given by their nodes in rising order."""
        a = np.repeat(np.arange(len(nodes)), self.degrees[nodes])
        b = np.searchsorted(nodes, self.neighbors_of(nodes))
        return ArrayGraph(self.named(nodes), (a[a < b], b[a < b]), self.spelling)

    def within_lengths(self) -> "ArrayGraph":
        """The graph without its edges between different lengths, or itself if it has none."""
        a, b = self.edges()
        same_length = self.lengths[a] == self.lengths[b]
        if same_length.all():
            return self
        return ArrayGraph(self.words, (a[same_length], b[same_length]), self.spelling)

    @cached_property
    def lengths(self) -> Indices:
        """For each node, the length of its word."""
        return np.fromiter(map(len, self.spelling.codes(self.words)), np.intp, len(self))

    def least_in_component(self, values: Indices) -> Indices:
        """For each node, the least of the values in its component."""
        return -self.most_in_component(-values)

    def most_in_component(self, values: NDArray[Number]) -> NDArray[Number]:
        """For each node, the greatest of the values in its component."""
        most = values.copy()
        np.maximum.at(most, self.components, values)
        return most[self.components]

    def best_in_component(self, values: Indices) -> Indices:
        """From each component, the first node with its greatest value."""
        best = np.flatnonzero(values == self.most_in_component(values))
        first = np.full(len(self), len(self))
        np.minimum.at(first, self.components[best], best)
        return first[first < len(self)]

    def ranks_in_component(self, nodes: Indices) -> Indices:
        """For each of the nodes, how many of those before it are in its component."""
        order = np.argsort(self.components[nodes], kind="stable")
        grouped = self.components[nodes[order]]
        ranks = np.empty(len(nodes), np.intp)
        ranks[order] = np.arange(len(nodes)) - np.searchsorted(grouped, grouped)
        return ranks
