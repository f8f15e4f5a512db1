"""Which cut fits a file: of those that its lines show, the one that reaches words soonest.

In "cold: chilly, icy" both the colon and the comma give a column of words. The colon's comes
first on the line, so the colon it is. Spaces would cut any phrase, and are tried last.
"""

import re
from collections import Counter
from collections.abc import Sequence

from ...errors import WordGraphError
from . import cuts
from .cells import (
    Row,
    are_one_list,
    columns_of,
    filled,
    has_other_capitals,
    holds_numbers,
    holds_words,
    is_number,
    is_phrase,
    most,
    nearly_all,
    style_of,
    without_bullet,
    word_in,
    words_in,
)
from .columns import describes_entries
from .cuts import Cut
from .names import ARTICLES, LABELS, has_usual_names

Lines = Sequence[str]

_SIGNS = {"\t": cuts.TABS, ";": cuts.SEMICOLONS, ",": cuts.COMMAS, "|": cuts.BARS}


def choose_cut(lines: Lines) -> Cut | None:
    """The cut for a file with these filled lines, or None if the evidence is split."""
    shown = [*_signs_in(lines), *_halves_in(lines)]
    letters = {cut: _letters_before_words(cut, lines) for cut in shown}
    with_words = {cut: count for cut, count in letters.items() if count is not None}
    if with_words:
        return min(with_words, key=with_words.__getitem__)  # of equals, the first
    return next(iter(_signs_in(lines)), None) or _cut_at_spaces(lines)


def cut_into_columns(lines: Lines) -> Cut:
    """The cut for a file that is known to have columns."""
    cut = choose_cut(lines)
    if cut is None or cut.format == "text" or cut.where == cuts.FIRST_WORDS.where:
        return cuts.SPACES
    return cut


def cut_for_format(format: str, lines: Lines) -> Cut:
    """The cut for a file whose format the user has named."""
    if format == "csv":
        return cut_into_columns(lines)
    if format == "counts":
        return max(cuts.BEFORE_COUNTS, cuts.AFTER_COUNTS, key=lambda cut: _lines_cut(cut, lines))
    if format == "definitions":
        marked = [cut for cut in _halves_in(lines) if cut.format == "definitions"]
        with_words = [cut for cut in marked if _letters_before_words(cut, lines) == 0]
        phrases = [line for line in lines if len(line.split()) > 1]
        if with_words and 2 * _lines_cut(with_words[0], lines) >= len(phrases):
            return with_words[0]
        return cuts.FIRST_WORDS
    return cuts.EVERY_WORD if format == "text" else cuts.WHOLE_LINES


def _is_usual(count: int, lines: Lines, share: float) -> bool:
    """Whether so many lines are a share of all. One odd line among several decides nothing."""
    return count >= share * len(lines) and (count > 1 or len(lines) <= 2)


def _signs_in(lines: Lines) -> list[Cut]:
    """The cuts between signs that at least half of the lines show."""
    found = []
    for sign, cut in _SIGNS.items():
        separated = [line for line in lines if _is_separated(line, sign)]
        is_inside = any(sign in line.rstrip(",; \t") for line in separated)
        if is_inside and _is_usual(len(separated), lines, 1 / 2):
            found.append(cut)
    return found


def _is_separated(line: str, sign: str) -> bool:
    """Whether the sign stands between cells. It does not in "1,5" or in "a thin, long rope"."""
    if sign not in line:
        return False
    if sign not in ",;":
        return True
    is_punctuation = re.match(rf'[^"\s{sign}]+ [^{sign}]+{sign} ', without_bullet(line))
    return not is_punctuation and sign in re.sub(r"(?<=\d),(?=\d)", "", line)


def _halves_in(lines: Lines) -> list[Cut]:
    """The cuts in two that the lines show.

    A number or a colon can be part of an entry ("catch 22", "tv:n"), so those must be usual. A
    spaced dash or a bracket never is, so one will do.
    """
    lines = [line for line in lines if not _is_label(line)] or lines
    found = [
        cut
        for cut in (cuts.BEFORE_COUNTS, cuts.AFTER_COUNTS)
        if _is_usual(_lines_cut(cut, lines), lines, 1 / 3)
    ]
    with_colons = [line for line in lines if re.match(r"[^\s:=]+[:=].", without_bullet(line))]
    if with_colons and _is_usual(len(with_colons), lines, 1 / 2):
        found.append(cuts.COLONS)
    if _lines_cut(cuts.DASHES, lines) > 0:
        found.append(cuts.DASHES)
    return found


def _is_label(line: str) -> bool:
    """Such as "Page 2", which says nothing about how the entries are written."""
    first, space, _ = line.partition(" ")
    return bool(space) and first.istitle() and first.lower() in LABELS


def _lines_cut(cut: Cut, lines: Lines) -> int:
    """How many of the lines the cut makes several cells of. Letters alone are never cut."""
    rows = cut.rows(line for line in lines if not line.isalpha())
    return len([row for row in rows if len(filled(row)) > 1])


def _letters_before_words(cut: Cut, lines: Lines) -> int | None:
    """How many letters the cut leaves to the left of its first column of words, if it has one."""
    letters = 0
    for column in columns_of(_readable_rows(cut, lines)):
        if holds_words(column):
            return letters
        if not holds_numbers(column):
            letters += len(re.findall(r"[^\W\d_]", "".join(column)))
    return None


def _readable_rows(cut: Cut, lines: Lines) -> list[Row]:
    """The rows up to a quote that is never closed, as where a sample ends inside a cell."""
    rows = []
    try:
        for row in cut.rows(lines):
            rows.append(cuts.tidy(row))
    except WordGraphError:
        pass
    return rows


def _cut_at_spaces(lines: Lines) -> Cut | None:
    """What spaces mean in lines that have no other separator."""
    title = lines[0] if _is_title(lines) else None
    body = [line for line in lines if line != title and not _is_label(line)] or lines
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


def _is_title(lines: Lines) -> bool:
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
    is_over_words = not any(map(is_phrase, others)) and len(others) > 1
    is_sentence = any(map(str.islower, later_words)) and not any(map(_has_lower_case, others))
    return is_over_words or is_sentence or has_other_capitals(first_word, first_words)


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
