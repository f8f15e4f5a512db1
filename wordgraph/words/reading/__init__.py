"""Reading any list or table. A file goes through these steps:

    files.py     bytes → text
    lines.py     text → lines, without comments
    cutting.py   lines → rows of cells, cut at commas, tabs, dashes or spaces
    headings.py  rows → a table (table.py) with its titles, header and body
    columns.py   the body → the column of words, or a question
    numbers.py   the column of numbers → how common each word is
    entries.py   the column of words → the words

opening.py takes a file as far as its table. A workbook (workbooks.py) has rows already, and joins
after the cutting. JSON, source code, hunspell and Knuth's file have small parsers in formats/.
From the table, lists.py takes a list, and items.py a word for each row. asking.py words the
questions and notes.

Those modules are imported where they are used, as the bundled lists start faster without them.
"""

import re
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ...files import MAX_BYTES, StrPath
from ..spelling import PLAIN, Spelling
from .report import Report as Report

Format = Literal[
    "lines", "text", "counts", "definitions", "csv", "json", "source", "knuth", "hunspell"
]
FORMATS: tuple[Format, ...] = get_args(Format)
OPTIONS = ("format", "column", "frequency_column", "sheet", "encoding")


class Reading(NamedTuple):
    """How to read a file. What is None is detected. See `WordList.load`."""

    spelling: Spelling = PLAIN
    length: int | None = None
    skip_names: bool = False
    format: Format | None = None
    column: str | None = None
    frequency_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    options: tuple[str, ...] = ()
    """Those of OPTIONS that the user can give for this file. Only a list's file has them all."""
    max_bytes: int = MAX_BYTES

    def advised(self, doubt: str, *fixes: str) -> str:
        """A doubt, with those of the fixes that need no other options than this file has."""
        lacking = "|".join(option for option in OPTIONS if option not in self.options)
        possible = [fix for fix in fixes if not re.search(rf"`({lacking})[`=]", fix)]
        return f"{doubt}; {', or '.join(possible) or 'to be sure, save just what should be read'}"


def affix_file(source: StrPath) -> Path | None:
    """The .aff file that is read along with a .dic or .dic.gz file, if there is one."""
    match = re.fullmatch(r"(.*)\.dic(\.gz)?", Path(source).name)
    if match is None:
        return None
    beside = (Path(source).with_name(match[1] + ending) for ending in (".aff", ".aff.gz"))
    return next((file for file in beside if file.is_file()), None)
