"""Room for everything on the map: no word covers another, nor a name, nor an island the next.

As a point is x + iy, so the extent of a box is width + i height.
"""

from itertools import count

import numpy as np

from .embedding import Points, Reals, sunflower

Boxes = list[tuple[complex, complex]]
"""Centres and extents."""


def overlap(apart: Points, extents: Points | complex) -> Reals:
    """How far into each other two boxes reach, from their offset and the sum of their extents.

    It is the factor by which the offset would have to grow, so above 1 means that they overlap.
    """
    reach = np.maximum(abs(apart.real) / np.real(extents), abs(apart.imag) / np.imag(extents))
    factor: Reals = 0.5 / (reach + 1e-9)
    return factor


def clearing(
    extent: complex, near: complex, reach: float, words: Points, harm: Reals, taken: Boxes
) -> complex:
    """A centre for a box, off those taken. It is not far from `near`, and displaces few words."""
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
        reach = 2 * reach + 1


def on_free_cells(points: Points, cell: complex, taken: Boxes) -> Points:
    """Move each point to a cell of its own, in a brickwork that has holes for the taken boxes.

    All try their nearest cell, those who lost it the next nearest, and so on.
    """
    centres, extents = np.array(taken, complex).reshape(-1, 2).T
    placed, left = np.empty_like(points), np.arange(len(points))
    used: set[complex] = set()
    for ring in count():
        shifts = _ring(ring, cell)
        cells = _nearest_cell(points[left], cell)[:, None] + shifts
        blocked = (overlap(cells[..., None] - centres, cell + extents) > 1).any(axis=-1)
        far = np.where(blocked, np.inf, abs(cells - points[left, None]))
        order = np.argsort(far, axis=None, kind="stable")[: (~blocked).sum()]
        waiting = set(left.tolist())
        for word, at in zip(
            left[order // len(shifts)].tolist(), cells.ravel()[order].tolist(), strict=True
        ):
            if word in waiting and at not in used:
                waiting.remove(word)
                used.add(at)
                placed[word] = at
        if not waiting:
            break
        left = np.array(sorted(waiting))
    return placed


def _nearest_cell(points: Points, cell: complex) -> Points:
    row = np.round(points.imag / cell.imag)
    column = np.round(points.real / cell.real - row / 2) + row / 2
    centres: Points = column * cell.real + 1j * row * cell.imag
    return centres


def _ring(number: int, cell: complex) -> Points:
    """The offsets of the cells that are from `number` to `number` + 1 times 1.1 widths away."""
    width = 1.1 * max(cell.real, cell.imag)
    rows, columns = int((number + 1) * width / cell.imag), int((number + 1) * width / cell.real) + 1
    row, column = np.mgrid[-rows : rows + 1, -columns : columns + 1]
    offsets: Points = (column + row % 2 / 2) * cell.real + 1j * row * cell.imag
    return offsets[abs(offsets) // width == number]


def around_the_first(radii: Reals) -> Points:
    """Centres for circles that come largest first, each as near to the middle as there is room."""
    spots = 3 * np.hypot.reduce(radii, initial=0) * sunflower(20_000)
    spots = 1.3 * spots.real + 1j * spots.imag  # screens are wide
    room, centres = np.full(len(spots), np.inf), np.zeros(len(radii), complex)
    for number, radius in enumerate(radii):
        middle = np.average(centres[:number], weights=radii[:number] ** 2) if number else 0
        offset = spots - middle
        centres[number] = spots[
            np.where(room >= radius, np.hypot(offset.real / 1.3, offset.imag), np.inf).argmin()
        ]
        room = np.minimum(room, abs(spots - centres[number]) - radius)
    return centres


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
