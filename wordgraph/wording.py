"""Small phrases that messages and pages share."""

from collections.abc import Sequence
from typing import Literal

Language = Literal["en", "sv"]


def counted(number: int, noun: str) -> str:
    """Such as "1 step" and "1,200 steps"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def some(words: Sequence[str], most: int) -> str:
    """The first words, and how many more there are.

    >>> some(["söt", "såt", "sår"], 2)
    'söt såt (+1 more)'
    """
    first = " ".join(words[:most])
    if len(words) <= most:
        return first
    return f"{first} (+{len(words) - most:,} more)"
