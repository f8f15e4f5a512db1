"""A table: its titles, then perhaps a header, and the rest is the body."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, dropwhile, islice
from typing import Literal

from ..spelling import alphabetical, normalize
from .cells import (
    BULLET,
    RULE,
    SAMPLE,
    Column,
    Row,
    cell_at,
    columns_of,
    filled,
    has_word,
    holds_numbers,
    holds_words,
    is_number,
    is_text,
    most,
    printable,
    stripped,
    style_of,
    unwrap,
    word_in,
)
from .report import Guess

Certainty = Literal["certain", "likely", "doubtful"]

WORD_NAMES = frozenset(
    """word words wordlist vocabulary form wordform lemma headword term token entry ord ordlista
    uppslagsord grundform glosa glosor wort wörter wortliste begriff mot mots vocabulaire
    palabra palabras palavra parola woord sana słowo слово словарь kelime""".split()
)
"""What the column of words is usually called."""
_NAMES = WORD_NAMES.union(
    """id nr no index count freq frequency antal frekvens rank level length längd score pos class
    ordklass category kategori definition meaning translation betydelse översättning förklaring
    english swedish svenska engelska answer clue hint ledtråd front back example exempel note notes
    ortho phon phonemes transcription pronunciation ipa sampa""".split()
)
_MOST_TITLES = 10
_LONGEST_NAME = 3
"""In words. A longer cell is a meaning, and no column's name."""


@dataclass
class Table:
    format: str
    first: list[Row]
    """The first rows of the body, without spaces around their cells."""
    body: Iterable[Row]
    """All its rows, as they were cut. They are read as they are needed, and so only once."""
    header: Row = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    top_is: Certainty = "certain"
    """How well the file tells that its header is one or, without any, that its first row is not."""
    cut: str | None = None
    """Where the lines were cut. None if the file came in cells."""
    sheet: str | None = None
    key: str | None = None
    """The key of the JSON, or the name of the array, that the user has picked."""
    is_exact: bool = False
    """Whether a row is just an entry as it stands, perhaps with its number."""
    rating: str | None = None
    """What the numbers are, if the format tells. A greater one then marks a commoner word."""
    left_out: list[str] = field(default_factory=list)
    """Entries that the format rules out, and that are in no row."""
    more_lines: Iterable[str] = ()
    """The rest of a long list with an entry on each line, in blocks, which is much faster."""
    guesses: list[Guess] = field(default_factory=list)

    @cached_property
    def sample(self) -> list[Row]:
        """Those of the first rows that hold something."""
        return _entries(self.first)

    @cached_property
    def columns(self) -> list[Column]:
        return columns_of(self.sample)

    @cached_property
    def labels(self) -> list[str]:
        """What to call each column: its name in the header, or else its number from 1."""
        places = range(max(len(self.header), len(self.columns)))
        return [printable(unwrap(cell_at(self.header, i))) or str(i + 1) for i in places]


def plain_table(format: str, rows: Iterable[Row], header: Sequence[str] = ()) -> Table:
    """The table of rows that are known to be its body."""
    first, rest = _first_rows(rows)
    return Table(format, first, chain(first, rest), list(header))


def exact_table(format: str, entries: Iterable[str]) -> Table:
    """The table of a format that gives nothing but entries."""
    return replace(plain_table(format, ([entry] for entry in entries)), is_exact=True)


def table_of(
    format: str, rows: Iterable[Row], is_export: bool, column: str | None, verbatim: bool
) -> Table:
    """Find the titles and the header. `column` may be the user's name for one of its cells.

    A file that `is_export` has columns, and often a header. Any other is a list as people type it.
    """
    first, rest = _first_rows(rows)
    top = [_Place(first, i) for i, row in enumerate(first) if _is_filled(row)][:_MOST_TITLES]
    if not top:
        return plain_table(format, [])
    head = next((place for place in top if place.is_named_header(column)), None)
    as_header: Certainty | None = "certain"
    if head is None:
        head = next((place for place in top if not place.is_title(verbatim)), top[-1])
        as_header = head.as_header(is_export, verbatim)
    if as_header:
        body, header, top_is = first[head.index + 1 :], head.row, as_header
    else:
        head = top[0] if verbatim else head  # where anything may be an entry, no title is alone
        body, header, top_is = first[head.index :], [], head.as_entry(is_export, verbatim)
    return Table(format, body, chain(body, rest), header, _entries(first[: head.index]), top_is)


def _first_rows(rows: Iterable[Row]) -> tuple[list[Row], Iterator[Row]]:
    rest = dropwhile(lambda row: not any(row), rows)
    first = islice(rest, SAMPLE)
    return [[stripped(cell) for cell in row] for row in first], rest


def _is_filled(row: Row) -> bool:
    return any(row) and row != [RULE]


def _entries(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if _is_filled(row)]


class _Place:
    """One of the first rows, seen together with what is below it."""

    def __init__(self, rows: list[Row], index: int) -> None:
        self.index = index
        self._cut_row = rows[index]
        self._after = rows[index + 1 :]
        self._cells = filled(self._cut_row)
        self._names = [word_in(cell) for cell in self._cells]

    @cached_property
    def _below(self) -> list[Row]:
        return _entries(self._after)

    @cached_property
    def row(self) -> Row:
        """The row, moved a step to the right if it lacks a name above row numbers, as in R."""
        width = len(self._cut_row) + 1
        are_numbered = all(len(row) == width and row[0].isdecimal() for row in self._below)
        if self._below and are_numbered and not any(map(is_number, self._cells)):
            return ["", *self._cut_row] if any(row[-1] for row in self._below) else self._cut_row
        return self._cut_row

    @cached_property
    def _above(self) -> list[tuple[str, Column]]:
        """Each filled cell that has a filled column below it, with that column."""
        pairs = zip(self.row, columns_of(self._below), strict=False)
        return [(cell, column) for cell, column in pairs if cell and column]

    @cached_property
    def _above_numbers(self) -> list[str]:
        """The cells above columns of numbers, or of dates and the like."""
        return [cell for cell, column in self._above if not most(map(is_text, column))]

    def is_title(self, verbatim: bool) -> bool:
        """A lone cell above wider rows, a phrase with a capital, or a row that is set apart."""
        if not self._below or self._has_empty_corner():
            return False
        cell, *others = self._cells
        has_capital = style_of(cell) != "lower"
        if others:  # the first of two rows above numbers, or a phrase that was cut at its spaces
            is_unlike = len(self.row) != len(self._below[0])
            return self._is_above_header() or (has_capital and is_unlike and self._is_set_apart())
        if self._is_underlined() or (has_capital and self._is_set_apart()):
            return True
        if most(len(filled(row)) > 1 for row in self._below):
            return has_capital or not has_word(cell) or self._names[0] in _NAMES
        if re.match(BULLET, self._below[0][0]) and not re.match(BULLET, cell):
            return has_capital
        is_a_phrase = re.search(r"\s|:$|^[\d[]", cell) and not has_word(cell)
        return bool(is_a_phrase) and not (verbatim or cell.islower())

    def is_named_header(self, column: str | None) -> bool:
        """Whether it has the user's `column`, or a usual name and text above numbers."""
        if column and not column.isdecimal():
            return any(normalize(unwrap(cell)) == normalize(column) for cell in self._cells)
        has_name = len(self._cells) > 1 and not _NAMES.isdisjoint(self._names)
        return has_name and self._has_text_above_numbers() and not self._is_above_header()

    def as_header(self, is_export: bool, verbatim: bool) -> Certainty | None:
        """How sure it is that the row names the columns, or None if nothing says that it does."""
        if not self._below or (verbatim and not is_export):
            return None
        names = [name for name in self._names if name in _NAMES]
        if self._has_empty_corner():
            return "certain"
        if self._is_underlined() or self._has_text_above_numbers():
            return "certain" if names else "likely"
        if self._above_numbers:  # "Word,2019,2020" has numbers for names
            return (
                "doubtful"
                if self._names_the_words(is_export) and self._has_own_capitals()
                else None
            )
        if self._has_meaning() or re.match(BULLET, self._cells[0]):
            return None
        if len(names) > 1:
            return "certain"
        if self._names_the_words(is_export) or (is_export and names == self._names):
            return "likely"
        return "doubtful" if not verbatim and self._is_unlike_entries() else None

    def as_entry(self, is_export: bool, verbatim: bool) -> Certainty:
        """A first row is an entry if it has a number, or a cell that comes again below."""
        comes_again = any(cell in column for cell, column in self._above)
        if not self._below or self._above_numbers or (comes_again and self.row not in self._below):
            return "certain"
        is_odd = not verbatim and len(self._cells) == 1 and self._has_own_capitals()
        return "doubtful" if is_export or is_odd else "certain"

    def _names_the_words(self, is_export: bool) -> bool:
        """A usual name may be an entry too, if the words have one length or fill many columns."""
        if WORD_NAMES.isdisjoint(self._names) and self._cells != ['"x"']:  # R's own name is x
            return False
        if len(self._cells) == 1:
            return is_export or self._has_own_capitals() or not self._has_length_of_all()
        are_all_words = all(holds_words(column) for _, column in self._above)
        is_one_list = are_all_words and (len(self._cells) > 3 or self._has_length_of_all())
        return is_export and not is_one_list

    def _is_unlike_entries(self) -> bool:
        if len(self._cells) == 1:
            has_gap = not _is_filled(self._after[0])
            return self._has_own_capitals() and (has_gap or not self._may_be_a_name())
        above_words = [cell for cell, column in self._above if holds_words(column)]
        has_no_word = bool(above_words) and not any(map(has_word, above_words))
        return has_no_word or self._has_own_capitals()

    def _is_above_header(self) -> bool:
        """Whether both this row and the next have text where the columns have numbers."""
        next_row = _Place(self._below, 0)
        return self._has_text_above_numbers() and next_row._has_text_above_numbers()

    def _has_empty_corner(self) -> bool:
        """pandas and R leave the cell above their row numbers empty."""
        return not self.row[0] and all(row[0].isdecimal() for row in self._below)

    def _is_underlined(self) -> bool:
        return self._after[:1] == [[RULE]] and self._after[1:3].count([RULE]) == 0

    def _is_set_apart(self) -> bool:
        """Whether a blank row follows, though the entries have none between them."""
        are_filled = [_is_filled(row) for row in self._after]
        start = are_filled.index(True)
        return start > 0 and (len(self._below) == 1 or are_filled[start + 1])

    def _has_text_above_numbers(self) -> bool:
        names = self._above_numbers
        return bool(names) and all(is_text(name) or name == "#" for name in names)

    def _has_meaning(self) -> bool:
        return any(len(cell.split()) > _LONGEST_NAME for cell in self._cells)

    def _has_own_capitals(self) -> bool:
        """Whether each cell above text has capitals, in a way that no cell below it has."""
        if len(self._cells) == 1 and self._cells[0].isupper() and len(self._names[0]) <= 3:
            return False  # I and DNA always have them
        above_text = [(cell, column) for cell, column in self._above if not holds_numbers(column)]
        return bool(above_text) and all(
            _capitals(cell) != "lower" and _capitals(cell) not in map(_capitals, column)
            for cell, column in above_text
        )

    def _has_length_of_all(self) -> bool:
        words = filled(word_in(cell) for row in [self.row, *self._below] for cell in row)
        return len(set(map(len, words))) == 1

    def _may_be_a_name(self) -> bool:
        """A list of few words, of one length or in order may begin with a name such as Anna."""
        words = [word_in(filled(row)[0]) for row in self._below]
        is_sorted = len(words) > 3 and words in (sorted(words), alphabetical(words))
        return len(words) < 3 or is_sorted or self._has_length_of_all()


def _capitals(cell: str) -> str:
    """As `style_of`, but stimItem is a style of its own."""
    return "mixed" if style_of(cell) == "lower" and cell != cell.lower() else style_of(cell)
