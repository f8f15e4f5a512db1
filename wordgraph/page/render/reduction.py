"""Make a drawing smaller without making its text smaller, as an atlas does with a large country.

1. Everything moves closer together, and each word becomes a dot.
2. The texts are put back, the most telling first, each if its place is still free. This is greedy
   label placement. A page does the same when one zooms out, in assets/stage/name_placing.js.
3. A name is larger than its word's place, so the edges that would now go behind one are bent round
   it. Those that cannot be are left out, as they would seem to be the name's own.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ...layout.routes import between_rims, edge_along, entered, free_bow
from ...layout.shapes import SIGN_SIZE, Box, Edge, Point, Text
from ...layout.taken_space import TakenSpace
from ...layout.text_sizes import text_box, text_width
from ...words.bundled import offensive_words
from ..picture import Drawing, Label, Picture

LEAST_SIZE = SIGN_SIZE  # no font in a drawing is smaller, whether it is reduced or not

_NAME_HEIGHT = 1.3 * LEAST_SIZE
_SMALLEST_DOT = 5
_SMALLEST_DOT_ON_A_MAP = 2.4
_LARGEST_DOT = 9
_AROUND_A_HEADING = 6
_AROUND_A_WORD = 2


def most_telling_first(picture: Picture) -> list[int]:
    """The numbers of the labels, in the order in which they get room for their names.

    First come the ends and the picked ladder. Then come the larger labels, and those with more
    neighbours, but in a neighbourhood those nearer the centre. Offensive words come last.
    """
    labels = picture.drawing.labels
    picked = set(picture.picked.labels if picture.picked else ())

    def importance(number: int) -> tuple[float, ...]:
        word, size = labels[number].word, labels[number].size
        # A neighbourhood's labels are already in order, from the centre outwards.
        neighbors = 0 if picture.view == "rings" else len(picture.embedded.adjacency[word])
        is_decent = word not in offensive_words()
        return word in picture.ends, number in picked, is_decent, size, neighbors

    return sorted(range(len(labels)), key=importance, reverse=True)


def reduced(picture: Picture, width: float, height: float) -> Drawing:
    """The picture's drawing, made to fit. Only ladders may change their shape for that."""
    drawing = picture.drawing
    across = min(width / drawing.bounds.width, 1)
    down = min(height / drawing.bounds.height, 1)
    if picture.view != "ladders":
        across = down = min(across, down)
    placer = _Placer(across, down, drawing.bounds.x, width)

    captions = [placed for caption in drawing.captions if (placed := placer.heading(caption))]
    regions = [
        region._replace(
            name=region.name and placer.heading(region.name),
            outlines=[placer.points(outline) for outline in region.outlines],
        )
        for region in drawing.regions
    ]
    if picture.view == "map":
        labels = [placer.dot(label, _SMALLEST_DOT_ON_A_MAP) for label in drawing.labels]
        candidates, gap = _landmarks(picture, across)
    else:
        labels = [placer.dot(label, _SMALLEST_DOT) for label in drawing.labels]
        candidates, gap = most_telling_first(picture), 0
    for number in candidates:
        labels[number] = placer.name(labels[number], gap) or labels[number]

    edges = [edge._replace(points=placer.points(edge.points)) for edge in drawing.edges]
    picked_first = sorted(_between(labels, edges), key=lambda edge: edge.kind != "picked")
    signed = [edge._replace(sign=placer.sign(edge)) for edge in picked_first]
    return Drawing(labels, signed, regions, captions)


def _landmarks(picture: Picture, factor: float) -> tuple[list[int], float]:
    """The words that a map may name, and the gap to leave round each.

    The more a map is reduced, the more neighbours a word needs and the wider is the gap, so that
    the names do not hide the land. The numbers are what looked right.
    """
    words = [label.word for label in picture.drawing.labels]
    degrees = [len(picture.embedded.adjacency[word]) for word in words]
    least_degree = min(0.5 / factor - 2.5, max(degrees) / 3)
    landmarks = [
        number
        for number in most_telling_first(picture)
        if degrees[number] >= least_degree and words[number] not in offensive_words()
    ]
    return landmarks, float(np.clip(4 / factor - 8, 0, 34))


class _Placer:
    """Gives each thing its place in the reduced drawing. A text that has no room gets None."""

    def __init__(self, across: float, down: float, middle: float, width: float) -> None:
        self._across = across
        self._down = down
        self._middle = middle * across
        self._width = width
        self._taken = TakenSpace()
        self._near_a_name = TakenSpace()

    def points(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._across, y * self._down) for x, y in points]

    def dot(self, label: Label, smallest: float) -> Label:
        [centre] = self.points([label.box.centre])
        diameter = min(max(label.box.height * self._down, smallest), _LARGEST_DOT)
        return label._replace(box=Box(*centre, diameter, diameter), size=0)

    def heading(self, text: Text) -> Text | None:
        """A caption or a family's name, which shrinks with the drawing while it can be read."""
        [centre] = self.points([text.box.centre])
        size = max(text.size * self._down, LEAST_SIZE)
        box = self._claim(text_box(text.text, size, *centre), _AROUND_A_HEADING)
        return box and Text(text.text, box, size)

    def name(self, dot: Label, gap: float) -> Label | None:
        """The dot's word, on a label with a narrow margin."""
        if not self._near_a_name.is_free(dot.box):
            return None
        width = text_width(dot.word, LEAST_SIZE) + LEAST_SIZE / 3
        box = self._claim(Box(*dot.box.centre, width, _NAME_HEIGHT), _AROUND_A_WORD)
        if box is None:
            return None
        self._near_a_name.take(box.padded(gap))
        return dot._replace(box=box, size=LEAST_SIZE)

    def sign(self, edge: Edge) -> Text | None:
        """The edge's sign, unless that would hide an end of its line."""
        if edge.sign is None:
            return None
        [centre] = self.points([edge.sign.box.centre])
        wanted = edge.sign.box.moved_to(*centre)
        if any(map(wanted.padded(5).contains, (edge.points[0], edge.points[-1]))):
            return None
        box = self._claim(wanted, margin=0)
        return box and edge.sign._replace(box=box)

    def _claim(self, box: Box, margin: float) -> Box | None:
        """Take the box's place if it is free. A box that would stick out is first moved in."""
        reach = (self._width - box.width) / 2
        box = box.moved_to(min(max(box.x, self._middle - reach), self._middle + reach), box.y)
        if reach < 0 or not self._taken.is_free(box):
            return None
        self._taken.take(box.padded(margin))
        return box


def _between(labels: Sequence[Label], edges: Sequence[Edge]) -> Iterator[Edge]:
    """The edges from rim to rim of these labels, without any that would go behind a name."""
    boxes = np.array([label.box for label in labels])
    is_named = np.array([label.size > 0 for label in labels])
    for edge in edges:
        source, target = labels[edge.source].box, labels[edge.target].box
        if source.padded(1).overlaps(target):
            continue
        in_the_way = is_named.copy()
        in_the_way[[edge.source, edge.target]] = False
        obstacles = boxes[in_the_way]
        line, sign = [source.centre, *edge.points, target.centre], edge.sign
        if entered(line, obstacles):
            line, sign = free_bow(source.centre, target.centre, obstacles), None
        if line:
            line = between_rims(line, source, target)
            yield edge_along(line, *edge[:3], arrow=bool(edge.head), sign=sign)
