"""The ways to cut lines into cells. Lists in lines differ in nothing but which of these fits."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ....errors import WordGraphError
from ..cells import MISSING, NUMBER, RULE, Row, unwrap, without_bullet
from ..names import LABELS, WORD_NAMES, names_counts, names_ranks


class Cut(NamedTuple):
    """One way to cut lines."""

    where: str
    """Ends the phrase "the lines were cut …"."""
    format: str
    """The name that users know such a file by."""
    rows: Callable[[Iterable[str]], Iterator[Row]]


def _line_by_line(cut_line: Callable[[str], Row]) -> Callable[[Iterable[str]], Iterator[Row]]:
    def rows(lines: Iterable[str]) -> Iterator[Row]:
        for line in lines:
            yield [line] if line == RULE else cut_line(line)

    return rows


# Between signs, as spreadsheets save.


def _between_quoted(sign: str, lines: Iterable[str]) -> Iterator[Row]:
    """In quotes, a cell may hold the sign, and go on over several lines."""
    ended = (line + "\n" for line in lines)
    try:
        yield from csv.reader(ended, delimiter=sign, skipinitialspace=True, strict=True)
    except csv.Error as error:
        raise WordGraphError(f"the CSV is broken ({error}); check its quotes") from error


def _between(sign: str, line: str) -> Row:
    """Files with tabs or bars seldom quote, and there a stray quote must not swallow lines."""
    cells = line.split(sign)
    return [unwrap(cell) for cell in cells] if '"' in line else cells


TABS = Cut("at tabs", "csv", _line_by_line(partial(_between, "\t")))
SEMICOLONS = Cut("at semicolons", "csv", partial(_between_quoted, ";"))
COMMAS = Cut("at commas", "csv", partial(_between_quoted, ","))
BARS = Cut("at bars", "csv", _line_by_line(partial(_between, "|")))
AT_SIGNS = {"\t": TABS, ";": SEMICOLONS, ",": COMMAS, "|": BARS}


# In two, as people type: an entry, and its number or meaning.

_ENTRY = r"[^\s,;:=|—→]+"
_COUNT = rf"{NUMBER}(?: \d{{3}})*|{'|'.join(map(re.escape, MISSING))}"
_DASH = r"""(?x: \s+ [-–=|:]+ >? \s+  # cold - icy, cold -> icy
    | \s* [—→\t] \s* | = \s+           # cold—icy, cold= icy
    | \s+ (?=[(\[/])                   # cold (icy), cold /kəʊld/
    | (?<=[*_`]) \s+ )"""  # **cold** icy
_NO_LABEL = rf"(?![A-ZÅÄÖ]|(?:{'|'.join(sorted(LABELS))}):)"

# Each of these has two groups, which become the two cells.
_COUNT_LAST = rf"({_ENTRY}(?: [^\W\d]+)*?)(?:{_DASH}|[:=|]?\s+|[:=|])\(?({_COUNT})\)?"
_COUNT_FIRST = rf"({NUMBER})(?<![.,])(?:\s*[-–:])?\s+(.+)"
_AT_COLON = rf"({_ENTRY})(?:{_DASH}|[:=|]\s*)(.+)"
_AT_DASH = rf"({_ENTRY}){_DASH}(.+)"
_AT_COLON_OF_ENTRY = rf"{_NO_LABEL}({_ENTRY}):\s+(.+)"
_AFTER_FIRST_WORD = rf"({_ENTRY})(?:{_DASH}|:\s|[\s,;]+)\s*(.+)"


def _in_two(pattern: str, line: str) -> Row:
    """The two groups of the pattern, or the whole line if it does not match."""
    text = without_bullet(line)
    match = re.fullmatch(pattern, text)
    return [match[1], match[2]] if match else [text]


def _at_count(pattern: str, line: str) -> Row:
    """A header such as "word count" has no number to cut at, and is cut at its space."""
    row = _in_two(pattern, line)
    if len(row) == 2:
        return row
    names = line.lower().split()
    has_word = len(names) == 2 and not WORD_NAMES.isdisjoint(names)
    is_header = has_word and any(names_counts(name) or names_ranks(name) for name in names)
    return line.split() if is_header else row


def _before_count(line: str) -> Row:
    return _at_count(_COUNT_LAST, line)


def _after_count(line: str) -> Row:
    """A line without a number is all entry, and so belongs in the second column."""
    row = _at_count(_COUNT_FIRST, line)
    return ["", *row] if len(row) == 1 else row


def _at_colon(line: str) -> Row:
    return _in_two(_AT_COLON, line)


def _at_dash(line: str) -> Row:
    """Among dashes a colon may do the same job, but "Source: the web" is about the list."""
    row = _in_two(_AT_DASH, line)
    return row if len(row) == 2 else _in_two(_AT_COLON_OF_ENTRY, line)


BEFORE_COUNTS = Cut("before the number", "counts", _line_by_line(_before_count))
AFTER_COUNTS = Cut("after the number", "counts", _line_by_line(_after_count))
COLONS = Cut("at the colon or equals sign", "definitions", _line_by_line(_at_colon))
DASHES = Cut("at the dash or bracket", "definitions", _line_by_line(_at_dash))


# At spaces, or not at all.


def _after_first_word(line: str) -> Row:
    return _in_two(_AFTER_FIRST_WORD, line)


def _every_word(line: str) -> Row:
    return [cell for cell in re.split(r"[\s,;]+", without_bullet(line)) if cell.strip("-–—=:")]


def _at_spaces(line: str) -> Row:
    """As in R's tables, a cell in quotes may hold spaces."""
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"(?!\S)|(\S+)', line)]


def _whole(line: str) -> Row:
    return [line]


FIRST_WORDS = Cut("after the first word", "definitions", _line_by_line(_after_first_word))
EVERY_WORD = Cut("between all words", "text", _line_by_line(_every_word))
SPACES = Cut("at spaces", "csv", _line_by_line(_at_spaces))
FIRST_SPACE = Cut("at the first space", "csv", _line_by_line(partial(str.split, maxsplit=1)))
LAST_SPACE = Cut("at the last space", "counts", _line_by_line(partial(str.rsplit, maxsplit=1)))
WHOLE_LINES = Cut("nowhere", "lines", _line_by_line(_whole))


def sparing(cut: Cut, is_spared: Callable[[str], bool]) -> Cut:
    """The same cut, except that some lines stay whole."""

    def rows(lines: Iterable[str]) -> Iterator[Row]:
        for line in lines:
            yield [line] if is_spared(line) else next(cut.rows([line]))

    return cut._replace(rows=rows)
