"""Which of the first rows are titles, and which is the header.

A header names the columns, and so is unlike the cells below it:

    The sign                    as in         above             is
    the user's own `column`                                     certain
    nothing above row numbers   ,bird         0,hen             certain
    text above numbers          sana,määrä    kana,3            likely, and certain with a name
    a line under it             | sv | en |   |---|---|         the same
    a usual name                word,job      hen,lays eggs     the same
    capitals of its own         Bird,Job      hen,lays eggs     doubtful

Whatever is not certain gets a note.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from ..spelling import alphabetical, normalize
from .cells import (
    BULLET,
    RULE,
    Column,
    Row,
    columns_of,
    filled,
    has_word,
    holds_words,
    is_number,
    is_text,
    most,
    style_of,
    unwrap,
    word_in,
)
from .table import Certainty, Table, first_rows, is_filled, plain_table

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


def table_of(
    format: str, rows: Iterable[Row], is_export: bool, column: str | None, verbatim: bool
) -> Table:
    """Find the titles and the header. `column` may be the user's name for one of its cells.

    A file that `is_export` has columns, and often a header. Any other is a list as people type it.
    """
    first, rest = first_rows(rows)
    indices = [index for index, row in enumerate(first) if is_filled(row)]
    top = [_Top(first, index, is_export, verbatim) for index in indices[:_MOST_TITLES]]
    if not top:
        return plain_table(format, [])
    head = next((row for row in top if row.is_named_header(column)), None)
    as_header: Certainty | None = "certain"
    if head is None:
        head = next((row for row in top if not row.is_title()), top[-1])
        as_header = head.as_header()
    if as_header:
        body, header, top_is = first[head.index + 1 :], head.row, as_header
    else:
        head = top[0] if verbatim else head  # anything may be an entry, so a title needs a header
        body, header, top_is = first[head.index :], [], head.as_entry()
    titles = list(filter(is_filled, first[: head.index]))
    return Table(format, body, chain(body, rest), header, titles, top_is)


class _Top:
    """One of the first rows, seen together with what is below it."""

    def __init__(self, rows: list[Row], index: int, is_export: bool, verbatim: bool) -> None:
        self.index = index
        self._is_export = is_export
        self._verbatim = verbatim
        self._after = rows[index + 1 :]
        self._below = list(filter(is_filled, self._after))
        self._cells = filled(rows[index])
        self._names = _NAMES.intersection(map(word_in, self._cells))
        self.row = _with_corner(rows[index], self._below)

    @cached_property
    def _above(self) -> list[tuple[str, Column]]:
        """Each filled cell that has a filled column below it, with that column."""
        pairs = zip(self.row, columns_of(self._below), strict=False)
        return [(cell, column) for cell, column in pairs if cell and column]

    @cached_property
    def _above_numbers(self) -> list[str]:
        """The cells above columns of numbers, or of dates and the like."""
        return [cell for cell, column in self._above if not most(map(is_text, column))]

    def is_title(self) -> bool:
        """A row above the header, a lone cell above wider rows, a phrase, or a row set apart."""
        if not self._below or self._has_empty_corner():
            return False
        cell, *others = self._cells
        has_capital = style_of(cell) != "lower"
        if others:  # it may be a phrase that was cut at its spaces
            is_unlike = len(self.row) != len(self._below[0])
            return self._is_above_header() or (has_capital and is_unlike and self._is_set_apart())
        if self._is_underlined() or (has_capital and self._is_set_apart()):
            return True
        if most(len(filled(row)) > 1 or re.match(BULLET, row[0]) for row in self._below):
            is_no_entry = has_capital or bool(self._names) or not has_word(cell)
            return is_no_entry and not re.match(BULLET, cell)
        is_a_phrase = bool(re.search(r"\s|:$|^[\d[]", cell)) and not has_word(cell)
        return is_a_phrase and not (self._verbatim or cell.islower())

    def is_named_header(self, column: str | None) -> bool:
        """Whether it is the header for sure, whatever stands above it."""
        if column and not column.isdecimal():
            return any(normalize(unwrap(cell)) == normalize(column) for cell in self._cells)
        if len(self._cells) < 2 or not self._names:
            return False
        if not self._below:
            return len(self._names) == len(self._cells)
        is_upper_of_two = self._is_above_header() and bool(self._next_row()._names & WORD_NAMES)
        return self._has_text_above_numbers() and not is_upper_of_two

    def as_header(self) -> Certainty | None:
        """How sure it is that the row names the columns, or None if nothing says that it does."""
        if not self._below or (self._verbatim and not self._is_export):
            return None
        if self._has_empty_corner():
            return "certain"
        if self._is_underlined() or self._has_text_above_numbers():
            return "certain" if self._names else "likely"
        has_meaning = any(len(cell.split()) > _LONGEST_NAME for cell in self._cells)
        if self._above_numbers or has_meaning or re.match(BULLET, self._cells[0]):
            return None
        if len(self._names) > 1:
            return "certain"
        if self._has_a_telling_name():
            return "likely"
        return "doubtful" if self._is_unlike_entries() and not self._verbatim else None

    def as_entry(self) -> Certainty:
        """A first row is an entry if it has a number, or a cell that comes again below."""
        comes_again = any(cell in column for cell, column in self._above)
        has_number = bool(self._above_numbers) and not self._names  # unlike "Word,2019,2020"
        if not self._below or has_number or (comes_again and self.row not in self._below):
            return "certain"
        is_odd = len(self._cells) == 1 and self._has_own_capitals() and not self._verbatim
        return "doubtful" if self._is_export or is_odd else "certain"

    def _has_a_telling_name(self) -> bool:
        """A name may be an entry too, if all the words have its length, or fill many columns."""
        names_words = bool(self._names & WORD_NAMES) or self._cells == ['"x"']  # as R calls it
        if len(self._cells) > 1:
            are_all_words = all(holds_words(column) for _, column in self._above)
            is_one_list = are_all_words and (len(self._cells) > 3 or self._has_length_of_all())
            return self._is_export and names_words and not is_one_list
        if self._is_export:
            return names_words or bool(self._names)
        return names_words and (self._has_own_capitals() or not self._has_length_of_all())

    def _is_unlike_entries(self) -> bool:
        if len(self._cells) > 1:
            above_words = [cell for cell, column in self._above if holds_words(column)]
            has_no_word = bool(above_words) and not any(map(has_word, above_words))
            return has_no_word or self._has_own_capitals()
        # A list of few words, of one length or in order may begin with a name such as Anna.
        words = [word_in(filled(row)[0]) for row in self._below]
        is_sorted = len(words) > 3 and words in (sorted(words), alphabetical(words))
        may_be_a_name = len(words) < 3 or is_sorted or self._has_length_of_all()
        return self._has_own_capitals() and not may_be_a_name

    def _is_above_header(self) -> bool:
        return self._has_text_above_numbers() and self._next_row()._has_text_above_numbers()

    def _next_row(self) -> "_Top":
        return _Top(self._below, 0, self._is_export, self._verbatim)

    def _has_empty_corner(self) -> bool:
        """pandas and R leave the cell above their row numbers empty."""
        return not self.row[0] and all(row[0].isdecimal() for row in self._below)

    def _is_underlined(self) -> bool:
        return self._after[0] == [RULE] and [RULE] not in self._after[1:3]

    def _is_set_apart(self) -> bool:
        """Whether a blank row follows, though the entries have none between them."""
        start = self._after.index(self._below[0])
        return start > 0 and self._after[start : start + 2] == self._below[:2]

    def _has_text_above_numbers(self) -> bool:
        names = self._above_numbers
        return bool(names) and all(is_text(name) or name == "#" for name in names)

    def _has_own_capitals(self) -> bool:
        """Whether each cell has capitals, in a way that no cell below it has."""
        if len(self._cells) == 1 and self._cells[0].isupper() and len(self._cells[0]) <= 3:
            return False  # I and DNA always have them
        return bool(self._above) and all(
            _capitals(cell) != "lower" and _capitals(cell) not in map(_capitals, column)
            for cell, column in self._above
        )

    def _has_length_of_all(self) -> bool:
        words = filled(word_in(cell) for row in [self.row, *self._below] for cell in row)
        return len(set(map(len, words))) == 1


def _with_corner(row: Row, below: list[Row]) -> Row:
    """R writes no cell at all above its row numbers, so its header is a step to the left."""
    are_numbered = all(len(other) == len(row) + 1 and other[0].isdecimal() for other in below)
    if are_numbered and any(other[-1] for other in below) and not any(map(is_number, row)):
        return ["", *row]
    return row


def _capitals(cell: str) -> str:
    """As `style_of`, but stimItem is a style of its own."""
    return "mixed" if style_of(cell) == "lower" and cell != cell.lower() else style_of(cell)
