"""Breadth-first search from many sources at once.

Each source has a lane: one bit in a row of 64-bit integers that every node carries. A step ORs
the rows of a node's neighbours, so it advances all the searches together. Searches in different
components never meet, so they can share lanes.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import WordGraphError
from .arrays import ArrayGraph
from .edges import Indices, Pairs

Bits = NDArray[np.uint64]

MAX_WORK = 10**10  # in edges followed; about a minute
_CALL = 500  # what one round of numpy calls costs, in edges followed
_WIDE_UP_TO = 1_000_000  # nodes; above it, 512 lanes take too much memory


class Level(NamedTuple):
    """The nodes that some search first reaches at this distance, and in which lanes."""

    distance: int
    nodes: Indices
    bits: Bits


class Flood:
    """Runs searches on one graph, and keeps count of the work."""

    def __init__(self, graph: ArrayGraph) -> None:
        self.graph = graph
        self.lanes = 512 if np.count_nonzero(graph.degrees) <= _WIDE_UP_TO else 64
        self.work = 0

    def levels(self, sources: Indices, lanes: Indices) -> Iterator[Level]:
        """Search from each source in its lane, a level at a time."""
        level = Level(0, sources, _lane_bits(lanes))
        width = level.bits.shape[1]
        table, seen = np.zeros((2, len(self.graph), width), np.uint64)
        seen[sources] = level.bits
        while len(level.nodes):
            yield level
            near = self._around(level.nodes)
            arriving = np.zeros((len(near), width), np.uint64)
            for rows in self.neighbor_bits(near, level, table):
                arriving[: len(rows)] |= rows
            known = seen.take(near, axis=0)
            arriving &= ~known
            fresh = np.flatnonzero(arriving.any(axis=1))
            level = Level(level.distance + 1, near[fresh], arriving.take(fresh, axis=0))
            seen[level.nodes] = level.bits | known.take(fresh, axis=0)

    def neighbor_bits(self, nodes: Indices, level: Level, table: Bits) -> Iterator[Bits]:
        """The level's bits at every node's first neighbour, then at every second, and so on.

        The nodes must come with the most neighbours first, as a level's do. Those that have a
        j-th neighbour are then a prefix, so each result lines up with the start of `nodes`.
        `table` is room to work in: a row of zeros for each node, before and after.
        """
        table[level.nodes] = level.bits
        starts = self.graph.starts[nodes]
        with_more_than = len(nodes) - np.bincount(self.graph.degrees[nodes]).cumsum()[:-1]
        for j, count in enumerate(with_more_than.tolist()):
            self.work += count + _CALL
            yield table.take(self.graph.targets[j:].take(starts[:count]), axis=0)
        table[level.nodes] = 0

    def _around(self, nodes: Indices) -> Indices:
        """The nodes' neighbours, once each, and those with most neighbours first."""
        near = self.graph.distinct(self.graph.neighbors_of(nodes))
        self.work += 8 * _CALL
        return near[np.argsort(-self.graph.degrees[near])]

    def require_affordable(self, rounds_done: int, rounds_left: int) -> None:
        """Refuse to go on if the rounds left, at the price of those done, pass the limit."""
        if self.work + self.work // max(rounds_done, 1) * rounds_left > MAX_WORK:
            raise WordGraphError(
                f"the distances in this graph would take more than the limit of {MAX_WORK:.0e}"
                " steps to find; narrow it with --length or --top"
            )


def _lane_bits(lanes: Indices) -> Bits:
    """A row for each lane, with just that bit set."""
    bits = np.zeros((len(lanes), int(lanes.max(initial=0)) // 64 + 1), np.uint64)
    bits[np.arange(len(lanes)), lanes // 64] = np.uint64(1) << (lanes % 64).astype(np.uint64)
    return bits


def pairs_at(graph: ArrayGraph, sources: Indices, lanes: Indices, level: Level) -> Pairs:
    """For every bit of the level, the source whose search it is, and the node that it reached."""
    flags = np.unpackbits(level.bits.astype("<u8").view(np.uint8), axis=1, bitorder="little")
    rows, end_lanes = np.nonzero(flags)
    ends = level.nodes[rows]
    searches = graph.components[sources] << 32 | lanes
    order = np.argsort(searches)
    found = np.searchsorted(searches[order], graph.components[ends] << 32 | end_lanes)
    return sources[order[found]], ends
