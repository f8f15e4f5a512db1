"""From a file to its table, whatever its format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...errors import Question, WordGraphError
from ...files import StrPath, decode, display_name, errors_naming, read_bytes
from ...wording import some
from . import Reading, affix_file
from .asking import choices
from .cells import SAMPLE, Truth, columns_of, holds_words
from .cutting import TYPED_FORMATS, cut_text
from .formats import own_format
from .formats.hunspell import Affixes, stems_in
from .formats.knuth import knuths_table
from .headings import table_of
from .lines import without_long_comments, without_verbatim_comments
from .report import Guess, listing
from .table import Table, plain_table
from .workbooks import Sheet, is_workbook, read_sheets


class File(NamedTuple):
    """A file's text, or its sheets if it is a workbook."""

    source: StrPath
    encoding: str
    gzipped: bool
    text: str = ""
    sheets: list[Sheet] | None = None


@contextmanager
def opened(source: StrPath, reading: Reading) -> Iterator[File]:
    """Any error in the block gets the file's name, and advises only options that the file has."""
    name = display_name(source)
    data, gzipped = read_bytes(source, reading.max_bytes)
    with _advising(reading):
        if is_workbook(data):
            with errors_naming(name):
                file = File(source, "utf-8", gzipped, sheets=read_sheets(data, reading.sheet))
        elif reading.sheet is not None:
            raise WordGraphError(f"{name} is no workbook; leave out `sheet`")
        else:
            encoding = reading.encoding or Affixes(affix_file(source)).encoding
            text, encoding = decode(data, name, encoding)
            file = File(source, encoding, gzipped, text)
    del data  # a huge list should not be in memory twice
    with errors_naming(name), _advising(reading):
        if reading.column is None:  # another column would pass for the words, or a cell for empty
            for note in _about_formulas(file.sheets or []):
                raise Question(*note, "pick a `column`")
        yield file


@contextmanager
def _advising(reading: Reading) -> Iterator[None]:
    try:
        yield
    except Question as question:
        raise WordGraphError(reading.advised(question.doubt, *question.fixes)) from question


def table_in(file: File, reading: Reading) -> Table:
    if reading.column is not None and reading.format not in (None, "csv", "json", "source"):
        raise WordGraphError(f"the format {reading.format} has no columns; leave out `column`")
    if file.sheets is not None:
        sheet = _sheet_with_words(file.sheets)
        table = _table_of_sheet(sheet, reading)
        table.sheet = sheet.name
        table.guesses += _about_formulas([sheet])
        return table
    if not file.text or file.text.isspace():
        raise WordGraphError("the file is empty; give a list with one word a line")

    text = without_long_comments(file.text.replace("\xa0", " "))
    suffix = Path(str(file.source).lower().removesuffix(".gz")).suffix
    format = reading.format or own_format(text, suffix, reading.spelling.verbatim)
    if format in ("json", "source"):
        from .formats.json_lists import json_table, source_table  # few lists need json

        if format == "json":
            return json_table(text, reading.column, reading.spelling.verbatim)
        return source_table(text, reading.column)
    if format == "hunspell" and reading.column is None:
        return stems_in(text, Affixes(affix_file(file.source)))
    if format == "knuth" and reading.column is None:
        return knuths_table(text)
    return _table_of_text(text, suffix in (".csv", ".tsv"), reading)


def _table_of_text(text: str, is_export: bool, reading: Reading) -> Table:
    format, column, verbatim = reading.format, reading.column, reading.spelling.verbatim
    comments: list[str] = []
    if verbatim and format is None:
        text, comments = without_verbatim_comments(text)
    cut, rows, more_lines = cut_text(text, format, column is not None, reading.spelling)
    if format is not None and format in TYPED_FORMATS:  # then no line is taken for a heading
        table = replace(plain_table(format, rows), is_exact=format == "lines")
    else:
        has_columns = column is not None or format == "csv"
        is_export = is_export or has_columns or cut.format == "csv"
        table = table_of("csv" if has_columns else cut.format, rows, is_export, column, verbatim)
    table.cut = cut.where
    table.separator = cut.separator
    table.more_lines = more_lines
    if comments:
        fix = "`format='lines'` keeps them, and so does `format='csv'` in a table"
        table.guesses.append(Guess(f"left out as comments: {listing(comments)}", fix))
    if not is_export and len(re.findall(r"(?m)^[^\s#].*[^:\n]\n  +[^\s\d]", text[:4000])) > 1:
        fix = "if they are meanings, remove them"
        table.guesses.append(Guess("indented lines were taken as entries too", fix))
    return table


def _sheet_with_words(sheets: list[Sheet]) -> Sheet:
    candidates = [sheet for sheet in sheets if _holds_words(sheet)] or sheets
    if not candidates:
        raise WordGraphError("the workbook is empty; give one with a column of words")
    if len(candidates) > 1:
        names = (sheet.name for sheet in candidates)
        raise Question("several sheets hold words", choices(names, "`sheet`"))
    return candidates[0]


def _holds_words(sheet: Sheet) -> bool:
    return any(map(holds_words, columns_of(islice(filter(None, sheet.rows), SAMPLE))))


def _about_formulas(sheets: list[Sheet]) -> Iterator[Guess]:
    for sheet in sheets:
        if places := some(sheet.formulas, 4):
            fix = "open the workbook in a spreadsheet program, and save it"
            yield Guess(f"no value is stored for the formulas in {places} of {sheet.name!r}", fix)


def _table_of_sheet(sheet: Sheet, reading: Reading) -> Table:
    verbatim = reading.spelling.verbatim
    is_one_column_of_text = all(len(row) <= 1 and Truth not in map(type, row) for row in sheet.rows)
    if is_one_column_of_text and not (verbatim or _holds_words(sheet)):  # lines were pasted in
        return _table_of_text("\n".join(map("".join, sheet.rows)), True, reading)
    if reading.format == "text":
        return plain_table("text", sheet.rows)
    if reading.format not in (None, "csv"):
        raise WordGraphError("this is a workbook; leave out `format`, and pick a `column`")
    return table_of("workbook", sheet.rows, True, reading.column, verbatim)
