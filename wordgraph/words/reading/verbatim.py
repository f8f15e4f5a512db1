"""Finding the entries of a verbatim list, such as one of transcriptions.

The usual steps go by what looks like a word, and here anything may be one. So the only evidence is
signs between cells, numbers, and the names of columns.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ...errors import WordGraphError
from .cells import NUMBER, RULE, Row, columns_of, holds_numbers, is_gap, nearly_all, tidy
from .cutting import cuts
from .entries import Harvest
from .grid import FIRST_ROWS, Grid, add_grid
from .grid.columns import choices, labels_of
from .grid.headings import Top, find_top
from .grid.telling import listing
from .names import WORD_NAMES
from .report import Layout
from .text import blocks

_NAMES = WORD_NAMES.union("ortho phon phonemes transcription pronunciation ipa sampa".split())
_COMMENT = r"""(?x) (^|\s) (\#|;;;) \s .*   # with a space, since "#at" may be an entry
    | ^;;;$ | ^\#(separator|html|\w+[ ]column): .*  # the first lines of CMUdict and of Anki"""


def add_verbatim_lines(
    text: str, suffix: str, format: str | None, column: str | None, harvest: Harvest
) -> Layout:
    """Add the entries of a text. If the user has named the `format`, no line has a comment."""
    lines = _lines_as_written(text)
    if format == "lines":
        rows = map(tidy, cuts.WHOLE_LINES.rows(lines))
        return add_grid(Grid(rows, format, cuts.WHOLE_LINES.where, top=Top()), None, harvest)
    if format is None:
        lines = _without_comments(lines, harvest)
    first_lines = list(islice(lines, FIRST_ROWS))
    filled_lines = [line for line in first_lines if line not in ("", RULE)]
    cut = _choose_cut(filled_lines, column, harvest.spelling.separator)
    is_table = cut.format == "csv" or column is not None or suffix in (".csv", ".tsv")
    rows = map(tidy, cut.rows(chain(first_lines, lines)))
    grid = Grid(rows, "csv" if is_table else cut.format, cut.where, is_table)
    return add_verbatim_grid(grid, column, harvest)


def add_verbatim_grid(grid: Grid, column: str | None, harvest: Harvest) -> Layout:
    rows = iter(grid.rows)
    first_rows = list(islice(rows, FIRST_ROWS))
    top = _find_header(first_rows, column) if grid.is_table else Top()
    if top.header and not top.is_sure:
        harvest.say(f"{', '.join(top.header)[:40]!r} was taken for a heading", "if not, add one")
    body = [row for row in first_rows[top.size :] if not is_gap(row)]
    if body and column is None:
        column = _only_column(labels_of(top.header, body), body)
    return add_grid(grid._replace(rows=chain(first_rows, rows), top=top), column, harvest)


def _lines_as_written(text: str) -> Iterator[str]:
    for block in blocks(text):
        for line in block.removesuffix("\n").split("\n"):
            is_drawn = RULE in line and not line.strip("-|: ")
            yield RULE if is_drawn else line.strip(" ")


def _without_comments(lines: Iterable[str], harvest: Harvest) -> Iterator[str]:
    """A comment could be an entry, or a part of one, and so the comments are named in a note."""
    comments = []
    for line in lines:
        if comment := re.search(_COMMENT, line):
            comments.append(comment[0].strip()[:40])
            yield line[: comment.start()].rstrip(" ")
        else:
            yield line
    if comments:
        fix = "`format='lines'` keeps them, and so does `format='csv'` in a table"
        harvest.say(f"left out as comments: {listing(comments)}", fix)


def _choose_cut(lines: Sequence[str], column: str | None, separator: str | None) -> cuts.Cut:
    """Spaces may be inside an entry, so they part only a count, or columns that were asked for."""
    for sign, cut in cuts.AT_SIGNS.items():
        if sign != separator and nearly_all(sign in line for line in lines):
            return cut
    if separator == " ":  # then a number at the end may be a letter, such as a tone
        return cuts.WHOLE_LINES if column is None else cuts.FIRST_SPACE
    if nearly_all(re.search(rf"\S +{NUMBER}$", line) for line in lines) and column is None:
        return cuts.LAST_SPACE
    return cuts.WHOLE_LINES if column is None else cuts.SPACES


def _find_header(rows: Sequence[Row], column: str | None) -> Top:
    """A title counts only above a header. A lone column's header must be a name that we know."""
    if len(columns_of(rows)) > 1:
        top = find_top(rows, column=column)
        if top.header_row is not None:
            return top
    first = next((index for index, row in enumerate(rows) if not is_gap(row)), None)
    if first is not None and _are_names(rows[first], column):
        return Top(first + 1, first, rows[first], is_sure=True)
    return Top()


def _are_names(cells: Iterable[str], column: str | None) -> bool:
    return all(cell == column or cell.lower() in _NAMES for cell in cells)


def _only_column(labels: Sequence[str], rows: Sequence[Row]) -> str:
    """The number of the one column that does not hold numbers. If there are several, it asks."""
    filled = {index: cells for index, cells in enumerate(columns_of(rows)) if cells}
    of_entries = [index for index in filled if not holds_numbers(filled[index])] or list(filled)
    if len(of_entries) > 1:
        fix = choices(labels[index] for index in of_entries)
        raise WordGraphError(f"several columns could hold the `verbatim` entries; {fix}")
    return str(of_entries[0] + 1)
