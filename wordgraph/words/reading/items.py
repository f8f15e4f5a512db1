"""A file of items, such as an experiment's words: each row is kept, with its word if it has one."""

from typing import NamedTuple

from ...errors import Question
from ...files import StrPath
from . import Reading
from .asking import choices, no_words, notes_on_top, question
from .cells import RULE, Row, cell_at, filled
from .columns import chosen_column, entries_in
from .entries import Harvest
from .lines import comments_in, lines_of
from .opening import opened, table_in
from .report import listing, shown
from .table import Table


class Items(NamedTuple):
    header: Row
    """Empty if the file has none."""
    rows: list[Row]
    """Those below it, down to the last filled one. In a list on one line, each cell is a row."""
    column: int
    """Where the words are in a row, counted from 0."""
    words: list[str | None]
    """Each row's word, or None if it has none."""
    notes: list[str]
    """What was guessed."""

    @property
    def skipped(self) -> list[str]:
        """What the rows without a word have instead. Blank ones do not count."""
        rows = (row for row, word in zip(self.rows, self.words, strict=True) if word is None)
        return filled((cell_at(row, self.column) or shown(row)).strip() for row in rows)


def read_items(source: StrPath, reading: Reading) -> Items:
    with opened(source, reading) as file:
        table = table_in(file, reading)
        if table.top_is == "doubtful" and reading.column is None:
            raise _ask_about_header(table)
        column = chosen_column(table, reading)
        rows = [row for row in table.body if row != [RULE]]
        rows += [[line] for block in table.more_lines for line in lines_of(block)]
        if column is None:
            rows = [[cell] for row in rows for cell in filled(row)]
        while rows and not "".join(rows[-1]).strip():
            rows.pop()
        entries = entries_in([cell_at(row, column or 0) for row in rows], table, reading)
        words = Harvest(spelling=reading.spelling).add(entries)
        if not any(words):
            raise no_words(table, reading)

    guesses = [*table.guesses, *notes_on_top(table, column, any_text=True)]
    notes = [reading.advised(*guess) for guess in guesses]
    has_lines = table.cut is not None and not reading.spelling.verbatim
    if has_lines and (comments := comments_in(file.text, table.separator)):
        notes.append(f"left out as comments: {listing(comments)}")
    header = [] if column is None else table.header
    return Items(header, rows, column or 0, [word or None for word in words], notes)


def _ask_about_header(table: Table) -> Question:
    """An item may be a made-up word, and so may look like any header."""
    first = table.header or table.sample[0]
    places = [place for place, cell in enumerate(first, 1) if cell]
    if table.header:  # it looks like one, so a number would not make it an item
        if_not = "put a header above it"
    else:
        if_not = f"give `column='{places[0]}'`" if len(places) == 1 else "give a column's number"
    fix = f"if it is, {choices(filled(first))}; if not, {if_not}"
    return question(table, f"{shown(first)!r} may be a header", fix)
