"""Which cut fits a file: of those that its lines show, the one that reaches words soonest.

In "cold: chilly, icy" both the colon and the comma give a column of words. The colon's comes
first on the line, so the colon it is. Spaces would cut any phrase, and are tried last.
"""

import re
from collections.abc import Sequence

from ....errors import WordGraphError
from ..cells import (
    Row,
    columns_of,
    filled,
    holds_numbers,
    holds_words,
    tidy,
    without_bullet,
)
from ..names import is_label_line
from . import cuts
from .cuts import Cut
from .spaces import cut_at_spaces

Lines = Sequence[str]


def choose_cut(lines: Lines) -> Cut | None:
    """The cut for a file with these filled lines, or None if the evidence is split."""
    signs = _signs_in(lines)
    shown = [*signs, *_halves_in(lines)]
    letters = {cut: _letters_before_words(cut, lines) for cut in shown}
    with_words = {cut: count for cut, count in letters.items() if count is not None}
    if with_words:
        return min(with_words, key=with_words.__getitem__)  # of equals, the first
    return signs[0] if signs else cut_at_spaces(lines)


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
    for sign, cut in cuts.AT_SIGNS.items():
        separated = [line for line in lines if _is_separated(line, sign)]
        is_inside = any(sign in line.rstrip(",; \t") for line in separated)
        if is_inside and _is_usual(len(separated), lines, 1 / 2):
            found.append(cut)
    return found


def _is_separated(line: str, sign: str) -> bool:
    """Whether the sign stands between cells.

    It does not in quotes, nor in 1,5, nor as the punctuation of a thin, long rope.
    """
    line = re.sub(r'"[^"]*"', '""', line)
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
    lines = [line for line in lines if not is_label_line(line)] or lines
    found = [
        cut
        for cut in (cuts.BEFORE_COUNTS, cuts.AFTER_COUNTS)
        if _is_usual(_lines_cut(cut, lines), lines, 1 / 3)
    ]
    with_colons = [line for line in lines if re.match(r"[^\s:=]+[:=].", without_bullet(line))]
    if _is_usual(len(with_colons), lines, 1 / 2):
        found.append(cuts.COLONS)
    if _lines_cut(cuts.DASHES, lines) > 0:
        found.append(cuts.DASHES)
    return found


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
            rows.append(tidy(row))
    except WordGraphError:
        pass
    return rows
