"""Small helpers for text: plurals, shortened lists of words, and safe cells for CSV files."""

from collections.abc import Sequence
from typing import Literal

Language = Literal["en", "sv"]


def counted(number: int, noun: str) -> str:
    """Such as "1 step" and "1,200 steps"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def side_by_side(words: Sequence[str]) -> str:
    """The words on one line. Commas part them if spaces would not show where each one ends.

    >>> side_by_side(["söt", "såt"]), side_by_side(["K AE1 T", "B AE1 T"])
    ('söt såt', 'K AE1 T, B AE1 T')
    """
    has_spaces = any(" " in word for word in words)
    return (", " if has_spaces else " ").join(words)


def some(words: Sequence[str], most: int) -> str:
    """The first words, and how many more there are.

    >>> some(["söt", "såt", "sår"], 2)
    'söt såt (+1 more)'
    """
    first = side_by_side(words[:most])
    if len(words) <= most:
        return first
    return f"{first} (+{len(words) - most:,} more)"
