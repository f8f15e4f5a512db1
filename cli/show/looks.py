"""Colours, arrows and marked letters, where a terminal can show them."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise

import typer

from wordgraph.words.moves import Letters, added_at, differences
from wordgraph.words.spelling import PLAIN, Spelling

from .terminal import OWN_ESCAPE, encoding_of


def symbol(fancy: str, plain: str) -> str:
    """The fancy sign on a terminal that can show it, and otherwise the plain one."""
    return fancy if sys.stdout.isatty() and encoding_of(sys.stdout) == "utf-8" else plain


def styled(text: str, color: str | int | None = None, bold: bool = False) -> str:
    """The text in colour, where colours can be shown and are wanted."""
    if not _shows_color():
        return text
    return typer.style("{}", fg=color, bold=bold or None).replace("\x1b", OWN_ESCAPE).format(text)


def _shows_color() -> bool:
    old_windows_console = os.name == "nt" and "WT_SESSION" not in os.environ
    if os.getenv("NO_COLOR") or os.getenv("TERM") == "dumb" or old_windows_console:
        return False
    return sys.stdout.isatty()


def ladder_line(ladder: Sequence[str], spelling: Spelling = PLAIN) -> str:
    """The ladder on one line. On a terminal each step's new letters are marked."""
    if not sys.stdout.isatty():
        return " -> ".join(ladder)
    marked = [_with_new_letters_marked(a, b, spelling) for a, b in pairwise(ladder)]
    return symbol(" → ", " -> ").join([*ladder[:1], *marked])


def _with_new_letters_marked(before: str, word: str, spelling: Spelling) -> str:
    letters = spelling.letters(word)
    new = _new_places(spelling.letters(before), letters)
    return spelling.join(
        styled(letter, "cyan", bold=True) if place in new else letter
        for place, letter in enumerate(letters)
    )


def _new_places(before: Letters, word: Letters) -> list[int]:
    """Where a step has put new letters: [1] from söt to såt, and [3] from bil to bild."""
    if len(word) == len(before):
        return differences(before, word)
    place = added_at(before, word)
    return [] if place is None else [place]
