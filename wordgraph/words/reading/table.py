"""A table: its titles, then perhaps a header, and the rest is the body."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, dropwhile, islice
from typing import Literal

from .cells import (
    RULE,
    SAMPLE,
    Column,
    Row,
    cell_at,
    columns_of,
    printable,
    stripped,
    unwrap,
)
from .report import Guess

Certainty = Literal["certain", "likely", "doubtful"]


@dataclass
class Table:
    format: str
    first: list[Row]
    """The first rows of the body, without spaces around their cells."""
    body: Iterable[Row]
    """All its rows, as they were cut. They are read as they are needed, and so only once."""
    header: Row = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    top_is: Certainty = "certain"
    """How well the file tells that its header is one or, without any, that its first row is not."""
    cut: str | None = None
    """Where the lines were cut. None if the file came in cells."""
    separator: str = ""
    sheet: str | None = None
    key: str | None = None
    """The key of the JSON, or the name of the array, that the user has picked."""
    is_exact: bool = False
    """Whether a row is just an entry as it stands, perhaps with its number."""
    rating: str | None = None
    """What the numbers are, if the format tells. A greater one then marks a commoner word."""
    left_out: list[str] = field(default_factory=list)
    """Entries that the format rules out, and that are in no row."""
    more_lines: Iterable[str] = ()
    """The rest of a long list with an entry on each line, in blocks, which is much faster."""
    guesses: list[Guess] = field(default_factory=list)

    @cached_property
    def sample(self) -> list[Row]:
        """Those of the first rows that hold something."""
        return list(filter(is_filled, self.first))

    @cached_property
    def columns(self) -> list[Column]:
        return columns_of(self.sample)

    @cached_property
    def labels(self) -> list[str]:
        """What to call each column: its name in the header, or else its number from 1."""
        places = range(max(len(self.header), len(self.columns)))
        return [printable(unwrap(cell_at(self.header, i))) or str(i + 1) for i in places]


def plain_table(format: str, rows: Iterable[Row], header: Sequence[str] = ()) -> Table:
    """The table of rows that are known to be its body."""
    first, rest = first_rows(rows)
    return Table(format, first, chain(first, rest), list(header))


def exact_table(format: str, entries: Iterable[str]) -> Table:
    """The table of a format that gives nothing but entries."""
    return replace(plain_table(format, ([entry] for entry in entries)), is_exact=True)


def first_rows(rows: Iterable[Row]) -> tuple[list[Row], Iterator[Row]]:
    """The rows that decide how all are read, without spaces around their cells, and the rest."""
    rest = dropwhile(lambda row: not any(row), rows)
    return [[stripped(cell) for cell in row] for row in islice(rest, SAMPLE)], rest


def is_filled(row: Row) -> bool:
    return any(row) and row != [RULE]
