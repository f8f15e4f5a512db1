"""Small phrases that messages and pages share."""

from collections.abc import Sequence
from typing import Literal

Language = Literal["en", "sv"]


def counted(number: int, noun: str) -> str:
    """Such as "1 step" and "1,200 steps"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def some(words: Sequence[str], most: int) -> str:
    """The first words, and how many more there are.

    >>> some(["söt", "såt", "sår"], 2)
    'söt såt (+1 more)'
    """
    return " ".join(words[:most]) + (f" (+{len(words) - most:,} more)" if len(words) > most else "")
