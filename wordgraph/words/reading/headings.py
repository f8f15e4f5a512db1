"""The titles and the header at the top of a grid, found by comparing a row with the columns below.

A header is unlike its columns: it has text above numbers, other capitals, or a usual name. A title
is a row with one cell that something sets apart.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..spelling import normalize
from .cells import (
    Column,
    Row,
    are_in_order,
    cell_at,
    columns_of,
    filled,
    has_bullet,
    has_other_capitals,
    have_one_length,
    holds_numbers,
    holds_words,
    is_number,
    is_phrase,
    most,
    nearly_all,
    style_of,
    unwrap,
    word_in,
)
from .names import (
    ARTICLES,
    COLUMN_NAMES,
    EVERYDAY_NAMES,
    LIST_NAMES,
    UNNAMED,
    WORD_NAMES,
    count_usual_names,
    has_usual_names,
    names_counts,
)
from .text import RULE

_MOST_ROWS = 12
"""How far down the header may stand, not counting blank rows."""
_ROWS_COMPARED = 200
_LONGEST_NAME = 3
"""In words. A longer cell is a definition, and no column's name."""


class Top(NamedTuple):
    """What stands above a grid's entries."""

    size: int = 0
    """How many rows it takes up. Those that are neither blank nor the header are titles."""
    header_row: int | None = None
    header: Sequence[str] = ()
    """The names, each in the place of its column."""
    is_sure: bool = False
    """Whether the header cannot be an entry, so that leaving it out needs no note."""


class _Place(NamedTuple):
    """A row that may be a heading, with what there is to compare it with."""

    row_index: int
    row: Row
    below: list[Row]
    columns: list[Column]
    is_underlined: bool
    has_gap_below: bool


def find_top(rows: Sequence[Row], is_table: bool = True, column: str | None = None) -> Top:
    """The titles and header among a grid's first rows.

    Where a header is to be expected (`is_table`), less evidence will do. `column` is a name that
    the user has given, which marks the header too.

    >>> find_top([["Wordlist", ""], [], ["id", "Word"], ["1", "cold"], ["2", "cord"]])
    Top(size=3, header_row=2, header=['id', 'Word'], is_sure=True)
    """
    places = list(_places(rows))
    for place in places:
        if _is_sure_header(place, column, is_first=place is places[0]):
            return _top_ending_in(place, is_sure=True)
    top = Top()
    for place in places:
        is_right_below_header = top.header_row == place.row_index - 1
        if is_right_below_header and not _has_text_above_numbers(place):
            break
        if _has_bullet_like_the_rest(place):
            break
        if _is_header(place, is_table):
            top = _top_ending_in(place, is_sure=False)
        elif top.header_row is None and _is_title(place, is_table):
            top = top._replace(size=place.row_index + 1)
        else:
            break
    return top


def doubtful_title(rows: Sequence[Row]) -> str | None:
    """The first entry, if its capital makes it look like a title though it was kept."""
    place = next(_places(rows), None)
    if place and len(filled(place.row)) == 1 and _has_the_only_capital(place):
        return filled(place.row)[0]
    return None


def is_gap(row: Row) -> bool:
    return row in ([], [RULE])


def _places(rows: Sequence[Row]) -> Iterator[_Place]:
    """The first filled rows that have others below them."""
    indexes = [i for i, row in enumerate(rows) if not is_gap(row)][: _MOST_ROWS + _ROWS_COMPARED]
    is_double_spaced = len(indexes) > 3 and nearly_all(is_gap(rows[i + 1]) for i in indexes[:-1])
    for position, index in enumerate(indexes[:-1][:_MOST_ROWS]):
        below = [rows[i] for i in indexes[position + 1 :]]
        yield _Place(
            index,
            rows[index],
            below,
            columns_of(below),
            is_underlined=rows[index + 1] == [RULE],
            has_gap_below=is_gap(rows[index + 1]) and not is_double_spaced,
        )


def _top_ending_in(place: _Place, is_sure: bool) -> Top:
    return Top(place.row_index + 1, place.row_index, _lined_up(place), is_sure)


def _lined_up(place: _Place) -> Row:
    """R writes no cell above its row numbers, which leaves its header one cell short."""
    is_one_short = all(len(row) == len(place.row) + 1 for row in place.below)
    if is_one_short and holds_numbers(place.columns[0]) and not is_number(place.row[0]):
        return ["", *place.row]
    return place.row


def _has_bullet_like_the_rest(place: _Place) -> bool:
    return has_bullet(place.row[0]) and most(has_bullet(row[0]) for row in place.below)


def _is_sure_header(place: _Place, column: str | None, is_first: bool) -> bool:
    """Whether the row is the header whatever stands above it, such as an author and a date."""
    names = {normalize(unwrap(cell)) for cell in filled(place.row) if not cell.isdecimal()}
    if column is not None and normalize(column) in names:
        return True
    has_telling_name = names & WORD_NAMES or any(map(names_counts, names))
    if len(names) > 1 and has_telling_name and _has_text_above_numbers(place):
        return True
    may_be_translation = names <= WORD_NAMES and not is_first  # as "ord;word" in a glossary
    return has_usual_names(place.row) and not may_be_translation


def _is_header(place: _Place, is_table: bool) -> bool:
    cells = filled(place.row)
    if _has_empty_corner(place):
        return True
    if len(cells) == 1:
        is_unnamed = is_table and word_in(cells[0]) in UNNAMED
        return is_unnamed or (_names_its_column(place) and (is_table or _stands_out(place)))
    if place.is_underlined or _has_text_above_numbers(place):
        return True
    if _reads_like_an_entry(place, is_table):
        return is_table and _names_words(place.row) and _is_unlike_all_words(place)
    if not is_table:
        return _is_unlike_all_words(place, at_least=len(cells))
    if len(cells) < 4 and count_usual_names(place.row) > 0:
        return not have_one_length(cell for row in (place.row, *place.below) for cell in row)
    return _is_unlike_all_words(place) or _has_odd_name(place)


def _is_title(place: _Place, is_table: bool) -> bool:
    if len(filled(place.row)) > 1:
        return False
    [cell] = filled(place.row)
    if place.is_underlined or _has_text_above_numbers(place):
        return True
    if not word_in(cell):
        is_sentence = is_phrase(cell) and style_of(cell) != "lower"
        return is_sentence or cell.endswith(":") or _stands_apart(place)
    if _names_words(place.row):
        return is_table or _stands_out(place)
    if style_of(cell) == "lower":
        return False
    return _stands_apart(place) or (_has_the_only_capital(place) and not _may_be_a_name(place))


def _names_words(row: Row) -> bool:
    return any(word_in(cell) in WORD_NAMES for cell in row)


def _names_its_column(place: _Place) -> bool:
    """Whether a lone cell is about the column below it. "Words" may be about several."""
    is_attached = len(place.below) > 1 and not place.has_gap_below
    return (
        is_attached and _names_words(place.row) and word_in(filled(place.row)[0]) not in LIST_NAMES
    )


def _cells_above(place: _Place, holds: Callable[[Column], bool]) -> list[tuple[str, Column]]:
    """Each filled cell that stands above a column of the given kind, with that column."""
    pairs = zip(place.row, place.columns, strict=False)
    return [(cell, column) for cell, column in pairs if cell and holds(column)]


def _has_text_above_numbers(place: _Place) -> bool:
    above = _cells_above(place, _holds_digits)
    return bool(above) and not any(_is_digits(cell) for cell, _ in above)


def _holds_digits(column: Column) -> bool:
    return most(map(_is_digits, column))


def _is_digits(cell: str) -> bool:
    """Whether the cell is a number, or anything else made of digits and signs, such as a date."""
    return is_number(cell) or bool(re.fullmatch(r"\d[\d\W]*", cell))


def _has_odd_name(place: _Place) -> bool:
    """Whether a word such as "clue" stands above phrases, or above a few other values."""
    pairs = zip(place.row, place.columns, strict=False)
    return any(
        most(map(is_phrase, column)) or (cell not in column and len(column) > 2 * len(set(column)))
        for cell, column in pairs
        if word_in(cell) in EVERYDAY_NAMES | COLUMN_NAMES
    )


def _has_empty_corner(place: _Place) -> bool:
    """pandas and R leave the cell above their row numbers empty."""
    first_cells = [cell_at(row, 0) for row in place.below]
    return not place.row[0] and all(cell.isdecimal() for cell in first_cells)


def _reads_like_an_entry(place: _Place, is_table: bool) -> bool:
    """Whether the row has a number where the others do, or a meaning."""
    phrases = [cell.split() for cell in place.row if is_phrase(cell)]
    has_meaning = any(
        not is_table or len(words) > _LONGEST_NAME or words[0] in ARTICLES for words in phrases
    )
    has_number = any(is_number(cell) for cell, _ in _cells_above(place, holds_numbers))
    return has_meaning or has_number


def _is_unlike_all_words(place: _Place, at_least: int = 1) -> bool:
    """Whether all the cells above words have other capitals or, if several, none is a word."""
    above = _cells_above(place, holds_words)
    have_other_capitals = all(has_other_capitals(cell, column) for cell, column in above)
    are_no_words = len(above) > 1 and not any(word_in(cell) for cell, _ in above)
    return len(above) >= at_least and (have_other_capitals or are_no_words)


def _stands_apart(place: _Place) -> bool:
    """Whether a gap follows a lone cell, or all the rows below are wider."""
    return place.has_gap_below or all(len(filled(row)) > 1 for row in place.below)


def _stands_out(place: _Place) -> bool:
    """Whether a lone cell stands apart, or differs from the words in capitals, length or order."""
    [cell] = filled(place.row)
    words = _first_words(place)
    breaks_length = (
        len(words) > 1 and have_one_length(words) and not have_one_length([cell, *words])
    )
    breaks_order = are_in_order(words) and not are_in_order([cell, *words])
    return _stands_apart(place) or has_other_capitals(cell, words) or breaks_length or breaks_order


def _has_the_only_capital(place: _Place) -> bool:
    """As "Animals" has above lower-case words. "I" and "BMI" are always written so."""
    [cell] = filled(place.row)
    words = _first_words(place)
    is_abbreviation = style_of(cell) == "UPPER" and len(word_in(cell)) <= 3
    are_lower_case = len(words) > 2 and {style_of(word) for word in words} == {"lower"}
    return are_lower_case and style_of(cell) != "lower" and not is_abbreviation


def _may_be_a_name(place: _Place) -> bool:
    """A name has the length of the others, or is first in their order, as capitals can be."""
    words = _first_words(place)
    with_it = [*place.row, *words]
    return have_one_length(with_it) or are_in_order(with_it) or are_in_order(words)


def _first_words(place: _Place) -> Column:
    """The first column of words below the row."""
    return next(filter(holds_words, place.columns), [])
