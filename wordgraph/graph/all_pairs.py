"""The distance between every two words, by growing balls of bits.

A node's ball is the sources within so many steps of it, a bit for each. One step later it is the
union of its own and its neighbours' balls. Unlike flood.py this keeps no frontier, which would cost
more than it saves when every word is a source.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from .. import progress
from ..words.moves import Moves
from ..words.wordlist import WordList
from .arrays import ArrayGraph
from .edges import Indices
from .flood import CALL, Bits, lane_bits, require_affordable

LANES = 256  # the sources of one round

_ROUNDS_AT_ONCE = 4  # makes numpy's calls long enough for two threads to run side by side
_TASK = "Measuring distances"


@dataclass(frozen=True)
class DistanceStats:
    """Over all pairs of words that have a ladder between them. Each pair counts once."""

    mean_distance: float | None
    """None if there is no such pair."""
    distance_counts: dict[int, int]
    """How many pairs are each number of steps apart."""


def distance_stats(words: WordList, *, moves: Moves = "change") -> DistanceStats:
    """How far apart the words are, exactly.

    >>> distance_stats(WordList(["söt", "såt", "sår", "ute", "uti"]))
    DistanceStats(mean_distance=1.25, distance_counts={1: 3, 2: 1})
    """
    graph = ArrayGraph.of(words, moves)
    sizes, roots = graph.component_sizes, graph.roots
    # Searches in different components never meet, so all the small ones can share one round.
    groups = [np.flatnonzero(graph.components == root) for root in roots[sizes[roots] > LANES]]
    groups.append(np.flatnonzero((sizes > 1) & (sizes <= LANES)))
    parts = [Balls(part, part.targets) for part in map(graph.part, groups) if len(part)]
    arrivals, done, total = Counter[int](), 0, sum(part.rounds * part.work for part in parts)
    require_affordable(total)
    with ThreadPoolExecutor(2) as pool:
        for part in parts:
            for gains in pool.map(part.gains, part.batches()):
                progress.report(
                    _TASK, min(done := done + _ROUNDS_AT_ONCE * part.work, total), total
                )
                arrivals.update(dict(enumerate(gains, 1)))
    counts = {steps: both_ways // 2 for steps, both_ways in arrivals.items()}
    steps = sum(steps * count for steps, count in counts.items())
    return DistanceStats(steps / sum(counts.values()) if counts else None, counts)


class Balls:
    """Grows balls in one graph.

    The nodes are taken with most neighbours first. Those that have a j-th neighbour are then a
    prefix, and one numpy call handles that neighbour for them all.
    """

    def __init__(self, graph: ArrayGraph, targets: Indices) -> None:
        """`targets` are the graph's, with each node's neighbours in any order."""
        self.graph = graph
        self.nodes = np.argsort(-graph.degrees, kind="stable")
        starts = graph.starts[self.nodes]
        with_more_than = len(graph) - np.bincount(graph.degrees).cumsum()[:-1]
        self.columns = [targets[starts[:n] + j] for j, n in enumerate(with_more_than)]
        """The j-th neighbour of each node that has one."""
        self.depth = graph.distances_from(graph.best_in_component(graph.degrees))
        """Each node's distance from a hub."""
        self.rounds = -(-int(graph.component_sizes.max()) // LANES)
        self.work = int(self.depth.max()) * (len(graph.targets) + CALL * (len(self.columns) + 10))
        """About what a round takes, in edges followed."""

    def batches(self) -> list[tuple[Indices, Indices]]:
        """All nodes as sources, with their lanes. Those of one depth finish together."""
        sources = np.argsort(self.depth, kind="stable")
        turns, lanes = np.divmod(self.graph.ranks_in_component(sources), _ROUNDS_AT_ONCE * LANES)
        return [(sources[turns == turn], lanes[turns == turn]) for turn in range(turns.max() + 1)]

    def gains(self, batch: tuple[Indices, Indices]) -> list[int]:
        """How many nodes a batch of sources first reaches in 1, 2, ... steps."""
        return [gained for _, gained in self.grow(*batch)]

    def grow(self, sources: Indices, lanes: Indices) -> Iterator[tuple[Bits, int]]:
        """After each step, every node's ball, and how many bits they gained in all."""
        graph, nodes, columns = self.graph, self.nodes, self.columns
        seeds = lane_bits(lanes)
        balls = np.zeros((len(graph), seeds.shape[1]), np.uint64)
        balls[sources] = seeds
        whole_rows = np.dtype((np.void, balls[0].nbytes))  # which numpy moves much faster
        full = np.bincount(graph.components[sources], minlength=len(graph))[graph.components[nodes]]
        growing = balls.take(nodes, axis=0)
        lacking = int(full.sum()) - len(sources)
        while lacking:
            for neighbors in columns:
                growing[: len(neighbors)] |= balls.take(neighbors, axis=0)
            balls.view(whole_rows).put(nodes, growing.view(whole_rows))
            missing = full - sum(np.bitwise_count(growing).T, np.int16(0))
            gained = lacking - (lacking := int(missing.sum()))
            yield balls, gained
            if np.count_nonzero(missing) < 0.7 * len(nodes):  # worth leaving the full ones out
                kept = np.flatnonzero(missing)
                nodes, full, growing = nodes[kept], full[kept], growing.take(kept, axis=0)
                ends = kept.searchsorted([len(column) for column in columns])
                columns = [c.take(kept[:end]) for c, end in zip(columns, ends, strict=True) if end]
