"""The lines between labels, and their arrowheads.

A line that ran behind a third word would read as two steps, so none does. An edge is straight if
its way is free. Otherwise it takes the slightest *bow*, a parabola, that is free. If no bow is, it
takes a *detour* along the rims of the labels in its way.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .plane import Floats
from .shapes import Box, Edge, EdgeKind, NodePair, Point, Text

MAX_ROUTED = 1200  # edges; with more, it would take too long to lead each around the labels
GAP = 12  # the least room between two labels, which is enough for a line to pass

_MARGIN = 5.5  # how far from a label that line keeps
_HEAD_LENGTH = 9
_HEAD_WIDTH = 8
_PIECES_OF_A_BOW = 12
_SIDESTEP = 4  # how far a detour keeps to its own side, when another edge comes the opposite way

# A bow is its height as a share of the line's length. A positive one bends to the right of the way
# that the edge goes, so two opposite edges that both keep right do not hide each other.
_BOWS = np.array([0, 0.06, -0.06, 0.12, -0.12, 0.2, -0.2, 0.3, -0.3])
_BOWS_TO_THE_RIGHT = _BOWS[_BOWS > 0]

_Obstacles = Floats  # a row for each box: x, y, width and height


def connect(
    boxes: Sequence[Box], kinds: Mapping[NodePair, EdgeKind], *, arrows: bool = False
) -> list[Edge]:
    """An edge for each pair of boxes in `kinds`, from rim to rim.

    >>> [edge] = connect([Box(0, 0, 40, 20), Box(100, 0, 40, 20)], {(0, 1): "plain"})
    >>> edge.points
    [(20.0, 0.0), (80.0, 0.0)]
    """
    all_boxes = np.array(boxes, float)
    edges = []
    for (a, b), kind in kinds.items():
        start = boxes[a].centre
        end = boxes[b].centre
        keep_right = (b, a) in kinds
        if len(kinds) <= MAX_ROUTED:
            line = _free_line(start, end, np.delete(all_boxes, [a, b], axis=0), keep_right)
        else:
            line = _bowed(start, end, _BOWS_TO_THE_RIGHT[0] if keep_right else 0)
        line = between_rims(line, boxes[a], boxes[b])
        edges.append(edge_along(line, a, b, kind, arrow=arrows))
    return edges


def edge_along(
    line: Sequence[Point], a: int, b: int, kind: EdgeKind, *, arrow: bool, sign: Text | None = None
) -> Edge:
    """The edge from label a to label b that follows a line. An arrowhead replaces its last bit."""
    if not arrow:
        return Edge(a, b, kind, line, sign=sign)
    *shaft, tip = line
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < _HEAD_LENGTH:
        shaft.pop()
    dx, dy = _direction(shaft[-1], tip)
    x, y = tip[0] - dx * _HEAD_LENGTH, tip[1] - dy * _HEAD_LENGTH  # the middle of the head's base
    wings = [(x - dy * side, y + dx * side) for side in (_HEAD_WIDTH / 2, -_HEAD_WIDTH / 2)]
    return Edge(a, b, kind, [*shaft, (x, y)], [tip, *wings], sign)


def _direction(start: Point, end: Point) -> Point:
    """The vector of length 1 that points from `start` to `end`."""
    length = math.dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _free_line(start: Point, end: Point, obstacles: _Obstacles, keep_right: bool) -> list[Point]:
    """The first of the bows that meets no obstacle, or else a detour."""
    bows = _BOWS_TO_THE_RIGHT if keep_right else _BOWS
    low, high = _corners_seen_from_line(start, end, obstacles)
    beside_the_line = (high[0] > 0) & (low[0] < 1)
    near_the_line = (high[1] > -_BOWS.max()) & (low[1] < _BOWS.max())
    within_reach = beside_the_line & near_the_line
    blocked = _blocked(bows, low[:, within_reach], high[:, within_reach])
    if not blocked.all():
        return _bowed(start, end, bows[~blocked][0])
    if keep_right:
        dx, dy = _direction(start, end)
        start = start[0] - dy * _SIDESTEP, start[1] + dx * _SIDESTEP
        end = end[0] - dy * _SIDESTEP, end[1] + dx * _SIDESTEP
    return _detour(start, end, _grown(obstacles[within_reach], _MARGIN))


def free_bow(start: Point, end: Point, obstacles: _Obstacles) -> list[Point]:
    """The slightest bow that meets no obstacle. It has no points if there is none."""
    blocked = _blocked(_BOWS, *_corners_seen_from_line(start, end, obstacles))
    return [] if blocked.all() else _bowed(start, end, _BOWS[~blocked][0])


def _corners_seen_from_line(start: Point, end: Point, boxes: _Obstacles) -> tuple[Floats, Floats]:
    """Turn and scale the plane so that the line runs from (0, 0) to (1, 0), and enclose each box.

    Returns the lowest and the highest corners, margin included. Each has a row of x and one of y.
    """
    dx, dy = _direction(start, end)
    transform = np.array([[dx, -dy], [dy, dx]]) / math.dist(start, end)
    centres = (boxes[:, :2] - start) @ transform
    half_sizes = (boxes[:, 2:] / 2 + _MARGIN) @ abs(transform)
    return (centres - half_sizes).T, (centres + half_sizes).T


def _blocked(bows: Floats, low: Floats, high: Floats) -> NDArray[np.bool_]:
    """For each bow from (0, 0) to (1, 0), whether it meets any of the boxes with these corners."""
    # Beside a box, a bow is lowest and highest at the box's two ends, or at the bow's own middle.
    x = np.clip([low[0], high[0], np.clip(0.5, low[0], high[0])], 0, 1)
    heights = bows[:, None, None] * 4 * x * (1 - x)  # for each bow, each of the three x, each box
    meets_box = (heights.max(axis=1) > low[1]) & (heights.min(axis=1) < high[1])
    return np.asarray(meets_box.any(axis=1))


def _bowed(start: Point, end: Point, bow: float) -> list[Point]:
    """The parabola from `start` to `end`, as short straight pieces."""
    if bow == 0:
        return [start, end]
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    points = []
    for piece in range(_PIECES_OF_A_BOW + 1):
        along = piece / _PIECES_OF_A_BOW
        aside = float(bow) * 4 * piece * (_PIECES_OF_A_BOW - piece) / _PIECES_OF_A_BOW**2
        points.append((x + along * dx - aside * dy, y + along * dy + aside * dx))
    return points


def _detour(start: Point, end: Point, boxes: _Obstacles) -> list[Point]:
    """Go straight, but follow the rim of each box in the way. The boxes must not overlap."""
    enters, leaves = _crossings(start, end, boxes)
    origin = np.array(start)
    way = np.subtract(end, start)
    points = [start]
    in_the_way = np.flatnonzero(enters < leaves)
    for number in sorted(in_the_way, key=lambda number: enters[number]):
        way_in = origin + enters[number] * way
        way_out = origin + leaves[number] * way
        corners = _corners_to_pass(boxes[number], origin, way)
        corners.sort(key=lambda corner: math.dist(corner, way_in))
        points += [(float(x), float(y)) for x, y in (way_in, *corners, way_out)]
    return _pulled_taut([*points, end], boxes)


def _corners_to_pass(box: Floats, origin: Floats, way: Floats) -> list[Floats]:
    """A line cuts a box in two. These are the corners of the part that sticks out least."""
    centre = box[:2]
    size = box[2:]
    corners = centre + size / 2 * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    to_the_right = (corners - origin) @ [-way[1], way[0]]  # negative for a corner to the left
    if to_the_right.max() < -to_the_right.min():
        return list(corners[to_the_right > 0])
    return list(corners[to_the_right < 0])


def _pulled_taut(line: Sequence[Point], boxes: _Obstacles) -> list[Point]:
    """Leave out each point that the line can skip without entering a box (string pulling)."""
    insides = _grown(boxes, -0.5)  # so that following a rim does not count as entering
    taut = [line[0]]
    for point, following in pairwise(line[1:]):
        enters, leaves = _crossings(taut[-1], following, insides)
        if (enters < leaves).any():
            taut.append(point)
    return [*taut, line[-1]]


def _grown(boxes: _Obstacles, margin: float) -> _Obstacles:
    grown: _Obstacles = boxes + np.array([0, 0, 2 * margin, 2 * margin])
    return grown


def _crossings(start: Point, end: Point, boxes: _Obstacles) -> tuple[Floats, Floats]:
    """Where a line enters and leaves each box, from 0 at `start` to 1 at `end` (the slab method).

    The line is in a box while both its x and its y are within the box's. It misses a box that it
    would leave before it enters.
    """
    way = np.subtract(end, start, dtype=float)
    way[way == 0] = 1e-9  # to divide by
    middles = (boxes[:, :2] - start) / way
    halves = abs(boxes[:, 2:] / 2 / way)
    return (middles - halves).max(axis=1, initial=0), (middles + halves).min(axis=1, initial=1)


def entered(line: Sequence[Point], boxes: _Obstacles) -> bool:
    """Whether a line enters any of the boxes."""
    crossings = (_crossings(start, end, boxes) for start, end in pairwise(line))
    return any((enters < leaves).any() for enters, leaves in crossings)


def between_rims(line: list[Point], source: Box, target: Box) -> list[Point]:
    """Cut off the two ends of a line, which lie inside the boxes that it joins."""
    backwards = _after_leaving(target, line[::-1])
    return _after_leaving(source, backwards[::-1])


def _after_leaving(box: Box, line: list[Point]) -> list[Point]:
    """The part of a line that comes after it last leaves the box in which it starts."""
    last_inside = max(i for i, point in enumerate(line[:-1]) if box.contains(point))
    x, y = line[last_inside]
    next_x, next_y = line[last_inside + 1]
    dx, dy = next_x - x, next_y - y
    share = min(_share_to_rim(box.x - x, box.width, dx), _share_to_rim(box.y - y, box.height, dy))
    return [(x + share * dx, y + share * dy), *line[last_inside + 1 :]]


def _share_to_rim(to_centre: float, size: float, step: float) -> float:
    """Along one axis, the share of a step that takes a point inside a box out to its rim."""
    if step == 0:
        return math.inf
    return to_centre / step + size / 2 / abs(step)
