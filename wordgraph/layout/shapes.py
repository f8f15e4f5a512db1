"""The shapes that a layout places: boxes, texts and the lines between them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
"""x and y."""

NodePair = tuple[int, int]
"""The numbers of the two labels that an edge goes from and to."""

EdgeKind = Literal["picked", "plain", "faint"]
"""How much an edge stands out."""

SIGN_SIZE = 14  # the font size of a sign, such as the "ö→å" on the edge from söt to såt


class Box(NamedTuple):
    """A rectangle. x and y are its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def top_left(self) -> Point:
        return self.x - self.width / 2, self.y - self.height / 2

    @property
    def bottom_right(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved_to(self, x: float, y: float) -> "Box":
        return Box(x, y, self.width, self.height)

    def padded(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )

    def contains(self, point: Point) -> bool:
        """A point on the rim is not inside."""
        x, y = point
        return abs(x - self.x) < self.width / 2 and abs(y - self.y) < self.height / 2


class Text(NamedTuple):
    """A sign, a caption or a region's name, centred in its box."""

    text: str
    box: Box
    size: float = SIGN_SIZE


class Edge(NamedTuple):
    """A line between two labels, which are named by their numbers."""

    source: int
    target: int
    kind: EdgeKind
    points: Sequence[Point]
    """The line runs from the rim of the source to the arrowhead, or else to the target's rim."""
    head: Sequence[Point] = ()
    """The three corners of the arrowhead, with the tip first. Empty if the edge is no arrow."""
    sign: Text | None = None
    """It is painted over the edge's own line, on a patch of the paper's colour."""


def box_around(points: Sequence[Point]) -> Box:
    """The smallest box that holds the points.

    >>> box_around([(0, 0), (4, 1), (1, 2)])
    Box(x=2.0, y=1.0, width=4, height=2)
    """
    xs, ys = zip(*points, strict=True)
    left, right = min(xs), max(xs)
    top, bottom = min(ys), max(ys)
    return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
