"""From a grid to its words: find the top, choose the columns, and take the entries below.

Lines, counts, definitions, CSV, JSON records and workbooks all come here. Each step is made on the
first rows, and then holds for the whole file.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ...errors import WordGraphError
from ...wording import some
from .cells import Row, cell_at, filled, without_remark, word_in
from .columns import choices, entry_column, find_label, labels_of, number_column, word_column
from .entries import Harvest
from .headings import Top, doubtful_title, find_top, is_gap
from .names import WORD_NAMES
from .numbers import Meaning, add_rated
from .report import Layout, Preview
from .strays import Strays

FIRST_ROWS = 1000
_WITHOUT_COLUMNS = ("lines", "text", "counts", "definitions")
"""The formats that people type, and do not think of as columns."""
_ENTRIES_SHOWN = 5
_NAMED_IN_A_NOTE = 8


class Grid(NamedTuple):
    rows: Iterable[Row]
    format: str
    cut: str | None = None
    """Where the lines were cut. None if the file came in cells."""
    is_table: bool = True
    """Whether this is a kind of file that often has a header."""
    top: Top | None = None
    """What is above the entries, if that is known and need not be looked for."""


class _Plan(NamedTuple):
    """The results of the steps."""

    top: Top
    labels: list[str]
    words: int | None
    """The column of words, or None where every cell is one."""
    numbers: int | None

    @property
    def has_numbers_first(self) -> bool:
        return self.numbers is not None and self.words is not None and self.numbers < self.words


def add_grid(grid: Grid, column: str | None, harvest: Harvest) -> Layout:
    """Add the grid's words to the harvest. `column` is the one that the user has chosen."""
    rows = iter(grid.rows)
    first_rows = list(islice(rows, FIRST_ROWS))
    top = grid.top or find_top(first_rows, grid.is_table, column)
    below_top = first_rows[top.size :]
    mark = _all_as_entries if grid.top else Strays(below_top, top.header).mark
    body = [row for row, is_stray in mark(below_top) if not is_stray]
    if not body:
        return Layout(grid.format)

    plan = _choose_columns(grid, top, body, column)
    if grid.top is None:
        _say_what_was_left_above(first_rows, plan, grid, harvest)
        _say_if_title_was_kept(top, body, harvest)
        if column is None:
            _say_what_was_chosen(plan, grid, body, harvest)

    entry_rows = _without_strays(mark(chain(below_top, rows)), harvest)
    meaning = add_rated(
        _pairs(entry_rows, plan, grid, harvest),
        harvest,
        "" if plan.numbers is None else plan.labels[plan.numbers],
        before_words=plan.has_numbers_first,
        typed=grid.cut is not None,
    )
    return _layout(grid, first_rows, plan, meaning)


def _all_as_entries(rows: Iterable[Row]) -> Iterator[tuple[Row, bool]]:
    """Where the top is known, every filled row below it is an entry."""
    return ((row, False) for row in rows if not is_gap(row))


def _choose_columns(grid: Grid, top: Top, body: Sequence[Row], column: str | None) -> _Plan:
    labels = labels_of(top.header, body)
    words = _words_by_format(grid, top, body) if column is None else _named(column, labels)
    if words is None or grid.format == "definitions":
        return _Plan(top, labels, words, None)
    return _Plan(top, labels, words, number_column(top.header, body, words))


def _words_by_format(grid: Grid, top: Top, body: Sequence[Row]) -> int | None:
    if grid.format == "text":
        return None
    if grid.format in _WITHOUT_COLUMNS:
        return entry_column(body)
    return word_column(top.header, body)


def _named(column: str, labels: Sequence[str]) -> int:
    index = find_label(column, labels)
    if index is None:
        raise WordGraphError(f"there is no column {column!r}; {choices(labels)}")
    return index


def _without_strays(marked: Iterable[tuple[Row, bool]], harvest: Harvest) -> Iterator[Row]:
    strays: dict[str, None] = {}  # in order, and each once
    for row, is_stray in marked:
        if is_stray:
            harvest.skip([_shown(row)])
            strays[_shown(row)] = None
        else:
            yield row
    if strays:
        fix = "`format='text'` takes every word"
        harvest.say(f"left out as headings or labels: {listing(strays)}", fix)


def _pairs(
    rows: Iterable[Row], plan: _Plan, grid: Grid, harvest: Harvest
) -> Iterator[tuple[str, str]]:
    """Each entry, with the text of its number or "" if it has none."""
    for row in rows:
        if plan.words is None:
            yield from ((cell, "") for cell in row)
        elif plan.words >= len(row):
            harvest.skip([_shown(row)])
        else:
            entry = row[plan.words] if grid.format == "lines" else without_remark(row[plan.words])
            yield entry, "" if plan.numbers is None else cell_at(row, plan.numbers)


def _say_what_was_left_above(
    first_rows: Sequence[Row], plan: _Plan, grid: Grid, harvest: Harvest
) -> None:
    """Name each title and header that could have been an entry."""
    doubtful = []
    for index, row in enumerate(first_rows[: plan.top.size]):
        is_sure = plan.top.is_sure and index == plan.top.header_row
        is_title = len(filled(row)) == 1
        cells = row if is_title or plan.words is None else [cell_at(row, plan.words)]
        if not is_sure and any(map(word_in, cells)):
            doubtful.append(_shown(row))
    if not doubtful:
        return
    taken = "was taken for a heading" if len(doubtful) == 1 else "were taken for headings"
    fix = "if not, add a header above"
    if grid.format in _WITHOUT_COLUMNS:
        fix = f"`format={grid.format!r}` takes every line"
    harvest.say(f"{listing(doubtful)} {taken}", fix)


def _say_if_title_was_kept(top: Top, body: Sequence[Row], harvest: Harvest) -> None:
    if top.size == 0 and (title := doubtful_title(body)):
        harvest.say(f"{title!r} was taken for a word", "if it is a heading, put a blank line below")


def _say_what_was_chosen(plan: _Plan, grid: Grid, body: Sequence[Row], harvest: Harvest) -> None:
    """Say so if every cell was taken, or if a column was preferred to words on its left."""
    if plan.words is None:
        if grid.format != "text":
            harvest.say("the words were taken from every cell", "`column` picks one column")
        return
    label = plan.labels[plan.words]
    has_words_before = any(word_in(cell) for row in body for cell in row[: plan.words])
    if has_words_before and word_in(label) not in WORD_NAMES:
        harvest.say(f"the words were taken from the column {label}", "`column` picks another")


def listing(texts: Iterable[str]) -> str:
    """The first few texts in quotes, for a note."""
    return some([repr(text) for text in texts], _NAMED_IN_A_NOTE)


def _shown(row: Sequence[str]) -> str:
    return ", ".join(filled(row))[:40]


def _layout(grid: Grid, first_rows: Sequence[Row], plan: _Plan, meaning: Meaning | None) -> Layout:
    titles = [row for row in first_rows[: plan.top.size] if not is_gap(row)]
    heading = plan.top.header or (filled(titles[-1]) if titles else ())
    has_columns = grid.format not in _WITHOUT_COLUMNS
    column = "all" if plan.words is None else plan.labels[plan.words]
    rated_by = None
    if meaning and plan.numbers is not None:
        rated_by = f"the {meaning}"
        if has_columns:
            as_ranks = ", as ranks" if meaning == "ranks" else ""
            rated_by = f"the column {plan.labels[plan.numbers]}{as_ranks}"
    return Layout(
        grid.format,
        header=", ".join(heading) or None,
        column=column if has_columns else None,
        commonness_from=rated_by,
        preview=_preview(
            grid, first_rows, plan._replace(numbers=plan.numbers if meaning else None)
        ),
    )


def _preview(grid: Grid, first_rows: Sequence[Row], plan: _Plan) -> Preview:
    """The top and a few rows below it, without the blank ones."""
    top = plan.top
    above = [i for i in range(top.size) if not is_gap(first_rows[i])]
    rows = [top.header if i == top.header_row else first_rows[i] for i in above]
    rows += [row for row in first_rows[top.size :] if not is_gap(row)][:_ENTRIES_SHOWN]
    return Preview(
        grid.cut,
        rows=tuple(map(tuple, rows)),
        title_rows=tuple(place for place, i in enumerate(above) if i != top.header_row),
        header_row=None if top.header_row is None else above.index(top.header_row),
        word_columns=tuple(range(len(plan.labels))) if plan.words is None else (plan.words,),
        number_column=plan.numbers,
    )
