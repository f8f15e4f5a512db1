"""From points on any scale, such as a user's `pos`, to labels with room between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product

import numpy as np
from numpy.typing import NDArray

from .routes import GAP
from .shapes import Box

Points = NDArray[np.float64]

_ROOMY = 2 * GAP  # an arrow between two words needs a shaft
_SAMPLE = 300


def scaled(points: Points, boxes: Sequence[Box]) -> Points:
    """The same shape, so large that all but its most crowded words have room."""
    sizes = np.array(boxes)[:, 2:]
    needs = []
    for i in range(0, len(points), len(points) // _SAMPLE + 1):
        nearness = (abs(points - points[i]) / ((sizes + sizes[i]) / 2 + _ROOMY)).max(1)
        needs += [1 / nearness[nearness > 0].min()] if nearness.any() else []
    return points * (min(max(needs), 2.5 * float(np.median(needs))) * 1.3 if needs else 0)


def separated(points: Points, boxes: Sequence[Box]) -> list[Box]:
    """The boxes at the points. One that would crowd an earlier one moves to the nearest room."""
    cell = np.array(boxes)[:, 2:].max(0) + GAP
    taken: defaultdict[tuple[float, ...], list[Box]] = defaultdict(list)
    searches: dict[tuple[float, ...], Iterator[Points]] = {}  # those at one point share a search

    def is_free(box: Box, column: float, row: float) -> bool:
        return all(
            abs(box.x - other.x) >= (box.width + other.width) / 2 + GAP
            or abs(box.y - other.y) >= (box.height + other.height) / 2 + GAP
            for near in product((column - 1, column, column + 1), (row - 1, row, row + 1))
            for other in taken[near]
        )

    placed = []
    for point, box in zip(points, boxes, strict=True):
        for offset in searches.setdefault(tuple(point), _outwards()):
            spot = point + offset * cell
            moved = box._replace(x=float(spot[0]), y=float(spot[1]))
            key = tuple((spot // cell).tolist())
            if is_free(moved, *key):
                taken[key].append(moved)
                placed.append(moved)
                break
    return placed


def _outwards() -> Iterator[Points]:
    """Offsets from the origin, evenly and ever farther, as the seeds of a sunflower."""
    return (math.sqrt(i) / 4 * np.array([math.cos(2.4 * i), math.sin(2.4 * i)]) for i in count())
