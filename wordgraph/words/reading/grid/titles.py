"""Is this row a title? A title is a row with one cell that something sets apart.

The more the cell looks like an entry, the more it takes:

    The cell                    is a title if
    any                         it is underlined, or stands above numbers
    no word, "Week 3"           it is a phrase with a capital, ends in a colon, or stands apart
    a usual name, "words"       the file is a table, or the word is unlike the others in any way
    another word, "Animals"     it has a capital and stands apart, or has capitals of its own

A cell stands apart if a gap follows it, or if all the rows below are wider. A name such as "freq"
then needs no capital.
"""

from ..cells import (
    Column,
    are_in_order,
    filled,
    has_other_capitals,
    have_one_length,
    holds_words,
    is_phrase,
    style_of,
    word_in,
)
from ..names import COUNT_NAMES, names_words
from .places import Place, has_text_above_numbers


def is_title(place: Place, is_table: bool) -> bool:
    if len(filled(place.row)) > 1:
        return False
    [cell] = filled(place.row)
    words = _first_words(place)
    if place.is_underlined or has_text_above_numbers(place):
        return True
    if not word_in(cell):
        is_sentence = is_phrase(cell) and cell != cell.lower()
        return is_sentence or cell.endswith(":") or _stands_apart(place)
    if names_words(place.row):
        return is_table or _stands_apart(place) or _is_unlike(cell, words)
    if (style_of(cell) != "lower" or word_in(cell) in COUNT_NAMES) and _stands_apart(place):
        return True
    return looks_like_title(place) and (place.has_gap_below or not _fits_in(cell, words))


def looks_like_title(place: Place) -> bool:
    """Whether a lone word has capitals of its own, as "Animals" has above cat, dog and owl."""
    cell, *other_cells = filled(place.row)
    words = _first_words(place)
    is_always_upper = style_of(cell) == "UPPER" and len(word_in(cell)) <= 3  # as I and BMI
    if other_cells or is_always_upper or len(words) < 3:
        return False
    styles = {style_of(word) for word in words}
    return len(styles) == 1 and style_of(cell) not in styles


def _stands_apart(place: Place) -> bool:
    has_own_gap = place.has_gap_below and not place.is_double_spaced
    return has_own_gap or all(len(filled(row)) > 1 for row in place.below)


def _is_unlike(cell: str, words: Column) -> bool:
    """Whether the cell differs from the words in capitals, or breaks their length or order."""
    with_it = [cell, *words]
    breaks_length = len(words) > 1 and have_one_length(words) and not have_one_length(with_it)
    breaks_order = are_in_order(words) and not are_in_order(with_it)
    return has_other_capitals(cell, words) or breaks_length or breaks_order


def _fits_in(cell: str, words: Column) -> bool:
    """Whether a word with capitals of its own may be an entry all the same."""
    with_it = [cell, *words]
    if have_one_length(with_it):
        return True
    if style_of(words[0]) == "UPPER":
        return False
    # A title is seldom in lower case, and a sorted list may begin with a name.
    return style_of(cell) == "lower" or are_in_order(with_it) or are_in_order(words)


def _first_words(place: Place) -> Column:
    """The first column of words below the row."""
    return next(filter(holds_words, place.columns), [])
