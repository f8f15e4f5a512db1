"""From points on any scale, such as a user's `pos`, to labels that have room between them.

First `enlarged` scales the whole shape, and then `separated` moves the labels that still collide.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from .plane import Extents, Positions, extents_of
from .routes import GAP
from .shapes import Box
from .taken_space import TakenSpace

_ROOM_FOR_AN_ARROW = 2 * GAP
_ROOM_TO_SPARE = 1.3  # how many times larger a shape is made than it has to be
_SAMPLE_SIZE = 300  # the most words whose room is measured


def enlarged(positions: Positions, boxes: Sequence[Box]) -> Positions:
    """The same shape, scaled so that all but its most crowded words have room."""
    extents = extents_of(boxes)
    sample = range(0, len(positions), len(positions) // _SAMPLE_SIZE + 1)
    scales = [scale for word in sample if (scale := _scale_needed(word, positions, extents))]
    if not scales:  # all the words are at one point
        return np.zeros_like(positions)
    # A few words that lie very close together must not make the whole picture huge.
    scale = min(max(scales), 2.5 * float(np.median(scales)))
    return positions * (scale * _ROOM_TO_SPARE)


def _scale_needed(word: int, positions: Positions, extents: Extents) -> float | None:
    """The scale at which a word is clear of all others, except those at the very same point."""
    apart = positions - positions[word]
    needed = (extents + extents[word]) / 2 + complex(_ROOM_FOR_AN_ARROW, _ROOM_FOR_AN_ARROW)
    share_of_needed = np.maximum(abs(apart.real) / needed.real, abs(apart.imag) / needed.imag)
    elsewhere = share_of_needed[share_of_needed > 0]
    return float(1 / elsewhere.min()) if len(elsewhere) else None


def separated(positions: Positions, boxes: Sequence[Box]) -> list[Box]:
    """Put the boxes at the positions. One that would crowd an earlier one goes to room near by."""
    width = max(box.width for box in boxes) + GAP
    height = max(box.height for box in boxes) + GAP
    space = TakenSpace()
    # Boxes at the same point share one spiral, so each goes on from where the last found room.
    spirals: defaultdict[complex, Iterator[tuple[float, float]]] = defaultdict(_spiral)
    placed = []
    for position, box in zip(positions.tolist(), boxes, strict=True):
        candidates = (
            box.moved_to(position.real + dx * width, position.imag + dy * height)
            for dx, dy in spirals[position]
        )
        first_free = next(filter(space.is_free, candidates))
        placed.append(first_free)
        space.take(first_free.padded(GAP))
    return placed


def _spiral() -> Iterator[tuple[float, float]]:
    """Offsets from (0, 0) that lie evenly and ever farther out, as the seeds of a sunflower do."""
    for seed in count():
        radius = math.sqrt(seed) / 4
        angle = 2.4 * seed  # the golden angle, in radians
        yield radius * math.cos(angle), radius * math.sin(angle)
