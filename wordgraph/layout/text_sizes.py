"""The room that text takes in a picture, in CSS pixels. The map needs it to keep words apart."""

import unicodedata

WORD_SIZE = 16  # of the font, which is monospace
LABEL_HEIGHT = 26
ADVANCE = 0.625  # the room for a letter, in font sizes


def text_width(text: str, size: float) -> float:
    """Chinese letters take two cells, and accents none."""
    return ADVANCE * size * (len(text) if text.isascii() else sum(map(_cells, text)))


def text_extent(text: str, size: float) -> complex:
    """The width + i height of a line that stands by itself."""
    return complex(text_width(text, size), 1.15 * size)


def label_size(word: str, size: float = WORD_SIZE) -> tuple[float, float]:
    """The width and height of a word's pill."""
    return text_width(word, size) + size, LABEL_HEIGHT * size / WORD_SIZE


def _cells(letter: str) -> int:
    wide = unicodedata.east_asian_width(letter) in "WF"
    return 0 if unicodedata.category(letter) == "Mn" else 1 + wide
