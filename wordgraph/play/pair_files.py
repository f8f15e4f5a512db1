"""Reading an editor's file of pairs: typed lines, a table under a header, a workbook, or JSON.

Each is first cut into entries. An entry is a typed line, which pair_lines.py reads, or a record
with named fields: a row under a header, or an object of JSON.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import WordGraphError
from ..files import StrPath, display_name
from ..words.reading import Reading
from ..words.reading.cells import Row, filled, most, style_of
from ..words.reading.cutting import SIGNS, at_sign
from ..words.reading.opening import opened
from ..words.reading.report import about_truths
from ..words.spelling import PLAIN, Spelling
from .pair_lines import has_arrow, pair_in, pair_of
from .puzzle import MAX_PUZZLES, Pair

MAX_LINE = 5000
MAX_BYTES = 20_000_000
_MOST_HEADINGS = 5
_MOST_NAMED = 30  # of the entries that cannot be read

# What each field may be called, in the form that `_plain_name` gives. An earlier name is preferred.
_START = "start from first begin source starting 1 a från första början".split()
_GOAL = "goal to end last finish target ending second 2 b till mål slut sista andra".split()
_CLUE = "clue title hint theme name ledtråd titel rubrik tema namn".split()
_ABOVE_TYPED_PAIRS = rf"""(?x) ^({"|".join(_START)}) \ + ({"|".join(_GOAL)})$   # from to
    | ^(\w+\W+)? (pairs?|puzzle|ladder|words|par|pussel) \W+ ({"|".join(_CLUE)}) \W*$"""
# A remark in brackets, another name after a slash, some empty words, and all spaces and signs.
_ADDED_TO_NAMES = r"[(/].*|w?ord(?:et)?|text|puzzle|[\W_]"

_HOW_TO_WRITE = (
    'write two words and then any clue, as "head tail" or "head -> tail: a clue",'
    " and put # before any other line"
)


class PairFile(NamedTuple):
    pairs: list[Pair]
    notes: list[str]
    """What was passed over, apart from comments and an ordinary header, and what was in doubt."""


class _Entry(NamedTuple):
    place: str
    text: str
    cells: Row
    """Those of a workbook's row. A line of text has none."""
    fields: dict[str, object] | None = None
    """A record's values, under their plain names. A typed line has none."""


def read_pairs(source: StrPath, spelling: Spelling = PLAIN) -> PairFile:
    """The pairs of a file, in order. The entries that hold none are all named in one error."""
    with opened(source, Reading(max_bytes=MAX_BYTES)) as file:
        sheets = file.sheets or []
        notes = [f"only the first sheet was read, and not {sheet.name!r}" for sheet in sheets[1:]]
        if re.match(r'\s*(\{|\[\s*[\[{"])', file.text):
            entries = _entries_of_json(file.text)
        else:
            lines = _lines_of_rows(sheets[0].rows) if sheets else _lines_of_text(file.text)
            headings, entries = _headings_and_entries(lines, spelling)
            notes += [f"{_quoted(line)} was taken for a heading, not a pair" for line in headings]
        pairs = _pairs_of(entries, spelling)
    notes += _notes_on_doubts(entries, pairs)
    return PairFile(pairs, [f"{display_name(source)}: {note}" for note in notes])


def _pairs_of(entries: list[_Entry], spelling: Spelling) -> list[Pair]:
    if not entries:
        raise WordGraphError(f"there is no pair of words; {_HOW_TO_WRITE}")
    if len(entries) > MAX_PUZZLES:
        raise WordGraphError(f"there are over {MAX_PUZZLES:,} pairs; split the series")
    pairs = []
    unread = []
    for entry in entries:
        if pair := _pair_of(entry, spelling):
            pairs.append(pair)
        else:
            unread.append(f"{entry.place} ({_quoted(entry)})")
    if unread:
        named = ", ".join(unread[:_MOST_NAMED])
        if len(unread) > _MOST_NAMED:
            named += f", and {len(unread) - _MOST_NAMED:,} more"
        raise WordGraphError(f"cannot find one pair of words in {named}; {_HOW_TO_WRITE}")
    return pairs


def _pair_of(entry: _Entry, spelling: Spelling) -> Pair | None:
    if entry.fields is None:
        _refuse_truths(entry.cells)
        return pair_in(entry.text[:MAX_LINE], entry.place, spelling)
    start, goal, clue = (_first_of(names, entry.fields) for names in (_START, _GOAL, _CLUE))
    _refuse_truths([start, goal, clue])
    pair = pair_of(start, goal, clue, entry.place, spelling)
    steps = entry.fields.get("steps")
    return pair._replace(stated_par=steps) if pair and isinstance(steps, int) else pair


def _first_of(names: list[str], fields: dict[str, object]) -> str:
    values = (fields.get(name) for name in names)
    value = next((value for value in values if isinstance(value, str | int | float)), "")
    return value if isinstance(value, str) else str(value)


def _refuse_truths(cells: Row) -> None:
    for note in about_truths(cells):
        raise WordGraphError("; ".join(note))


def _notes_on_doubts(entries: list[_Entry], pairs: list[Pair]) -> Iterator[str]:
    """Name each line that begins unlike the others, as "Good luck" and "#3,ape,man" may."""
    capitals_are_usual = most(style_of(pair.start) == "Capitalised" for pair in pairs)
    hashes_are_usual = most(entry.text.startswith("#") for entry in entries)
    for entry, pair in zip(entries, pairs, strict=True):
        may_be_a_phrase = entry.fields is None and not has_arrow(entry.text)
        has_capital = may_be_a_phrase and style_of(pair.start) == "Capitalised"
        has_hash = entry.text.startswith("#")
        if (has_capital and not capitals_are_usual) or (has_hash and not hashes_are_usual):
            reading = f"{pair.place} was read as {pair.start} to {pair.goal}"
            yield f"{reading}; if it is no pair, put # and a space before it"


def _plain_name(name: str) -> str:
    """A field's name in lower case, without what is often added to it.

    >>> [_plain_name(name) for name in ("Start word", "Clue (optional)", "Puzzle title")]
    ['start', 'clue', 'title']
    """
    return re.sub(_ADDED_TO_NAMES, "", name.lower())


def _quoted(entry: _Entry) -> str:
    return repr(entry.text.strip()[:40])


# Typed lines and tables.


def _lines_of_text(text: str) -> list[_Entry]:
    texts = text.split("\n")
    if len(texts) > 10 * MAX_PUZZLES or max(map(len, texts)) > MAX_LINE:
        raise WordGraphError(f"this is too long for {MAX_PUZZLES:,} pairs; {_HOW_TO_WRITE}")
    return [_Entry(f"line {number}", line, []) for number, line in enumerate(texts, 1)]


def _lines_of_rows(rows: list[Row]) -> list[_Entry]:
    """The text of a workbook's row is the line that it would be exported as."""
    lines = []
    for number, row in enumerate(rows, 1):
        cells = ['"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in row]
        lines.append(_Entry(f"line {number}", "\t".join(cells).replace("\n", " "), row))
    return lines


def _headings_and_entries(
    lines: list[_Entry], spelling: Spelling
) -> tuple[list[_Entry], list[_Entry]]:
    """The lines above the pairs, apart from an ordinary header, and those that should be pairs."""
    said = [line for line in lines if _says_something(line.text)]
    for place, line in enumerate(said[:_MOST_HEADINGS]):
        sign = next((sign for sign in SIGNS if sign in line.text), " ")
        names = [*map(_plain_name, line.cells or line.text.split(sign))]
        if sign != " " and set(names) & set(_START) and set(names) & set(_GOAL):
            return said[:place], list(_records(lines[lines.index(line) + 1 :], names, sign))
        if re.search(_ABOVE_TYPED_PAIRS, line.text.lower()):
            return said[: place + 1], said[place + 1 :]
    titles = 1 if _has_title(lines, said, spelling) else 0
    return said[:titles], said[titles:]


def _says_something(text: str) -> bool:
    """An empty row, a rule of dashes and a comment do not. But "#,start" and "#1,ape" are cells."""
    is_comment = re.match(r"""[ "]*(#(?!(\d+( [^,;\t]*)?)?"?[,;\t]"?\w)|//)""", text)
    return not is_comment and any(sign.isalnum() for sign in text)


def _has_title(lines: list[_Entry], said: list[_Entry], spelling: Spelling) -> bool:
    """Whether the first line has a gap below it, and a capital where pairs have none."""
    if len(said) < 2 or has_arrow(said[0].text):
        return False
    is_set_apart = not lines[lines.index(said[0]) + 1].text.strip(",;|\t ")
    first, last = (_pair_of(line, spelling) for line in (said[0], said[-1]))
    if first is None or last is None:
        return is_set_apart and style_of(said[0].text) != "lower"
    return is_set_apart and style_of(first.start) not in ("lower", style_of(last.start))


def _rows_of(lines: list[_Entry], names: list[str], sign: str) -> list[Row]:
    """A row for each line. A cell in quotes may go on over several, which then get empty rows."""
    texts = [line.text for line in lines]
    rows: list[Row] = []
    try:
        for row in at_sign(sign, "\n".join(texts)).rows(texts):
            more_lines = "".join(row).count("\n")
            if names[-1] in _CLUE and any(row[len(names) :]):  # a typed clue may hold the sign
                row[len(names) - 1 :] = [texts[len(rows)].split(sign, len(names) - 1)[-1]]
                row[-1] = row[-1].rstrip(f"{sign} ")
            rows += [row] + [[]] * more_lines
    except WordGraphError as error:
        raise WordGraphError(f"{lines[len(rows)].place} has a stray quote; remove it") from error
    return rows


def _records(lines: list[_Entry], names: list[str], sign: str) -> Iterator[_Entry]:
    cells = [line.cells for line in lines]
    rows = cells if any(cells) else _rows_of(lines, names, sign)
    for line, row in zip(lines, rows, strict=True):
        if row and _says_something(line.text):
            was_added_by_hand = len(filled(row)) == 1
            fields = dict[str, object](zip(names, row, strict=False))
            yield line._replace(fields=None if was_added_by_hand else fields)


# JSON.


def _entries_of_json(text: str) -> list[_Entry]:
    """The entries of what `generate` wrote."""
    # Whoever strikes or moves the last puzzle's line leaves a comma too many, or one too few.
    text = re.sub(r",(?= *\n\s*\])", "", text)
    text = re.sub(r"\}(?= *\n\s*\{)", "},", text)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise WordGraphError(
            f"the JSON is broken at line {error.lineno}, column {error.colno} ({error.msg});"
            " check the commas and brackets there"
        ) from error
    except (RecursionError, ValueError):  # it is too deep, or has an endless number
        data = None
    items = data.get("puzzles") if isinstance(data, dict) else None
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        raise WordGraphError(f"this JSON is not what generate wrote; {_HOW_TO_WRITE}")
    return [
        _Entry(f"puzzle {number}", json.dumps(item, ensure_ascii=False), [], item)
        for number, item in enumerate(items, 1)
    ]
