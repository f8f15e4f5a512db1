"""The sheets of an .xlsx, .xls or .ods workbook as rows of text, read by python-calamine."""

import io
from typing import TYPE_CHECKING, NamedTuple

from ...errors import WordGraphError
from ...files import plain_text
from .asking import find_label
from .cells import Row, Stored, Truth

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    formulas: list[str]
    """The cells, such as B7, that look empty because their formulas have no stored value."""


def is_workbook(data: bytes) -> bool:
    """Told by the names of the parts inside, since a text document is packed the same way."""
    if data.startswith(_ZIP):
        return b"xl/w" in data or b"opendocument.spreadsheet" in data
    return data.startswith(_OLD_OFFICE) and "ook\0".encode("utf-16-le") in data  # Workbook or Book


def read_sheets(data: bytes, wanted: str | None = None) -> list[Sheet]:
    """The sheet with this name or number from 1, or else all that are neither hidden nor empty."""
    import zlib
    from zipfile import BadZipFile, ZipFile

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    from .workbook_probe import Probe

    damage = (CalamineError, BadZipFile, zlib.error, OSError, EOFError, RuntimeError)
    try:
        probe = Probe(ZipFile(io.BytesIO(data))) if data.startswith(_ZIP) else None
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if wanted is None:
            about = workbook.sheets_metadata
            names = [each.name for each in about if each.visible == SheetVisibleEnum.Visible]
        else:
            names = workbook.sheet_names
            names = [names[find_label(wanted, names, "sheet", "`sheet`")]]
        sheets = []
        for name in names:
            formulas = probe.formulas_in(name) if probe else []
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            sheets.append(Sheet(name, _rows(sheet), [_place(*cell) for cell in formulas]))
    except OverflowError as error:
        cause = "a cell that is formatted as a time holds too large a number"
        raise WordGraphError(f"{cause}; format it as a number, or save as CSV") from error
    except (*damage, SyntaxError, KeyError) as error:  # the last two come from broken XML
        cause = "the workbook is damaged, or locked with a password"
        raise WordGraphError(f"{cause}; save it again, or as CSV") from error
    return [sheet for sheet in sheets if wanted or any(sheet.rows) or sheet.formulas]


def _rows(sheet: "CalamineSheet") -> list[Row]:
    from .workbook_probe import check_cells, check_size

    last_row, last_column = sheet.end or (0, 0)
    check_cells(last_row + 1, last_column + 1)  # an .xls file can be measured only now
    rows = []
    size = 0
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        is_blank = values.count("") == len(values)  # the quick way through a sparse sheet
        row = [] if is_blank else [_as_text(value, number, i) for i, value in enumerate(values, 1)]
        size += sum(map(len, row))
        check_size(size)
        rows.append(row if any(row) else [])
    return rows


def _as_text(value: object, row: int, column: int) -> str:
    """A cell as it was typed. A spreadsheet stores 3 as 3.0."""
    if isinstance(value, str):
        return plain_text(value).replace("\xa0", " ").strip()
    if isinstance(value, bool):
        truth = Truth(str(value).upper())
        truth.place = _place(row, column)
        return truth
    return Stored(int(value) if isinstance(value, float) and value.is_integer() else value)


def _place(row: int, column: int) -> str:
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"
