"""The questions and notes about a table that could be read in several ways."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...errors import Question, WordGraphError
from ..spelling import normalize
from . import Reading
from .cells import Row, filled, has_word, printable
from .cutting import TYPED_FORMATS
from .report import Guess, about_truths, listing, shown
from .table import Table

KEEP_ANY = "keep any entry with `verbatim`"


def question(table: Table, doubt: str, *fixes: str) -> Question:
    """The error for a table that can be read in several ways. It shows how the rows were cut."""
    rows = [table.header, *table.sample] if table.header else table.sample
    cut = " ".join(f"[{_cells_shown(row)}]" for row in rows[:3])
    return Question(f"{doubt}; the rows begin {cut}" if cut else doubt, *fixes)


def _cells_shown(row: Row) -> str:
    cells = [printable(cell if len(cell) <= 20 else f"{cell[:17]}...") for cell in row[:6]]
    return " | ".join(cells + ["..."] * (len(row) > 6))


def choices(labels: Iterable[str], option: str = "`column`") -> str:
    shown = (" ".join(printable(label).split())[:30] for label in islice(labels, 12))
    return f"give {option} one of {', '.join(shown)}"


def find_label(wanted: str, labels: Sequence[str], noun: str, option: str) -> int:
    """The place of the label that the user means, by its name or by its number from 1."""
    names = [normalize(label) for label in labels]
    numbers = [str(place + 1) for place in range(len(labels))]
    for known in (names, numbers):
        if normalize(wanted) in known:
            return known.index(normalize(wanted))
    raise WordGraphError(f"there is no {noun} {wanted!r}; {choices(labels, option)}")


def notes_on_top(table: Table, place: int | None, any_text: bool) -> Iterator[Guess]:
    """Name each title or header that could have been an entry, and the other way round.

    A row could be one if it has a word in the column `place`, or anything there if `any_text`.
    """

    def has_entry(row: Row) -> bool:
        cells = row if place is None or len(filled(row)) == 1 else row[place : place + 1]
        return any(cells) if any_text else any(map(has_word, cells))

    is_typed = table.format in TYPED_FORMATS
    above = table.titles if table.top_is == "certain" else [*table.titles, table.header]
    if above := list(filter(has_entry, above)):
        taken = "was taken for a heading" if len(above) == 1 else "were taken for headings"
        fix = f"`format={table.format!r}` takes every line" if is_typed else "if not, add a header"
        yield Guess(f"{listing(map(shown, above))} {taken}", fix)
    if table.top_is == "doubtful" and not table.header and has_entry(table.sample[0]):
        fix = "if it is a heading, remove it" if is_typed else "a header such as 'word' settles it"
        yield Guess(f"{shown(table.sample[0])!r} was taken for an entry", fix)


def no_words(table: Table, reading: Reading) -> Question:
    """The error for a table in which no word was found."""
    for note in about_truths(cell for column in table.columns for cell in column):
        return Question(*note)
    doubt = f"there are no words when it is read as {table.format}"
    if reading.spelling.verbatim:
        return question(table, doubt, "`format='lines'` takes every line")
    return question(table, doubt, "name another `format`", "pick another `column`", KEEP_ANY)
