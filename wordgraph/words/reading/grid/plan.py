"""A grid, and the plan for reading it: where its entries begin, and in which columns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....errors import WordGraphError
from ..cells import Row
from .columns import choices, entry_column, find_label, labels_of, number_column, word_column
from .headings import Top

WITHOUT_COLUMNS = ("lines", "text", "counts", "definitions")
"""The formats that people type, and do not think of as columns."""


class Grid(NamedTuple):
    rows: Iterable[Row]
    format: str
    cut: str | None = None
    """Where the lines were cut. None if the file came in cells."""
    is_table: bool = True
    """Whether this is a kind of file that often has a header."""
    top: Top | None = None
    """What is above the entries, if that is known and need not be looked for."""


class Plan(NamedTuple):
    """The results of the steps. Columns count from 0."""

    top: Top
    labels: list[str]
    """What each column is called: its name, or else its number from 1."""
    words: int | None
    """The column of words, or None where every cell is one."""
    numbers: int | None
    """The column that says how common the words are, if any does."""

    @property
    def has_numbers_first(self) -> bool:
        return self.numbers is not None and self.words is not None and self.numbers < self.words


def choose_columns(grid: Grid, top: Top, body: Sequence[Row], column: str | None) -> Plan:
    labels = labels_of(top.header, body)
    words = _words_by_format(grid, top, body) if column is None else _named(column, labels)
    if words is None or grid.format == "definitions":
        return Plan(top, labels, words, None)
    return Plan(top, labels, words, number_column(top.header, body, words))


def _words_by_format(grid: Grid, top: Top, body: Sequence[Row]) -> int | None:
    if grid.format == "text":
        return None
    if grid.format in WITHOUT_COLUMNS:
        return entry_column(body)
    return word_column(top.header, body)


def _named(column: str, labels: Sequence[str]) -> int:
    index = find_label(column, labels)
    if index is None:
        raise WordGraphError(f"there is no column {column!r}; {choices(labels)}")
    return index
