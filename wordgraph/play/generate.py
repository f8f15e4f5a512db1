"""Setting puzzles whose par is right, and whose answers people can find."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..errors import NoPuzzleError, require_range, require_type
from ..graph.arrays import ArrayGraph
from ..graph.distances import Sweep
from ..graph.edges import Indices, Pairs
from ..graph.flood import Flood, Level, Round
from ..ladders.costs import Rarity
from ..ladders.ladder import Ladder
from ..ladders.shortest import all_shortest_ladders, count_shortest_ladders
from ..words.moves import Moves, MoveSet
from ..words.wordlist import WordList

MAX_PUZZLES = 1000


@dataclass(frozen=True)
class Puzzle:
    start: str
    goal: str
    steps: int
    """The par: the fewest steps on the whole list."""
    count: int
    """How many ladders make par."""
    ladder: Ladder
    """Of those made of common words, the first in alphabetical order."""


def generate_puzzles(
    words: WordList,
    steps: int,
    number: int = 1,
    *,
    seed: int | None = None,
    unique: bool = False,
    top: int | None = None,
    moves: Moves = "change",
) -> list[Puzzle]:
    """`number` puzzles with par `steps`, or all that there are if that is fewer.

    The ends and one best ladder are common words, where the list knows: the `top` commonest, or
    else the commonest third of each length and all that tie with them. With `unique`, no other
    ladder is as short. A seed always gives the same puzzles from the same list. Raises
    `NoPuzzleError` if there is none.

    >>> [puzzle] = generate_puzzles(WordList(["söt", "såt", "sår", "sur"]), 3, seed=1)
    >>> sorted([puzzle.start, puzzle.goal]), puzzle.count
    (['sur', 'söt'], 1)
    """
    steps = require_range(steps, 1, None, "`steps`")
    number = require_range(number, 1, MAX_PUZZLES, "`number`")
    seed = int(seed) if isinstance(seed, np.integer) else seed
    require_type(seed, int | float | str | bytes | None, "`seed`", "give a whole number")
    moves = MoveSet.of(moves)
    graph = ArrayGraph.of(words, moves)
    fair = _fair_words(words, top)
    dice = random.Random(seed)  # Python promises the same `random()` for a seed in every version
    lots = np.array([dice.random() for _ in graph.words])
    chosen: dict[frozenset[int], tuple[int, int]] = {}
    for largest_par, (starts, goals) in _candidates(graph, fair, lots, steps, unique):  # noqa: B007
        for pair in _varied(starts, goals, lots):
            chosen.setdefault(frozenset(pair), pair)
            if len(chosen) == number:
                break
        if len(chosen) == number:
            break
    if not chosen:
        kind = "puzzle with a single answer" if unique else "puzzle"
        among = " among its common words" if words.commonness else ""
        fix = f"the largest par is {largest_par}" if largest_par else "it has no ladder to set"
        raise NoPuzzleError(f"{words.name} has no {kind} of {steps} steps{among}; {fix}")
    fair_words = words.without(graph.named(np.flatnonzero(~fair)))
    puzzles: list[Puzzle] = []
    for ends in chosen.values():
        progress.report("Solving the puzzles", len(puzzles), len(chosen))
        start, goal = (graph.words[end] for end in ends)
        ladder = next(all_shortest_ladders(fair_words, start, goal, moves=moves))
        count = count_shortest_ladders(words, start, goal, moves=moves)
        puzzles.append(Puzzle(start, goal, steps, count, ladder))
    return puzzles


def _fair_words(words: WordList, top: int | None) -> NDArray[np.bool_]:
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
