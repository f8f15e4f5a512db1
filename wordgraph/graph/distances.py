"""Eccentricities and the longest shortest ladders: exact, from searches at few of the words.

Call a word's distance from the centre of its component its depth. Two words are never farther
apart than the sum of their depths, so only deep words can be the far end of anything long.
Searches start at the deepest words and stop when the rest are too shallow to matter. Word graphs
have a dense core and long thin arms, so that happens early.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .. import progress
from ..errors import WordGraphError
from ..ladders.ladder import Ladder
from ..ladders.shortest import shortest_ladder
from ..words.moves import Moves
from ..words.wordlist import WordList
from .arrays import ArrayGraph
from .edges import Indices
from .flood import Flood, Level, pairs_at

MAX_PAIRS = 1_000_000


class Longest(NamedTuple):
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
    sweep = _Sweep(graph)
    # u can only improve on reach[v] if depth[u] + depth[v] > reach[v].
    for _ in sweep.rounds(lambda: 1 - graph.most_in_component(sweep.depth - sweep.reach)):
        pass
    return dict(zip(graph.words, sweep.reach.tolist(), strict=True))


def diameters(graph: ArrayGraph, kinds: Indices) -> Indices:
    """The diameter among the words of each kind. A kind must be made of whole components."""
    sweep = _Sweep(graph)

    def greatest() -> Indices:
        found = np.zeros(kinds.max(initial=0) + 1, np.intp)
        np.maximum.at(found, kinds, sweep.reach)
        return found

    for _ in sweep.rounds(lambda: greatest()[kinds] // 2 + 1):  # a longer one has an end this deep
        pass
    return greatest()


def longest_ladders(words: WordList, *, moves: Moves = "change") -> Longest:
    """The longest of all shortest ladders, in whichever components they are.

    >>> longest_ladders(WordList(["söt", "såt", "sår", "ute"]))
    Longest(steps=2, pairs=[('sår', 'söt')], ladder=Ladder(['sår', 'såt', 'söt']))
    """
    graph = ArrayGraph.of(words, moves)
    if not graph.edge_count:
        return Longest(0, [], None)
    sweep = _Sweep(graph)
    rounds = list(sweep.rounds(lambda: (sweep.reach.max() + 1) // 2))  # one end is this deep
    steps = int(sweep.reach.max())
    found = np.empty(0, np.intp)
    for sources, lanes, last in rounds:
        if last.distance == steps:
            a, b = pairs_at(graph, sources, lanes, last)
            found = np.union1d(found, np.minimum(a, b) << 32 | np.maximum(a, b))
        if len(found) > MAX_PAIRS:
            raise WordGraphError(
                f"the longest ladders have {steps} steps, and more than the limit of"
                f" {MAX_PAIRS:,} pairs of ends; narrow the list with --length or --top"
            )
    pairs = list(zip(graph.named(found >> 32), graph.named(found & 0xFFFFFFFF), strict=True))
    return Longest(steps, pairs, shortest_ladder(words, *pairs[0], moves=moves))


class _Sweep:
    """Searches from the deepest words inwards, in all components at once."""

    def __init__(self, graph: ArrayGraph) -> None:
        progress.report("Measuring distances")
        self._graph = graph
        # The centre lies midway between two words that are far apart.
        from_one_end = self._from_best(self._from_best(graph.degrees))
        from_other_end = self._from_best(from_one_end)
        self.reach = np.maximum(from_one_end, from_other_end)
        """The farthest that any search has come to each word: at most its eccentricity."""
        centrality = graph.degrees - self.reach * (graph.degrees.max(initial=0) + 1)
        self.depth = self._from_best(centrality)

    def _from_best(self, values: Indices) -> Indices:
        """The distances from the word with the greatest value in each component."""
        return self._graph.distances_from(self._graph.best_in_component(values))

    def rounds(
        self, least_depth: Callable[[], Indices]
    ) -> Iterator[tuple[Indices, Indices, Level]]:
        """Search until no word as deep as `least_depth()` is left.

        Yields each round's sources, their lanes and its last level.
        """
        flood = Flood(self._graph)
        left = np.argsort(-self.depth, kind="stable")
        done = 0
        while len(left := left[(self.depth >= least_depth())[left]]):
            lanes = self._graph.ranks_in_component(left)
            to_do = int(lanes.max()) // flood.lanes + 1
            flood.require_affordable(done, to_do)
            now = lanes < flood.lanes
            for level in flood.levels(left[now], lanes[now]):
                progress.report("Measuring distances", done, done + to_do)
                self.reach[level.nodes] = np.maximum(self.reach[level.nodes], level.distance)
            yield left[now], lanes[now], level
            left, done = left[~now], done + 1
