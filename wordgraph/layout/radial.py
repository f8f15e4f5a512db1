"""A tree in rings around its root. Words take slots that are a label apart, so none overlap."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from .routes import GAP
from .shapes import Box, Point

Points = NDArray[np.float64]

_DIAGONAL = 1.45  # circles this far apart, in labels, cannot touch at any angle
_AROUND = 4 * math.sqrt(2)  # the labels that fit on a circle, for each label of its radius
_ONE_CIRCLE = 90  # a ring with more words may take several circles


def radial(
    layers: Sequence[Sequence[str]], parents: Mapping[str, str | None], boxes: Iterable[Box]
) -> dict[str, Point]:
    """A ring for each distance, in the order of the parents' angles.

    The fullest ring is spread evenly. A word inside it gets the angles of its descendants there,
    and a word outside it stays near its parent.
    """
    fullest = max(range(len(layers)), key=lambda distance: len(layers[distance]))
    share: Counter[str | None] = Counter()
    for layer in layers[fullest::-1]:
        for word in layer:
            share[word] = share[word] or 1
            share[parents[word]] += share[word]
    turn: dict[str | None, float] = {}
    next_free: Counter[str | None] = Counter()
    for word, parent in parents.items():
        next_free[word] = next_free[parent]
        next_free[parent] += share[word]
        middle = (next_free[word] + share[word] / 2) / share[None]
        turn[word] = middle if share[word] else turn[parent]
    width, height = np.max(list(boxes), axis=0)[2:] + GAP
    unit = np.array([width, max(height, width / 1.7)])
    places, radius = {layers[0][0]: (0.0, 0.0)}, 0.0
    for distance, layer in enumerate(layers[1:], 1):
        outer = len(layers[distance + 1]) if distance < fullest else 0
        room = max(radius + 3, 1.2 * math.sqrt(outer) - 3)  # no void before a fuller ring
        slots, radius = _band(len(layer), room)
        ordered = sorted(layer, key=turn.__getitem__)
        chosen = _spread(np.array([turn[word] * len(slots) for word in ordered]), len(slots))
        places |= zip(ordered, map(tuple, (slots[chosen] * unit).tolist()), strict=True)
    return places


def _band(count: int, least_radius: float) -> tuple[Points, float]:
    """At least `count` slots on circles, clockwise from the top, and the outer radius."""
    radius = max(least_radius, (min(count, _ONE_CIRCLE) + 1.1) / _AROUND)
    angles, radii = [np.empty(0)], [np.empty(0)]
    while True:
        angles.append(_angles_a_label_apart(min(int(_AROUND * radius) - 1, 8 * count)))
        radii.append(np.full(len(angles[-1]), radius))
        if sum(map(len, angles)) >= count:
            break
        radius += _DIAGONAL
    angle, distance = np.concatenate(angles), np.concatenate(radii)
    points = np.column_stack([distance * np.sin(angle), -distance * np.cos(angle)])
    return points[np.argsort(angle, kind="stable")], radius


def _angles_a_label_apart(count: int) -> Points:
    """Angles whose points are evenly far apart in x or in y, whichever changes more."""
    quarter, part = np.divmod(4 * np.arange(count) / count + 0.5, 1)
    angles: Points = quarter * math.pi / 2 + np.arcsin((part - 0.5) * math.sqrt(2))
    return angles


def _spread(wishes: Points, slots: int) -> NDArray[np.intp]:
    """A different slot for each of the rising wishes, in order and near to it."""
    rank = np.arange(len(wishes))
    shift = wishes - rank
    rising = (np.maximum.accumulate(shift) + np.minimum.accumulate(shift[::-1])[::-1]) / 2
    chosen: NDArray[np.intp] = np.clip(rising, 0, slots - len(wishes)).astype(np.intp) + rank
    return chosen
