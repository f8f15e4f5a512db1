"""Eccentricities and the longest shortest ladders: exact, from searches at few of the words.

Call a word's distance from the centre of its component its depth. Two words are never farther
apart than the sum of their depths, so only deep words can be the far end of anything long.
Searches start at the deepest words and stop when the rest are too shallow to matter. Word graphs
have a dense core and long thin arms, so that happens early.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .. import progress
from ..errors import WordGraphError
from ..ladders.ladder import Ladder
from ..ladders.shortest import shortest_ladder
from ..words.moves import Moves
from ..words.wordlist import WordList
from .arrays import ArrayGraph
from .edges import Indices
from .flood import Flood, Level, Round

MAX_PAIRS = 1_000_000

_TASK = "Measuring distances"


@dataclass(frozen=True)
class Longest:
    steps: int
    """The diameter: the most steps that any shortest ladder has."""
    pairs: list[tuple[str, str]]
    """Every two words that are that far apart."""
    ladder: Ladder | None
    """A ladder between the first pair. None if the graph has no edge."""


def eccentricities(words: WordList, *, moves: Moves = "change") -> dict[str, int]:
    """For each word, the steps to the farthest word that it reaches.

    >>> eccentricities(WordList(["söt", "såt", "sår", "ute"]))
    {'sår': 2, 'såt': 1, 'söt': 2, 'ute': 0}
    """
    graph = ArrayGraph.of(words, moves)
    sweep = Sweep(graph)
    depth, reach, flood = sweep.depth, sweep.reach, sweep.flood

    def wanted() -> Indices:
        """Only a word u with depth[u] > margin[v] can be farther from v than reach[v].

        Searching from all such u settles that, and so does searching from all such v. The
        shorter job is chosen.
        """
        margin = reach - depth
        left = flood.unsearched
        deepest = graph.most_in_component(np.where(left, depth, -len(graph)))
        tightest = -graph.most_in_component(np.where(left, -margin, -len(graph)))
        deep, unsure = (np.flatnonzero(left & x) for x in (depth > tightest, margin < deepest))
        jobs = deep[np.argsort(-depth[deep])], unsure[np.argsort(margin[unsure])]
        return min(jobs, key=lambda job: int(np.bincount(graph.components[job]).max(initial=0)))

    for searches in flood.rounds(_TASK, wanted):
        for level in sweep.search(searches):
            arrived = flood.sources_at(searches, level)
            reach[arrived] = np.maximum(reach[arrived], level.distance)
    return dict(zip(graph.words, reach.tolist(), strict=True))


def diameters(graph: ArrayGraph, kinds: Indices) -> Indices:
    """The diameter among the words of each kind. A kind must be made of whole components."""
    return _greatest(_reach(graph, kinds), kinds)


def farthest_pair(graph: ArrayGraph) -> tuple[int, list[str]] | None:
    """The diameter, and two words so far apart if there is an edge. None if it would take long."""
    try:
        start = _reach(graph, np.zeros(len(graph), np.intp), price=20).argmax(0, keepdims=True)
    except WordGraphError:
        return None
    distances = graph.distances_from(start)
    ends = np.sort([start[0], distances.argmax()])
    return int(distances.max()), graph.named(ends) if graph.edge_count else []


def _reach(graph: ArrayGraph, kinds: Indices, price: float = 1) -> Indices:
    """At most each word's eccentricity, and exactly that for a farthest word of each kind."""
    sweep = Sweep(graph, price)

    def wanted() -> Indices:
        return sweep.ends_of(_greatest(sweep.reach, kinds)[kinds] + 1)

    for searches in sweep.flood.rounds(_TASK, wanted):
        sweep.finish(searches)
    return sweep.reach


def _greatest(values: Indices, kinds: Indices) -> Indices:
    found = np.zeros(kinds.max(initial=0) + 1, np.intp)
    np.maximum.at(found, kinds, values)
    return found


def longest_ladders(words: WordList, *, moves: Moves = "change") -> Longest:
    """The longest of all shortest ladders, in whichever components they are.

    >>> longest_ladders(WordList(["söt", "såt", "sår", "ute"]))
    Longest(steps=2, pairs=[('sår', 'söt')], ladder=Ladder(['sår', 'såt', 'söt']))
    """
    graph = ArrayGraph.of(words, moves)
    if not graph.edge_count:
        return Longest(0, [], None)
    sweep = Sweep(graph)
    rounds = sweep.flood.rounds(_TASK, lambda: sweep.ends_of(sweep.reach.max()))
    last_levels = [(searches, sweep.finish(searches)) for searches in rounds]
    steps = int(sweep.reach.max())
    found = np.empty(0, np.intp)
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
        def from_best(values: Indices) -> Indices:
            progress.report(_TASK)
            return graph.distances_from(graph.best_in_component(values))

        self.flood = Flood(graph, price)
        from_one_end = from_best(from_best(graph.degrees))
        self.reach = np.maximum(from_one_end, from_best(from_one_end))
        """The farthest that any search has come to each word: at most its eccentricity."""
        # The centre lies midway between those two ends. Of several, a hub is best.
        self.depth = from_best(graph.degrees - self.reach * (graph.degrees.max(initial=0) + 1))

    def ends_of(self, steps: Indices | int) -> Indices:
        """The words that can be the deeper end of a shortest ladder this long, deepest first."""
        deep = np.flatnonzero(2 * self.depth >= steps)
        return deep[np.argsort(-self.depth[deep])]

    def search(self, searches: Round) -> Iterator[Level]:
        for level in self.flood.levels(searches):
            self.reach[level.nodes] = np.maximum(self.reach[level.nodes], level.distance)
            yield level

    def finish(self, searches: Round) -> Level:
        """Search to the end, and return the last level."""
        return deque(self.search(searches), maxlen=1)[0]
