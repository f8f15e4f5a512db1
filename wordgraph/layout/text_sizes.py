"""The room that text takes in a picture. Its font is monospace, so letters can be counted."""

import unicodedata

from .shapes import SIGN_SIZE, Box

WORD_SIZE = 16  # the font size of an ordinary word
LABEL_HEIGHT = 26  # of the label around such a word

_CELL_WIDTH = 0.625  # the room for one letter, as a share of the font size
_LINE_HEIGHT = 1.15  # likewise


def text_width(text: str, size: float) -> float:
    """The width of a text at a font size.

    >>> text_width("cat", 16), text_width("猫", 16)
    (30.0, 20.0)
    """
    cells = len(text) if text.isascii() else sum(map(_cells_taken, text))
    return _CELL_WIDTH * size * cells


def text_box(text: str, size: float, x: float = 0, y: float = 0) -> Box:
    """The box of a line of text that stands by itself, such as a heading."""
    return Box(x, y, text_width(text, size), _LINE_HEIGHT * size)


def label_box(word: str, x: float = 0, y: float = 0, size: float = WORD_SIZE) -> Box:
    """The box of a word's label, which has a margin around the word."""
    return Box(x, y, text_width(word, size) + size, LABEL_HEIGHT * size / WORD_SIZE)


def sign_box(sign: str) -> Box:
    """The box of the sign on an edge, which has a narrow margin."""
    return Box(0, 0, text_width(sign, SIGN_SIZE) + 4, SIGN_SIZE + 2)


def _cells_taken(character: str) -> int:
    if unicodedata.category(character) == "Mn":  # an accent, which sits on the letter before it
        return 0
    if unicodedata.east_asian_width(character) in ("W", "F"):  # wide or full-width
        return 2
    return 1
