"""The limits on a workbook, checked before calamine sets memory aside for it.

A small file can unpack to a great deal in three ways. It is zipped. A text that many cells share
is stored once. And one far cell makes a sheet as large as the rectangle from A1 to that cell.
"""

import io
import re
from typing import TYPE_CHECKING

from ...errors import WordGraphError
from ...files import MAX_BYTES

if TYPE_CHECKING:
    from zipfile import ZipFile

MAX_CELLS = 10_000_000
"""In the rectangle from A1 to a sheet's last filled cell."""

_XLSX_CELL = rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>'  # one that is not empty
_XLSX_SHARED_TEXT = rb"<(?:\w+:)?si\b"
_XLSX_USE_OF_TEXT = rb't="s"[^<>]*>\s*<(?:\w+:)?v>(\d{1,9})<'
_ODS_SHEET = rb"<table:table[ >]"
_ODS_ROW = rb"<table:table-row(?=[ />])"
_ODS_CELL = rb"<table:(?:covered-)?table-cell"
_ODS_REPEATS = rb'[^>]*-repeated="(\d{1,18})"'


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        limit = f"the limit of {MAX_BYTES >> 20} MB"
        raise WordGraphError(f"the workbook unpacks to more than {limit}; use a part")


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        size = f"{rows:,} rows and {columns:,} columns, over the limit of {MAX_CELLS:,} cells"
        raise WordGraphError(f"a sheet spans {size}; copy the words to a new workbook")


def check_zipped(data: bytes) -> None:
    """Refuse an .xlsx or .ods file that would unpack to too much."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()))
        if "content.xml" in archive.namelist():
            _check_ods(archive.read("content.xml"))
        else:
            _check_xlsx(archive)


def _check_xlsx(archive: "ZipFile") -> None:
    """Its cells have names such as B7, and point to shared texts by their numbers."""
    sizes: dict[int, int] = {}
    for name in archive.namelist():
        if name.lower().endswith("sharedstrings.xml"):
            texts = re.split(_XLSX_SHARED_TEXT, archive.read(name))[1:]
            sizes = dict(enumerate(map(len, texts)))
    size = 0
    for name in archive.namelist():
        if name.endswith(".xml"):
            xml = archive.read(name)
            check_cells(*_xlsx_extent(xml))
            size += sum(sizes.get(int(use[1]), 0) for use in re.finditer(_XLSX_USE_OF_TEXT, xml))
    check_size(size)


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    """How many rows and columns it takes to reach all the filled cells."""
    rows = 0
    column_names = set()
    for cell in re.finditer(_XLSX_CELL, xml):
        column_names.add(cell[1])
        rows = max(rows, int(cell[2]))
    return rows, max(map(_column_number, column_names), default=0)


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _check_ods(xml: bytes) -> None:
    """Its rows and cells follow each other, and each says how many times it is repeated."""
    size = 0
    for sheet in re.split(_ODS_SHEET, xml)[1:]:
        rows = 0
        widest = 0
        for row in re.split(_ODS_ROW, sheet)[1:]:
            width, row_size = _ods_row(row)
            rows += _repeats(row)
            if width:
                widest = max(widest, width)
                size += _repeats(row) * row_size
                check_cells(rows, widest)
    check_size(size)


def _ods_row(row: bytes) -> tuple[int, int]:
    """How many columns it takes to reach the row's filled cells, and their size in bytes."""
    columns = 0
    width = 0
    size = 0
    for cell in re.split(_ODS_CELL, row)[1:]:
        columns += _repeats(cell)
        if b"office:value" in cell:
            width = columns
            size += _repeats(cell) * len(cell)
    return width, size


def _repeats(element: bytes) -> int:
    match = re.match(_ODS_REPEATS, element)
    return int(match[1]) if match else 1
