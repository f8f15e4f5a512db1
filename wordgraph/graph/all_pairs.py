"""The distance between every two words, by growing balls of bits.

A node's ball is the sources within so many steps of it, a bit for each. One step later it is the
union of its own and its neighbours' balls. Unlike flood.py this keeps no frontier, which would cost
more than it saves when every word is a source.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .. import progress
from ..words.moves import Moves
from ..words.wordlist import WordList
from .arrays import ArrayGraph
from .edges import Indices
from .flood import CALL, Bits, lane_bits, require_affordable

LANES = 256  # wider balls fall out of the processor's cache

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
    for part in parts:
        sources = np.argsort(part.depth, kind="stable")  # those of a round then finish together
        turns, lanes = np.divmod(part.graph.ranks_in_component(sources), LANES)
        for turn in range(part.rounds):
            progress.report(_TASK, done := done + part.work, total)
            now = turns == turn
            for steps, (_, gained) in enumerate(part.grow(sources[now], lanes[now]), 1):
                arrivals[steps] += gained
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
