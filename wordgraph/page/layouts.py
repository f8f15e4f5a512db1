"""Where each word goes. Every layout fills slots that are a label apart, so labels never overlap.

Positions are computed here because the browser's force simulation takes minutes, and ends in a
clump.
"""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from ..graph.arrays import ArrayGraph

Places = dict[str, tuple[float, float]]
Points = NDArray[np.float64]

# The page sets words in a 16 px monospace font; these include the gap to the next label.
LETTER_WIDTH, LABEL_MARGIN, LABEL_HEIGHT = 10, 24, 34

_DIAGONAL = 1.45  # circles this far apart, in labels, cannot touch at any angle
_AROUND = 4 * math.sqrt(2)  # the labels that fit on a circle, for each label of its radius
_ONE_CIRCLE = 90  # a ring with more words may take several circles
_RELAXATIONS = 60


def label_width(words: Iterable[str]) -> int:
    """The room that the widest of the words takes."""

    def columns(word: str) -> int:
        wide = 0 if word.isascii() else sum(unicodedata.east_asian_width(x) in "WF" for x in word)
        return len(word) + wide

    return LABEL_MARGIN + LETTER_WIDTH * max(map(columns, words), default=1)


def rings(layers: Sequence[Sequence[str]], parents: Mapping[str, str | None]) -> Places:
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
    width = label_width(parents)
    unit = np.array([width, max(LABEL_HEIGHT, width / 1.7)])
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


def columns(layers: Sequence[Sequence[str]], edges: Iterable[tuple[str, str]]) -> Places:
    """A column for each step. Words move to the height of their neighbours, so few edges cross."""
    before, after = ({word: list[str]() for layer in layers for word in layer} for _ in range(2))
    for a, b in edges:
        before[b].append(a)
        after[a].append(b)
    around = {word: before[word] + after[word] for word in before}
    height, tried = dict.fromkeys(before, 0.0), []
    for sweep, linked in [(layers, before), (layers[::-1], after), (layers, around)] * 2:
        for layer in sweep:
            pull = {w: (fmean([height[x] for x in linked[w]] or [0]), height[w]) for w in layer}
            for row, word in enumerate(sorted(layer, key=pull.__getitem__)):
                height[word] = row - (len(layer) - 1) / 2
        tried.append(dict(height))
    height = min(tried, key=lambda y: sum((y[a] - y[b]) ** 2 for a in after for b in after[a]))
    gap = label_width(height) + 56  # room for the edge's label
    return {w: (x * gap, height[w] * 2.4 * LABEL_HEIGHT) for x, ws in enumerate(layers) for w in ws}


def circle(words: Sequence[str]) -> Places:
    """The words clockwise from the top."""
    radius = max(170, len(words) * label_width(words) / 4)
    angles = (2 * math.pi * i / len(words) for i in range(len(words)))
    points = ((radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles)
    return dict(zip(words, points, strict=True))


def islands(graph: ArrayGraph) -> Places:
    """Each component on an oval of its own, with neighbours near each other.

    Words move to the middle of their neighbours and are then dealt out to the slots again, row
    by row. Families of words gather that way, while the picture stays evenly filled.
    """
    roots, island = np.unique(graph.components, return_inverse=True)
    sizes = graph.component_sizes[roots].tolist()
    members = np.split(np.argsort(island, kind="stable"), np.cumsum(sizes)[:-1])
    widths = [label_width(graph.named(nodes)) for nodes in members]
    ovals = [_oval(size, width) for size, width in zip(sizes, widths, strict=True)]
    slots = np.concatenate(ovals)
    new_row = (np.diff(slots[:, 1], prepend=0) != 0) | (np.diff(np.sort(island), prepend=0) != 0)
    slot_row = np.cumsum(new_row)

    def dealt(x: Points, y: Points) -> Points:
        by_height = np.lexsort((x, y, island))
        points = np.empty_like(slots)
        points[by_height[np.lexsort((x[by_height], slot_row))]] = slots
        return points

    from_hub = graph.distances_from(graph.best_in_component(graph.degrees))
    from_edge = graph.distances_from(graph.best_in_component(from_hub))
    points = dealt(from_hub.astype(float), from_edge.astype(float))
    sources = np.repeat(np.arange(len(graph)), graph.degrees)
    for _ in range(_RELAXATIONS):
        x, y = (
            (np.bincount(sources, axis[graph.targets], len(graph)) + axis) / (graph.degrees + 1)
            for axis in points.T
        )
        points = dealt(x, y)
    labels = np.array([(width, LABEL_HEIGHT) for width in widths])
    boxes = np.array([np.ptp(oval, axis=0) for oval in ovals]) + labels
    points += _packed(boxes)[island]
    return dict(zip(graph.words, map(tuple, points.tolist()), strict=True))


@cache
def _oval(count: int, width: int) -> Points:
    """Slots around the origin, in reading order: a ring for a few words, and else brickwork."""
    if count <= 8:
        angle = 2 * math.pi * np.arange(count) / count
        reach = 0.75 / math.sin(math.pi / count) if count > 1 else 0
        points = np.column_stack([width * np.sin(angle), -LABEL_HEIGHT * np.cos(angle)]) * reach
    else:
        loose = 1.5 if count < 200 else 1.0
        half = int(math.sqrt(count * width / LABEL_HEIGHT) * 0.6) + 2
        column, row = np.mgrid[-half : half + 1, -half : half + 1].reshape(2, -1)
        points = loose * np.column_stack([(column + row % 2 / 2) * width, row * LABEL_HEIGHT])
        from_middle = (points[:, 0] / 1.25) ** 2 + points[:, 1] ** 2
        points = points[np.argsort(from_middle, kind="stable")[:count]]
    points = np.round(points - (points.min(axis=0) + points.max(axis=0)) / 2)
    in_reading_order: Points = points[np.lexsort(points.T)]
    return in_reading_order


def _packed(boxes: Points) -> Points:
    """The centres of boxes, stacked in columns from the widest, with a gap around each."""
    sizes = boxes + 3.5 * np.sqrt(boxes[:, 1:])  # a larger island needs a wider moat
    tallest = max(sizes[:, 1].max(), math.sqrt(sizes.prod(axis=1).sum() / 1.5))
    centres = np.empty_like(sizes)
    left = top = column_width = 0.0
    for box in np.lexsort((-sizes[:, 1], -sizes[:, 0])):
        width, height = sizes[box]
        if top + height > tallest:
            left, top, column_width = left + column_width, 0.0, 0.0
        column_width = max(column_width, width)
        centres[box] = left + column_width / 2, top + height / 2
        top += height
    return centres
