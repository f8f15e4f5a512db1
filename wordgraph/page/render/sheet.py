"""A picture on a sheet of paper, with its title, legend and credit, as a list of marks.

svg.py and tikz.py each write those marks in their own language, so the two look the same. The sheet
that is made here is a poster: it holds every word, however small. figure.py makes one for a width.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...layout.shapes import Box, Edge, Text
from ..colors import EDGE_COLORS, MUTED, WHITE, darker, text_color_on
from ..picture import REGION_OPACITY, Drawing, Label, Picture
from .margins import Margins
from .marks import THICKNESS, Area, Line, Mark, Role, RoundedBox, Writing

PRINT_SCALE = 0.85  # at which a word is set in 10 points
PAGE_WIDTH = 620  # of the text on an A4 or letter page, in pixels

_PAGE_HEIGHT = 730  # what is left of its height beside a title and a legend
_LEAST_WIDTH = 480  # of a poster with a title
_BETWEEN_FAMILIES = "#939bab"


class Sheet(NamedTuple):
    title: str
    language: str
    frame: Box
    marks: list[Mark]
    """In the order in which they are painted."""
    millimetres: float | None = None
    """The width that it is made for. A poster has none."""


def sheet_of(picture: Picture, *, titled: bool = True) -> Sheet:
    """The picture as a poster. In an exercise's report, it needs no title or legend."""
    picture = best_for_a_page(picture, PAGE_WIDTH)
    drawing, bounds = picture.drawing, picture.drawing.bounds
    # A large drawing is shrunk to fit the page, so the text around it is made that much larger.
    zoom = PRINT_SCALE / scale_on_a_page(bounds, PAGE_WIDTH)
    margins = Margins(bounds, max(bounds.width, _LEAST_WIDTH * zoom if titled else 0), zoom)
    if titled:
        margins.add_all(picture)
    marks = [*beneath(drawing, mesh_of(picture)), *texts_of(drawing), *margins.marks]
    return Sheet(picture.title, picture.language, margins.frame(), marks)


def best_for_a_page(picture: Picture, room: float) -> Picture:
    """The picture with its tall drawing, if it has one that would be printed clearly larger."""
    wide, tall = picture.drawing, picture.tall
    if tall and scale_on_a_page(tall.bounds, room) > 1.2 * scale_on_a_page(wide.bounds, room):
        return replace(picture, drawing=tall)
    return picture


def scale_on_a_page(bounds: Box, room: float) -> float:
    """`room` is the width that there is."""
    return min(PRINT_SCALE, room / bounds.width, height_of_a_page(room) / bounds.height)


def height_of_a_page(room: float) -> float:
    """A narrow column is as tall as its page. A page that is wider than A4 is also taller."""
    return _PAGE_HEIGHT * max(1, room / PAGE_WIDTH)


def beneath(drawing: Drawing, mesh: Sequence[Line]) -> Iterator[Mark]:
    """The marks that lie beneath the words, from the bottom up."""
    for region in drawing.regions:
        yield Area(region.outlines, region.color, REGION_OPACITY)
    yield from mesh
    yield from _edges(drawing.edges)


def texts_of(drawing: Drawing) -> Iterator[Mark]:
    """The marks of the families' names, the captions and the words."""
    for region in drawing.regions:
        if region.name:
            yield _centred(region.name, darker(region.color), "caption")
    for caption in drawing.captions:
        yield _centred(caption, MUTED, "caption")
    for label in drawing.labels:
        yield RoundedBox(label.box, label.color, radius=label.size / 2)
        yield _centred(Text(label.word, label.box, label.size), text_color_on(label.color), "word")


def mesh_of(picture: Picture) -> list[Line]:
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
    for edge in sorted(edges, key=lambda edge: THICKNESS[edge.kind]):
        yield Line(edge.points, EDGE_COLORS[edge.kind], THICKNESS[edge.kind])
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
