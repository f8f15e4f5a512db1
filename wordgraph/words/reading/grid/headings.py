"""Where a grid's entries begin: walk down from the first row, past any titles and the header."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cells import Row, filled, has_bullet, holds_numbers, is_number, most
from .headers import is_header, is_sure_header
from .places import Place, has_text_above_numbers, places_in
from .titles import is_title, looks_like_title


class Top(NamedTuple):
    """What stands above a grid's entries."""

    size: int = 0
    """How many rows it takes up. Those that are neither blank nor the header are titles."""
    header_row: int | None = None
    header: Sequence[str] = ()
    """The names, each in the place of its column."""
    is_sure: bool = False
    """Whether the header cannot be an entry, so that leaving it out needs no note."""


def find_top(rows: Sequence[Row], is_table: bool = True, column: str | None = None) -> Top:
    """The titles and header among a grid's first rows.

    Where a header is to be expected (`is_table`), less evidence will do. `column` is a name that
    the user has given, which marks the header too.

    >>> find_top([["Wordlist", ""], [], ["id", "Word"], ["1", "cold"], ["2", "cord"]])
    Top(size=3, header_row=2, header=['id', 'Word'], is_sure=True)
    """
    places = places_in(rows)

    # Whatever stands above a sure header is a title, such as an author and a date.
    for place in places:
        if is_sure_header(place, column, is_first=place is places[0]):
            return _top_ending_in(place, is_sure=True)

    top = Top()
    for place in places:
        if _is_first_entry(place, top):
            break
        if is_header(place, is_table):
            top = _top_ending_in(place, is_sure=False)
        elif top.header_row is None and is_title(place, is_table):
            top = Top(size=place.row_index + 1)
        else:
            break
    return top


def doubtful_title(rows: Sequence[Row]) -> str | None:
    """The first entry, if its capitals make it look like a title though it was kept."""
    places = places_in(rows)
    return filled(places[0].row)[0] if places and looks_like_title(places[0]) else None


def _is_first_entry(place: Place, top: Top) -> bool:
    """Whether the row has a bullet like the rest, or follows a header and is not a better one."""
    if has_bullet(place.row[0]) and most(has_bullet(row[0]) for row in place.below):
        return True
    return top.header_row == place.row_index - 1 and not has_text_above_numbers(place)


def _top_ending_in(place: Place, is_sure: bool) -> Top:
    header = place.row
    is_one_short = all(len(row) == len(header) + 1 for row in place.below)
    if is_one_short and holds_numbers(place.columns[0]) and not is_number(header[0]):
        header = ["", *header]  # R writes no cell above its row numbers
    return Top(place.row_index + 1, place.row_index, header, is_sure)
