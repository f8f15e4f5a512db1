"""A sheet of an .xlsx, .xls or .ods workbook as rows of text, read by python-calamine."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ...errors import WordGraphError
from ...files import plain_text
from .cells import Row, columns_of, holds_words, tidy
from .grid.columns import choices, find_label
from .workbook_sizes import check_cells, check_size, check_zipped

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ROWS_STUDIED = 200


class Sheet(NamedTuple):
    name: str
    rows: list[Row]


def is_workbook(data: bytes) -> bool:
    """Told by the names of the parts inside, since a text document is packed the same way."""
    if data.startswith(_ZIP):
        return b"xl/w" in data or b"opendocument.spreadsheet" in data
    return data.startswith(_OLD_OFFICE) and "ook\0".encode("utf-16-le") in data  # Workbook or Book


def read_sheet(data: bytes, wanted: str | None) -> Sheet:
    """The sheet with this name or number from 1, or else the only one that holds words."""
    if wanted is None:
        return _only_one_with_words(read_sheets(data))
    with _opened(data) as workbook:
        names = workbook.sheet_names
        index = find_label(wanted, names)
        if index is None:
            raise WordGraphError(f"there is no sheet {wanted!r}; {choices(names, '`sheet`')}")
        return _sheet(workbook, names[index])


def read_sheets(data: bytes) -> list[Sheet]:
    """Every sheet that is neither hidden nor empty."""
    from python_calamine import SheetVisibleEnum

    with _opened(data) as workbook:
        sheets = [
            _sheet(workbook, about.name)
            for about in workbook.sheets_metadata
            if about.visible == SheetVisibleEnum.Visible
        ]
    return [sheet for sheet in sheets if any(sheet.rows)]


@contextmanager
def _opened(data: bytes) -> Iterator["CalamineWorkbook"]:
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(_ZIP):
            check_zipped(data)
        yield CalamineWorkbook.from_filelike(io.BytesIO(data))
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        RuntimeError,
    ) as error:
        cause = "the workbook is damaged, or locked with a password"
        raise WordGraphError(f"{cause}; save it again, or as CSV") from error


def _only_one_with_words(sheets: list[Sheet]) -> Sheet:
    candidates = [sheet for sheet in sheets if _holds_words(sheet)] or sheets
    if not candidates:
        raise WordGraphError("the workbook is empty; give one with a column of words")
    if len(candidates) > 1:
        names = (sheet.name for sheet in candidates)
        raise WordGraphError(f"several sheets hold words; {choices(names, '`sheet`')}")
    return candidates[0]


def _holds_words(sheet: Sheet) -> bool:
    rows = [row for row in sheet.rows if row][:_ROWS_STUDIED]
    return any(holds_words(column) for column in columns_of(rows))


def pasted_text(sheet: Sheet) -> str | None:
    """The lines of a sheet with a whole record in each cell, as when text was pasted into it."""
    has_one_column = all(len(row) <= 1 for row in sheet.rows)
    if has_one_column and not _holds_words(sheet):
        return "\n".join("".join(row) for row in sheet.rows)
    return None


def _sheet(workbook: "CalamineWorkbook", name: str) -> Sheet:
    sheet = workbook.get_sheet_by_name(name)
    last_row, last_column = sheet.end or (0, 0)
    check_cells(last_row + 1, last_column + 1)  # an .xls file can be measured only now
    rows = []
    size = 0
    for values in sheet.to_python(skip_empty_area=False):
        is_blank = values.count("") == len(values)  # the quick way through a sparse sheet
        row = [] if is_blank else tidy([_as_text(value) for value in values])
        size += sum(map(len, row))
        check_size(size)
        rows.append(row)
    return Sheet(name, rows)


def _as_text(value: object) -> str:
    """A cell as it was typed. A spreadsheet stores 3 as 3.0, and the word true as a truth value."""
    if isinstance(value, str):
        return plain_text(value).replace("\xa0", " ")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).lower()
