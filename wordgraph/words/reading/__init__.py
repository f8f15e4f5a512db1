"""Reading any word list: bytes → text → entries in some format → words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from ...errors import WordGraphError
from ...files import StrPath, decode, display_name, read_bytes
from .entries import Harvest
from .guesses import File
from .hunspell import Affixes, add_stems, affix_file as affix_file
from .lines import without_long_comments

Format = Literal[
    "lines", "text", "counts", "definitions", "csv", "json", "source", "knuth", "hunspell"
]
FORMATS: tuple[Format, ...] = get_args(Format)


@dataclass(frozen=True)
class Report:
    """How a list was read."""

    encoding: str
    gzipped: bool
    format: str
    header: str | None  # the title or header row that was left out
    column: str | None
    commonness_from: str | None
    skipped: int  # how many entries were not words, or were dropped as names or forbidden
    skipped_examples: tuple[str, ...]
    guesses: tuple[str, ...] = ()  # each guess that could change an answer, and its remedy


def read_list(
    source: StrPath,
    length: int | None = None,
    format: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
    sheet: str | None = None,
) -> tuple[Harvest, Report]:
    """The words in a file, and how they were found."""
    name, (data, gzipped) = display_name(source), read_bytes(source)
    affixes = Affixes(affix_file(source))
    text, encoding = decode(data, name, encoding or affixes.encoding)
    del data
    if not text or text.isspace():
        raise WordGraphError(f"{name} is empty; give a list with one word a line")
    text = without_long_comments(text.replace("\xa0", " "))
    suffix = Path(name.lower().removesuffix(".gz")).suffix
    for skipping in dict.fromkeys([skip_names, False]):  # if all have capitals, none is a name
        found = Harvest(length, skipping)
        found.format, found.column = format or "", column
        try:
            _parse(text, suffix, affixes, found)
        except WordGraphError as error:
            raise WordGraphError(f"{name}: {error}") from error
        if found.has_words:
            found.finish()
            how = (encoding.replace("ascii", "utf-8"), gzipped, found.format, found.header or None)
            columns = (found.column, found.rated_by if found.commonness else None)
            guesses = tuple(f"{name}: {guess}; {fix}" for fix, guess in found.guesses.items())
            return found, Report(*how, *columns, found.skipped, tuple(found.examples), guesses)
    fix = "give a list with one word a line, or another `format` or `column`"
    raise WordGraphError(f"{name} holds no words when read as {found.format}; {fix}")


def _parse(text: str, suffix: str, affixes: Affixes, found: Harvest) -> None:
    from . import json_lists, plain, tables  # which the bundled lists start faster without

    file, told = File(text, suffix), bool(found.format)
    found.format = found.format or _kind_of(file, found.column is not None)
    found.format = found.format or ("csv" if tables.delimiter(file) else "")
    text = text if found.format else plain.study(text, file, found)
    if found.format in ("json", "source"):
        json_lists.parse(text, found)
    elif found.format == "csv":
        tables.parse_csv(text, file, found)
    elif found.column is not None:
        raise WordGraphError(f"the format {found.format} has no columns; leave out `column`")
    elif found.format == "hunspell":
        add_stems(text, affixes, found)
    else:
        plain.parse(text, found, told)


def _kind_of(file: File, has_columns: bool) -> str:
    """The format, or "" for a table or lines of some kind."""
    if file.is_markup():
        raise WordGraphError("this is HTML or XML; save the words as plain text or CSV")
    if file.is_json() or file.is_source():
        return "json" if file.is_json() else "source"
    if has_columns or not file.lines:
        return "csv" if has_columns else "lines"
    return "hunspell" if file.is_hunspell() else "knuth" if file.is_knuth() else ""
