"""What the user is told about a grid: each guess in its plan, and its first rows."""

from collections.abc import Iterable, Sequence

from ....wording import some
from ..cells import Row, cell_at, filled, is_gap, word_in
from ..entries import Harvest
from ..names import WORD_NAMES
from ..report import Layout, Preview
from .headings import doubtful_title
from .numbers import Meaning
from .plan import WITHOUT_COLUMNS, Grid, Plan

_ENTRIES_SHOWN = 5
_NAMED_IN_A_NOTE = 8


def say_guesses(
    grid: Grid,
    first_rows: Sequence[Row],
    body: Sequence[Row],
    plan: Plan,
    column: str | None,
    harvest: Harvest,
) -> None:
    """Say each choice in the plan that could change an answer. `body` has the first entries."""
    _say_what_was_left_above(first_rows, plan, grid, harvest)
    if plan.top.size == 0 and (title := doubtful_title(body)):
        harvest.say(f"{title!r} was taken for a word", "if it is a heading, put a blank line below")
    if column is None:
        _say_what_was_chosen(plan, grid, body, harvest)


def say_strays(strays: Iterable[str], harvest: Harvest) -> None:
    fix = "`format='text'` takes every word"
    harvest.say(f"left out as headings or labels: {listing(strays)}", fix)


def _say_what_was_left_above(
    first_rows: Sequence[Row], plan: Plan, grid: Grid, harvest: Harvest
) -> None:
    """Name each title and header that could have been an entry."""
    doubtful = []
    for index, row in enumerate(first_rows[: plan.top.size]):
        is_sure = plan.top.is_sure and index == plan.top.header_row
        is_title = len(filled(row)) == 1
        cells = row if is_title or plan.words is None else [cell_at(row, plan.words)]
        if not is_sure and any(map(word_in, cells)):
            doubtful.append(shown(row))
    if not doubtful:
        return
    taken = "was taken for a heading" if len(doubtful) == 1 else "were taken for headings"
    fix = "if not, add a header above"
    if grid.format in WITHOUT_COLUMNS:
        fix = f"`format={grid.format!r}` takes every line"
    harvest.say(f"{listing(doubtful)} {taken}", fix)


def _say_what_was_chosen(plan: Plan, grid: Grid, body: Sequence[Row], harvest: Harvest) -> None:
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


def shown(row: Sequence[str]) -> str:
    return ", ".join(filled(row))[:40]


def layout_of(grid: Grid, first_rows: Sequence[Row], plan: Plan, meaning: Meaning | None) -> Layout:
    titles = [row for row in first_rows[: plan.top.size] if not is_gap(row)]
    heading = plan.top.header or (filled(titles[-1]) if titles else ())
    has_columns = grid.format not in WITHOUT_COLUMNS
    column = "all" if plan.words is None else plan.labels[plan.words]
    if meaning is None:
        plan = plan._replace(numbers=None)
    rated_by = None
    if plan.numbers is not None:
        rated_by = f"the {meaning}"
        if has_columns:
            as_ranks = ", as ranks" if meaning == "ranks" else ""
            rated_by = f"the column {plan.labels[plan.numbers]}{as_ranks}"
    return Layout(
        grid.format,
        header=", ".join(heading) or None,
        column=column if has_columns else None,
        commonness_from=rated_by,
        preview=_preview(grid, first_rows, plan),
    )


def _preview(grid: Grid, first_rows: Sequence[Row], plan: Plan) -> Preview:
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
