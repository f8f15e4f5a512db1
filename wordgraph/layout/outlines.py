"""The outlines of the map's regions.

On a continent each word claims the ground around it, more weakly farther out. A spot belongs to
the family with the strongest claim, and to the sea if none is strong enough.
"""

from collections.abc import Sequence

import numpy as np

from ..graph.edges import Indices
from .embedding import Points, Reals
from .map import SHORE

_STEP = 40  # pixels between the spots that are looked at
_REACH = 9  # the spots that a word's claim reaches in each direction
_BORDER = 1.25  # how many times stronger a claim must be, which leaves a line between families


def shore(centres: Points, extents: Points) -> Points:
    """A rounded, convex outline around an island's words."""
    compass = np.exp(2j * np.pi * (np.arange(20) + 0.5) / 20)[:, None]
    ends = np.concatenate([centres + side * (extents.real - extents.imag) / 2 for side in (-1, 1)])
    outermost = ends[(ends * compass.conj()).real.argmax(axis=1)]
    outline: Points = outermost + (SHORE + extents.imag.max() / 4) * compass[:, 0]
    return outline


def borders(families: Sequence[Points]) -> list[list[Points]]:
    """For each family's points, the closed lines around its ground."""
    everything = np.concatenate(families)
    origin = complex(everything.real.min(), everything.imag.min()) - (_REACH + 2) * _STEP * (1 + 1j)
    claims = [_claim((points - origin) / _STEP) for points in families]
    shape = [max(window[axis].stop for window, _ in claims) for axis in (0, 1)]
    sea = 4 / len(everything) ** 0.5  # a small map is seen from near, and needs less of a coast
    best, second = np.full((2, *shape), max(sea, 0.06))
    for window, claim in claims:
        second[window] = np.maximum(second[window], np.minimum(best[window], claim))
        best[window] = np.maximum(best[window], claim)
    outlines = []
    for window, claim in claims:
        rival = np.where(claim == best[window], second[window], best[window])
        corner = origin + _STEP * complex(window[1].start, window[0].start)
        lead = np.log((claim + 1e-6) / (_BORDER * rival))
        outlines.append([corner + _STEP * line for line in _contours(lead)])
    return outlines


def _claim(points: Points) -> tuple[tuple[slice, slice], Reals]:
    """The rows and columns that some words reach, and their claim there. It is 0 at the rim."""
    offsets = np.arange(-_REACH, _REACH + 1)
    x, y = (
        np.round(axis).astype(np.intp)[:, None] + offsets for axis in (points.real, points.imag)
    )
    across, down = np.square([x - points.real[:, None], y - points.imag[:, None]], dtype=np.float32)
    squared = (down[:, :, None] + across[:, None, :]) / _REACH**2
    fading = np.maximum(1 - squared, 0)
    strength = fading * fading * fading / (16 * squared + 0.002)
    left, top = x.min() - 1, y.min() - 1
    width, height = x.max() + 2 - left, y.max() + 2 - top
    spots = (y - top)[:, :, None] * width + (x - left)[:, None, :]
    claim = np.bincount(spots.ravel(), strength.ravel(), width * height).astype(float)
    return (slice(top, top + height), slice(left, left + width)), claim.reshape(height, width)


def _contours(lead: Reals) -> list[Points]:
    """The closed lines where a grid of values passes 0, by marching squares.

    Going round a square, a line enters by a side where the values turn positive, and leaves by
    the next side where they turn back. The next square meets that side the other way round.
    """
    width, values = lead.shape[1], lead.ravel()
    inside = lead > 0
    around = inside[:-1, :-1] * 1 + inside[:-1, 1:] + inside[1:, 1:] + inside[1:, :-1]
    row, column = np.nonzero(around % 4)
    corners: Indices = (row * width + column)[:, None] + [0, 1, width + 1, width]
    onward: dict[tuple[int, int], tuple[int, int]] = {}  # a side is its outer and its inner corner
    for square, within in zip(corners.tolist(), (values[corners] > 0).tolist(), strict=True):
        for first in range(4):
            if within[first] and not within[first - 1]:
                last = first
                while within[(last + 1) % 4]:
                    last = (last + 1) % 4
                onward[square[first - 1], square[first]] = square[(last + 1) % 4], square[last]
    lines = []
    while onward:
        sides = [next(iter(onward))]
        while sides[-1] in onward:
            sides.append(onward.pop(sides[-1]))
        outer, inner = np.array(sides[:-1]).T
        a, b = (corner % width + 1j * (corner // width) for corner in (outer, inner))
        lines.append(a + (b - a) * values[outer] / (values[outer] - values[inner]))
    return lines
