"""Words in layers, with every edge leading to a later one: ladders, and trees.

Between two layers of words lies a layer of signs, and an edge has a stop of its own in each layer
that it passes. Stops keep their distance, and lines bend only between layers. So nothing can cover
anything else.

The work is done along and across the layers, which become x and y, or y and x, at the very end.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

from .shapes import Box, Point

_STAGE = 960, 640  # what a long picture is folded to suit
_READABLE = 0.8  # the scale below which it is worth folding
_BETWEEN_BANDS = 44
_EASED = [(i / 8, (1 - math.cos(math.pi * i / 8)) / 2) for i in range(1, 8)]


class Link(NamedTuple):
    source: int
    target: int
    sign: Box = Box(0, 0, 0, 0)


class Layout(NamedTuple):
    boxes: list[Box]
    lines: list[list[Point]]
    """For each link, from rim to rim."""
    signs: list[Box]


@dataclass(eq=False)
class _Stop:
    layer: int
    length: float
    breadth: float
    across: float = 0
    before: list["_Stop"] = field(default_factory=list)
    after: list["_Stop"] = field(default_factory=list)
    lane: list["_Stop"] = field(default_factory=list)
    """The stops of a long edge, which keep level with each other."""


@dataclass
class _Slab:
    """Where a layer lies. After a fold, the layers run backwards and upside down."""

    along: float
    half: float
    way: int = 1
    middle: float = 0

    def point(self, stop: _Stop, ahead: float = 0) -> Point:
        return self.along + self.way * ahead, self.middle + self.way * stop.across


def layered(
    boxes: Sequence[Box], depths: Sequence[int], links: Sequence[Link], *, downwards: bool = False
) -> Layout:
    """Place boxes at their depths: from left to right and folded if long, or else downwards."""

    def turned(a: float, b: float) -> Point:
        return (b, a) if downwards else (a, b)

    words = [_Stop(2 * d, *turned(*box[2:])) for box, d in zip(boxes, depths, strict=True)]
    routes = []
    for link in links:
        source, target = words[link.source], words[link.target]
        sign = _Stop(source.layer + 1, *turned(*link.sign[2:]))
        lane = [_Stop(layer, 0, 0) for layer in range(source.layer + 2, target.layer)]
        routes.append([source, sign, *lane, target])
        for stop in [sign, *lane] if lane else []:
            stop.lane = routes[-1][1:-1]
        for a, b in pairwise(routes[-1]):
            a.after.append(b)
            b.before.append(a)
    layers: list[list[_Stop]] = [[] for _ in range(2 * max(depths) + 1)]
    for stop in [*words, *(stop for route in routes for stop in route[1:-1])]:
        layers[stop.layer].append(stop)
    _arrange(layers, gaps=(12, 9) if downwards else (18, 5))
    slabs = _slabs(layers, least_bend=18 if downwards else 20)
    if not downwards:
        _fold(layers, slabs)

    def placed(stop: _Stop) -> Box:
        return Box(*turned(*slabs[stop.layer].point(stop)), *turned(stop.length, stop.breadth))

    lines = [[turned(*point) for point in _line(route, slabs)] for route in routes]
    return Layout([*map(placed, words)], lines, [placed(route[1]) for route in routes])


def _arrange(layers: list[list[_Stop]], gaps: tuple[float, float]) -> None:
    """Move stops level with their neighbours: first freely, so few lines cross, then in order."""

    def level(stops: list[_Stop], otherwise: _Stop) -> float:
        return fmean([stop.across for stop in stops]) if stops else otherwise.across

    for sweep in range(5):
        forwards = sweep % 2 == 0
        for layer in layers if forwards else layers[::-1]:
            wish = {stop: level(stop.before if forwards else stop.after, stop) for stop in layer}
            layer.sort(key=wish.__getitem__)
            _settle(layer, [wish[stop] for stop in layer], gaps[layer[0].layer % 2])
    for layer in layers[1::2]:  # in this order, two lines cross only if their ends make them
        layer.sort(key=lambda stop: level(stop.before + stop.after, stop))
    for layer in [*layers[1::2], *layers[::2]] * 8 + layers[1::2]:
        wishes = [level(stop.lane or stop.before + stop.after, stop) for stop in layer]
        _settle(layer, wishes, gaps[layer[0].layer % 2])


def _settle(layer: list[_Stop], wishes: list[float], gap: float) -> None:
    """Put the stops as near their wishes as order and room allow: those that collide, together."""
    offsets = [0, *accumulate((a.breadth + b.breadth) / 2 + gap for a, b in pairwise(layer))]
    blocks: list[tuple[float, int]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        total, count = wish - offset, 1
        while blocks and blocks[-1][0] / blocks[-1][1] > total / count:
            more, others = blocks.pop()
            total, count = total + more, count + others
        blocks.append((total, count))
    starts = (total / count for total, count in blocks for _ in range(count))
    for stop, start, offset in zip(layer, starts, offsets, strict=True):
        stop.across = start + offset


def _slabs(layers: list[list[_Stop]], least_bend: float) -> list[_Slab]:
    """One after the other, with more room between them where lines are steep."""
    slabs, end = [], 0.0
    for layer in layers:
        rise = max((abs(a.across - b.across) for b in layer for a in b.before), default=0)
        half = max(stop.length for stop in layer) / 2 + 2  # a steep line clears the corners
        slabs.append(_Slab(end + max(least_bend, 4.2 * math.sqrt(rise)) + half, half))
        end = slabs[-1].along + half
    return slabs


def _fold(layers: list[list[_Stop]], slabs: list[_Slab]) -> None:
    """Cut a long picture into bands, each after a layer of signs, and lay them as a snake."""
    lows = [layer[0].across - layer[0].breadth / 2 for layer in layers]
    highs = [layer[-1].across + layer[-1].breadth / 2 for layer in layers]
    length, breadth = slabs[-1].along, max(highs) - min(lows) + _BETWEEN_BANDS
    counts = range(1, len(layers) // 8 + 2)
    bands = max(
        counts, key=lambda n: min(_READABLE, _STAGE[0] * n / length, _STAGE[1] / n / breadth)
    )
    cuts = [2 * round(len(layers) / 2 * band / bands) for band in range(bands)]
    top, shift = 0.0, 0.0
    for band, (first, stop) in enumerate(pairwise([*cuts, len(layers)])):
        way = -1 if band % 2 else 1
        low, high = sorted((way * min(lows[first:stop]), way * max(highs[first:stop])))
        if band:  # the band begins right under the end of the last
            last, own = slabs[first - 1], slabs[first]
            shift = last.along - way * (last.half + own.along - own.half - 12)
        for slab in slabs[first:stop]:
            slab.along, slab.way, slab.middle = shift + way * slab.along, way, top - low
        top += high - low + _BETWEEN_BANDS


def _line(route: list[_Stop], slabs: list[_Slab]) -> list[Point]:
    first, last = route[0], route[-1]
    points = [slabs[first.layer].point(first, first.length / 2)]
    if not route[1].length and slabs[first.layer].way == slabs[route[2].layer].way:
        route = [first, *route[2:]]  # with no sign to pass, one bend will do
    for a, b in pairwise(route):
        here, there = slabs[a.layer], slabs[b.layer]
        (x, y), (to_x, to_y) = here.point(a, here.half), there.point(b, -there.half)
        if here.way == there.way:
            to_x -= here.way * 9 * (b is last)  # an arrowhead needs a straight end
            bend = [
                (x + t * (to_x - x), y + s * (to_y - y)) for t, s in _EASED if abs(to_y - y) > 1
            ]
        else:
            to_x, radius = x, (to_y - y) / 2
            turn = [math.pi * i / 16 for i in range(1, 16)]
            bulge = here.way * (10 + 0.4 * radius)
            bend = [(x + bulge * math.sin(t), y + radius * (1 - math.cos(t))) for t in turn]
        points += [(x, y), *bend, (to_x, to_y)]
    points.append(slabs[last.layer].point(last, -last.length / 2))
    return list(dict.fromkeys(points))
