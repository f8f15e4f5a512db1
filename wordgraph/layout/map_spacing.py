"""Room for everything on the map: no word covers another, nor a name, nor an island the next.

As a point is x + iy, so the extent of a box is width + i height.
"""

from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from .embedding import OVAL, Points, Reals, sunflower

Boxes = list[tuple[complex, complex]]
"""Centres and extents."""

_NO_WORDS = np.zeros(0, complex)


def paired(x: ArrayLike, y: ArrayLike) -> Points:
    points: Points = np.add(x, np.multiply(1j, y))
    return points


def overlap(apart: Points, extents: Points | complex) -> Reals:
    """The factor by which two boxes' offset must grow for them to just touch.

    `extents` is the sum of theirs. Above 1 means that they overlap.
    """
    reach = np.maximum(abs(apart.real) / extents.real, abs(apart.imag) / extents.imag)
    factor: Reals = 0.5 / (reach + 1e-9)
    return factor


def clearing(
    extent: complex,
    near: complex,
    reach: float,
    taken: Boxes,
    words: Points = _NO_WORDS,
    harm: Reals = _NO_WORDS.real,
) -> complex:
    """A centre for a box, off those taken and within `reach` of `near` if there is room.

    Covering one of the `words` costs its `harm`, as that word will have to move.
    """
    spots = sunflower(120)
    while True:
        sites = np.round(near + reach * spots)
        close = np.flatnonzero(abs(words - near) < reach + abs(extent))
        cost = (overlap(sites[:, None] - words[close], extent) > 1) @ harm[close]
        cost = cost / (cost.mean() + 1) + 2 * abs(spots) ** 2
        centres, extents = np.array(taken, complex).reshape(-1, 2).T
        cost[(overlap(sites[:, None] - centres, extent + extents) > 1).any(axis=1)] = np.inf
        if cost.min() < np.inf:
            return complex(sites[cost.argmin()])
        reach = 1.5 * reach


def parted(points: Points, centre: complex, extent: complex) -> Points:
    """The points after an oval hole has opened among them. Those farther off give way less."""
    offsets = points - centre
    squared = (offsets.real / extent.real) ** 2 + (offsets.imag / extent.imag) ** 2 + 1e-9
    moved: Points = centre + offsets * np.sqrt(1 + 0.25 * np.exp(-squared / 5) / squared)
    return moved


def on_free_cells(points: Points, cell: complex, taken: Boxes) -> Points:
    """Move each point to a cell of its own, in a brickwork that has holes for the taken boxes.

    The shortest moves are granted first. Points that find no cell near by look a ring farther out.
    """
    used = {at for box in taken for at in _cells_under(*box, cell).tolist()}
    placed, waiting, stride = np.empty_like(points), set(range(len(points))), abs(cell)
    for ring in count():
        left = np.array(sorted(waiting), np.intp)
        offsets = _offsets(2 * (ring + 1) * stride * (1 + 1j), cell)
        offsets = offsets[abs(offsets) // (1.01 * stride) == ring]
        cells = _nearest_cell(points[left], cell)[:, None] + offsets
        order = np.argsort(abs(cells - points[left, None]), axis=None, kind="stable")
        askers, asked = left[order // len(offsets)].tolist(), cells.ravel()[order].tolist()
        for word, at in zip(askers, asked, strict=True):
            if word in waiting and at not in used:
                waiting.remove(word)
                used.add(at)
                placed[word] = at
        if not waiting:
            break
    return placed


def _cells_under(centre: complex, extent: complex, cell: complex) -> Points:
    cells = _nearest_cell(np.array([centre]), cell) + _offsets(extent + 2 * cell, cell)
    return cells[overlap(cells - centre, extent + cell) > 1]


def _nearest_cell(points: Points, cell: complex) -> Points:
    row = np.round(points.imag / cell.imag)
    column = np.round(points.real / cell.real - row / 2) + row / 2
    return paired(column * cell.real, row * cell.imag)


def _offsets(extent: complex, cell: complex) -> Points:
    """From one cell to all those in a box around it, and to a few more."""
    rows, columns = int(extent.imag / cell.imag / 2) + 1, int(extent.real / cell.real / 2) + 2
    row, column = np.mgrid[-rows : rows + 1, -columns : columns + 1].reshape(2, -1)
    return paired((column + row % 2 / 2) * cell.real, row * cell.imag)


def huddled(shapes: list[Points], margin: float) -> Points:
    """Shifts for shapes around the origin, largest first, that gather them without touching.

    Each is taken for an oval, which is a circle when x is squeezed. The circles before one keep
    it out of at most four times their area, and the spots that are tried cover more than that.
    """
    radii = np.array([np.hypot(s.real / OVAL, s.imag).max() + margin for s in shapes])
    spots = 3 * np.hypot.reduce(radii) * sunflower(20_000)
    room, centres = np.full(len(spots), np.inf), np.zeros(len(radii), complex)
    offsets = spots
    for number, radius in enumerate(radii):
        far = np.hypot(offsets.real, 1.1 * offsets.imag)  # rather beside than above
        centres[number] = spots[np.where(room >= radius, far, np.inf).argmin()]
        room = np.minimum(room, abs(spots - centres[number]) - radius)
        offsets = spots - np.average(centres[: number + 1], weights=radii[: number + 1] ** 2)
    return paired(OVAL * centres.real, centres.imag)


def in_rows(extents: Points, width: float) -> tuple[Points, float]:
    """Centres for boxes set like centred text, from y = 0 downwards, and the height they take."""
    centres, first, top = np.empty_like(extents), 0, 0.0
    rights = extents.real.cumsum()
    while first < len(extents):
        left = rights[first] - extents[first].real
        row = slice(first, max(int(np.searchsorted(rights, left + width, "right")), first + 1))
        height, middle = extents[row].imag.max(), (left + rights[row][-1]) / 2
        centres[row] = rights[row] - extents[row].real / 2 - middle + 1j * (top + height / 2)
        first, top = row.stop, top + height
    return centres, top
