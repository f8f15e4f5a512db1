"""A picture on paper, with its title and legend, as marks that SVG and TikZ can both make."""

import textwrap
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from ...layout.shapes import Box, Point
from ...layout.text_sizes import text_width
from ..colors import INK, MUTED, ON_PAPER, darker
from ..picture import TINT, Drawing, Key, Label, Picture, ink_on

PRINT_SCALE = 0.85  # which sets a word in 10 points
TEXT_AREA = 620, 860  # of an A4 or letter page, in pixels
_MARGIN = 12
_THICKNESS = {"faint": 0.8, "plain": 1.4, "picked": 3.0}
_WHITE, _BRIDGE = "#ffffff", "#939bab"


class Line(NamedTuple):
    points: Sequence[Point]
    color: str
    thickness: float


class Area(NamedTuple):
    """Polygons, filled together by the even-odd rule."""

    outlines: Sequence[Sequence[Point]]
    color: str
    opacity: float = 1


class Pill(NamedTuple):
    box: Box
    color: str
    radius: float


class Writing(NamedTuple):
    """Words and signs are monospace and centred on x. Prose starts there. y is the baseline."""

    text: str
    x: float
    y: float
    size: float
    color: str
    role: Literal["word", "sign", "caption", "title", "prose"]


Mark = Line | Area | Pill | Writing


class Sheet(NamedTuple):
    title: str
    language: str
    frame: Box
    marks: list[Mark]


def sheet_of(picture: Picture, *, titled: bool = True) -> Sheet:
    """In the form that suits a page best. Inside a report, a picture needs no title of its own."""
    drawing = picture.drawing
    if picture.tall and _scale(picture.tall.bounds) > 1.2 * _scale(drawing.bounds):
        drawing = picture.tall
    bounds = drawing.bounds
    unit = max(1, PRINT_SCALE / _scale(bounds))  # so that the prose is legible on a page
    width = max(bounds.width, 480 * unit) if titled else bounds.width
    left, margin = bounds.x - width / 2, _MARGIN * unit
    top, bottom = bounds.y - bounds.height / 2, bounds.y + bounds.height / 2
    marks = list(_drawn(picture, drawing))
    if titled:
        top -= margin
        heading = [(picture.summary, 13 * unit, MUTED), (picture.title, 19 * unit, INK)]
        for text, size, color in heading:
            for line in reversed(_wrapped(text, size, width)):
                top -= 1.4 * size
                role: Literal["title", "prose"] = "title" if color == INK else "prose"
                marks.append(Writing(line, left, top + size, size, color, role))
        legend = list(_legend(picture.legend, (left, bottom + 26 * unit), width, unit))
        marks += legend
        bottom = max((mark.y for mark in legend if isinstance(mark, Writing)), default=bottom)
        for line in _wrapped(picture.credit, 10 * unit, width):
            bottom += 20 * unit
            marks.append(Writing(line, left, bottom, 10 * unit, MUTED, "prose"))
    frame = Box(bounds.x, (top + bottom) / 2, width + 2 * margin, bottom - top + 2 * margin)
    return Sheet(picture.title, picture.language, frame, marks)


def _scale(bounds: Box) -> float:
    return min(PRINT_SCALE, TEXT_AREA[0] / bounds.width, (TEXT_AREA[1] - 130) / bounds.height)


def _drawn(picture: Picture, drawing: Drawing) -> Iterator[Mark]:
    for region in drawing.regions:
        yield Area(region.outlines, region.color, TINT)
    boldness = max(1, drawing.bounds.width / 4000)  # or they would vanish on a page
    hairlines = (_hairline(a, b, boldness) for a, b in picture.hairlines())
    yield from sorted(hairlines, key=attrgetter("thickness", "color"))
    for edge in sorted(drawing.edges, key=lambda edge: _THICKNESS[edge.kind]):
        yield Line(edge.points, ON_PAPER[edge.kind], _THICKNESS[edge.kind])
        if edge.head:
            yield Area([edge.head], ON_PAPER[edge.kind])
    for edge in drawing.edges:
        if sign := edge.sign:
            color = ON_PAPER["picked"] if edge.kind == "picked" else MUTED
            yield Pill(sign.box, _WHITE, 0)
            yield _centred(sign.text, sign.box, sign.size, color, "sign")
    names = [(region.name, darker(region.color)) for region in drawing.regions if region.name]
    for name, color in [*names, *((caption, MUTED) for caption in drawing.captions)]:
        yield _centred(name.text, name.box, name.size, color, "caption")
    for label in drawing.labels:
        yield Pill(label.box, label.color, label.size / 2)
        yield _centred(label.word, label.box, label.size, ink_on(label.color), "word")


def _hairline(a: Label, b: Label, boldness: float) -> Line:
    """Within a family it has the family's colour. Others are thinner, and lie beneath."""
    at_home = a.region is not None and a.region == b.region
    color, thickness = (a.color, 0.7) if at_home else (_BRIDGE, 0.35)
    return Line([a.box[:2], b.box[:2]], color, thickness * boldness)


def _centred(
    text: str, box: Box, size: float, color: str, role: Literal["word", "sign", "caption"]
) -> Writing:
    return Writing(text, box.x, box.y + 0.3 * size, size, color, role)


def _legend(keys: Sequence[Key], start: Point, width: float, unit: float) -> Iterator[Mark]:
    (x, y), size = start, 13 * unit
    for key in keys:
        room = 40 * unit + 0.85 * text_width(key.text, size)
        if x > start[0] and x + room > start[0] + width:
            x, y = start[0], y + 20 * unit
        if key.kind:
            line = [(x, y), (x + 18 * unit, y)]
            yield Line(line, ON_PAPER[key.kind], _THICKNESS[key.kind] * unit)
        elif key.color:
            yield Pill(Box(x + 9 * unit, y, 18 * unit, 12 * unit), key.color, 4 * unit)
        yield Writing(key.text, x + 24 * unit, y + 0.33 * size, size, INK, "prose")
        x += room


def _wrapped(text: str, size: float, width: float) -> list[str]:
    return textwrap.wrap(text, int(width * len(text) / (text_width(text, size) or 1)) or 1)
