"""The text around a drawing on paper: the title and summary above, the legend and credit below."""

import math
import textwrap
from collections.abc import Sequence

from ...layout.shapes import Box
from ...layout.text_sizes import text_width
from ..colors import EDGE_COLORS, INK, MUTED
from ..picture import Key, Picture
from .marks import THICKNESS, Line, Mark, Role, RoundedBox, Writing

# These sizes are multiplied by the zoom.
MARGIN = 12
_TITLE_SIZE = 19
_PROSE_SIZE = 13
_CREDIT_SIZE = 11.5
_LINE_HEIGHT = 18  # in the legend and the credit

_NARROWER = 0.85  # prose takes this share of the width that monospace would


class Margins:
    """The sheet round a drawing has a `width` for text, and grows as lines are added."""

    def __init__(self, drawing: Box, width: float, zoom: float) -> None:
        self.marks: list[Mark] = []
        self._zoom = zoom
        self._middle = drawing.x
        self._width = width
        self._left = drawing.x - self._width / 2
        self._top = drawing.y - drawing.height / 2
        self._bottom = drawing.y + drawing.height / 2

    def frame(self) -> Box:
        margin = MARGIN * self._zoom
        width = self._width + 2 * margin
        height = self._bottom - self._top + 2 * margin
        return Box(self._middle, (self._top + self._bottom) / 2, width, height)

    def add_all(self, picture: Picture) -> None:
        """Add the title and the summary above, and the legend and the credit below."""
        self._top -= MARGIN * self._zoom
        self._add_above(picture.summary, _PROSE_SIZE * self._zoom, MUTED, "prose")
        self._add_above(picture.title, _TITLE_SIZE * self._zoom, INK, "title")
        self._bottom += MARGIN * self._zoom
        self._add_legend(picture.legend)
        size = _CREDIT_SIZE * self._zoom
        for line in _wrapped(picture.credit, size, self._width):
            self._bottom += _LINE_HEIGHT * self._zoom
            self.marks.append(Writing(line, self._left, self._bottom, size, MUTED, "prose"))

    def _add_legend(self, keys: Sequence[Key]) -> None:
        """The keys follow each other in rows. Each is a sample, with its text to the right."""
        zoom = self._zoom
        size = _PROSE_SIZE * zoom
        right = self._left + self._width
        x = math.inf  # so that the first key begins a row
        for key in keys:
            indent = 24 * zoom if key.kind or key.color else 0
            width = indent + _NARROWER * text_width(key.text, size)
            if x + width > right:
                x = self._left
                self._bottom += _LINE_HEIGHT * zoom
            self._add_sample(key, x, self._bottom - 0.33 * size)
            lines = _wrapped(key.text, _NARROWER * size, self._width - indent)
            for number, line in enumerate(lines):
                if number > 0:
                    self._bottom += _LINE_HEIGHT * zoom
                self.marks.append(Writing(line, x + indent, self._bottom, size, INK, "prose"))
            x += width + 16 * zoom

    def _add_above(self, text: str, size: float, color: str, role: Role) -> None:
        for line in reversed(_wrapped(text, size, self._width)):
            self._top -= 1.4 * size
            self.marks.append(Writing(line, self._left, self._top + size, size, color, role))

    def _add_sample(self, key: Key, x: float, y: float) -> None:
        zoom = self._zoom
        if key.kind:
            line = [(x, y), (x + 18 * zoom, y)]
            self.marks.append(Line(line, EDGE_COLORS[key.kind], THICKNESS[key.kind] * zoom))
        elif key.color:
            box = Box(x + 9 * zoom, y, 18 * zoom, 12 * zoom)
            self.marks.append(RoundedBox(box, key.color, radius=4 * zoom))


def _wrapped(text: str, size: float, width: float) -> list[str]:
    whole_width = max(text_width(text, size), 1)
    letters_in_a_line = int(width * len(text) / whole_width)
    return textwrap.wrap(text, max(letters_in_a_line, 1))
