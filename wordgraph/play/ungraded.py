"""Puzzles of one par, drawn evenly from the common words. This is what a seed alone gives.

A word is fair if it is common and not offensive, and a ladder is fair if all its words are. A pair
of words makes a puzzle if one of its best ladders on the whole list is fair. The searches are those
of graph/flood.py, which runs many at once, one in each bit.

A seed promises the same puzzles in every release, so what this file picks must never change.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..graph.arrays import ArrayGraph
from ..graph.distances import Sweep
from ..graph.edges import Indices, Pairs
from ..graph.flood import Flood, Level, Round
from ..ladders.costs import Rarity
from ..words.wordlist import WordList
from .difficulty import Numbers
from .lots import lots_of_pairs

Mask = NDArray[np.bool_]
Bits = NDArray[np.uint64]


class Drawn(NamedTuple):
    ends: list[tuple[int, int]]
    largest_par: int
    """Of all the fair pairs that were seen, but no more than was asked for."""


def fair_words(words: WordList, top: int | None) -> Mask:
    """For each word, whether a puzzle may rest on it."""
    if top is not None:
        common = set(words.top(top))
    elif words.commonness:
        common = set(filter(Rarity(words, "generate").is_common, words))
    else:
        common = set(words)
    return np.array([word in common and word not in words.offensive for word in words], bool)


def decent_words(words: WordList) -> Mask:
    """For each word, whether it is not offensive."""
    return np.array([word not in words.offensive for word in words], bool)


def draw_pairs(
    graph: ArrayGraph, fair: Mask, lots: Numbers, steps: int, number: int, unique: bool
) -> Drawn:
    """Up to `number` pairs of ends with par `steps`. No pair comes again the other way round."""
    finder = _PairFinder(graph, fair, steps, unique)
    chosen: dict[frozenset[int], tuple[int, int]] = {}
    for start, goal in finder.pairs(lots):
        chosen.setdefault(frozenset((start, goal)), (start, goal))
        if len(chosen) == number:
            break
    return Drawn(list(chosen.values()), finder.largest_par)


class _PairFinder:
    def __init__(self, graph: ArrayGraph, fair: Mask, steps: int, unique: bool) -> None:
        self._sweep = Sweep(graph)
        self._fair = fair
        self._steps = steps
        self._unique = unique
        self.largest_par = 0

    def pairs(self, lots: Numbers) -> Iterator[tuple[int, int]]:
        """The pairs with the right par. Searches begin at the fair words, the lowest lots first."""
        starts = np.flatnonzero(self._fair)
        starts = starts[np.argsort(lots[starts], kind="stable")]
        flood = self._sweep.flood
        for searches in flood.rounds("Looking for puzzles", lambda: self._promising(starts)):
            for level in _fair_levels(flood, searches, self._fair, self._unique):
                self.largest_par = max(self.largest_par, level.distance)
                if level.distance == self._steps:
                    yield from _in_varied_order(flood.pairs(searches, level), lots)
                    break

    def _promising(self, starts: Indices) -> Indices:
        """The starts that may give a puzzle, or else a larger par than any so far.

        A puzzle can be found from either end, and one of its ends is at least half its par away
        from the centre of their component.
        """
        par = min(self._steps, self.largest_par + 1)
        return starts[2 * self._sweep.depth[starts] >= par]


def _fair_levels(flood: Flood, searches: Round, fair: Mask, unique: bool) -> Iterator[Level]:
    """The levels of searches on the whole list, cut down to what a fair best ladder reaches.

    A best ladder to a word is fair if the word is, and so is some best ladder to a neighbour on the
    level before. It is the only best ladder if, besides, no other neighbour is on that level.
    """
    levels = flood.levels(searches)
    before = next(levels)
    fair_before = before
    scratch = np.zeros((len(flood.graph), before.bits.shape[1]), np.uint64)
    yield fair_before
    for level in levels:
        nodes = level.nodes[fair[level.nodes]]
        bits = level.bits[fair[level.nodes]]
        bits &= _set_in_any(flood.neighbor_bits(nodes, fair_before, scratch), like=bits)
        if unique:
            bits &= ~_set_in_several(flood.neighbor_bits(nodes, before, scratch), like=bits)
        reached = bits.any(axis=1)
        if not reached.any():
            return
        before = level
        fair_before = Level(level.distance, nodes[reached], bits[reached])
        yield fair_before


def _set_in_any(neighbor_bits: Iterator[Bits], like: Bits) -> Bits:
    """For each node, the searches that have reached any of its neighbours."""
    once = np.zeros_like(like)
    for rows in neighbor_bits:
        once[: len(rows)] |= rows
    return once


def _set_in_several(neighbor_bits: Iterator[Bits], like: Bits) -> Bits:
    """For each node, the searches that have reached two or more of its neighbours."""
    once = np.zeros_like(like)
    twice = np.zeros_like(like)
    for rows in neighbor_bits:
        twice[: len(rows)] |= once[: len(rows)] & rows
        once[: len(rows)] |= rows
    return twice


def _in_varied_order(pairs: Pairs, lots: Numbers) -> Iterator[tuple[int, int]]:
    """The pairs in the order of their lots, but each start once before any start comes twice."""
    starts, goals = pairs
    # `lexsort` sorts by its last key first.
    by_start = np.lexsort((goals, lots_of_pairs(lots, starts, goals), starts))
    starts, goals = starts[by_start], goals[by_start]
    earlier_with_same_start = np.arange(len(starts)) - np.searchsorted(starts, starts)
    for pair in np.lexsort((lots[starts], earlier_with_same_start)):
        yield int(starts[pair]), int(goals[pair])
