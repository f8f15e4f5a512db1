"""Lay out each island of the map, a component of a few words, around the origin.

A list may have thousands of islands, so all those of one size are laid out at once. Each is then a
row in a matrix.
"""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..graph.map_families import Family
from .packing import WORD_GAP, overlap
from .plane import Extents, Floats, Positions, enclosing_extent, from_xy
from .stress import stress_layouts

_ROOM_FOR_AN_EDGE = 16 + 24j


def lay_out_islands(graph: ArrayGraph, islands: Sequence[Family], extents: Extents) -> Positions:
    """A position for each word of the graph. Those that are on no island get 0."""
    positions = np.zeros(len(graph), complex)
    for _, same_size in groupby(islands, key=lambda island: len(island.nodes)):
        nodes = np.sort([island.nodes for island in same_size])
        in_steps = stress_layouts(_steps_within(graph, nodes))
        positions[nodes] = _in_pixels(in_steps, extents[nodes] + WORD_GAP)
    return positions


def _steps_within(graph: ArrayGraph, nodes: Indices) -> Floats:
    """For each island, the matrix of the distances between its words.

    No path leads from one island to another, so one search can start from the first word of every
    island, the next from every second word, and so on.
    """
    members = np.sort(nodes, axis=None)
    part = graph.part(members)
    in_part = np.searchsorted(members, nodes)
    searches = [part.distances_from(starts)[in_part] for starts in in_part.T]
    return np.stack(searches, axis=1).astype(float)


def _in_pixels(in_steps: Positions, extents: Extents) -> Positions:
    """Make a step a little longer than a label, and then enlarge each island until none overlap."""
    step = enclosing_extent(extents)[:, None] + _ROOM_FOR_AN_EDGE
    positions = from_xy(in_steps.real * step.real, in_steps.imag * step.imag)
    a, b = np.triu_indices(positions.shape[1], 1)  # every pair of words
    overlaps = overlap(positions[:, a] - positions[:, b], extents[:, a] + extents[:, b])
    factors = overlaps.max(axis=1, initial=1)  # for each island; none is made smaller
    enlarged: Positions = np.round(positions * factors[:, None])
    return enlarged
