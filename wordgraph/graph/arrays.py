"""The graph as arrays: words are numbered in alphabetical order, and neighbours lie in a row."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..words.moves import Moves, MoveSet
from ..words.wordlist import WordList, require_list
from .edges import MAX_EDGES, Indices, Pairs, find_edges, ranges

Number = TypeVar("Number", np.intp, np.float64)

_WORTH_NUMPY = 8  # nodes; along a chain, its calls would take ten times as long as a loop


class ArrayGraph:
    """The neighbours of node v are `targets[starts[v] : starts[v + 1]]`, in rising order."""

    def __init__(self, words: Sequence[str], edges: Pairs) -> None:
        self.words = words
        a, b = edges
        arcs = np.concatenate([a, b])
        self.degrees: Indices = np.bincount(arcs, minlength=len(words))
        self.starts: Indices = np.concatenate([[0], self.degrees.cumsum()])
        arcs <<= 32  # the source goes in the high half and the target in the low: one sort for both
        arcs[: len(a)] |= b
        arcs[len(a) :] |= a
        arcs.sort()
        arcs &= 0xFFFFFFFF
        self.targets: Indices = arcs
        self._scratch = np.empty(len(words), np.intp)

    @classmethod
    def of(cls, words: WordList, moves: Moves, most_edges: int = MAX_EDGES) -> "ArrayGraph":
        require_list(words)
        chosen = MoveSet.of(moves)
        progress.report("Sorting the words")
        listed = list(words)
        return cls(listed, find_edges(listed, chosen, most_edges))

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
        known, starts, targets = distances.data, self.starts.data, self.targets.data
        layer: Indices | list[int] = sources
        steps = 0
        distances[sources] = 0
        while len(layer):
            steps += 1
            if len(layer) < _WORTH_NUMPY:
                near = {n for node in layer for n in targets[starts[node] : starts[node + 1]]}
                layer = [node for node in near if known[node] < 0]
                for node in layer:
                    known[node] = steps
            else:
                around = self.neighbors_of(np.asarray(layer))
                layer = self.distinct(around[distances[around] < 0])
                distances[layer] = steps
        return distances

    @cached_property
    def components(self) -> Indices:
        """For each node, the first node of its component.

        Each tree hooks onto the lowest root that it touches, and then every node jumps to its
        root. That takes few rounds even for a long chain.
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
        order = np.lexsort((self.components, -self.component_sizes))
        starts = np.flatnonzero(order == self.components[order])  # each begins with its root
        return [order[a:b] for a, b in pairwise([*starts.tolist(), len(self)])]

    def part(self, nodes: Indices) -> "ArrayGraph":
        """The graph of some whole components, given by their nodes in rising order."""
        a = np.repeat(np.arange(len(nodes)), self.degrees[nodes])
        b = np.searchsorted(nodes, self.neighbors_of(nodes))
        return ArrayGraph(self.named(nodes), (a[a < b], b[a < b]))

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
