"""What the reader tells about a file, besides its words."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Preview:
    """A grid's first rows as they were cut, and what was made of them. Places count from 0."""

    cut: str | None
    """Where the lines were cut, such as "at commas". None if the file came in cells."""
    rows: tuple[tuple[str, ...], ...]
    title_rows: tuple[int, ...]
    header_row: int | None
    word_columns: tuple[int, ...]
    number_column: int | None


class Layout(NamedTuple):
    """Where in a file a parser found the words. The fields are explained in `Report`."""

    format: str
    header: str | None = None
    column: str | None = None
    commonness_from: str | None = None
    sheet: str | None = None
    preview: Preview | None = None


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
