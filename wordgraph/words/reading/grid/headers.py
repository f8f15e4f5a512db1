"""Is this row the header? A header names the columns, and so is unlike the cells below it.

    The sign                        as in           above
    nothing above row numbers       ,word           0,hen
    text above numbers              sana,määrä      kana,3
    other capitals                  Bird,Job        hen,layer
    a usual name                    word,job        hen,layer
    an everyday name out of place   answer,clue     hen,lays eggs

The last three can also be met in an entry. They do not count in a row that has a number or a
meaning, as entries do. In typed lines, such as "hen - layer", the names do not count either.
"""

from ...spelling import normalize
from ..cells import (
    cell_at,
    filled,
    has_other_capitals,
    have_one_length,
    holds_numbers,
    holds_words,
    is_number,
    is_phrase,
    most,
    unwrap,
    word_in,
)
from ..names import (
    ARTICLES,
    COLUMN_NAMES,
    EVERYDAY_NAMES,
    LIST_NAMES,
    UNNAMED,
    WORD_NAMES,
    count_usual_names,
    has_usual_names,
    names_counts,
    names_words,
)
from .places import Place, cells_above, has_text_above_numbers
from .titles import is_title

_LONGEST_NAME = 3
"""In words. A longer cell is a meaning, and no column's name."""


def is_sure_header(place: Place, column: str | None, is_first: bool) -> bool:
    """Whether the row cannot be an entry: it has the user's `column`, or two signs at once."""
    names = {normalize(unwrap(cell)) for cell in filled(place.row) if not cell.isdecimal()}
    if column is not None and normalize(column) in names:
        return True
    has_telling_name = names & WORD_NAMES or any(map(names_counts, names))
    if len(names) > 1 and has_telling_name and has_text_above_numbers(place):
        return True
    may_be_translation = names <= WORD_NAMES and not is_first  # as "ord;word" in a glossary
    return has_usual_names(place.row) and not may_be_translation


def is_header(place: Place, is_table: bool) -> bool:
    cells = filled(place.row)
    if _has_empty_corner(place):
        return True
    if len(cells) == 1:
        return _names_its_column(place, is_table)
    if place.is_underlined or has_text_above_numbers(place):
        return True
    if _reads_like_an_entry(place, is_table):  # but "Word,2019,2020" only seems to
        return is_table and names_words(place.row) and _is_unlike_words(place)
    if not is_table:
        return _is_unlike_words(place, at_least=len(cells))
    if len(cells) < 4 and count_usual_names(place.row) > 0:  # but "word,cold" may be two entries
        return not have_one_length(cell for row in (place.row, *place.below) for cell in row)
    return _is_unlike_words(place) or _has_name_out_of_place(place)


def _has_empty_corner(place: Place) -> bool:
    """pandas and R leave the cell above their row numbers empty."""
    return not place.row[0] and all(cell_at(row, 0).isdecimal() for row in place.below)


def _names_its_column(place: Place, is_table: bool) -> bool:
    """Whether a lone cell heads just the column below it. "Words" may be about several."""
    name = word_in(filled(place.row)[0])
    if name in UNNAMED:
        return is_table
    is_attached = len(place.below) > 1 and not place.has_gap_below
    return is_attached and name in WORD_NAMES - LIST_NAMES and is_title(place, is_table)


def _reads_like_an_entry(place: Place, is_table: bool) -> bool:
    """Whether the row has a number where the others do, or a meaning."""
    if any(is_number(cell) for cell, _ in cells_above(place, holds_numbers)):
        return True
    phrases = [cell.split() for cell in place.row if is_phrase(cell)]
    if not is_table:
        return bool(phrases)
    return any(len(words) > _LONGEST_NAME or words[0] in ARTICLES for words in phrases)


def _is_unlike_words(place: Place, at_least: int = 1) -> bool:
    """Whether all the cells above words have other capitals or, if several, none is a word."""
    above = cells_above(place, holds_words)
    have_other_capitals = all(has_other_capitals(cell, column) for cell, column in above)
    are_no_words = len(above) > 1 and not any(word_in(cell) for cell, _ in above)
    return len(above) >= at_least and (have_other_capitals or are_no_words)


def _has_name_out_of_place(place: Place) -> bool:
    """Whether a word such as "clue" stands above phrases, or above a few other values."""
    for cell, column in zip(place.row, place.columns, strict=False):
        if word_in(cell) in EVERYDAY_NAMES | COLUMN_NAMES:
            has_few_values = len(column) > 2 * len(set(column))
            if most(map(is_phrase, column)) or (has_few_values and cell not in column):
                return True
    return False
