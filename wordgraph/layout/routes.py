"""Lines between labels. One that ran behind a third word would read as two steps, so none does."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .shapes import Box, Edge, Kind, Point, Text

MAX_ROUTED = 1200  # the edges that are led around the words in their way
GAP = 12  # the least room between two labels: enough for a line to pass
_MARGIN = 5.5  # how far from a label that line keeps
_HEAD_LENGTH, _HEAD_WIDTH = 9, 8
_BOWS = np.array([0, 0.06, -0.06, 0.12, -0.12, 0.2, -0.2, 0.3, -0.3])  # of the line's length
_PIECES = 12  # of a bowed line


def connect(
    boxes: Sequence[Box], kinds: Mapping[tuple[int, int], Kind], *, arrows: bool = False
) -> list[Edge]:
    """An edge for each pair of boxes. Two that go opposite ways bow apart."""
    obstacles = np.array(boxes, float)
    edges = []
    for (a, b), kind in kinds.items():
        bows = _BOWS[_BOWS > 0] if (b, a) in kinds else _BOWS
        start, end = boxes[a][:2], boxes[b][:2]
        if len(kinds) > MAX_ROUTED:
            points = _bowed(start, end, bows[0])
        else:
            points = _clear_line(start, end, bows, np.delete(obstacles, [a, b], axis=0))
        points = _leaving(boxes[a], _leaving(boxes[b], points[::-1])[::-1])
        edges.append(edge_along(points, a, b, kind, arrow=arrows))
    return edges


def edge_along(
    points: Sequence[Point], a: int, b: int, kind: Kind, *, arrow: bool, sign: Text | None = None
) -> Edge:
    """The edge that follows a line, whose last stretch may become an arrowhead."""
    if not arrow:
        return Edge(a, b, kind, points, sign=sign)
    *line, tip = points
    while len(line) > 1 and math.dist(line[-1], tip) < _HEAD_LENGTH:
        line.pop()
    length = math.dist(line[-1], tip)
    dx, dy = (tip[0] - line[-1][0]) / length, (tip[1] - line[-1][1]) / length
    x, y = tip[0] - dx * _HEAD_LENGTH, tip[1] - dy * _HEAD_LENGTH
    wings = [(x - dy * side, y + dx * side) for side in (_HEAD_WIDTH / 2, -_HEAD_WIDTH / 2)]
    return Edge(a, b, kind, [*line, (x, y)], [tip, *wings], sign)


def _clear_line(
    start: Point, end: Point, bows: NDArray[np.float64], obstacles: NDArray[np.float64]
) -> list[Point]:
    """The first of the bows that meets no obstacle, or else a line that goes round each."""
    length = math.dist(start, end)
    dx, dy = np.subtract(end, start) / length
    frame = np.array([[dx, -dy], [dy, dx]]) / length  # the line runs from (0, 0) to (1, 0)
    centres = (obstacles[:, :2] - start) @ frame
    halves = (obstacles[:, 2:] / 2 + _MARGIN) @ abs(frame)
    low, high = (centres - halves).T, (centres + halves).T
    near = (high[0] > 0) & (low[0] < 1) & (high[1] > -_BOWS.max()) & (low[1] < _BOWS.max())
    low, high = low[:, near], high[:, near]
    # Beside an obstacle, a bow is lowest and highest at the obstacle's ends, or at its own top.
    t = np.clip([low[0], high[0], np.clip(0.5, low[0], high[0])], 0, 1)
    heights = bows[:, None, None] * 4 * t * (1 - t)
    blocked = ((heights.max(1) > low[1]) & (heights.min(1) < high[1])).any(1)
    if not blocked.all():
        return _bowed(start, end, bows[blocked.argmin()])
    around = obstacles[near] + [0, 0, 2 * _MARGIN, 2 * _MARGIN]
    # Two opposite edges that shared a line would hide each other, so they set out side by side.
    aside = np.array([-dy, dx]) * (0 if 0 in bows else 4)
    return _detour(tuple((start + aside).tolist()), tuple((end + aside).tolist()), around)


def _bowed(start: Point, end: Point, bow: float) -> list[Point]:
    if not bow:
        return [start, end]
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    shares = [
        (i / _PIECES, float(bow) * 4 * i * (_PIECES - i) / _PIECES**2) for i in range(_PIECES + 1)
    ]
    return [(x + t * dx - h * dy, y + t * dy + h * dx) for t, h in shares]


def _detour(start: Point, end: Point, around: NDArray[np.float64]) -> list[Point]:
    """The straight line, but along the rim of each box in its way. The boxes must be disjoint."""
    enters, leaves = _crossings(start, end, around)
    origin, step = np.array(start), np.subtract(end, start)
    points = [start]
    for i in sorted(np.flatnonzero(enters < leaves), key=enters.__getitem__):
        corners = around[i, :2] + around[i, 2:] / 2 * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        sides = (corners - origin) @ [-step[1], step[0]]
        nearer = corners[sides > 0 if sides.max() < -sides.min() else sides < 0]
        first, last = origin + enters[i] * step, origin + leaves[i] * step
        turns = sorted(nearer, key=lambda corner: math.dist(corner, first))
        points += map(tuple, np.array([first, *turns, last]).tolist())
    points.append(end)
    inner = around - [0, 0, 1, 1]
    taut = [start]
    for point, following in pairwise(points[1:]):
        if np.less(*_crossings(taut[-1], following, inner)).any():
            taut.append(point)
    return [*taut, end]


def _crossings(
    start: Point, end: Point, boxes: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """How far along the line it enters and leaves each box. If it leaves first, it misses."""
    step = np.array([b - a or 1e-9 for a, b in zip(start, end, strict=True)])
    middles, halves = (boxes[:, :2] - start) / step, abs(boxes[:, 2:] / 2 / step)
    return (middles - halves).max(1, initial=0), (middles + halves).min(1, initial=1)


def _leaving(box: Box, points: list[Point]) -> list[Point]:
    """A line that starts inside the box, from where it last leaves it."""

    def inside(point: Point) -> bool:
        return abs(point[0] - box.x) < box.width / 2 and abs(point[1] - box.y) < box.height / 2

    last = max(i for i, point in enumerate(points[:-1]) if inside(point))
    (x, y), (far_x, far_y) = points[last : last + 2]
    axes = ((box.x - x, box.width, far_x - x), (box.y - y, box.height, far_y - y))
    share = min(middle / step + size / 2 / abs(step) for middle, size, step in axes if step)
    return [(x + share * (far_x - x), y + share * (far_y - y)), *points[last + 1 :]]
