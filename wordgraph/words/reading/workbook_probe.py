"""A look inside an .xlsx or .ods file, for two things that calamine does not tell.

One is its size, before memory is set aside for it. A small file can unpack to a great deal: it is
zipped, a text that many cells share is stored once, and one far cell makes a sheet as large as the
rectangle from A1 to that cell. The other is which formulas have no stored value, as when a program
wrote the file. calamine gives those as empty cells.
"""

import re
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

from ...errors import WordGraphError
from ...files import MAX_BYTES

MAX_CELLS = 10_000_000
"""In the rectangle from A1 to a sheet's last filled cell."""

Places = list[tuple[int, int]]
"""The rows and columns of some cells, counted from 1."""

_XLSX_CELL = rb'(?s)<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"([^<>]*)(?<!/)>(.*?)(?:</(?:\w+:)?c>|\Z)'
_XLSX_VALUE = rb"<(?:\w+:)?(?:v>([^<]+)|is>)"
_XLSX_FORMULA = rb"<(?:\w+:)?f\b"
_XLSX_SHARED_TEXT = rb"<(?:\w+:)?si\b"
_ODS_SHEET = rb"<table:table(?=[ >])"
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


class Probe:
    """calamine reads all of an .ods file as it opens it, but an .xlsx file a sheet at a time."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        parts = archive.infolist()
        check_size(sum(part.file_size for part in parts if "worksheets/" not in part.filename))
        self._is_ods = "content.xml" in archive.namelist()
        self._ods_formulas = _probe_ods(archive.read("content.xml")) if self._is_ods else {}

    def formulas_in(self, sheet: str) -> Places:
        """The sheet's formulas that have no stored value. A sheet that is too large is refused."""
        if self._is_ods:
            return self._ods_formulas.get(sheet, [])
        book = self._part("workbook.xml")
        links = ElementTree.fromstring(self._part("workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        ids = {
            element.get("name"): value
            for element in ElementTree.fromstring(book).iterfind(".//{*}sheet")
            for key, value in element.items()
            if key.endswith("}id")
        }
        xml = self._part(targets[ids[sheet]].removeprefix("/xl/").removeprefix("xl/"))
        texts = re.split(_XLSX_SHARED_TEXT, self._part("sharedStrings.xml"))[1:]
        return _probe_xlsx(xml, dict(enumerate(map(len, texts))), b"fullCalcOnLoad" in book)

    def _part(self, name: str) -> bytes:
        for part in self._archive.infolist():
            if part.filename.lower() in (f"xl/{name.lower()}", f"xl/_rels/{name.lower()}"):
                check_size(part.file_size)
                return self._archive.read(part)
        return b""


def _probe_xlsx(xml: bytes, text_sizes: dict[int, int], is_uncalculated: bool) -> Places:
    """Its cells have names such as B7, and point to shared texts by their numbers.

    In a workbook that `is_uncalculated`, 0 stands in for the value of a formula.
    """
    formulas = []
    rows = columns = size = 0
    for cell in re.finditer(_XLSX_CELL, xml):
        letters, digits, attributes, content = cell.groups()
        value = re.search(_XLSX_VALUE, content)
        place = int(digits), _column_number(letters)
        if re.search(_XLSX_FORMULA, content) and b't="str"' not in attributes:
            if value is None or (is_uncalculated and value[1] == b"0"):
                formulas.append(place)
        elif value is None:
            continue  # it has only a style
        elif b't="s"' in attributes and re.fullmatch(rb"\d{1,9}", value[1] or b""):
            size += text_sizes.get(int(value[1]), 0)
        rows, columns = max(rows, place[0]), max(columns, place[1])
    check_cells(rows, columns)
    check_size(size)
    return formulas


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _probe_ods(xml: bytes) -> dict[str, Places]:
    """Its rows and cells follow each other, and each says how many times it is repeated."""
    formulas: dict[str, Places] = {}
    size = 0
    for sheet in re.split(_ODS_SHEET, xml)[1:]:
        name = sheet.partition(b'table:name="')[2].partition(b'"')[0].decode(errors="replace")
        places = formulas.setdefault(unescape(name), [])
        rows = widest = 0
        for row in re.split(_ODS_ROW, sheet)[1:]:
            rows += _repeats(row)
            columns = 0
            for cell in re.split(_ODS_CELL, row)[1:]:
                columns += _repeats(cell)
                has_value = re.search(rb"office:(\w+-)?value=|<text:p", cell)
                if b"table:formula" in cell and not has_value:
                    places.append((rows, columns))
                if b"office:value" in cell or b"table:formula" in cell:
                    widest = max(widest, columns)
                    size += _repeats(row) * _repeats(cell) * len(cell)
                    check_cells(rows, widest)
    check_size(size)
    return formulas


def _repeats(element: bytes) -> int:
    match = re.match(_ODS_REPEATS, element)
    return int(match[1]) if match else 1
