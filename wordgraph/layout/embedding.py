"""Points in the plane for the words of a component, such that neighbours lie near each other.

A large component gets graph t-SNE (Böhm et al., "Node Embeddings via Neighbor Embeddings", 2025):
edges pull, and every word pushes every other away. A small one is drawn so that distances in the
plane are like those in the graph, which shows a chain as a chain and a ring as a ring.

A point is a complex number, x + iy.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices

Points = NDArray[np.complex128]
Reals = NDArray[np.float64]

_PIVOTS = 30
_EXACT_UP_TO = 150  # points; more are pushed apart through a grid


class _Phase(NamedTuple):
    steps: int
    push: float
    """The repulsion. Less than 1 is t-SNE's "exaggeration", and more spreads the words evenly."""
    cohesion: float
    """The pull towards the middle of the word's family, which makes that one region."""
    slack: float
    """The length at which an edge stops pulling, so that close neighbours keep room for labels."""


_PHASES = _Phase(35, 1 / 12, 0.2, 0), _Phase(45, 1 / 2, 0.04, 0), _Phase(100, 1.5, 0.003, 0.35)
_ABROAD = 0.3  # the pull of an edge between two families, where one within a family has 1
_GRAVITY = 0.008  # holds the families together as one land
OVAL = 1.55  # how many times wider than tall that land tends to be


def by_neighbors(graph: ArrayGraph, family: Indices) -> Points:
    """t-SNE of a connected graph, by gradient descent with momentum."""
    a, b = graph.edges()
    affinity = (1 / graph.degrees[a] + 1 / graph.degrees[b]) / 2
    affinity[family[a] != family[b]] *= _ABROAD
    count, sizes = len(graph), np.bincount(family)
    mass = np.maximum(np.bincount(np.append(a, b), np.tile(affinity, 2)), 1)  # or hubs would shake
    repulsion = _push if count <= _EXACT_UP_TO else _push_on_grid
    points = _first_guess(graph)
    speed = np.zeros_like(points)
    for steps, push, cohesion, slack in _PHASES:
        for _ in range(steps):
            along = points.take(b) - points.take(a)
            length = np.sqrt(_squared(along)) + 1e-9
            along *= affinity * (1 - slack / length) / (1 + length**2)
            force = _sums(a, along, count) - _sums(b, along, count) + push * repulsion(points)
            home = (_sums(family, points, len(sizes)) / sizes)[family] - points
            force += home * (cohesion / np.sqrt(1 + _squared(home)))
            outward = (points.real / OVAL + 1j * OVAL * points.imag) / points.std()
            force -= _GRAVITY * outward * np.minimum(_squared(outward), 3)
            speed = 0.85 * speed + force / mass
            points = points + speed
    return _level(points)


def by_distances(steps: Reals) -> Points:
    """A row of points for each of many matrices of distances, all of one size.

    Classical scaling gives the start, and stress majorisation (Gansner et al., 2004) improves it.
    """
    count = steps.shape[-1]
    values, vectors = np.linalg.eigh(_centred(steps**2))
    x, y = (vectors[..., i] * np.sqrt(np.abs(values[:, i, None])).round(6) for i in (-1, -2))
    points: Points = x + 1j * y + 0.05 * sunflower(count)
    importance = 1 / np.where(steps, steps, np.inf) ** 2
    for turn in range(60):
        apart = points[:, :, None] - points[:, None, :]
        length = abs(apart) + 1e-9
        crowded = (length < 0.8) & (steps > 0) & (turn > 30)  # at the end, room comes first
        weights = importance + 10 * crowded * (0.8 - length)
        wished = points[:, None, :] + np.where(crowded, 1, steps) * apart / length
        points = 0.3 * points + 0.7 * (weights * wished).sum(axis=2) / weights.sum(axis=2)
    return _level(points)


def _first_guess(graph: ArrayGraph) -> Points:
    """Pivot MDS (Brandes and Pich, 2006): the main axes of the distances to a few words."""
    pivots = np.linspace(0, len(graph) - 1, _PIVOTS).astype(np.intp)
    steps = np.array([graph.distances_from(pivot) for pivot in pivots[:, None]], float)
    centred = _centred(steps**2)
    y, x = np.linalg.eigh(centred @ centred.T).eigenvectors[:, -2:].T @ centred
    # Rounded, as the last digits depend on the machine, and t-SNE would make much of them.
    points: Points = ((x + 1j * y) / x.std()).round(4) + 0.01 * sunflower(len(graph))
    return points


def _push(points: Points) -> Points:
    """t-SNE's repulsion: the sum of w²d over all other points, with w = 1 / (1 + |d|²)."""
    apart = points[:, None] - points
    closeness = 1 / (1 + _squared(apart))
    force: Points = (closeness**2 * apart).sum(axis=1)
    return force * len(points) / float(closeness.sum() - len(points))


def _push_on_grid(points: Points) -> Points:
    """The same, nearly. On a grid that sum is a convolution, which the FFT does quickly."""
    x, y = points.real - points.real.min(), points.imag - points.imag.min()
    extent = max(x.max(), y.max())
    side = 16 * int(min(extent / 8, len(points) ** 0.5 / 10, 8) + 2)
    spacing = 1.1 ** np.ceil(np.log(extent / (side - 2)) / np.log(1.1))  # few values, for the cache
    (right, column), (down, row) = np.modf(x / spacing), np.modf(y / spacing)
    corners = (row * side + column).astype(np.intp) + np.array([[0], [1], [side], [side + 1]])
    shares = np.array(
        [(1 - down) * (1 - right), (1 - down) * right, down * (1 - right), down * right]
    )
    mass = np.bincount(corners.ravel(), shares.ravel(), side * side).reshape(side, side)
    spectrum = np.fft.fft2(mass.astype(np.complex64), (2 * side, 2 * side))
    closeness, force = _kernels(side, spacing)
    total = float((closeness * _squared(spectrum)).mean()) - len(points)  # by Parseval's theorem
    field = np.fft.ifft(np.fft.ifft(spectrum * force)[:, :side], axis=0)[:side].ravel()
    pushed: Points = (field[corners] * shares).sum(axis=0)
    return pushed * len(points) / max(total, len(points))


@lru_cache(maxsize=4)
def _kernels(side: int, spacing: float) -> tuple[NDArray[np.float32], NDArray[np.complex64]]:
    """The spectra of w and of w²d, on a grid twice as wide, so that nothing wraps around."""
    offsets = spacing * np.fft.fftfreq(2 * side, 1 / (2 * side))
    apart = offsets + 1j * offsets[:, None]
    closeness = 1 / (1 + _squared(apart))
    spectra = np.fft.fft2(np.array([closeness, closeness**2 * apart], np.complex64))
    return spectra[0].real, spectra[1]


def _level(points: Points) -> Points:
    """Each row of points around the origin, and turned so that it is widest from side to side."""
    points = points - points.mean(axis=-1, keepdims=True)
    turned: Points = points * np.exp(-0.5j * np.angle((points**2).sum(axis=-1, keepdims=True)))
    return turned


def _centred(squares: Reals) -> Reals:
    """Squared distances as inner products."""
    rows = squares - squares.mean(axis=-1, keepdims=True)
    products: Reals = (rows.mean(axis=-2, keepdims=True) - rows) / 2
    return products


def sunflower(count: int) -> Points:
    """Points spread evenly over the unit disc, from the middle outwards, as a sunflower's seeds."""
    seeds = np.arange(count)
    points: Points = np.sqrt(seeds / count) * np.exp(1j * np.pi * (3 - 5**0.5) * seeds)
    return points


def _sums(groups: Indices, values: Points, count: int) -> Points:
    sums = np.zeros(count, complex)
    np.add.at(sums, groups, values)
    return sums


def _squared(points: Points) -> Reals:
    return points.real**2 + points.imag**2
