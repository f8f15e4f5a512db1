"""Many points at once, as a numpy array of complex numbers.

The point (x, y) is the number x + iy. Then `b - a` is the way from a to b, `abs(b - a)` is their
distance, and multiplying by e^(iθ) turns a point around the origin. In the same way, the *extent*
of a box is width + i height: a box that is 46 wide and 26 high has the extent `46 + 26j`.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .shapes import Box, Point

Positions = NDArray[np.complex128]
"""x + iy for each of many points."""

Extents = NDArray[np.complex128]
"""width + i height for each of many boxes."""

Floats = NDArray[np.float64]


def from_xy(x: ArrayLike, y: ArrayLike) -> Positions:
    positions: Positions = np.add(x, np.multiply(1j, y))
    return positions


def extents_of(boxes: Iterable[Box]) -> Extents:
    return np.array([complex(box.width, box.height) for box in boxes], complex)


def in_whole_pixels(positions: Positions) -> list[Point]:
    """The positions as ordinary points, rounded.

    >>> in_whole_pixels(np.array([1.2 + 3.9j]))
    [(1, 4)]
    """
    xs = np.round(positions.real).astype(int).tolist()
    ys = np.round(positions.imag).astype(int).tolist()
    return list(zip(xs, ys, strict=True))


def squared_lengths(vectors: Positions) -> Floats:
    return vectors.real**2 + vectors.imag**2


def enclosing_extent(extents: Extents) -> Extents:
    """The greatest width with the greatest height. A matrix gives one answer for each row.

    >>> complex(enclosing_extent(np.array([5 + 1j, 2 + 3j])))
    (5+3j)
    """
    return from_xy(extents.real.max(axis=-1), extents.imag.max(axis=-1))


def laid_level(positions: Positions) -> Positions:
    """Centre the points on the origin, and turn them so that they are widest from side to side.

    Squaring doubles a point's angle, so points at opposite ends of a line get the same angle. Half
    the angle of the sum of the squares is therefore the direction of the points' principal axis.
    Each row of a matrix is treated by itself.
    """
    centred = positions - positions.mean(axis=-1, keepdims=True)
    doubled_angle = np.angle((centred**2).sum(axis=-1, keepdims=True))
    turned: Positions = centred * np.exp(-0.5j * doubled_angle)
    return turned


def sunflower(count: int) -> Positions:
    """Points spread evenly over the unit disc, from the middle outwards (Vogel's spiral).

    Each lies a golden angle on from the last, as the seeds of a sunflower do.
    """
    seeds = np.arange(count)
    positions: Positions = np.sqrt(seeds / count) * np.exp(1j * np.pi * (3 - 5**0.5) * seeds)
    return positions
