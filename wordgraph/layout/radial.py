"""Lay out a tree in rings around its root, with a ring for each depth (a radial tree layout).

Each word first gets the direction that it would like, which keeps it near its parent. Each ring has
*slots* that lie a label apart, and its words take the slots nearest to their directions. So no two
words overlap. The unit of length is the size of a label, until `radial` turns it into pixels.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ..graph.edges import Indices
from .plane import Floats, Positions, enclosing_extent, extents_of, from_xy
from .routes import GAP
from .shapes import Box, Point

Layers = Sequence[Sequence[str]]
"""The words at each depth. The first layer is the root alone."""

Parents = Mapping[str, str | None]
"""Each word's parent, in breadth-first order. The root's is None."""

_BETWEEN_RINGS = 3
_BETWEEN_CIRCLES = 1.45  # just over √2, so labels on two circles cannot touch at any angle
_SLOTS_PER_RADIUS = 4 * math.sqrt(2)  # as 2π is for the length of a circle
_MOST_ON_ONE_CIRCLE = 90  # words; a ring with more may take several circles
_FLATTEST = 1.7  # the most times wider than tall that a ring gets


def radial(layers: Layers, parents: Parents, boxes: Iterable[Box]) -> dict[str, Point]:
    """The centre of each word, with the root at (0, 0). `boxes` give the sizes of the labels."""
    fullest = max(range(len(layers)), key=lambda depth: len(layers[depth]))
    directions = _directions(layers[: fullest + 1], parents)
    label = complex(enclosing_extent(extents_of(boxes))) + complex(GAP, GAP)
    x_scale = label.real
    y_scale = max(label.imag, label.real / _FLATTEST)

    [root] = layers[0]
    places = {root: (0.0, 0.0)}
    radius = 0.0
    for depth in range(1, len(layers)):
        radius += _BETWEEN_RINGS
        if depth < fullest:  # the next ring may be far out, and this one should not leave a void
            radius = max(radius, 1.2 * math.sqrt(len(layers[depth + 1])) - _BETWEEN_RINGS)
        words = sorted(layers[depth], key=lambda word: directions[word])
        slots, radius = _ring_of_slots(len(words), radius)
        wished = np.array([directions[word] * len(slots) for word in words])
        chosen = slots[nearest_slots(wished, len(slots))]
        for word, slot in zip(words, chosen.tolist(), strict=True):
            places[word] = slot.real * x_scale, slot.imag * y_scale
    return places


def _directions(inner_layers: Layers, parents: Parents) -> dict[str | None, float]:
    """The direction that each word would like, as a share of a full turn from the top.

    The inner layers end with the fullest. Each of their words gets a sector, which its children
    divide among them, and points to the middle of it. A word farther out points as its parent does.
    """
    widths: Counter[str | None] = Counter()  # of the sectors; that of None is the full turn
    for layer in reversed(inner_layers):
        for word in layer:
            widths[word] = max(widths[word], 1)
            widths[parents[word]] += widths[word]

    directions: dict[str | None, float] = {}
    next_start: Counter[str | None] = Counter()  # where the sector of a word's next child begins
    for word, parent in parents.items():
        if widths[word] == 0:  # it lies beyond the inner layers
            directions[word] = directions[parent]
        else:
            start = next_start[parent]
            next_start[word] = start
            next_start[parent] += widths[word]
            directions[word] = (start + widths[word] / 2) / widths[None]
    return directions


def _ring_of_slots(count: int, least_radius: float) -> tuple[Positions, float]:
    """At least `count` slots on one or more circles, clockwise from the top, and their radius."""
    radius = max(least_radius, (min(count, _MOST_ON_ONE_CIRCLE) + 1.1) / _SLOTS_PER_RADIUS)
    angles: list[float] = []
    radii: list[float] = []
    while True:
        slot_count = min(int(_SLOTS_PER_RADIUS * radius) - 1, 8 * count)
        angles += _slot_angles(slot_count).tolist()
        radii += [radius] * slot_count
        if len(angles) >= count:
            break
        radius += _BETWEEN_CIRCLES
    slots = from_xy(np.sin(angles) * radii, -np.cos(angles) * radii)
    return slots[np.argsort(angles, kind="stable")], radius


def _slot_angles(count: int) -> Floats:
    """Angles around a circle, at which boxes are evenly far apart.

    At the top and the bottom, boxes stand side by side, so those quarters get even steps in x. The
    left and right quarters get even steps in y.
    """
    quarter, share_of_quarter = np.divmod(4 * np.arange(count) / count + 0.5, 1)
    angles: Floats = quarter * math.pi / 2 + np.arcsin((share_of_quarter - 0.5) * math.sqrt(2))
    return angles


def nearest_slots(wished: Floats, slot_count: int) -> Indices:
    """Give each word a slot of its own, near the one that it wishes for. `wished` is sorted.

    >>> nearest_slots(np.array([0.0, 5.0, 5.0, 5.0]), 10).tolist()
    [0, 4, 5, 6]

    Count the empty slots before each word: here 0, 3, 3 and 3. If those counts never decrease, the
    words keep their order and no two share a slot. The wishes give the counts 0, 4, 3 and 2, which
    do decrease. So each is replaced by the mean of the highest count so far and the lowest count to
    come (isotonic regression in the maximum norm).
    """
    taken_before = np.arange(len(wished))
    empty_before = wished - taken_before
    highest_so_far = np.maximum.accumulate(empty_before)
    lowest_to_come = np.minimum.accumulate(empty_before[::-1])[::-1]
    never_falling = np.clip((highest_so_far + lowest_to_come) / 2, 0, slot_count - len(wished))
    slots: Indices = never_falling.astype(np.intp) + taken_before
    return slots
