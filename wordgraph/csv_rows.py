"""Rows as CSV that is safe to open in a spreadsheet. All CSV is written here."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from types import SimpleNamespace

# An @ is left alone unless it could call a function, as many transcriptions begin with one.
_FORMULA = re.compile(r"[=+-].|@.*[(|]", re.DOTALL)
_NUMBER = re.compile(r"[+-][\d.,]+([eE][+-]?\d+)?%?")


def csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """A line for each row, with an apostrophe before what a spreadsheet would take for a formula.

    >>> list(csv_lines([["söt", "=1+1", "-ing", "@SUM(1)"], ["@baUt", "-0.5", "a,b", None]]))
    ["söt,'=1+1,'-ing,'@SUM(1)", '@baUt,-0.5,"a,b",']
    """
    # `writerow` returns what its file's `write` does, which here is the line itself.
    writer = csv.writer(SimpleNamespace(write=str))
    for row in rows:
        line = writer.writerow([f"'{cell}" if is_formula(cell) else cell for cell in row])
        yield line.removesuffix("\r\n")


def is_formula(cell: object) -> bool:
    return isinstance(cell, str) and bool(_FORMULA.match(cell)) and not _NUMBER.fullmatch(cell)
