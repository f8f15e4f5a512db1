"""Breadth-first search from many sources at once (bit-parallel, or multi-source, search).

Each source has a lane: one bit in a row of 64-bit integers that every node carries. A step ORs
the rows of a node's neighbours, so it advances all the searches together. Searches in different
components never meet, so they can share lanes.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..errors import WordGraphError
from .arrays import ArrayGraph
from .edges import Indices, Pairs

Bits = NDArray[np.uint64]

LANES = 512
MAX_WORK = 5 * 10**9  # in edges followed
CALL = 300  # what a few numpy calls cost, in edges followed
_WIDE_UP_TO = 1_000_000  # nodes; above it, only 64 lanes fit in memory


class Level(NamedTuple):
    """The nodes that some search first reaches at this distance, and in which lanes."""

    distance: int
    nodes: Indices
    bits: Bits


class Round(NamedTuple):
    """The sources that are searched together, each with its lane."""

    sources: Indices
    lanes: Indices


class Flood:
    """Runs searches on one graph, and keeps count of the work."""

    def __init__(self, graph: ArrayGraph, price: float = 1) -> None:
        """Work counts `price` times over, for a caller that would rather give up than wait."""
        self.graph = graph
        self.unsearched = graph.degrees > 0
        self._lanes = LANES if len(graph) <= _WIDE_UP_TO else 64
        self._price = price
        self._work = 0

    def rounds(self, task: str, wanted: Callable[[], Indices]) -> Iterator[Round]:
        """Deal out unsearched sources until none is wanted.

        `wanted` gives them most urgent first, and is asked anew after each round.
        """
        for done in count():
            sources = wanted()
            sources = sources[self.unsearched[sources]]
            if not len(sources):
                return
            # Each component's first sources fill the lanes now, and the rest wait for later turns.
            turns, lanes = np.divmod(self.graph.ranks_in_component(sources), self._lanes)
            self._begin_round(task, done, total=done + int(turns.max()) + 1)
            now = turns == 0
            self.unsearched[sources[now]] = False
            yield Round(sources[now], lanes[now])

    def _begin_round(self, task: str, done: int, total: int) -> None:
        """If the rounds left would pass the limit at the price of those done, refuse the work."""
        require_affordable(self._price * self._work * total / max(done, 1))
        progress.report(task, done, total)

    def levels(self, searches: Round) -> Iterator[Level]:
        """Search from each source in its lane, a level at a time."""
        return self._levels_from(Level(0, searches.sources, lane_bits(searches.lanes)))

    def distance_sums(self, searches: Indices, firsts: Indices, count: int) -> Indices:
        """For each of `count` searches, the sum of its distances to the nodes that it reaches.

        A search may begin outside the graph, so it is given by its first steps: search number
        `searches[i]` has the node `firsts[i]` one step away.
        """
        sums = np.zeros(count, np.intp)
        under_way, places = np.unique(searches, return_inverse=True)
        turns, lanes = np.divmod(places, self._lanes)
        total = int(turns.max(initial=-1)) + 1
        for turn in range(total):
            self._begin_round("Measuring distances", turn, total)
            in_lane = under_way[turn * self._lanes : (turn + 1) * self._lanes]
            now = turns == turn
            for level in self._levels_from(_first_level(firsts[now], lanes[now])):
                sums[in_lane] += level.distance * _count_by_lane(level.bits, len(in_lane))
        return sums

    def _levels_from(self, level: Level) -> Iterator[Level]:
        width = level.bits.shape[1]
        scratch = np.zeros((len(self.graph), width), np.uint64)
        seen = np.zeros((len(self.graph), width), np.uint64)
        seen[level.nodes] = level.bits
        while len(level.nodes):
            yield level
            near = self._around(level.nodes)
            arriving = np.zeros((len(near), width), np.uint64)
            for rows in self._neighbor_bits(near, level, scratch):
                arriving[: len(rows)] |= rows
            seen_before = seen.take(near, axis=0)
            arriving &= ~seen_before
            fresh = np.flatnonzero(arriving.any(axis=1))
            level = Level(level.distance + 1, near[fresh], arriving.take(fresh, axis=0))
            seen[level.nodes] = level.bits | seen_before.take(fresh, axis=0)

    def _neighbor_bits(self, nodes: Indices, level: Level, table: Bits) -> Iterator[Bits]:
        """The level's bits at every node's first neighbour, then at every second, and so on.

        The nodes must come with the most neighbours first, as a level's do. Those that have a
        j-th neighbour are then a prefix, so each result lines up with the start of `nodes`.
        `table` is room to work in: a row of zeros for each node, before and after.
        """
        table[level.nodes] = level.bits
        starts = self.graph.starts[nodes]
        for j, height in enumerate(column_heights(self.graph.degrees[nodes])):
            self._work += height + CALL
            jth_neighbors = self.graph.targets[j:].take(starts[:height])
            yield table.take(jth_neighbors, axis=0)
        table[level.nodes] = 0

    def pairs(self, searches: Round, level: Level) -> Pairs:
        """For every bit of the level, the source whose search it is, and the node it reached."""
        rows, lanes = _set_bits(level.bits)
        ends = level.nodes[rows]
        # A component and a lane together say which source it is, so they make a key to look up.
        source_keys = self.graph.components[searches.sources] << 32 | searches.lanes
        end_keys = self.graph.components[ends] << 32 | lanes
        order = np.argsort(source_keys)
        found = order[np.searchsorted(source_keys[order], end_keys)]
        return searches.sources[found], ends

    def sources_at(self, searches: Round, level: Level) -> Indices:
        """The sources whose searches come as far as the level.

        All the rows of a component are first merged into one, so that each source comes once.
        """
        order = np.argsort(self.graph.components[level.nodes])
        roots = self.graph.components[level.nodes[order]]
        firsts = np.flatnonzero(np.diff(roots, prepend=-1))
        merged = np.bitwise_or.reduceat(level.bits.take(order, axis=0), firsts)
        sources, _ = self.pairs(searches, Level(level.distance, roots[firsts], merged))
        return sources

    def _around(self, nodes: Indices) -> Indices:
        """The nodes' neighbours, once each, and those with most neighbours first."""
        near = self.graph.distinct(self.graph.neighbors_of(nodes))
        self._work += 10 * (len(near) + CALL)
        return near[np.argsort(-self.graph.degrees[near])]


def require_affordable(work: float) -> None:
    if work > MAX_WORK:
        raise WordGraphError(
            f"the distances in this graph take more than the limit of {MAX_WORK:,} steps"
            " to find; narrow it with `length` or `top`"
        )


def lane_bits(lanes: Indices) -> Bits:
    """A row for each lane, with just that bit set."""
    bits = np.zeros((len(lanes), int(lanes.max()) // 64 + 1), np.uint64)
    bits[np.arange(len(lanes)), lanes // 64] = np.uint64(1) << (lanes % 64).astype(np.uint64)
    return bits


def _first_level(nodes: Indices, lanes: Indices) -> Level:
    """The level at distance 1, where each node is reached in its lane. A node may have several."""
    distinct, rows = np.unique(nodes, return_inverse=True)
    single_bits = lane_bits(lanes)
    bits = np.zeros((len(distinct), single_bits.shape[1]), np.uint64)
    np.bitwise_or.at(bits, rows, single_bits)
    return Level(1, distinct, bits)


def _count_by_lane(bits: Bits, lanes: int) -> Indices:
    """How many of the rows have each lane's bit set."""
    octets = bits.astype("<u8", copy=False).view(np.uint8)
    unpacked = np.unpackbits(octets, axis=1, count=lanes, bitorder="little")
    counts: Indices = unpacked.sum(axis=0, dtype=np.int32).astype(np.intp)
    return counts


def column_heights(degrees: Indices) -> list[int]:
    """How many of the nodes have a first neighbour, how many a second, and so on.

    >>> column_heights(np.array([3, 1, 1, 0]))
    [3, 1, 1]
    """
    heights: list[int] = (len(degrees) - np.bincount(degrees).cumsum()[:-1]).tolist()
    return heights


def _set_bits(bits: Bits) -> Pairs:
    """The row and the lane of every bit that is set. Only the bytes that have one are unpacked."""
    octets = bits.astype("<u8").view(np.uint8)
    rows, places = np.nonzero(octets)
    unpacked = np.unpackbits(octets[rows, places, None], axis=1, bitorder="little")
    octet, bit = np.nonzero(unpacked)
    return rows[octet], places[octet] * 8 + bit
