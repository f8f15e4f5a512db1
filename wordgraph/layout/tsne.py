"""Place a large connected graph so that neighbours lie near each other, by t-SNE.

Each edge pulls its two words together, and every word pushes every other away. The words move with
those forces for a fixed number of steps (gradient descent with momentum). The forces are those of
t-distributed stochastic neighbour embedding, or t-SNE, in its form for graphs (Böhm et al., "Node
Embeddings via Neighbor Embeddings", 2025).

Two forces are added for the map's sake. One pulls each family of words together, so that it can be
drawn as one region. The other pulls everything towards the middle, so that it forms one land.
"""

from typing import NamedTuple

import numpy as np

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from .plane import Floats, Positions, laid_level, squared_lengths, sunflower
from .repulsion import repulsion
from .stress import inner_products

OVAL = 1.55  # how many times wider than tall the land tends to be

_PIVOTS = 30  # the words from which the first guess measures distances
_PULL_BETWEEN_FAMILIES = 0.3  # of an edge, where one within a family pulls with 1
_GRAVITY = 0.008
_MOMENTUM = 0.85  # the share of its speed that a word keeps from one step to the next


class _Phase(NamedTuple):
    """The strengths of the forces during some steps."""

    steps: int
    repulsion: float
    """Less than 1 lets clusters form (t-SNE's "exaggeration"). More spreads the words evenly."""
    cohesion: float
    """The pull towards the middle of a word's family."""
    slack: float
    """The length at which an edge stops pulling, so that close neighbours keep room for labels."""


_PHASES = (
    _Phase(steps=35, repulsion=1 / 12, cohesion=0.2, slack=0),
    _Phase(steps=45, repulsion=1 / 2, cohesion=0.04, slack=0),
    _Phase(steps=100, repulsion=1.5, cohesion=0.003, slack=0.35),
)


def tsne_layout(graph: ArrayGraph, family_of: Indices) -> Positions:
    """A position for each word, on no special scale. `family_of` numbers the families from 0."""
    springs = _Springs(graph, family_of)
    positions = _pivot_mds(graph)
    velocities = np.zeros_like(positions)
    for phase in _PHASES:
        for _ in range(phase.steps):
            forces = springs.pull(positions, phase.slack) + phase.repulsion * repulsion(positions)
            forces += _pull_of_families(positions, family_of, phase.cohesion)
            forces += _gravity(positions)
            velocities = _MOMENTUM * velocities + forces / springs.masses
            positions = positions + velocities
    return laid_level(positions)


class _Springs:
    """The edges, each of which pulls its two words together."""

    def __init__(self, graph: ArrayGraph, family_of: Indices) -> None:
        a, b = graph.edges()
        self._sources = a
        self._targets = b
        # These are t-SNE's affinities: each word shares the same total pull among its edges.
        self._strengths = (1 / graph.degrees[a] + 1 / graph.degrees[b]) / 2
        self._strengths[family_of[a] != family_of[b]] *= _PULL_BETWEEN_FAMILIES
        total_strengths = np.bincount(np.append(a, b), np.tile(self._strengths, 2))
        self.masses: Floats = np.maximum(total_strengths, 1)
        """A word that is pulled hard is made heavy, or it would shake instead of settling."""

    def pull(self, positions: Positions, slack: float) -> Positions:
        """The force of its edges on each word."""
        pulls = positions.take(self._targets) - positions.take(self._sources)
        lengths = np.sqrt(squared_lengths(pulls)) + 1e-9
        pulls *= self._strengths * (1 - slack / lengths) / (1 + lengths**2)
        count = len(positions)
        return _sums_by(self._sources, pulls, count) - _sums_by(self._targets, pulls, count)


def _pull_of_families(positions: Positions, family_of: Indices, cohesion: float) -> Positions:
    """The force on each word towards the middle of its family. It is never more than `cohesion`."""
    sizes = np.bincount(family_of)
    middles = _sums_by(family_of, positions, len(sizes)) / sizes
    homewards = middles[family_of] - positions
    forces: Positions = homewards * (cohesion / np.sqrt(1 + squared_lengths(homewards)))
    return forces


def _gravity(positions: Positions) -> Positions:
    """The force on each word towards the origin. It is stronger vertically, which makes an oval."""
    outwards = (positions.real / OVAL + 1j * OVAL * positions.imag) / positions.std()
    forces: Positions = -_GRAVITY * outwards * np.minimum(squared_lengths(outwards), 3)
    return forces


def _pivot_mds(graph: ArrayGraph) -> Positions:
    """A first guess, by pivot MDS (Brandes and Pich, 2006).

    It is classical scaling, as in stress.py, but needs the distances from only a few words.
    """
    pivots = np.linspace(0, len(graph) - 1, _PIVOTS).astype(np.intp)
    steps = np.array([graph.distances_from(np.array([pivot])) for pivot in pivots], float)
    products = inner_products(steps**2)
    main_axes = np.linalg.eigh(products @ products.T).eigenvectors[:, -2:]
    y, x = main_axes.T @ products
    # The last digits depend on the machine, and t-SNE would magnify them, so they are rounded off.
    rounded = ((x + 1j * y) / x.std()).round(4)
    scattered: Positions = rounded + 0.01 * sunflower(len(graph))  # no two words at one point
    return scattered


def _sums_by(groups: Indices, values: Positions, group_count: int) -> Positions:
    """For each group, the sum of its values. `values[i]` belongs to the group `groups[i]`."""
    sums = np.zeros(group_count, complex)
    np.add.at(sums, groups, values)
    return sums
