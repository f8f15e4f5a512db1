"""Which column of a grid has the words, and which says how common they are."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from ....errors import WordGraphError
from ...spelling import normalize
from ..cells import (
    Column,
    Row,
    are_one_list,
    cell_at,
    columns_of,
    filled,
    have_one_length,
    holds_numbers,
    holds_words,
    is_phrase,
    most,
    nearly_all,
    printable,
    unwrap,
    word_in,
    words_in,
)
from ..names import WORD_CLASSES, WORD_NAMES, names_counts, names_ranks

_MOST_FIELDS = 5
"""A table of nothing but words that is wider than this is one list, and not records."""


def labels_of(header: Sequence[str], rows: Sequence[Row]) -> list[str]:
    """What to call each column: its name in the header, or else its number from 1."""
    width = max(map(len, [header, *rows]))
    names = (printable(unwrap(cell_at(header, index))) for index in range(width))
    return [name or str(number) for number, name in enumerate(names, 1)]


def choices(labels: Iterable[str], option: str = "`column`") -> str:
    shown = (" ".join(label.split())[:30] for label in islice(labels, 12))
    return f"give {option} one of {', '.join(shown)}"


def find_label(wanted: str, labels: Sequence[str]) -> int | None:
    """The place of the label that the user means, by its name or by its number from 1."""
    names = [normalize(label) for label in labels]
    numbers = [str(index + 1) for index in range(len(labels))]
    for known in (names, numbers):
        if normalize(wanted) in known:
            return known.index(normalize(wanted))
    return None


def word_column(header: Sequence[str], rows: Sequence[Row]) -> int | None:
    """The column of words, or None where every cell is a word. If it could be several, it asks.

    It is the column that is named for words, or else the only one whose words do not describe
    the others.
    """
    labels = labels_of(header, rows)
    columns = columns_of(rows)
    named = [i for i, cells in enumerate(columns) if _is_named_for_words(labels[i], cells)]
    if not header:
        columns = _without_overflow(columns, rows)
    candidates = named or _columns_of_entries(columns, rows)
    if not candidates:
        raise WordGraphError(f"no column holds words; {choices(labels)}")
    if len(candidates) == 1:
        return candidates[0]
    if not named and _is_all_one_list(header, rows):
        return None
    fix = f"{choices(labels[i] for i in candidates)}, or take them all with `format='text'`"
    raise WordGraphError(f"several columns hold words; {fix}")


def entry_column(rows: Sequence[Row]) -> int:
    """In typed lines, such as "hund - dog" or "1200 hund", the entry is the first text."""
    columns = columns_of(rows)
    return 1 if len(columns) > 1 and holds_numbers(columns[0]) else 0


def _is_named_for_words(label: str, column: Column) -> bool:
    return normalize(label) in WORD_NAMES and bool(column) and not holds_numbers(column)


def _without_overflow(columns: list[Column], rows: Sequence[Row]) -> list[Column]:
    """A meaning that has no quotes spills over into more cells: "cold,not warm, icy"."""
    width = min(map(len, rows))
    ends_in_meanings = width > 1 and most(map(is_phrase, columns[width - 1]))
    return columns[:width] if ends_in_meanings else columns


def _columns_of_entries(columns: Sequence[Column], rows: Sequence[Row]) -> list[int]:
    """The columns of words that do not describe the others, or all if each of them does."""
    of_words = [i for i, cells in enumerate(columns) if holds_words(cells)]
    of_entries = [i for i in of_words if not describes_entries(columns[i], rows, i == of_words[0])]
    return of_entries or of_words


def describes_entries(column: Column, rows: Sequence[Row], is_first: bool = False) -> bool:
    """Whether the column has word classes, a few words that keep repeating, or a lone remark.

    An entry may have a row for each of its meanings, so the first column must repeat more.
    """
    are_classes = nearly_all(word_in(cell.strip(".()")) in WORD_CLASSES for cell in column)
    is_lone = len(column) == 1 and len(rows) > 2
    repeats = 3 if is_first else 1.5
    return are_classes or is_lone or len(column) >= repeats * len(set(column))


def _is_all_one_list(header: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether the columns are only a way to fit one list on the page."""
    columns = [cells for cells in columns_of(rows) if cells]
    if len(rows) == 1:
        return not any(map(holds_numbers, columns))
    if not all(map(holds_words, columns)):
        return False
    is_ragged = len({len(row) for row in rows}) > 1
    is_too_wide = len(columns) > (2 if is_ragged else _MOST_FIELDS)
    return is_too_wide or are_one_list(rows) or _is_by_length(header, columns)


def _is_by_length(header: Sequence[str], columns: Sequence[Column]) -> bool:
    """Whether each column has its own length, and names such as "3 letters" or many rows."""
    names_lengths = nearly_all(re.search(r"\d", name) for name in filled(header))
    is_long = max(len(words_in(cells)) for cells in columns) > 4
    return (names_lengths or is_long) and all(map(have_one_length, columns))


def number_column(header: Sequence[str], rows: Sequence[Row], words: int) -> int | None:
    """The column that says how common the words in the column `words` are, if any does.

    That is the fullest one named for counts, or else for ranks, or else the only one without a
    name. Numbers before the words are more often an id, so those after them go first.
    """
    labels = labels_of(header, rows)
    columns = columns_of(rows)
    of_numbers = [i for i, cells in enumerate(columns) if holds_numbers(cells)]
    for is_named in (names_counts, names_ranks):
        if named := [i for i in of_numbers if is_named(labels[i])]:
            return max(named, key=lambda i: len(columns[i]))
    unnamed = [i for i in of_numbers if labels[i].isdecimal()]
    after = [i for i in unnamed if i > words]
    if after:
        return after[0] if len(after) == 1 else None
    is_row_index = bool(header) and unnamed == [0]  # pandas and R leave that without a name
    return unnamed[-1] if unnamed and not is_row_index else None
