"""Which column of a table has the words. Where it could be several, the reader asks."""

import re
from collections import Counter
from collections.abc import Sequence

from . import Reading
from .asking import KEEP_ANY, choices, find_label, question
from .cells import (
    BULLET,
    Column,
    Truth,
    cell_at,
    filled,
    has_word,
    holds_numbers,
    is_text,
    most,
    style_of,
    without_remarks,
    word_in,
)
from .cutting import TYPED_FORMATS
from .headings import WORD_NAMES
from .report import Guess, about_truths, shown
from .table import Table

_LABELS = frozenset("page sida source källa note author date chapter week".split())
"""Words that open a line about the list, such as "Page 2" or "Source: the web"."""
_TAKE_ALL = "take them all with `format='text'`"


def chosen_column(table: Table, reading: Reading) -> int | None:
    """The column of words. None stands for every cell, as in a list that is written on one line."""
    if table.is_exact or not table.sample:
        return 0
    if reading.column is not None and table.key is None:
        return find_label(reading.column, table.labels, "column", "`column`")
    if reading.format == "text":
        return None
    place = _word_column(table, reading.spelling.verbatim)
    if place is None:
        if not table.header:
            table.guesses.append(Guess("every word of the line was taken", "`column` picks one"))
    elif reading.format not in TYPED_FORMATS and not reading.spelling.verbatim:
        _refuse_headings(table, place, reading)
    return place


def entries_in(cells: list[str], table: Table, reading: Reading) -> list[str]:
    """What the cells of the chosen column hold, without any remarks. Truth values are left out."""
    if table.sheet is not None:
        table.guesses += about_truths(cells)
        table.left_out += [cell for cell in cells if isinstance(cell, Truth)]
        cells = ["" if isinstance(cell, Truth) else cell for cell in cells]
    return cells if table.is_exact or reading.spelling.verbatim else without_remarks(cells)


def _word_column(table: Table, verbatim: bool) -> int | None:
    """The column that is named for words, or else the first of text if no other could be meant."""
    used = [place for place, cells in enumerate(table.columns) if cells]
    texts = [place for place in used if _holds_text(table.columns[place], verbatim)] or used
    if not verbatim and (_is_one_line(table, texts) or _has_a_column_for_each_length(table)):
        return None
    if table.format == "text":
        first = "take the first with `format='definitions'`"
        fixes = _TAKE_ALL, first, "pick one with `column`", "skip phrases with `format='lines'`"
        raise question(table, "the lines have several words", *fixes)
    named = [place for place, name in enumerate(table.labels) if word_in(name) in WORD_NAMES]
    if named and not set(named) & set(used):
        doubt = f"the column {table.labels[named[0]]} is empty"
        raise question(table, doubt, choices(table.labels[place] for place in used))
    if len(used) == 1 or table.format in ("counts", "definitions"):
        return texts[0]

    named = [place for place in named if place in texts and not verbatim]
    likely = [place for place in texts if _could_be_the_words(table.columns[place], verbatim)]
    candidates = [place for place in named if place in likely]
    candidates = candidates or sorted({*(named or texts[:1]), *likely})
    if len(candidates) > 1:
        fix = choices(table.labels[place] for place in candidates)
        raise question(table, "several columns could hold the words", fix, _TAKE_ALL)
    if not (named or verbatim or _has_some_words(table.columns[texts[0]])):
        fix = choices(table.labels)
        raise question(table, "no column holds words", fix, "name a `format`", KEEP_ANY)
    return candidates[0]


def _holds_text(column: Column, verbatim: bool) -> bool:
    """Dates and truth values are no text, though a verbatim entry needs no letter."""
    if most(isinstance(cell, Truth) for cell in column):
        return False
    return not holds_numbers(column) if verbatim else most(map(is_text, column))


def _has_some_words(column: Column) -> bool:
    return 4 * sum(map(has_word, column)) >= len(column)


def _could_be_the_words(column: Column, verbatim: bool) -> bool:
    """It has some words, and is no column of a few classes such as noun and verb."""
    if verbatim:
        return True
    words = [cell for cell in column if has_word(cell)]
    return _has_some_words(column) and 2 * len(set(words)) > len(words)


def _is_one_line(table: Table, texts: Sequence[int]) -> bool:
    if len(table.sample) > 1 or table.header or table.format == "definitions":
        return False
    return len(texts) > 1 and most(map(has_word, filled(table.sample[0])))


def _has_a_column_for_each_length(table: Table) -> bool:
    """Whether the header gives the length of each column's words, as "3 letters" does."""
    lengths = [re.findall(r"\d+", name) for name in table.header]
    return len(lengths) == len(table.columns) > 1 and all(
        most([str(len(cell))] == length for cell in column)
        for length, column in zip(lengths, table.columns, strict=True)
    )


def _refuse_headings(table: Table, place: int, reading: Reading) -> None:
    """Ask about a word among the entries that may head a section, or open a line such as Page 2."""
    entries = filled(cell_at(row, place) for row in table.sample)
    styles = Counter(map(style_of, entries))
    may_pass_for_names = "format" in reading.options and 2 * styles["lower"] > len(entries)
    if may_pass_for_names and reading.skip_names:
        return
    have_bullets = most(re.match(BULLET, entry) for entry in entries)
    are_wide = most(len(filled(row)) > 1 for row in table.sample)
    with_capitals = {word_in(entry) for entry in entries if style_of(entry) != "lower"}
    only_labels_have_capitals = with_capitals <= _LABELS
    rows = table.first
    for above, row, below in zip(rows, rows[1:], rows[2:] + rows[-1:], strict=False):
        cell = cell_at(row, place)
        if style_of(cell) == "lower" or not word_in(cell) or re.match(BULLET, cell):
            continue
        if len(filled(row)) > 1:
            stands_out = only_labels_have_capitals
        else:
            stands_out = are_wide or (not any(above) and any(below))
        if have_bullets or (stands_out and 2 * styles[style_of(cell)] < len(entries)):
            is_typed = table.format in TYPED_FORMATS
            keep = f"`format={table.format!r}`" if is_typed else f"`column='{place + 1}'`"
            doubt = f"{shown(row)!r} may be a heading among the entries"
            skip = "skip all with capitals with `skip_names`" if may_pass_for_names else "remove it"
            raise question(table, doubt, skip, f"keep it with {keep}")
