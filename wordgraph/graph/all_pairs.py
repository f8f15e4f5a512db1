"""The distance between every two words, by many breadth-first searches in the bits of integers.

A node's ball is the set of sources within so many steps of it, with one bit for each source. One
step later it is the union of its own ball and its neighbours' balls, which is a bitwise OR. Unlike
flood.py this keeps no frontier, which would cost more than it saves when every word is a source.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import progress
from ..records import Record, html_table
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words
from .arrays import ArrayGraph
from .edges import Indices
from .flood import CALL, Bits, Round, column_heights, lane_bits, require_affordable

LANES = 256  # the sources of one round

_ROUNDS_AT_ONCE = 4  # makes numpy's calls long enough for two threads to run side by side
_WORTH_SHRINKING = 0.9  # the share of balls still growing at which the others are left out


@dataclass(frozen=True, repr=False)
class DistanceStats(Record):
    """Over all pairs of words that have a ladder between them. Each pair counts once."""

    mean_distance: float | None
    """None if there is no such pair."""
    distance_counts: dict[int, int]
    """How many pairs are each number of steps apart."""

    def _tables(self) -> list[str]:
        return [
            html_table(["DistanceStats", ""], [("mean_distance", self.mean_distance)]),
            html_table(["steps", "pairs"], self.distance_counts.items()),
        ]


def distance_stats(words: Words, *, moves: Moves = DEFAULT_MOVES) -> DistanceStats:
    """How far apart the words are, exactly.

    >>> distance_stats(["söt", "såt", "sår", "ute", "uti"])
    DistanceStats(mean_distance=1.25, distance_counts={1: 3, 2: 1})
    """
    return distances_in(ArrayGraph.of(words, moves))


def distances_in(graph: ArrayGraph) -> DistanceStats:
    at_least = Counter[int]()  # how often a search needs this many steps or more to reach a node
    for _, tally in _tallies(graph):
        at_least.update(dict(enumerate(tally.by_step, start=1)))
    # Each pair is found twice, once from each of its words.
    counts = {steps: (at_least[steps] - at_least[steps + 1]) // 2 for steps in at_least}
    if not counts:
        return DistanceStats(None, {})
    return DistanceStats(at_least.total() / at_least[1], counts)


def distance_sums(graph: ArrayGraph) -> Indices:
    """For each node, the sum of its distances to all the nodes that it reaches."""
    sums = np.zeros(len(graph), np.intp)
    for nodes, tally in _tallies(graph):
        sums[nodes] += tally.by_node
    return sums


class Tally(NamedTuple):
    """How many of a batch's sources the balls lacked before each step, added up in two ways.

    A source that is n steps from a node is lacking there n times.
    """

    by_step: list[int]
    """How many pairs of a source and a node are at least 1, 2, ... steps apart."""
    by_node: Indices
    """The sum of each node's distances to the sources."""


def _tallies(graph: ArrayGraph) -> Iterator[tuple[Indices, Tally]]:
    """Search from every node. Each batch's tally comes with the nodes that it is about."""
    groups = _groups(graph)
    parts = [Balls(part, part.targets) for part in map(graph.part, groups)]
    total_work = sum(part.rounds * part.work for part in parts)
    require_affordable(total_work)
    work_done = 0
    with ThreadPoolExecutor(2) as pool:
        for nodes, part in zip(groups, parts, strict=True):
            for tally in pool.map(part.tally, part.batches()):
                yield nodes, tally
                work_done += _ROUNDS_AT_ONCE * part.work
                progress.report("Measuring distances", min(work_done, total_work), total_work)


def _groups(graph: ArrayGraph) -> list[Indices]:
    """The nodes of each large component by themselves, and those of all the small ones together.

    Searches in different components never meet, so the small ones can share one round.
    """
    sizes = graph.component_sizes
    large_roots = graph.roots[sizes[graph.roots] > LANES]
    groups = [np.flatnonzero(graph.components == root) for root in large_roots]
    groups.append(np.flatnonzero((sizes > 1) & (sizes <= LANES)))
    return [nodes for nodes in groups if len(nodes)]


class Lack(NamedTuple):
    """How many sources the balls of some nodes have yet to get. The other balls are full."""

    nodes: Indices
    counts: Indices


class Balls:
    """Grows balls in one graph.

    The nodes are taken with most neighbours first. Those that have a j-th neighbour are then the
    first so many, and one numpy call handles that neighbour for them all.
    """

    def __init__(self, graph: ArrayGraph, targets: Indices) -> None:
        """`targets` are the graph's, with each node's neighbours in any order."""
        self.graph = graph
        self.nodes = np.argsort(-graph.degrees, kind="stable")
        starts = graph.starts[self.nodes]
        heights = column_heights(graph.degrees)
        self.columns = [targets[starts[:height] + j] for j, height in enumerate(heights)]
        """The j-th neighbour of each node that has one."""
        self.depth = graph.distances_from(graph.best_in_component(graph.degrees))
        """Each node's distance from a hub."""
        self.rounds = math.ceil(graph.component_sizes.max() / LANES)
        self.work = int(self.depth.max()) * (len(graph.targets) + CALL * (len(self.columns) + 10))
        """About what a round takes, in edges followed."""

    def batches(self) -> list[Round]:
        """All nodes as sources, with their lanes. Those of one depth finish together."""
        sources = np.argsort(self.depth, kind="stable")
        batch, lanes = np.divmod(self.graph.ranks_in_component(sources), _ROUNDS_AT_ONCE * LANES)
        return [Round(sources[batch == n], lanes[batch == n]) for n in range(batch.max() + 1)]

    def tally(self, batch: Round) -> Tally:
        tally = Tally([], np.zeros(len(self.graph), np.intp))
        for _, lack in self.grow(batch.sources, batch.lanes):
            tally.by_step.append(int(lack.counts.sum()))
            tally.by_node[lack.nodes] += lack.counts
        return tally

    def grow(self, sources: Indices, lanes: Indices) -> Iterator[tuple[Bits, Lack]]:
        """After each step, every node's ball, and what the balls lacked before that step."""
        graph = self.graph
        seeds = lane_bits(lanes)
        balls = np.zeros((len(graph), seeds.shape[1]), np.uint64)
        balls[sources] = seeds
        sources_in_component = np.bincount(graph.components[sources], minlength=len(graph))
        growing = _Growing(
            nodes=self.nodes,
            columns=self.columns,
            balls=balls.take(self.nodes, axis=0),
            full_sizes=sources_in_component[graph.components[self.nodes]],
        )
        while (lacking := growing.lacking()).any():
            lack = Lack(growing.nodes, lacking)
            if np.count_nonzero(lacking) < _WORTH_SHRINKING * len(growing.nodes):
                growing = growing.only(np.flatnonzero(lacking))
            growing.step(balls)
            yield balls, lack


@dataclass
class _Growing:
    """The nodes whose balls may still grow, with a row for each in the other fields."""

    nodes: Indices
    columns: list[Indices]
    balls: Bits
    full_sizes: Indices
    """How many sources a ball holds in the end: all those in its component."""

    def step(self, all_balls: Bits) -> None:
        """Add the neighbours' balls to each of these, and then store them in `all_balls`."""
        for neighbors in self.columns:
            self.balls[: len(neighbors)] |= all_balls.take(neighbors, axis=0)
        whole_row = np.dtype((np.void, all_balls[0].nbytes))  # which numpy moves much faster
        all_balls.view(whole_row).put(self.nodes, self.balls.view(whole_row))

    def lacking(self) -> Indices:
        """How many sources each ball has yet to get."""
        sizes = np.einsum("ij->i", np.bitwise_count(self.balls), dtype=np.int16)  # a fast row sum
        lacking: Indices = self.full_sizes - sizes
        return lacking

    def only(self, rows: Indices) -> _Growing:
        """The same with only some rows, given in rising order."""
        heights = rows.searchsorted([len(column) for column in self.columns])
        columns = [
            column.take(rows[:height])
            for column, height in zip(self.columns, heights, strict=True)
            if height
        ]
        balls = self.balls.take(rows, axis=0)
        return _Growing(self.nodes[rows], columns, balls, self.full_sizes[rows])
