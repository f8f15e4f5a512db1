"""Place a small graph so that distances in the plane are like the numbers of steps between words.

That shows a chain as a chain and a ring as a ring. Classical multidimensional scaling (MDS) gives
a first guess, and stress majorisation (Gansner, Koren and North, 2004) improves it. One unit of
length is one step.
"""

import numpy as np

from ..graph.arrays import ArrayGraph
from .plane import Floats, Positions, laid_level, sunflower

_ROUNDS = 60
_LAST_ROUND_WITHOUT_ROOM = 30  # after it, words that are too close also push each other apart
_TOO_CLOSE = 0.8


def stress_layout(graph: ArrayGraph) -> Positions:
    """A position for each word of any small graph. Its components come side by side."""
    if len(graph) == 1:
        return np.zeros(1, complex)
    steps = np.array([graph.distances_from(np.array([node])) for node in range(len(graph))], float)
    # Words with no path between them get a made-up distance, which keeps their components apart.
    unconnected = graph.components[:, None] != graph.components
    steps[unconnected] = max(steps[~unconnected].max() / 2, len(graph) ** 0.5 / 2) + 1
    positions: Positions = stress_layouts(steps[None])[0]
    return positions


def stress_layouts(steps: Floats) -> Positions:
    """Lay out many graphs of one size at once, and give a row of positions for each.

    `steps[g, a, b]` is the distance between the words a and b of graph g.
    """
    # A little scatter separates words that have the same distances to all the others.
    positions = _classical_scaling(steps) + 0.05 * sunflower(steps.shape[-1])
    for round_number in range(_ROUNDS):
        positions = _improved(positions, steps, make_room=round_number > _LAST_ROUND_WITHOUT_ROOM)
    return laid_level(positions)


def inner_products(squared_distances: Floats) -> Floats:
    """The inner products of centred points that lie at these distances (double centring)."""
    rows_centred = squared_distances - squared_distances.mean(axis=-1, keepdims=True)
    products: Floats = (rows_centred.mean(axis=-2, keepdims=True) - rows_centred) / 2
    return products


def _classical_scaling(steps: Floats) -> Positions:
    """x and y are the two eigenvectors of the inner products that have the largest eigenvalues."""
    values, vectors = np.linalg.eigh(inner_products(steps**2))  # the largest come last
    # The scales are rounded, as their last digits depend on the machine.
    scales = np.sqrt(np.abs(values)).round(6)
    x = vectors[..., -1] * scales[:, -1, None]
    y = vectors[..., -2] * scales[:, -2, None]
    positions: Positions = x + 1j * y
    return positions


def _improved(positions: Positions, steps: Floats, *, make_room: bool) -> Positions:
    """One round of stress majorisation.

    Every other word proposes a place for a word: in the direction where it now lies, but at the
    right distance. The word moves towards the proposals' mean, in which near words count most.
    """
    apart = positions[:, :, None] - positions[:, None, :]
    lengths = abs(apart) + 1e-9
    weights = 1 / np.where(steps > 0, steps, np.inf) ** 2  # a word proposes nothing for itself
    wanted_lengths = steps
    if make_room:
        crowded = (lengths < _TOO_CLOSE) & (steps > 0)
        weights = weights + np.where(crowded, 10 * (_TOO_CLOSE - lengths), 0)
        wanted_lengths = np.where(crowded, 1, steps)
    proposals = positions[:, None, :] + wanted_lengths * apart / lengths
    # Going only a part of the way keeps the words from swinging to and fro.
    moved: Positions = 0.3 * positions + 0.7 * (weights * proposals).sum(2) / weights.sum(2)
    return moved
