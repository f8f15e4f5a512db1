"""Reading any word list. A file goes through these steps:

    files.py          bytes → text
    text.py           text → lines, without comments
    cutting/          lines → a grid of cells, cut at commas, tabs, dashes or spaces
    grid/headings.py  the grid → its titles and header
    grid/columns.py   the rows below those → the column of words, and that of numbers
    grid/numbers.py   the numbers → how common each word is
    entries.py        the column of words → the words

A workbook (workbooks.py) and JSON records are grids already, and join after the cutting. JSON,
source code, hunspell and Knuth's file have small parsers in formats/. All steps describe cells in
the terms of cells.py and names.py, and report.py holds what `lists FILE` shows.

To learn how it works, read `add_grid` in grid/__init__.py first.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, get_args

from ...errors import WordGraphError
from ...files import StrPath, decode, display_name, errors_naming, read_bytes
from ..spelling import PLAIN, Spelling
from .cells import has_inner_capital, word_in
from .entries import Harvest
from .formats.hunspell import Affixes, add_stems, affix_file as affix_file
from .report import Layout, Report as Report
from .text import without_long_comments

# The other steps are imported where they are used, as the bundled lists start faster without them.

Format = Literal[
    "lines", "text", "counts", "definitions", "csv", "json", "source", "knuth", "hunspell"
]
FORMATS: tuple[Format, ...] = get_args(Format)

_Parser = Callable[[Harvest], Layout]
"""Adds the words of one file to a harvest, and tells where it found them."""


def read_list(
    source: StrPath,
    length: int | None = None,
    format: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
    sheet: str | None = None,
    spelling: Spelling = PLAIN,
) -> tuple[Harvest, Report]:
    """The words in a file, and how they were found."""
    from .workbooks import is_workbook

    name = display_name(source)
    data, gzipped = read_bytes(source)
    if column is not None and format not in (None, "csv", "json", "source"):
        raise WordGraphError(f"{name}: the format {format} has no columns; leave out `column`")
    parse: _Parser
    if is_workbook(data):
        parse = partial(_add_workbook, data, sheet, format, column)
        encoding = "utf-8"
    else:
        affixes = Affixes(affix_file(source))
        text, encoding = decode(data, name, encoding or affixes.encoding)
        del data  # a huge list should not be in memory twice
        if sheet is not None:
            raise WordGraphError(f"{name} is no workbook; leave out `sheet`")
        if not text or text.isspace():
            raise WordGraphError(f"{name} is empty; give a list with one word a line")
        text = without_long_comments(text.replace("\xa0", " "))
        suffix = Path(name.lower().removesuffix(".gz")).suffix
        parse = partial(_add_text, text, suffix, affixes, format, column)

    with errors_naming(name):
        harvest, layout = _harvest(parse, length, skip_names, spelling)
    if not harvest.read:
        fix = "give a list with one word a line, another `format` or `column`, or `verbatim`"
        if spelling.verbatim:
            fix = "`format='lines'` takes every line"
        raise WordGraphError(f"{name} holds no words when read as {layout.format}; {fix}")
    return harvest, _report(name, encoding, gzipped, harvest, layout)


def _harvest(
    parse: _Parser, length: int | None, skip_names: bool, spelling: Spelling
) -> tuple[Harvest, Layout]:
    harvest = Harvest(length, skip_names, spelling)
    layout = parse(harvest)
    if skip_names and not harvest.read:  # where all entries have capitals, none is a name
        return _harvest(parse, length, skip_names=False, spelling=spelling)
    harvest.finish()
    _say_if_mostly_skipped(harvest, layout)
    _say_if_capitals_matter(harvest)
    return harvest, layout


def _add_text(
    text: str,
    suffix: str,
    affixes: Affixes,
    format: str | None,
    column: str | None,
    harvest: Harvest,
) -> Layout:
    from .cutting import add_lines
    from .formats import own_format
    from .formats.knuth import add_knuths

    parser = format or own_format(text, suffix, harvest.spelling.verbatim)
    if parser in ("json", "source"):
        from .formats.json_lists import add_json, add_source

        return (add_json if parser == "json" else add_source)(text, column, harvest)
    if parser == "hunspell" and column is None:
        return add_stems(text, affixes, harvest)
    if parser == "knuth" and column is None:
        return add_knuths(text, harvest)
    if harvest.spelling.verbatim and format in (None, "csv", "lines"):
        from .verbatim import add_verbatim_lines

        return add_verbatim_lines(text, suffix, format, column, harvest)
    return add_lines(text, suffix, format, column, harvest)


def _add_workbook(
    data: bytes, wanted: str | None, format: str | None, column: str | None, harvest: Harvest
) -> Layout:
    from .cutting import add_lines
    from .grid import Grid, add_grid
    from .grid.headings import Top
    from .verbatim import add_verbatim_grid
    from .workbooks import pasted_text, read_sheet

    sheet = read_sheet(data, wanted)
    if harvest.spelling.verbatim and format in (None, "csv"):
        layout = add_verbatim_grid(Grid(sheet.rows, "workbook"), column, harvest)
    elif text := pasted_text(sheet):
        layout = add_lines(text, ".csv", format, column, harvest)
    elif format == "text":
        layout = add_grid(Grid(sheet.rows, "text", top=Top()), column, harvest)
    elif format in (None, "csv"):
        layout = add_grid(Grid(sheet.rows, "workbook"), column, harvest)
    else:
        raise WordGraphError("this is a workbook; leave out `format`, and pick a `column`")
    return layout._replace(sheet=sheet.name)


def _say_if_mostly_skipped(harvest: Harvest, layout: Layout) -> None:
    """A few words out of many rows usually mean that the file was misread."""
    if harvest.read and harvest.skipped >= 2 * harvest.read and not harvest.skip_names:
        total = harvest.read + harvest.skipped
        what = f"only {harvest.read:,} of {total:,} entries could be read as words"
        example = f"the others are like {harvest.examples[0]!r}"
        option = "`column`" if layout.column else "`format`"
        fix = f"a word is letters only unless you give `verbatim`; or try another {option}"
        harvest.say(f"{what}, and {example}", fix)


def _say_if_capitals_matter(harvest: Harvest) -> None:
    """Capitals inside many words, as in kIt, are the mark of a transcription."""
    if harvest.spelling.verbatim:
        return
    entries = harvest.first_entries
    mixed = [entry for entry in entries if has_inner_capital(entry) and word_in(entry)]
    if len(mixed) > len(entries) / 5:
        what = f"capitals inside words were made small, as in {mixed[0][:40]!r}"
        harvest.say(what, "`verbatim` keeps them")


def _report(name: str, encoding: str, gzipped: bool, harvest: Harvest, layout: Layout) -> Report:
    return Report(
        encoding=encoding.replace("ascii", "utf-8"),
        gzipped=gzipped,
        format=layout.format,
        header=layout.header,
        column=layout.column,
        commonness_from=layout.commonness_from if harvest.commonness else None,
        skipped=harvest.skipped,
        skipped_examples=tuple(harvest.examples),
        guesses=tuple(f"{name}: {guess.what}; {guess.fix}" for guess in harvest.guesses),
        sheet=layout.sheet,
        preview=layout.preview,
    )
