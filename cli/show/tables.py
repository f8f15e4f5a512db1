"""Tables as plain text, Markdown, LaTeX or CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal, get_args

from wordgraph.page.render import latex, markdown

Row = Sequence[object]
Style = Literal["markdown", "latex", "csv"]

STYLES = get_args(Style)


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
    rows = ((word, " ".join(neighbors)) for word, neighbors in adjacency.items())
    if style:
        return table(header, rows, style)
    return (f"{word}: {neighbors}".rstrip() for word, neighbors in rows)


def labelled(pairs: Sequence[tuple[str, object]]) -> Iterator[str]:
    """Lines of a label and a value, with the values under each other."""
    width = max(len(label) for label, _ in pairs) + 1
    return (f"{label + ':':{width}} {_shown(value)}" for label, value in pairs)


def _shown(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


def _text(header: Row, rows: Iterable[Row]) -> Iterator[str]:
    body = list(rows)
    columns = list(zip(header, *body, strict=True))
    widths = [max(len(_shown(cell)) for cell in set(column)) for column in columns]
    pads = [str.rjust if int in map(type, column) else str.ljust for column in columns]
    for row in (header, *body):
        cells = zip(pads, map(_shown, row), widths, strict=True)
        yield "  ".join(pad(cell, width) for pad, cell, width in cells).rstrip()


def _csv(header: Row, rows: Iterable[Row]) -> Iterator[str]:
    for row in chain([header], rows):
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(row)
        yield line.getvalue()


_STYLES: dict[str | None, Callable[[Row, Iterable[Row]], Iterator[str]]] = {
    None: _text,
    "markdown": markdown.table,
    "latex": latex.table,
    "csv": _csv,
}
