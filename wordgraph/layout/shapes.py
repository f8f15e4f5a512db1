"""The shapes that a layout places: boxes, texts and the lines between them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Kind = Literal["picked", "plain", "faint"]

SIGN_SIZE = 14  # of the font


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float


class Text(NamedTuple):
    """A sign, a caption or a region's name, centred in its box."""

    text: str
    box: Box
    size: float = SIGN_SIZE


class Edge(NamedTuple):
    """A line between two labels, which are named by their numbers."""

    source: int
    target: int
    kind: Kind
    points: Sequence[Point]
    """From the rim of the source to the arrowhead, or else to the rim of the target."""
    head: Sequence[Point] = ()
    """The corners of a filled triangle, the tip first."""
    sign: Text | None = None
    """Painted on the paper's colour, over its own line."""
