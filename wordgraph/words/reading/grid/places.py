"""Compare a row with the columns below it. A row that differs from them may be a heading."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..cells import RULE, Column, Row, columns_of, is_gap, is_number, most, nearly_all

_MOST_HEADINGS = 12
_ROWS_COMPARED = 200


class Place(NamedTuple):
    """A row that may be a heading."""

    row_index: int
    row: Row
    below: list[Row]
    """The filled rows below it."""
    columns: list[Column]
    """The same cells, by column."""
    is_underlined: bool
    has_gap_below: bool
    is_double_spaced: bool
    """Whether every row has a gap below, so that a gap sets none of them apart."""


def places_in(rows: Sequence[Row]) -> list[Place]:
    """The first filled rows that have others below them."""
    indexes = [i for i, row in enumerate(rows) if not is_gap(row)]
    indexes = indexes[: _MOST_HEADINGS + _ROWS_COMPARED]
    is_double_spaced = len(indexes) > 3 and nearly_all(is_gap(rows[i + 1]) for i in indexes[:-1])
    places = []
    for index in indexes[:-1][:_MOST_HEADINGS]:
        below = [rows[i] for i in indexes if i > index]
        place = Place(
            index,
            rows[index],
            below,
            columns_of(below),
            is_underlined=rows[index + 1] == [RULE],
            has_gap_below=is_gap(rows[index + 1]),
            is_double_spaced=is_double_spaced,
        )
        places.append(place)
    return places


def cells_above(place: Place, holds: Callable[[Column], bool]) -> list[tuple[str, Column]]:
    """Each filled cell that stands above a column of the given kind, with that column."""
    pairs = zip(place.row, place.columns, strict=False)
    return [(cell, column) for cell, column in pairs if cell and holds(column)]


def has_text_above_numbers(place: Place) -> bool:
    """The best sign of a heading, as it needs no knowledge of the language. Dates count too."""
    above = cells_above(place, lambda column: most(map(_is_digits, column)))
    return bool(above) and not any(_is_digits(cell) for cell, _ in above)


def _is_digits(cell: str) -> bool:
    return is_number(cell) or bool(re.fullmatch(r"\d[\d\W]*", cell))
