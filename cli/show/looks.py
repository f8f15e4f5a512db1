"""Colours, arrows and marked letters, where a terminal can show them."""

import os
import sys
from collections.abc import Sequence

import typer

from wordgraph.words.moves import with_one_dropped

from .terminal import encoding_of


def symbol(fancy: str, plain: str) -> str:
    """The fancy sign on a terminal that can show it, and otherwise the plain one."""
    return fancy if sys.stdout.isatty() and encoding_of(sys.stdout) == "utf-8" else plain


def styled(text: str, color: str | int | None = None, bold: bool = False) -> str:
    """The text in colour on a terminal, unless NO_COLOR is set."""
    legacy = os.name == "nt" and "WT_SESSION" not in os.environ  # the old Windows console
    if not sys.stdout.isatty() or os.getenv("NO_COLOR") or os.getenv("TERM") == "dumb" or legacy:
        return text
    return typer.style(text, fg=color, bold=bold or None)


def ladder_line(ladder: Sequence[str]) -> str:
    """The ladder on one line. On a terminal each step's new letters are marked."""
    if not sys.stdout.isatty():
        return " -> ".join(ladder)
    return symbol(" → ", " -> ").join([*ladder[:1], *map(_marked, ladder, ladder[1:])])


def _marked(last: str, word: str) -> str:
    if len(word) == len(last):
        new = [a != b for a, b in zip(last, word, strict=True)]
    else:
        added = [*with_one_dropped(word)].index(last) if len(word) > len(last) else None
        new = [i == added for i in range(len(word))]
    marks = zip(word, new, strict=True)
    return "".join(styled(letter, "cyan", bold=True) if mark else letter for letter, mark in marks)
