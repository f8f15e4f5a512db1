"""Any file of lines or cells as its grid, for readers of other things than a word list."""

from ...files import StrPath, decode, display_name, errors_naming, read_bytes
from .cells import Row
from .choosing_a_cut import cut_into_columns
from .cuts import tidy
from .text import RULE, lines_of, sample, with_plain_lines, without_long_comments
from .workbooks import is_workbook, read_sheet


def read_grid(source: StrPath, sheet: str | None = None) -> list[Row]:
    """The rows of a text file or of a workbook's sheet, with any titles and header among them."""
    name = display_name(source)
    data, _ = read_bytes(source)
    if is_workbook(data):
        with errors_naming(name):
            return read_sheet(data, sheet).rows
    text, _ = decode(data, name)
    with errors_naming(name):
        text = with_plain_lines(without_long_comments(text.replace("\xa0", " ")))
        lines = sample(text)
        if not lines:
            return []
        rows = cut_into_columns(lines).rows(line for line in lines_of(text) if line != RULE)
        return [tidy(row) for row in rows]
