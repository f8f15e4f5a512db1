"""Tables: from delimited lines to rows, and from rows to entries."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, dropwhile, islice, zip_longest
from math import isclose

from ...errors import WordGraphError
from .columns import (
    Row,
    columns_of,
    commonness_column,
    find_column,
    is_header,
    is_title,
    without_remark,
    word_column,
)
from .entries import Parsed, batched, unwrap
from .lines import all_content, sample
from .numbers import as_number, thousands_signs

_SAMPLE_ROWS = 1000
_TOTALS = {"total", "totalt", "sum", "summa"}


def find_delimiter(lines: list[str]) -> str | None:
    """The sign that splits nearly every line after the title, the most evenly."""
    evenness = {}
    for sign in "\t;,|":
        body = list(dropwhile(lambda line: sign not in line, lines[:3])) + lines[3:]  # noqa: B023
        split = [line for line in body if sign in line]
        if len(split) * 2 > len(lines) - 2 and len(split) >= 0.9 * (len(body) - 1) and split:
            rows = list(_rows(iter(split), sign, strict=False))
            if any(len([cell for cell in row if cell.strip()]) > 1 for row in rows):
                evenness[sign] = max(Counter(map(len, rows)).values())
    return max(evenness, key=evenness.__getitem__, default=None)


def parse_csv(text: str, column: str | None) -> Parsed:
    some = sample(text)
    lines = (line for line in all_content(text) if not re.fullmatch("sep=.", line))
    if delimiter := find_delimiter(some):
        return parse_table(_rows(lines, delimiter), column, "csv")
    return parse_table((line.split() for line in lines), column, "csv")


def _rows(lines: Iterator[str], delimiter: str, strict: bool = True) -> Iterator[Row]:
    if delimiter in "\t|":  # such files seldom quote, and a stray quote must not swallow lines
        for line in lines:
            cells = line.split(delimiter)
            yield [*map(unwrap, cells)] if '"' in line else cells
        return
    try:
        ended = (line + "\n" for line in lines)
        yield from csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=strict)
    except csv.Error as error:
        raise WordGraphError(f"the CSV is broken ({error}); check its quotes") from error


def parse_table(
    rows: Iterator[Row], column: str | None, format: str, named: bool = False
) -> Parsed:
    """The entries of a table. If it is `named`, its first row is known to be a header."""
    body = [[cell.strip() for cell in row] for row in islice(rows, _SAMPLE_ROWS)]
    title = None
    while not named and len(body) > 1 and is_title(body, column):
        title = title or next(filter(None, body[0]), None)
        del body[0]
    has_header = bool(body) and (named or is_header(body, column))
    header = [unwrap(cell) for cell in body.pop(0)] if has_header else []
    if not body:
        return Parsed(format, [])
    columns = columns_of(body)
    columns += [[]] * (len(header) - len(columns))
    labels = [name or str(i + 1) for i, (name, _) in enumerate(zip_longest(header, columns))]
    shown = ", ".join(header) or title
    chosen = find_column(column, labels) if column else word_column(labels, columns, body)
    everything = chain(body, rows)
    if chosen is None:
        cells = ((cell, None) for row in everything for cell in row)
        return Parsed(format, batched(cells), shown, "all")
    counted, sign = commonness_column(labels, columns, chosen)
    source = (
        None if counted is None else f"the column {labels[counted]}" + ", as ranks" * (sign < 0)
    )
    thousands = "," if counted is None or format == "json" else thousands_signs(columns[counted])
    rated = _rated(everything, chosen, counted, sign, thousands)
    return Parsed(format, batched(rated), shown, labels[chosen], source)


def _rated(
    rows: Iterator[Row], words: int, numbers: int | None, sign: int, thousands: str
) -> Iterator[tuple[str, float | None]]:
    total = 0.0
    for i, row in enumerate(rows):
        if words < len(row):
            cell = row[numbers] if numbers is not None and numbers < len(row) else ""
            entry, number = without_remark(row[words]), as_number(cell, thousands) if cell else None
            if number and i > 1 and isclose(number, total) and entry.lower() in _TOTALS:
                entry = f"{entry} {cell}"  # a spreadsheet's sum: no word, so skipped and counted
            total += number or 0
            yield entry, number and sign * number
