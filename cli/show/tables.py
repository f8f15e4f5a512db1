"""Tables as plain text, Markdown, LaTeX or CSV."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal

from wordgraph.csv_rows import csv_lines, is_formula
from wordgraph.page.render import latex, markdown
from wordgraph.wording import counted, side_by_side

Row = Sequence[object]
Style = Literal["markdown", "latex", "csv"]


def table(header: Row, rows: Iterable[Row], style: str | None = None) -> Iterator[str]:
    """The table's lines. As plain text, columns of numbers are aligned to the right."""
    return _STYLES[style](header, rows)


def matrix_table(words: Sequence[str], matrix: list[list[int]], style: str | None) -> Iterator[str]:
    return table(
        ["", *words], ([word, *row] for word, row in zip(words, matrix, strict=True)), style
    )


def adjacency_table(
    adjacency: Mapping[str, Sequence[str]], header: Row, style: str | None
) -> Iterator[str]:
    rows = ((word, side_by_side(neighbors)) for word, neighbors in adjacency.items())
    if style:
        return table(header, rows, style)
    return (f"{word}: {neighbors}".rstrip() for word, neighbors in rows)


def credit_lines(credit: str, style: str | None) -> list[str]:
    """What follows a table to say whose its words are. Plain text and CSV have no room for it."""
    if credit and style == "markdown":
        return ["", markdown.escaped(credit)]
    if credit and style == "latex":
        return [f"% {credit}"]
    return []


def notes_on_formulas(cells: Iterable[object]) -> Iterator[str]:
    """A note if CSV does not hold these cells just as they are."""
    if guarded := list(filter(is_formula, cells)):
        yield (
            f"the CSV has an apostrophe before {counted(len(guarded), 'word')} that a spreadsheet"
            f" would take for a formula, such as {guarded[0]}; JSON has none"
        )


def labelled(pairs: Sequence[tuple[str, object]]) -> Iterator[str]:
    """Lines of a label and a value, with the values under each other."""
    width = max(len(label) for label, _ in pairs) + 1
    return (f"{label + ':':{width}} {_shown(value)}" for label, value in pairs)


def _shown(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


def aligned(rows: Sequence[Sequence[str]], to_the_right: Sequence[bool]) -> Iterator[str]:
    """Lines with the cells in columns, each of which is aligned to the left or to the right."""
    widths = [max(map(_width, set(column))) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for cell, width, is_right in zip(row, widths, to_the_right, strict=True):
            room = " " * (width - _width(cell))
            cells.append(room + cell if is_right else cell + room)
        yield "  ".join(cells).rstrip()


def _width(text: str) -> int:
    """The columns that a terminal gives the text: two for 字, and none for a combining mark."""
    if text.isascii():
        return len(text)
    shown = [sign for sign in text if unicodedata.category(sign) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in shown)


def _text(header: Row, rows: Iterable[Row]) -> Iterator[str]:
    all_rows = [header, *rows]
    has_numbers = [int in map(type, column) for column in zip(*all_rows, strict=True)]
    return aligned([list(map(_shown, row)) for row in all_rows], has_numbers)


def _csv(header: Row, rows: Iterable[Row]) -> Iterator[str]:
    return csv_lines(chain([header], rows))


_STYLES: dict[str | None, Callable[[Row, Iterable[Row]], Iterator[str]]] = {
    None: _text,
    "markdown": markdown.table,
    "latex": latex.table,
    "csv": _csv,
}
