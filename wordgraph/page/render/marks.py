"""The four kinds of mark that a figure on paper is made of. SVG and TikZ can both make each."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...layout.shapes import Box, EdgeKind, Point

Role = Literal["word", "sign", "caption", "title", "prose"]
"""What a text is, which decides its font."""

THICKNESS: dict[EdgeKind, float] = {"faint": 0.8, "plain": 1.4, "picked": 3.0}


class Line(NamedTuple):
    points: Sequence[Point]
    color: str
    thickness: float


class Area(NamedTuple):
    """Polygons, which are filled together by the even-odd rule."""

    outlines: Sequence[Sequence[Point]]
    color: str
    opacity: float = 1


class RoundedBox(NamedTuple):
    box: Box
    color: str
    radius: float
    """Of its corners."""


class Writing(NamedTuple):
    """A line of text. Words, signs and captions are centred on x; titles and prose start there."""

    text: str
    x: float
    y: float
    """Of the baseline."""
    size: float
    color: str
    role: Role


Mark = Line | Area | RoundedBox | Writing
