"""The force with which all the other points push a point away in t-SNE.

Two points that lie d apart have the *closeness* w = 1 / (1 + |d|²), and push each other with w²d.
The sum of the pushes on a point is divided by the total closeness that a point has on average.

Adding up every pair takes quadratic time. For many points, the sum is therefore made on a grid,
where it is a convolution, which the fast Fourier transform (FFT) does quickly. Physicists call that
the particle-mesh method.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..graph.edges import Indices
from .plane import Floats, Positions, squared_lengths

_EXACT_UP_TO = 150  # points


def repulsion(positions: Positions) -> Positions:
    """The force on each point."""
    if len(positions) <= _EXACT_UP_TO:
        return exact_repulsion(positions)
    return repulsion_on_grid(positions)


def exact_repulsion(positions: Positions) -> Positions:
    """The sum over every pair."""
    count = len(positions)
    apart = positions[:, None] - positions
    closeness = _closeness(apart)
    forces: Positions = (closeness**2 * apart).sum(axis=1)
    total_closeness = float(closeness.sum() - count)  # less each point's closeness to itself
    return forces * count / total_closeness


def repulsion_on_grid(positions: Positions) -> Positions:
    """Nearly the same: spread the points on a grid, find the force there, and read it back."""
    count = len(positions)
    side, spacing, corners, shares = _grid_under(positions)
    mass = np.bincount(corners.ravel(), shares.ravel(), side * side).reshape(side, side)
    # The FFT takes a grid to wrap around, so it gets one that is twice as wide, padded with zeros.
    mass_spectrum = np.fft.fft2(mass.astype(np.complex64), (2 * side, 2 * side))
    closeness_spectrum, push_spectrum = _spectra(side, spacing)

    # A product of spectra is a convolution. Dropping the padding between the two directions of
    # the inverse transform saves a quarter of its work.
    rows = np.fft.ifft(mass_spectrum * push_spectrum)[:, :side]
    force_field = np.fft.ifft(rows, axis=0)[:side].ravel()
    forces: Positions = (force_field[corners] * shares).sum(axis=0)

    # By Parseval's theorem, the total closeness can be read from the spectra as they are.
    total_closeness = float((closeness_spectrum * squared_lengths(mass_spectrum)).mean()) - count
    return forces * count / max(total_closeness, count)


class _Grid(NamedTuple):
    """A square grid, with each point shared among the four nodes around it (bilinear weights)."""

    side: int
    """The number of nodes in a row."""
    spacing: float
    corners: Indices
    """`corners[:, p]` are the four nodes around point p. Nodes are numbered row by row."""
    shares: Floats
    """`shares[:, p]` say how much of the point each of those gets. They add up to 1."""


def _grid_under(positions: Positions) -> _Grid:
    x = positions.real - positions.real.min()
    y = positions.imag - positions.imag.min()
    span = max(x.max(), y.max())
    # The grid is finer for more points that lie farther apart. Its side is from 32 to 160.
    fineness = min(span / 8, len(positions) ** 0.5 / 10, 8)
    side = 16 * int(fineness + 2)
    # The spacing is rounded up to a power of 1.1, so that the next step can reuse the spectra.
    spacing = 1.1 ** np.ceil(np.log(span / (side - 2)) / np.log(1.1))

    right, column = np.modf(x / spacing)  # the fraction, and the whole part
    down, row = np.modf(y / spacing)
    left = 1 - right
    up = 1 - down
    top_left = (row * side + column).astype(np.intp)
    corners = top_left + np.array([[0], [1], [side], [side + 1]])
    shares = np.array([up * left, up * right, down * left, down * right])
    return _Grid(side, spacing, corners, shares)


@lru_cache(maxsize=4)
def _spectra(side: int, spacing: float) -> tuple[NDArray[np.float32], NDArray[np.complex64]]:
    """The Fourier transforms of the closeness w and of the push w²d, on the padded grid."""
    offsets = spacing * np.fft.fftfreq(2 * side, 1 / (2 * side))  # 0, 1, 2, ..., -2, -1 spacings
    apart = offsets + 1j * offsets[:, None]
    closeness = _closeness(apart)
    spectra = np.fft.fft2(np.array([closeness, closeness**2 * apart], np.complex64))
    return spectra[0].real, spectra[1]


def _closeness(apart: Positions) -> Floats:
    return 1 / (1 + squared_lengths(apart))
