"""What the reader tells about a file, besides its words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...wording import some
from .cells import Truth

_NAMED_IN_A_NOTE = 8


class Guess(NamedTuple):
    """A choice of the reader's that could change an answer, and how to overrule it."""

    what: str
    fix: str


@dataclass(frozen=True)
class Preview:
    """A table's first rows as they were cut, and what was made of them. Places count from 0."""

    cut: str | None
    """Where the lines were cut, such as "at commas". None if the file came in cells."""
    rows: tuple[tuple[str, ...], ...]
    title_rows: tuple[int, ...]
    header_row: int | None
    word_columns: tuple[int, ...]
    number_column: int | None


@dataclass(frozen=True)
class Report:
    """How a list was read."""

    encoding: str
    gzipped: bool
    format: str
    header: str | None
    """The header that was left out, or else the title."""
    column: str | None
    """The column or key with the words, by its name or its number from 1, or "all"."""
    commonness_from: str | None
    skipped: int
    """How many entries were not words, or were dropped as names or forbidden."""
    skipped_examples: tuple[str, ...]
    guesses: tuple[str, ...] = ()
    """Each guess that could change an answer, and its remedy."""
    sheet: str | None = None
    """The sheet that was read, if the file is a workbook."""
    preview: Preview | None = field(default=None, compare=False, repr=False)
    """The first rows as they were cut, if the file is made of lines or cells."""


def shown(row: Sequence[str]) -> str:
    """A row's filled cells, short enough for a message."""
    return ", ".join(filter(None, row))[:40]


def listing(texts: Iterable[str]) -> str:
    """The first few texts in quotes, for a note."""
    return some([repr(text[:40]) for text in texts], _NAMED_IN_A_NOTE)


def about_truths(cells: Iterable[str]) -> list[Guess]:
    """A note on the truth values among the cells, if there are any."""
    places = some([cell.place for cell in cells if isinstance(cell, Truth)], 4)
    what = f"the spreadsheet has made TRUE or FALSE of {places}, so no word is left there"
    fix = "type a word such as true or sant with an apostrophe before it"
    return [Guess(what, fix)] if places else []
