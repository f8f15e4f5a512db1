"""Give each word of a continent a cell of its own, so that no two words overlap.

The cells lie like bricks in a wall, with every other row shifted by half a cell. A cell is named by
its centre, and one is centred on the origin. Points and extents are complex numbers.
"""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from ..graph.edges import Indices
from .packing import Plot, overlap
from .plane import Positions, from_xy


def on_free_cells(positions: Positions, cell: complex, taken: Sequence[Plot]) -> Positions:
    """Move each point to a cell of its own that touches no taken plot. `cell` is a cell's extent.

    This is greedy matching. All the points ask for the cells near them, and the shortest moves are
    granted first. The points that get none then ask for the ring of cells farther out, and so on.
    """
    used = {centre for plot in taken for centre in _cells_under(plot, cell).tolist()}
    placed = np.empty_like(positions)
    waiting = set(range(len(positions)))
    rings = _rings(cell)
    while waiting:
        askers = np.array(sorted(waiting), np.intp)
        for point, centre in _requests(positions, askers, next(rings), cell):
            if point in waiting and centre not in used:
                placed[point] = centre
                waiting.remove(point)
                used.add(centre)
    return placed


def _requests(
    positions: Positions, askers: Indices, ring: Positions, cell: complex
) -> Iterator[tuple[int, complex]]:
    """Pair each asking point with each cell of the ring around it, the shortest moves first."""
    # These two matrices have a row for each asker, and a column for each cell of the ring.
    cells = _nearest_cells(positions[askers], cell)[:, None] + ring
    distances = abs(cells - positions[askers, None])
    order = np.argsort(distances, axis=None, kind="stable")  # counts the entries row by row
    rows = order // len(ring)
    return zip(askers[rows].tolist(), cells.ravel()[order].tolist(), strict=True)


def _rings(cell: complex) -> Iterator[Positions]:
    """The cells around the origin, in ever wider rings. The first has the origin's own cell."""
    thickness = abs(cell)
    for number in count():
        diameter = 2 * (number + 1) * thickness
        cells = _cells_around_origin(complex(diameter, diameter), cell)
        ring_numbers = abs(cells) // (1.01 * thickness)
        yield cells[ring_numbers == number]


def _cells_under(plot: Plot, cell: complex) -> Positions:
    """The cells that a plot covers, in whole or in part."""
    middle = _nearest_cells(np.array([plot.centre]), cell)
    cells = middle + _cells_around_origin(plot.extent + 2 * cell, cell)
    return cells[overlap(cells - plot.centre, plot.extent + cell) > 1]


def _nearest_cells(positions: Positions, cell: complex) -> Positions:
    """The cell that each point lies in. In every other row, the columns are at 0.5, 1.5, ..."""
    row = np.round(positions.imag / cell.imag)
    column = np.round(positions.real / cell.real - row / 2) + row / 2
    return from_xy(column * cell.real, row * cell.imag)


def _cells_around_origin(extent: complex, cell: complex) -> Positions:
    """All the cells in a box of this extent, and a few more around it."""
    rows = int(extent.imag / cell.imag / 2) + 1
    columns = int(extent.real / cell.real / 2) + 2
    row, column = np.mgrid[-rows : rows + 1, -columns : columns + 1].reshape(2, -1)
    shift = (row % 2) / 2  # half a cell in the odd rows
    return from_xy((column + shift) * cell.real, row * cell.imag)
