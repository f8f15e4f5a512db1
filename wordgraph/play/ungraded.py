"""Puzzles of one par, drawn evenly from the common words.

A seed promises the same puzzles in every release, so what this file picks must never change.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..graph.arrays import ArrayGraph
from ..graph.distances import Sweep
from ..graph.edges import Indices, Pairs
from ..graph.flood import Flood, Level, Round
from ..ladders.costs import Rarity
from ..words.wordlist import WordList


def draw_pairs(
    graph: ArrayGraph,
    fair: NDArray[np.bool_],
    lots: NDArray[np.float64],
    steps: int,
    number: int,
    unique: bool,
) -> tuple[list[tuple[int, int]], int]:
    """Up to `number` pairs of ends, and the largest par, up to `steps`, that was seen."""
    chosen: dict[frozenset[int], tuple[int, int]] = {}
    for largest_par, (starts, goals) in _candidates(graph, fair, lots, steps, unique):
        for pair in _varied(starts, goals, lots):
            chosen.setdefault(frozenset(pair), pair)
            if len(chosen) == number:
                return list(chosen.values()), largest_par
    return list(chosen.values()), largest_par


def fair_words(words: WordList, top: int | None) -> NDArray[np.bool_]:
    """Which words a puzzle may rest on."""
    is_common: Callable[[str], bool] = bool
    if top is not None:
        is_common = words.top(top).__contains__
    elif words.commonness:
        is_common = Rarity(words, "generate").is_common
    return np.array([word not in words.offensive and is_common(word) for word in words], bool)


def _candidates(
    graph: ArrayGraph, fair: NDArray[np.bool_], lots: NDArray[np.float64], steps: int, unique: bool
) -> Iterator[tuple[int, Pairs]]:
    """Pairs with par `steps`, some at a time, and the largest par up to that seen so far."""
    sweep = Sweep(graph)
    starts = np.flatnonzero(fair)
    starts = starts[np.argsort(lots[starts], kind="stable")]
    par = 0

    def wanted() -> Indices:
        """A puzzle can be found from either end, and one end is at least half its par deep."""
        return starts[2 * sweep.depth[starts] >= min(steps, par + 1)]

    for searches in sweep.flood.rounds("Looking for puzzles", wanted):
        for level in _fair_levels(sweep.flood, searches, fair, unique):
            par = max(par, level.distance)
            if level.distance == steps:
                yield par, sweep.flood.pairs(searches, level)
                break
    yield par, (starts[:0], starts[:0])


def _fair_levels(
    flood: Flood, searches: Round, fair: NDArray[np.bool_], unique: bool
) -> Iterator[Level]:
    """The levels of a search on the whole list, cut down to what a fair best ladder reaches.

    A best ladder to a word is fair if the word is, and some best ladder to a neighbour on the level
    before. It is the only one if, besides, no other neighbour is on that level.
    """
    levels = flood.levels(searches)
    last = good = next(levels)
    table = np.zeros((len(flood.graph), last.bits.shape[1]), np.uint64)
    yield good
    for level in levels:
        nodes, bits = level.nodes[fair[level.nodes]], level.bits[fair[level.nodes]]
        fairly_reached, once, twice = np.zeros((3, *bits.shape), np.uint64)
        for rows in flood.neighbor_bits(nodes, good, table):
            fairly_reached[: len(rows)] |= rows
        for rows in flood.neighbor_bits(nodes, last, table) if unique else ():
            twice[: len(rows)] |= once[: len(rows)] & rows
            once[: len(rows)] |= rows
        bits &= fairly_reached & ~twice
        kept = bits.any(axis=1)
        if not kept.any():
            return
        last, good = level, Level(level.distance, nodes[kept], bits[kept])
        yield good


def _varied(
    starts: Indices, goals: Indices, lots: NDArray[np.float64]
) -> Iterator[tuple[int, int]]:
    """The pairs in the order of their lots, but each start once before any start twice."""
    luck = (lots[starts] * 7919 + lots[goals]) % 1
    order = np.lexsort((goals, luck, starts))
    repeats = np.arange(len(order)) - np.searchsorted(starts[order], starts[order])
    for pair in order[np.lexsort((lots[starts[order]], repeats))]:
        yield int(starts[pair]), int(goals[pair])
