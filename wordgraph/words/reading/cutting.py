"""From lines to rows of cells. The lines are cut at the separator that they meet first.

In "cold: chilly, icy" that is the colon. Spaces would cut any phrase, so they count only beside
numbers or quotes, or where the lines cannot be entries as they are.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile
from typing import NamedTuple

from ...errors import WordGraphError
from ..spelling import Spelling
from .cells import (
    BULLET,
    SAMPLE,
    Row,
    has_word,
    is_number,
    most,
    nearly_all,
    unwrap,
    without_remark,
)
from .lines import blocks, lines_of, sample_of

TYPED_FORMATS = ("lines", "text", "counts", "definitions")
"""The formats that people type, and do not think of as columns."""
SIGNS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

# As in "cold - icy", "cold -> icy", "cold=icy" and "COLD not warm".
_DASH = r"\s[-–=|:]+>?\s|[—→=]|(?<=[A-ZÀ-Þ]{2}) (?=[a-zß-ÿ<{])"
# Alone, "-ing" is a suffix. Where nearly all lines begin so, the dash is a bullet.
_MARKER = rf"""(?x) [ ]* (?! [^\t]* \t [^\t]* \t )   # in a table, "1." is a cell
    (?: (?:{BULLET})+ | (?:[-*+–] | \d+[.)]) (?=[^\W\d]) | [a-z]\.\s+ | [o§]\t(?=\D) )"""


class Cut(NamedTuple):
    """One way to cut lines."""

    where: str
    """Ends the phrase "the lines were cut …"."""
    format: str
    """The name that users know such a file by."""
    rows: Callable[[Iterable[str]], Iterator[Row]]
    separator: str = ""
    """The sign between a table's cells."""


def _line_by_line(where: str, format: str, cut_line: Callable[[str], Row]) -> Cut:
    return Cut(where, format, partial(map, cut_line))


def _in_two(where: str, pattern: str) -> Cut:
    return _line_by_line(where, "definitions", partial(re.split, pattern, maxsplit=1))


WHOLE_LINES = _line_by_line("nowhere", "lines", lambda line: [line])
_DASHES = _in_two("before the meaning", _DASH)
_COLONS = _in_two("before the meaning", f"{_DASH}|:")
_FIRST_WORDS = _in_two("after the first word", r"(?<=\S)[\s,;:=]+")
_EVERY_WORD = _line_by_line(
    "between all words", "text", re.compile(r"(?![-–—=:]+\s)[^\s,;]+").findall
)
_FIRST_SPACE = _line_by_line("at the first space", "csv", partial(str.split, maxsplit=1))
_LAST_SPACE = _line_by_line("at the last space", "counts", partial(str.rsplit, maxsplit=1))


def cut_text(
    text: str, format: str | None, has_columns: bool, spelling: Spelling
) -> tuple[Cut, Iterator[Row], Iterable[str]]:
    """The cut for a text, and its rows. The user may have named a `format`, or a column.

    Where the lines stay whole, only the first become rows, and the rest follow in blocks.
    """
    separators = "" if format in ("lines", "text", "definitions") else "".join(SIGNS)
    sample = sample_of(lines_of(text, spelling.verbatim, separators))
    if spelling.verbatim:
        if format in TYPED_FORMATS:
            cut = _cut_for(text, sample, format, has_columns)
        else:
            cut = _verbatim_cut(text, sample, has_columns, spelling.separator)
        return cut, cut.rows(lines_of(text, verbatim=True)), ()
    if len(sample) == 1 and _has_cards(sample[0]):
        return cut_text(text.replace(";", "\n"), format, has_columns, spelling)
    have_bullets = most(re.match(BULLET, line) for line in sample)
    if have_bullets or nearly_all(re.match(_MARKER, line) for line in sample):
        cut = _cut_for(text, [*map(_with_plain_bullet, sample)], format, has_columns)
        lines = lines_of(text, separators=cut.separator)
        return cut, cut.rows(map(_with_plain_bullet, lines)), ()
    cut = _cut_for(text, sample, format, has_columns)
    if cut == WHOLE_LINES and len(sample) == SAMPLE:
        *_, last_line = islice(re.finditer("\n|$", text), 2 * SAMPLE)
        end = last_line.end()
        return cut, cut.rows(lines_of(text[:end])), blocks(text, end)
    return cut, cut.rows(lines_of(text, separators=cut.separator)), ()


def _has_cards(line: str) -> bool:
    """Flash-card programs can end each card with a semicolon: "cold,icy;warm,tepid;"."""
    cards = line.rstrip(";").split(";")
    return len(cards) > 2 and most(re.search(r"\t|,| - ", card) for card in cards)


def _with_plain_bullet(line: str) -> str:
    """The bullet stays, as it tells entries from headings, but no cut will find a space in it."""
    marker = re.match(_MARKER, line)
    return f"•{line[marker.end() :]}" if marker else line


def _cut_for(text: str, sample: list[str], format: str | None, has_columns: bool) -> Cut:
    if format == "lines" or not sample:
        return WHOLE_LINES
    if format == "text":
        return _EVERY_WORD
    if format == "definitions":
        with_more = [line for line in sample if not line.isalpha()]
        return _COLONS if _fits(_tried(_COLONS, with_more)) else _FIRST_WORDS
    # Among dashes, a colon is in an entry or a label, as in "tv:n" and "Source: the web".
    meanings = _DASHES if _fits(_tried(_DASHES, sample)) else _COLONS
    spaces = _at_spaces(sample, has_counts=format == "counts")
    are_decimal = most(re.match(r"\W*\d+,\d+[\s;]", line) for line in sample)  # as in "0,5;hen"
    tabs, *other_signs = (at_sign(sign, text) for sign in SIGNS if sign != "," or not are_decimal)
    cuts = [tabs, *other_signs, meanings, spaces]
    tried = {cut: _tried(cut, sample) for cut in cuts}
    if format == "counts":
        return max(cuts, key=lambda cut: sum(map(_is_counted, tried[cut])))._replace(format=format)

    fitting = [cut for cut in cuts if _fits(tried[cut])]
    has_fields = most(map(_has_number, tried[spaces])) or most('" ' in line for line in sample)
    if spaces in fitting and (tabs in fitting or not has_fields):
        fitting.remove(spaces)
    if fitting:
        cut = _met_first({cut: tried[cut] for cut in fitting})
        has_counts = cut == meanings and most(map(_is_counted, tried[cut]))
        return cut._replace(format="counts") if has_counts else cut
    if _are_entries(sample):
        return WHOLE_LINES
    return spaces if has_columns or format == "csv" else _EVERY_WORD


def _met_first(tried: dict[Cut, list[Row]]) -> Cut:
    """Of the separators of a table, one that makes all rows equally wide goes before the others."""
    cuts = sorted(tried, key=lambda cut: sum(len(row[0]) for row in tried[cut]) / len(tried[cut]))
    of_tables = [cut for cut in cuts if cut.format != "definitions"]
    even = [cut for cut in of_tables if len(set(map(len, tried[cut]))) == 1]
    return even[0] if even and cuts[0] in of_tables else cuts[0]


def _fits(rows: list[Row]) -> bool:
    """Whether most lines were cut, not counting the first if that is a title."""
    are_cut = [len(row) > 1 for row in rows]
    return most(are_cut) or most(are_cut[1:])


def _tried(cut: Cut, sample: Sequence[str]) -> list[Row]:
    """The rows up to any quote that is never closed, as where the sample ends inside a cell."""
    rows = []
    try:
        for row in cut.rows(sample):
            rows.append([cell.strip() for cell in row] or [""])
    except WordGraphError:
        pass
    return rows or [[""]]


def _has_number(row: Row) -> bool:
    return any(is_number(cell) and cell not in "-–?" for cell in row)


def _is_counted(row: Row) -> bool:
    return _has_number(row) and any(map(has_word, row))


def _are_entries(lines: Iterable[str]) -> bool:
    """Whether most of the words that begin a line have a line of their own, beside any phrases."""
    entries = {unwrap(without_remark(line)) for line in lines} - {""}
    return most(first in entries for first in {entry.split()[0] for entry in entries})


def _verbatim_cut(text: str, sample: list[str], has_columns: bool, separator: str | None) -> Cut:
    """Any sign may be inside an entry, so it must be on nearly all lines to be a separator."""
    for sign in SIGNS:
        if sign != separator and nearly_all(sign in line for line in sample):
            return at_sign(sign, text)
    if separator == " ":  # then a number at the end may be a letter, such as a tone
        return _FIRST_SPACE if has_columns else WHOLE_LINES
    if has_columns:
        return _at_spaces(sample)
    has_counts = nearly_all(_has_number(row[1:]) for row in _LAST_SPACE.rows(sample))
    return _LAST_SPACE if has_counts else WHOLE_LINES


def at_sign(sign: str, text: str) -> Cut:
    """The cut of a spreadsheet's export. In quotes, a cell may hold the sign, or several lines.

    Programs that write tabs or bars seldom quote. If a cell of the text begins with a quote and
    does not end with one, quotes are plain signs there, so that they swallow no lines.
    """
    stray = rf'(?m)"(?<![^\n{sign}]")(?!(?:[^"{sign}]|"")*+"(?:[{sign}]|$))'
    has_stray = sign in "\t|" and sign in text and re.search(stray, text)
    quote = None if has_stray else '"'

    def rows(lines: Iterable[str]) -> Iterator[Row]:
        ended = (line + "\n" for line in lines)
        try:
            yield from csv.reader(
                ended, delimiter=sign, quotechar=quote, skipinitialspace=True, strict=True
            )
        except csv.Error as error:
            raise WordGraphError(f"the CSV is broken ({error}); check its quotes") from error

    return Cut(f"at {SIGNS[sign]}", "csv", rows, sign)


def _at_spaces(sample: Sequence[str], has_counts: bool = False) -> Cut:
    """Among numbers, an odd line stays whole, as it is a title or a phrase: "ice cream 5"."""
    rows = list(map(_between_spaces, sample)) or [[]]
    width = max(2, sorted(map(len, rows))[len(rows) // 2])  # the median
    if not (has_counts or most(map(_has_number, rows))):
        return _line_by_line("at spaces", "csv", _between_spaces)
    headers = [] if has_counts else list(takewhile(lambda row: not _has_number(row), rows))

    def cut_line(line: str) -> Row:
        row = _between_spaces(line)
        if len(row) > width:
            row = _between_spaces(re.sub(r"(?<=\d) (?=\d\d\d\b)", "", line))  # 12 000
        is_a_phrase = len(row) > width and (width == 2 or not is_number(row[1]))
        has_number = any(map(is_number, reversed(row)))
        return row if (has_number or row in headers) and not is_a_phrase else [line]

    return _line_by_line("at spaces", "counts" if width == 2 else "csv", cut_line)


def _between_spaces(line: str) -> Row:
    """As in R's tables, a cell in quotes may hold spaces."""
    if '"' not in line:
        return line.split()
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"(?!\S)|(\S+)', line)]
