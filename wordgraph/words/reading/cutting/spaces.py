"""What spaces mean in lines that have no other separator. There are four answers.

    entries        "ice cream" among single words    the lines stay whole
    records        "hen noun 3"                      each word is a column
    definitions    "HEN lays eggs"                   the first word is the entry
    running text   "hen owl emu"                     every word is an entry

They are tried in that order, and if none fits, the user is asked.
"""

from collections import Counter
from collections.abc import Sequence

from ..cells import (
    Row,
    are_one_list,
    columns_of,
    has_other_capitals,
    holds_numbers,
    is_number,
    is_phrase,
    most,
    nearly_all,
    style_of,
    word_in,
    words_in,
)
from ..grid.columns import describes_entries
from ..names import ARTICLES, has_usual_names, is_label_line
from . import cuts
from .cuts import Cut


def cut_at_spaces(lines: Sequence[str]) -> Cut | None:
    """The cut that fits, or None. A title stays whole, so that the grid can tell it apart."""
    title = lines[0] if _is_title(lines) else None
    body = [line for line in lines if line != title and not is_label_line(line)] or lines
    rows = [row for row in cuts.EVERY_WORD.rows(body) if row]
    if _are_entries(rows):
        return cuts.WHOLE_LINES
    spaced = list(cuts.SPACES.rows(body))
    if _are_records(spaced):
        width = _usual_width(spaced)  # in a wider row, such as "ice cream 5 12", is a phrase
        return cuts.sparing(cuts.SPACES, lambda line: _width(line) > width or line == title)
    if _are_definitions(rows):
        return cuts.sparing(cuts.FIRST_WORDS, lambda line: line == title)
    if are_one_list(rows) or _are_wrapped(rows):
        return cuts.sparing(cuts.EVERY_WORD, lambda line: line == title)
    return None


def _usual_width(rows: Sequence[Row]) -> int:
    """The median, which a title or a phrase does not move."""
    return sorted(map(len, rows))[len(rows) // 2]


def _width(line: str) -> int:
    return len(next(cuts.SPACES.rows([line])))


def _is_title(lines: Sequence[str]) -> bool:
    """Whether the first line begins with a capital, and is built unlike the others."""
    first, *others = lines
    if not others or style_of(first) == "lower" or has_usual_names(first.split()):
        return False
    if not is_phrase(first):
        return is_phrase(others[0])
    if _is_like_record(first, others[0]):
        return False
    first_word, *later_words = first.split()
    first_words = [line.split()[0] for line in others if line.split()]
    is_sentence = any(map(str.islower, later_words)) and not any(map(_has_lower_case, others))
    return is_sentence or has_other_capitals(first_word, first_words)


def _is_like_record(line: str, next_line: str) -> bool:
    """Whether the line is as wide as the next one, and has numbers in the same places."""
    are_numbers = [is_number(cell) for cell in line.split()]
    return any(are_numbers) and are_numbers == [is_number(cell) for cell in next_line.split()]


def _has_lower_case(line: str) -> bool:
    return any(map(str.islower, line.split()))


def _are_entries(rows: Sequence[Row]) -> bool:
    """Whether each line is one entry, and cutting its phrases would give few new words."""
    whole = {row[0] for row in rows if len(row) == 1}
    first_words = {row[0] for row in rows}
    has_one_phrase = [len(row) for row in rows] == [1, 2]  # too few lines to count
    return len(first_words) <= 1.5 * len(whole) or has_one_phrase


def _are_records(rows: Sequence[Row]) -> bool:
    """Whether the rows are equally wide, and have a header or a column of numbers."""
    width = _usual_width(rows)
    even = [row for row in rows if len(row) == width]
    has_fields = has_usual_names(rows[0]) or any(map(holds_numbers, columns_of(even)))
    return has_fields and nearly_all(len(row) == width for row in rows)


def _are_definitions(rows: Sequence[Row]) -> bool:
    """Whether something sets the first word apart: its capitals, a word class, or prose."""
    if nearly_all(row[0].isupper() and not "".join(row[1:]).isupper() for row in rows):
        return True
    second_words = [row[1] for row in rows if len(row) > 1]
    if describes_entries(second_words, rows):
        return True
    return _have_prose(rows) and not are_one_list(rows)


def _have_prose(rows: Sequence[Row]) -> bool:
    """A list does not repeat itself, but prose has small words that keep coming back."""
    later_words = Counter(words_in(cell for row in rows for cell in row[1:]))
    repeats = max(later_words.values(), default=0)
    have_articles = most(len(row) > 2 and word_in(row[1]) in ARTICLES for row in rows)
    return have_articles or repeats >= max(3, len(rows) / 10)


def _are_wrapped(rows: Sequence[Row]) -> bool:
    """Whether one list was broken into lines of several words: equally many, or many in all."""
    widths = [len(row) for row in rows[:-1]]
    are_even = len(widths) > 1 and len(set(widths)) == 1
    return (are_even or sum(widths) >= 30) and nearly_all(width > 2 for width in widths)
