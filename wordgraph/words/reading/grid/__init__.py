"""From a grid to its words. Lines, counts, definitions, CSV, JSON records and workbooks come here.

Each step is made on the first rows, and then holds for the whole file.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..cells import Row, cell_at, is_gap, without_remark
from ..entries import Harvest
from ..report import Layout
from .headings import find_top
from .numbers import add_rated
from .plan import Grid as Grid, Plan, choose_columns
from .strays import Strays
from .telling import layout_of, say_guesses, say_strays, shown

FIRST_ROWS = 1000


def add_grid(grid: Grid, column: str | None, harvest: Harvest) -> Layout:
    """Add the grid's words to the harvest. `column` is the one that the user has chosen."""
    rows = iter(grid.rows)
    first_rows = list(islice(rows, FIRST_ROWS))

    # 1. Find the titles and the header.
    top = grid.top or find_top(first_rows, grid.is_table, column)
    below_top = first_rows[top.size :]

    # 2. Tell the entries below them from stray rows, such as "Page 2".
    mark = _all_as_entries if grid.top else Strays(below_top, top.header).mark
    body = [row for row, is_stray in mark(below_top) if not is_stray]
    if not body:
        return Layout(grid.format)

    # 3. Choose the column of words, and that of their numbers.
    plan = choose_columns(grid, top, body, column)
    if grid.top is None:
        say_guesses(grid, first_rows, body, plan, column, harvest)

    # 4. Take those columns from every row of the file.
    entry_rows = _without_strays(mark(chain(below_top, rows)), harvest)
    meaning = add_rated(
        _pairs(entry_rows, plan, grid, harvest),
        harvest,
        "" if plan.numbers is None else plan.labels[plan.numbers],
        before_words=plan.has_numbers_first,
        typed=grid.cut is not None,
    )
    return layout_of(grid, first_rows, plan, meaning)


def _all_as_entries(rows: Iterable[Row]) -> Iterator[tuple[Row, bool]]:
    """Where the top is known, every filled row below it is an entry."""
    return ((row, False) for row in rows if not is_gap(row))


def _without_strays(marked: Iterable[tuple[Row, bool]], harvest: Harvest) -> Iterator[Row]:
    strays: dict[str, None] = {}  # in order, and each once
    for row, is_stray in marked:
        if is_stray:
            harvest.skip([shown(row)])
            strays[shown(row)] = None
        else:
            yield row
    if strays:
        say_strays(strays, harvest)


def _pairs(
    rows: Iterable[Row], plan: Plan, grid: Grid, harvest: Harvest
) -> Iterator[tuple[str, str]]:
    """Each entry, with the text of its number or "" if it has none."""
    keeps_remarks = grid.format == "lines" or harvest.spelling.verbatim
    for row in rows:
        if plan.words is None:
            yield from ((cell, "") for cell in row)
        elif plan.words >= len(row):
            harvest.skip([shown(row)])
        else:
            entry = row[plan.words] if keeps_remarks else without_remark(row[plan.words])
            yield entry, "" if plan.numbers is None else cell_at(row, plan.numbers)
