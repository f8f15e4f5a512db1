"""Eccentricities and the longest shortest ladders: exact, from searches at few of the words.

Call a word's distance from the centre of its component its depth. Two words are never farther
apart than the sum of their depths, so only deep words can be the far end of anything long.
Searches start at the deepest words and stop when the rest are too shallow to matter. Word graphs
have a dense core and long thin arms, so that happens early. For the diameter, this is the
method known as iFUB (iterative fringe upper bound).
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .. import progress
from ..errors import WordGraphError
from ..ladders.ladder import Ladder
from ..ladders.shortest import shortest_ladder
from ..records import Record
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words, as_word_list
from .arrays import ArrayGraph
from .edges import Indices
from .flood import Flood, Level, Round

MAX_PAIRS = 1_000_000

_TASK = "Measuring distances"


@dataclass(frozen=True, repr=False)
class Longest(Record):
    """The longest of all shortest ladders."""

    steps: int
    """The diameter: the most steps that any shortest ladder has."""
    pairs: list[tuple[str, str]]
    """Every two words that are that far apart."""
    ladder: Ladder | None
    """A ladder between the first pair. None if the graph has no edge."""


def eccentricities(words: Words, *, moves: Moves = DEFAULT_MOVES) -> dict[str, int]:
    """For each word, the steps to the farthest word that it reaches.

    >>> eccentricities(["söt", "såt", "sår", "ute"])
    {'sår': 2, 'såt': 1, 'söt': 2, 'ute': 0}
    """
    graph = ArrayGraph.of(words, moves)
    sweep = Sweep(graph)
    reach = sweep.reach
    for searches in sweep.flood.rounds(_TASK, sweep.unsettled):
        for level in sweep.search(searches):
            arrived = sweep.flood.sources_at(searches, level)
            reach[arrived] = np.maximum(reach[arrived], level.distance)
    return dict(zip(graph.words, reach.tolist(), strict=True))


def diameter(graph: ArrayGraph) -> int:
    """The greatest diameter of any component."""
    return int(_reach(graph, _all_one_kind(graph)).max(initial=0))


def diameters_by_length(graph: ArrayGraph) -> dict[int, int]:
    """The diameter among the words of each length, in a graph whose edges keep the length."""
    greatest = _greatest_by_kind(_reach(graph, graph.lengths), graph.lengths)
    return dict(enumerate(greatest.tolist()))


def farthest_pair(graph: ArrayGraph) -> tuple[int, list[str]] | None:
    """The diameter, and two words so far apart if there is an edge. None if it would take long."""
    try:
        reach = _reach(graph, _all_one_kind(graph), price=20)
    except WordGraphError:
        return None
    if not graph.edge_count:
        return 0, []
    start = reach.argmax()
    distances = graph.distances_from(np.array([start]))
    return int(distances.max()), graph.named(np.sort([start, distances.argmax()]))


def _reach(graph: ArrayGraph, kinds: Indices, price: float = 1) -> Indices:
    """A lower bound on each word's eccentricity, which is exact for a farthest word of each kind.

    `kinds` has a number for each word, which must be the same throughout a component.
    """
    sweep = Sweep(graph, price)

    def may_beat_the_best() -> Indices:
        best_so_far = _greatest_by_kind(sweep.reach, kinds)[kinds]
        return sweep.ends_of(best_so_far + 1)

    for searches in sweep.flood.rounds(_TASK, may_beat_the_best):
        sweep.finish(searches)
    return sweep.reach


def _all_one_kind(graph: ArrayGraph) -> Indices:
    return np.zeros(len(graph), np.intp)


def _greatest_by_kind(values: Indices, kinds: Indices) -> Indices:
    greatest = np.zeros(kinds.max(initial=0) + 1, np.intp)
    np.maximum.at(greatest, kinds, values)
    return greatest


def longest_ladders(words: Words, *, moves: Moves = DEFAULT_MOVES) -> Longest:
    """The longest of all shortest ladders, in whichever components they are.

    >>> longest_ladders(["söt", "såt", "sår", "ute"])
    Longest(steps=2, pairs=[('sår', 'söt')], ladder=Ladder(['sår', 'såt', 'söt']))
    """
    words = as_word_list(words)
    moves = words._move_set(moves)
    graph = ArrayGraph.of(words, moves)
    if not graph.edge_count:
        return Longest(0, [], None)
    sweep = Sweep(graph)
    rounds = sweep.flood.rounds(_TASK, lambda: sweep.ends_of(sweep.reach.max()))
    last_levels = [(searches, sweep.finish(searches)) for searches in rounds]
    steps = int(sweep.reach.max())
    found = np.empty(0, np.intp)  # a pair is one number, with its first word in the high half
    for searches, last in last_levels:
        if last.distance == steps:
            a, b = sweep.flood.pairs(searches, last)
            found = np.union1d(found, np.minimum(a, b) << 32 | np.maximum(a, b))
        if len(found) > MAX_PAIRS:
            raise WordGraphError(
                f"the longest ladders have {steps} steps, and more than the limit of"
                f" {MAX_PAIRS:,} pairs of ends; narrow the list with `length` or `top`"
            )
    pairs = list(zip(graph.named(found >> 32), graph.named(found & 0xFFFFFFFF), strict=True))
    return Longest(steps, pairs, shortest_ladder(words, *pairs[0], moves=moves))


class Sweep:
    """Each word's depth, and what the searches so far have found."""

    def __init__(self, graph: ArrayGraph, price: float = 1) -> None:
        """The centre is found by a double sweep: from a hub to a far end, and on to another."""
        self.flood = Flood(graph, price)
        from_hub = _distances_from_greatest(graph, graph.degrees)
        from_one_end = _distances_from_greatest(graph, from_hub)
        from_other_end = _distances_from_greatest(graph, from_one_end)
        self.reach = np.maximum(from_one_end, from_other_end)
        """The farthest that any search has come to each word: at most its eccentricity."""
        # The centre has the least reach, midway between the ends. Of several, a hub is best.
        centrality = graph.degrees - self.reach * (graph.degrees.max(initial=0) + 1)
        self.depth = _distances_from_greatest(graph, centrality)

    def unsettled(self) -> Indices:
        """The words to search from next, to make every word's reach its eccentricity.

        Call reach[v] - depth[v] the margin of v. Only a word u whose depth is above that margin
        can be farther from v than reach[v]. Searching from all such u settles the matter, and so
        does searching from all such v. The shorter of the two jobs is chosen.
        """
        graph = self.flood.graph
        unsearched = self.flood.unsearched
        margin = self.reach - self.depth
        greatest_depth = graph.most_in_component(np.where(unsearched, self.depth, -len(graph)))
        least_margin = graph.least_in_component(np.where(unsearched, margin, len(graph)))
        deep = np.flatnonzero(unsearched & (self.depth > least_margin))
        unsure = np.flatnonzero(unsearched & (margin < greatest_depth))
        if _lanes_needed(graph, deep) <= _lanes_needed(graph, unsure):
            return deep[np.argsort(-self.depth[deep])]
        return unsure[np.argsort(margin[unsure])]

    def ends_of(self, steps: Indices | int) -> Indices:
        """The words that can be the deeper end of a shortest ladder this long, deepest first."""
        deep = np.flatnonzero(2 * self.depth >= steps)
        return deep[np.argsort(-self.depth[deep])]

    def search(self, searches: Round) -> Iterator[Level]:
        """Run a round of searches, and keep `reach` up to date."""
        for level in self.flood.levels(searches):
            self.reach[level.nodes] = np.maximum(self.reach[level.nodes], level.distance)
            yield level

    def finish(self, searches: Round) -> Level:
        """Search to the end, and return the last level."""
        return deque(self.search(searches), maxlen=1)[0]


def _distances_from_greatest(graph: ArrayGraph, values: Indices) -> Indices:
    """Each word's distance from the word that has the greatest value in its component."""
    progress.report(_TASK)
    return graph.distances_from(graph.best_in_component(values))


def _lanes_needed(graph: ArrayGraph, sources: Indices) -> int:
    """Components can share lanes, so it is the most sources that any one of them has."""
    return int(np.bincount(graph.components[sources]).max(initial=0))
