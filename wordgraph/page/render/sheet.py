"""A picture on a sheet of paper, with its title, legend and credit, as a list of marks.

svg.py and tikz.py each write those marks in their own language, so the two figures look the same.
"""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...layout.shapes import Box, Edge, Text
from ...layout.text_sizes import text_width
from ..colors import EDGE_COLORS, INK, MUTED, WHITE, darker, text_color_on
from ..picture import REGION_OPACITY, Drawing, Key, Label, Picture
from .marks import Area, Line, Mark, Role, RoundedBox, Writing

PRINT_SCALE = 0.85  # at which a word is set in 10 points
PAGE_WIDTH = 620  # of the text on an A4 or letter page, in pixels

_PAGE_HEIGHT = 730  # what is left of its height beside a title and a legend
_THICKNESS = {"faint": 0.8, "plain": 1.4, "picked": 3.0}
_BETWEEN_FAMILIES = "#939bab"

# These sizes grow with the zoom of `_Margins`.
_MARGIN = 12
_LEAST_WIDTH = 480
_TITLE_SIZE = 19
_PROSE_SIZE = 13
_CREDIT_SIZE = 10
_LINE_HEIGHT = 20  # in the legend and the credit


class Sheet(NamedTuple):
    title: str
    language: str
    frame: Box
    marks: list[Mark]
    """In the order in which they are painted."""


def sheet_of(picture: Picture, *, titled: bool = True) -> Sheet:
    """The picture in the form that suits a page best. In a report, it needs no title or legend."""
    drawing = _best_for_a_page(picture)
    margins = _Margins(drawing.bounds, least_width=_LEAST_WIDTH if titled else 0)
    if titled:
        margins.add_heading(picture.title, picture.summary)
        margins.add_legend(picture.legend)
        margins.add_credit(picture.credit)
    marks = [*_marks_of(picture, drawing), *margins.marks]
    return Sheet(picture.title, picture.language, margins.frame(), marks)


def _best_for_a_page(picture: Picture) -> Drawing:
    """The tall drawing, if there is one and it would be printed clearly larger."""
    wide, tall = picture.drawing, picture.tall
    if tall and _scale_on_a_page(tall.bounds) > 1.2 * _scale_on_a_page(wide.bounds):
        return tall
    return wide


def _scale_on_a_page(bounds: Box) -> float:
    return min(PRINT_SCALE, PAGE_WIDTH / bounds.width, _PAGE_HEIGHT / bounds.height)


def _marks_of(picture: Picture, drawing: Drawing) -> Iterator[Mark]:
    """The marks of the drawing itself, from the bottom up."""
    for region in drawing.regions:
        yield Area(region.outlines, region.color, REGION_OPACITY)
    yield from _mesh(picture)
    yield from _edges(drawing.edges)
    for region in drawing.regions:
        if region.name:
            yield _centred(region.name, darker(region.color), "caption")
    for caption in drawing.captions:
        yield _centred(caption, MUTED, "caption")
    for label in drawing.labels:
        yield RoundedBox(label.box, label.color, radius=label.size / 2)
        yield _centred(Text(label.word, label.box, label.size), text_color_on(label.color), "word")


def _mesh(picture: Picture) -> list[Line]:
    """A line within a family has the family's colour. The others are thinner, and lie beneath."""
    boldness = max(1, picture.drawing.bounds.width / 4000)  # or they would vanish on a large map

    def line(a: Label, b: Label) -> Line:
        if a.region is not None and a.region == b.region:
            return Line([a.box.centre, b.box.centre], a.color, 0.7 * boldness)
        return Line([a.box.centre, b.box.centre], _BETWEEN_FAMILIES, 0.35 * boldness)

    lines = [line(a, b) for a, b in picture.mesh_lines()]
    return sorted(lines, key=lambda line: (line.thickness, line.color))


def _edges(edges: Sequence[Edge]) -> Iterator[Mark]:
    """Thicker edges lie on top of thinner ones, and the signs on top of them all."""
    for edge in sorted(edges, key=lambda edge: _THICKNESS[edge.kind]):
        yield Line(edge.points, EDGE_COLORS[edge.kind], _THICKNESS[edge.kind])
        if edge.head:
            yield Area([edge.head], EDGE_COLORS[edge.kind])
    for edge in edges:
        if edge.sign:
            color = EDGE_COLORS["picked"] if edge.kind == "picked" else MUTED
            yield RoundedBox(edge.sign.box, WHITE, radius=0)
            yield _centred(edge.sign, color, "sign")


def _centred(text: Text, color: str, role: Role) -> Writing:
    baseline = text.box.y + 0.3 * text.size
    return Writing(text.text, text.box.x, baseline, text.size, color, role)


class _Margins:
    """The text above and below a drawing. The sheet grows as lines are added."""

    def __init__(self, drawing: Box, least_width: float) -> None:
        self.marks: list[Mark] = []
        # A large drawing is shrunk to fit the page, so the text around it is made that much larger.
        self._zoom = PRINT_SCALE / _scale_on_a_page(drawing)
        self._middle = drawing.x
        self._width = max(drawing.width, least_width * self._zoom)
        self._left = drawing.x - self._width / 2
        self._top = drawing.y - drawing.height / 2
        self._bottom = drawing.y + drawing.height / 2

    def frame(self) -> Box:
        margin = _MARGIN * self._zoom
        width = self._width + 2 * margin
        height = self._bottom - self._top + 2 * margin
        return Box(self._middle, (self._top + self._bottom) / 2, width, height)

    def add_heading(self, title: str, summary: str) -> None:
        self._top -= _MARGIN * self._zoom
        self._add_above(summary, _PROSE_SIZE * self._zoom, MUTED, "prose")
        self._add_above(title, _TITLE_SIZE * self._zoom, INK, "title")

    def add_legend(self, keys: Sequence[Key]) -> None:
        """The keys follow each other in rows. Each is a sample, with its text to the right."""
        zoom = self._zoom
        size = _PROSE_SIZE * zoom
        x = self._left
        y = self._bottom + 26 * zoom
        for key in keys:
            room = 40 * zoom + 0.85 * text_width(key.text, size)  # prose is narrower than monospace
            if x > self._left and x + room > self._left + self._width:
                x = self._left
                y += _LINE_HEIGHT * zoom
            self._add_sample(key, x, y)
            self._bottom = y + 0.33 * size
            self.marks.append(Writing(key.text, x + 24 * zoom, self._bottom, size, INK, "prose"))
            x += room

    def add_credit(self, credit: str) -> None:
        size = _CREDIT_SIZE * self._zoom
        for line in self._wrapped(credit, size):
            self._bottom += _LINE_HEIGHT * self._zoom
            self.marks.append(Writing(line, self._left, self._bottom, size, MUTED, "prose"))

    def _add_above(self, text: str, size: float, color: str, role: Role) -> None:
        for line in reversed(self._wrapped(text, size)):
            self._top -= 1.4 * size
            self.marks.append(Writing(line, self._left, self._top + size, size, color, role))

    def _add_sample(self, key: Key, x: float, y: float) -> None:
        zoom = self._zoom
        if key.kind:
            line = [(x, y), (x + 18 * zoom, y)]
            self.marks.append(Line(line, EDGE_COLORS[key.kind], _THICKNESS[key.kind] * zoom))
        elif key.color:
            box = Box(x + 9 * zoom, y, 18 * zoom, 12 * zoom)
            self.marks.append(RoundedBox(box, key.color, radius=4 * zoom))

    def _wrapped(self, text: str, size: float) -> list[str]:
        whole_width = max(text_width(text, size), 1)
        letters_in_a_line = int(self._width * len(text) / whole_width)
        return textwrap.wrap(text, max(letters_in_a_line, 1))
