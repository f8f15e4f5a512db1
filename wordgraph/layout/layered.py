"""Lay out ladders and trees in layers, with every edge leading to a later one (Sugiyama's method).

1. Each word goes in the layer of its depth. Between two layers of words lies a layer of *signs*,
   the texts on the edges, such as "ö→å". An edge gets a dummy node in every further layer that it
   passes.
2. The nodes of each layer are ordered by their barycentres, and spaced out (layer_order.py).
3. The layers are set one after the other. A long picture is folded into bands, like a snake.
4. Each edge is drawn through its nodes.

Nodes keep their distance, and lines bend only between layers, so nothing can cover anything else.
The work is done from left to right. For a picture that runs downwards, x and y are swapped.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from .layer_order import Gaps, Layer, Node, arrange
from .shapes import Box, Point

_SCREEN_WIDTH = 960  # a long picture is folded to suit this
_SCREEN_HEIGHT = 640
_READABLE_SCALE = 0.8  # a picture that fits at this scale needs no more folds
_BETWEEN_BANDS = 44
_STRAIGHT_END = 9  # the room for an arrowhead
_PIECES_OF_A_BEND = 8
_PIECES_OF_A_U_TURN = 16


class Link(NamedTuple):
    """An edge to be laid out. Its source must be less deep than its target."""

    source: int
    target: int
    sign: Box = Box(0, 0, 0, 0)
    """The size of the text on it."""


class LayeredLayout(NamedTuple):
    boxes: list[Box]
    lines: list[list[Point]]
    """For each link, its line from rim to rim."""
    signs: list[Box]
    """For each link, the place of its sign."""


def layered(
    boxes: Sequence[Box], depths: Sequence[int], links: Sequence[Link], *, downwards: bool = False
) -> LayeredLayout:
    """Place boxes at their depths: from left to right and folded if long, or else downwards."""
    if not downwards:
        gaps = Gaps(between_words=18, between_signs=5)
        return _left_to_right(boxes, depths, links, gaps, least_bend=20, fold=True)
    gaps = Gaps(between_words=12, between_signs=9)
    boxes = [_transposed(box) for box in boxes]
    links = [link._replace(sign=_transposed(link.sign)) for link in links]
    layout = _left_to_right(boxes, depths, links, gaps, least_bend=18, fold=False)
    return LayeredLayout(
        boxes=[_transposed(box) for box in layout.boxes],
        lines=[[(y, x) for x, y in line] for line in layout.lines],
        signs=[_transposed(box) for box in layout.signs],
    )


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _left_to_right(
    boxes: Sequence[Box],
    depths: Sequence[int],
    links: Sequence[Link],
    gaps: Gaps,
    *,
    least_bend: float,
    fold: bool,
) -> LayeredLayout:
    words = [
        Node(2 * depth, box.width, box.height) for box, depth in zip(boxes, depths, strict=True)
    ]
    chains = [_chain(words[link.source], words[link.target], link.sign) for link in links]
    layers: list[Layer] = [[] for _ in range(2 * max(depths) + 1)]
    signs_and_dummies = [node for chain in chains for node in chain[1:-1]]
    for node in words + signs_and_dummies:
        layers[node.layer].append(node)

    arrange(layers, gaps)
    columns = _columns(layers, least_bend)
    if fold:
        _fold(layers, columns)
    signs = [chain[1] for chain in chains]
    return LayeredLayout(
        boxes=[columns[word.layer].box_of(word) for word in words],
        lines=[_line_through(chain, columns) for chain in chains],
        signs=[columns[sign.layer].box_of(sign) for sign in signs],
    )


def _chain(source: Node, target: Node, sign: Box) -> list[Node]:
    """Make and join the nodes of one edge: its source, its sign, any dummies, and its target."""
    dummies = [Node(layer, 0, 0) for layer in range(source.layer + 2, target.layer)]
    between = [Node(source.layer + 1, sign.width, sign.height), *dummies]
    if dummies:
        for node in between:
            node.lane = between
    chain = [source, *between, target]
    for earlier, later in pairwise(chain):
        earlier.after.append(later)
        later.before.append(earlier)
    return chain


@dataclass
class _Column:
    """Where a layer lies in the picture."""

    x: float
    half_width: float
    y: float = 0
    """Where a node with `across` 0 lies."""
    direction: int = 1
    """It is -1 in a band that runs from right to left, where the layer is also upside down."""

    def point(self, node: Node, ahead: float = 0) -> Point:
        """The centre of a node, or the point that lies some way ahead of it."""
        return self.x + self.direction * ahead, self.y + self.direction * node.across

    def box_of(self, node: Node) -> Box:
        return Box(*self.point(node), node.length, node.breadth)


def _columns(layers: Sequence[Layer], least_bend: float) -> list[_Column]:
    """Set the layers one after the other, with more room between them where lines are steep."""
    columns = []
    right_side = 0.0
    for layer in layers:
        rises = [abs(earlier.across - node.across) for node in layer for earlier in node.before]
        room_to_bend = max(least_bend, 4.2 * math.sqrt(max(rises, default=0)))
        half_width = max(node.length for node in layer) / 2 + 2  # so steep lines clear the corners
        x = right_side + room_to_bend + half_width
        columns.append(_Column(x, half_width))
        right_side = x + half_width
    return columns


def _fold(layers: Sequence[Layer], columns: Sequence[_Column]) -> None:
    """Cut a long picture into bands, and lay each below the last and in the opposite direction."""
    tops = [layer[0].across - layer[0].breadth / 2 for layer in layers]
    bottoms = [layer[-1].across + layer[-1].breadth / 2 for layer in layers]
    band_height = max(bottoms) - min(tops) + _BETWEEN_BANDS
    starts = _band_starts(len(layers), columns[-1].x, band_height)

    band_top = 0.0
    direction = 1
    for start, stop in pairwise([*starts, len(layers)]):
        shift = 0.0 if start == 0 else _shift_below(columns[start - 1], columns[start], direction)
        top = min(tops[start:stop])
        bottom = max(bottoms[start:stop])
        if direction == -1:  # such a band is also upside down
            top, bottom = -bottom, -top
        for column in columns[start:stop]:
            column.x = shift + direction * column.x
            column.y = band_top - top
            column.direction = direction
        band_top += bottom - top + _BETWEEN_BANDS
        direction = -direction


def _band_starts(layer_count: int, length: float, band_height: float) -> list[int]:
    """The first layer of each band, for the fewest bands that let a screen show the words best."""

    def scale_on_screen(bands: int) -> float:
        return min(
            _READABLE_SCALE, _SCREEN_WIDTH * bands / length, _SCREEN_HEIGHT / bands / band_height
        )

    most_bands = layer_count // 8 + 1
    bands = max(range(1, most_bands + 1), key=scale_on_screen)
    # A band must begin with a layer of words, and those have even numbers.
    return [2 * round(layer_count / 2 * band / bands) for band in range(bands)]


def _shift_below(last: _Column, first: _Column, direction: int) -> float:
    """The shift that makes a band's first column begin right below where the last band ended."""
    return last.x - direction * (last.half_width + first.x - first.half_width - 12)


def _line_through(chain: Sequence[Node], columns: Sequence[_Column]) -> list[Point]:
    """The line of an edge, which runs level through each column and bends between them."""
    source, sign, *rest = chain
    target = chain[-1]
    crosses_a_fold = columns[source.layer].direction != columns[rest[0].layer].direction
    if sign.length == 0 and not crosses_a_fold:  # with no sign to pass, one bend will do
        chain = [source, *rest]

    points = [columns[source.layer].point(source, source.length / 2)]
    for node, following in pairwise(chain):
        here, there = columns[node.layer], columns[following.layer]
        start = here.point(node, here.half_width)
        end_x, end_y = there.point(following, -there.half_width)
        if here.direction != there.direction:
            points += _u_turn(start, end_y, here.direction)
        elif following is target:
            points += _bend(start, (end_x - here.direction * _STRAIGHT_END, end_y))
        else:
            points += _bend(start, (end_x, end_y))
    points.append(columns[target.layer].point(target, -target.length / 2))
    return list(dict.fromkeys(points))  # without repeats


def _bend(start: Point, end: Point) -> list[Point]:
    """An S-shaped curve that is level at both ends: half a period of a cosine."""
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    if abs(dy) <= 1:
        return [start, end]
    shares = (piece / _PIECES_OF_A_BEND for piece in range(1, _PIECES_OF_A_BEND))
    curve = [(x + share * dx, y + (1 - math.cos(math.pi * share)) / 2 * dy) for share in shares]
    return [start, *curve, end]


def _u_turn(start: Point, end_y: float, direction: int) -> list[Point]:
    """Half an ellipse, from the end of one band down to the beginning of the next."""
    x, y = start
    radius = (end_y - y) / 2
    bulge = direction * (10 + 0.4 * radius)
    angles = (math.pi * piece / _PIECES_OF_A_U_TURN for piece in range(1, _PIECES_OF_A_U_TURN))
    curve = [(x + bulge * math.sin(angle), y + radius * (1 - math.cos(angle))) for angle in angles]
    return [start, *curve, (x, end_y)]
