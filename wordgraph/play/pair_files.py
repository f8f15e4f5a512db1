"""Reading an editor's file of pairs: typed lines, a table under a header, a workbook, or JSON.

Each is first cut into entries. An entry is a typed line, which pair_lines.py reads, or a record
with named fields: a table's row, or an object of JSON.

A word list's reader will not do for this. It cuts all its lines in one way and forgets their
numbers, but here each line may be typed differently, and a message must be able to name it.
"""

import csv
import io
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import WordGraphError
from ..files import StrPath, decode, display_name, errors_naming, read_bytes
from ..words.reading.cells import filled, most, style_of, unwrap
from ..words.reading.workbooks import is_workbook, read_sheets
from ..words.spelling import PLAIN, Spelling
from .pair_lines import are_words, has_arrow, on_one_line, pair_in
from .puzzle import MAX_PUZZLES, Pair

MAX_LINE = 5000
MAX_BYTES = 20_000_000
_MOST_HEADINGS = 5
_MOST_NAMED = 10  # of the entries that cannot be read
_COLOR_CODE = r"\x1b\[[\d;]*m"  # as in what is saved from a terminal

# What each field may be called, in the form that `_plain_name` gives. An earlier name is preferred.
_START = "start from first begin beginning source top starting 1 a från första början".split()
_GOAL = (
    "goal to end last finish target bottom ending second final 2 b till mål slut sista andra"
).split()
_CLUE = "clue title hint theme name ledtråd titel rubrik tema namn".split()
_BOTH_ENDS = "pair pairs puzzle ladder words par pussel".split()
# A remark in brackets, another name after a slash, some empty words, and all spaces and signs.
_ADDED_TO_NAMES = r"[(/].*|w?ord(?:et)?|text|puzzle|[\W_]"

_HOW_TO_WRITE = (
    'write one pair to a line, as "head to tail" or "head, tail, a clue",'
    " and put # before any other text"
)


class PairFile(NamedTuple):
    pairs: list[Pair]
    notes: list[str]
    """What was passed over, apart from comments and an ordinary header, and what was in doubt."""


class _Entry(NamedTuple):
    place: str
    text: str
    fields: dict[str, object] | None = None
    """A record's values, under their plain names. A typed line has none."""


def read_pairs(source: StrPath, spelling: Spelling = PLAIN) -> PairFile:
    """The pairs of a file, in order. The entries that hold none are all named in one error."""
    name = display_name(source)
    data, _ = read_bytes(source, MAX_BYTES)
    notes: list[str] = []
    if is_workbook(data):
        with errors_naming(name):
            text, notes = _first_sheet(data)
    else:
        text, _ = decode(data, name)

    with errors_naming(name):
        if re.match(r'\s*(\{|\[\s*[\[{"])', text):
            entries = _entries_of_json(text)
        else:
            headings, entries = _entries_of_text(text, spelling)
            notes += [f"{_quoted(line)} was taken for a heading, not a pair" for line in headings]
        pairs = _pairs_of(entries, spelling)
    notes += _notes_on_doubts(entries, pairs, spelling)
    return PairFile(pairs, [f"{name}: {note}" for note in notes])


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
        return pair_in(entry.text[:MAX_LINE], entry.place, spelling)
    texts = {name: value for name, value in entry.fields.items() if isinstance(value, str)}
    start, goal, clue = (_first_of(names, texts) for names in (_START, _GOAL, _CLUE))
    start, goal = unwrap(start), unwrap(goal)
    if not are_words(start, goal, spelling):
        return None
    steps = entry.fields.get("steps")
    stated_par = steps if isinstance(steps, int) else None
    return Pair(start, goal, on_one_line(clue), entry.place, stated_par)


def _notes_on_doubts(entries: list[_Entry], pairs: list[Pair], spelling: Spelling) -> Iterator[str]:
    """Say how each typed line was read that could have been meant in another way."""
    capitals_are_usual = most(style_of(pair.start) == "Capitalised" for pair in pairs)
    for entry, pair in zip(entries, pairs, strict=True):
        if entry.fields is not None or has_arrow(entry.text):
            continue
        reading = f"{pair.place} was read as {pair.start} to {pair.goal}"
        # In "Cold Snap: rain snow", either half could be the pair.
        in_the_clue = pair_in(pair.clue, pair.place, spelling)
        if in_the_clue != pair and _could_be_a_puzzle(in_the_clue):
            yield f"{reading}, with the clue {pair.clue!r}; if that is wrong, put -> in the pair"
        # "Good luck" stands out among pairs in lower case.
        elif style_of(pair.start) == "Capitalised" and not capitals_are_usual:
            yield f"{reading}; if it is no pair, put # before it"


def _first_of(names: list[str], texts: dict[str, str]) -> str:
    return next((texts[name] for name in names if name in texts), "")


def _plain_name(name: str) -> str:
    """A field's name in lower case, without what is often added to it.

    >>> [_plain_name(name) for name in ("Start word", "Clue (optional)", "Puzzle title")]
    ['start', 'clue', 'title']
    """
    return re.sub(_ADDED_TO_NAMES, "", name.lower())


def _quoted(entry: _Entry) -> str:
    return repr(entry.text.strip()[:40])


def _first_sheet(data: bytes) -> tuple[str, list[str]]:
    """The sheet as text with tabs, so that line n is row n, and notes on any other sheets."""
    sheets = read_sheets(data)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for sheet in sheets[:1]:
        writer.writerows([on_one_line(cell) for cell in row] for row in sheet.rows)
    notes = [f"only the first sheet was read, and not {sheet.name!r}" for sheet in sheets[1:]]
    return text.getvalue(), notes


# Typed lines and tables.


def _entries_of_text(text: str, spelling: Spelling) -> tuple[list[_Entry], list[_Entry]]:
    """The headings above the pairs, and the entries that should be pairs."""
    texts = re.sub(_COLOR_CODE, "", text).replace("\xa0", " ").split("\n")
    if len(texts) > 10 * MAX_PUZZLES or max(map(len, texts)) > MAX_LINE:
        raise WordGraphError(f"this is too long for {MAX_PUZZLES:,} pairs; {_HOW_TO_WRITE}")
    lines = [_Entry(f"line {number}", line) for number, line in enumerate(texts, 1)]
    said = [line for line in lines if _says_something(line.text)]
    top = said[:_MOST_HEADINGS]

    for place, line in enumerate(top):
        sign = next((sign for sign in "\t;,|" if sign in line.text), "\t")
        names = [_plain_name(cell) for cell in line.text.split(sign)]
        if set(names) & set(_START) and set(names) & set(_GOAL):
            rows = list(_rows_of(lines[lines.index(line) + 1 :], names, sign))
            if len(names) == 2 and _could_be_a_puzzle(_pair_of(line, spelling)):
                return top[: place + 1], rows  # so that "top,end" is not dropped without a note
            return top[:place], rows
        if sign in line.text.strip(sign) and _could_be_a_puzzle(_pair_of(line, spelling)):
            break  # the rows have begun, so a later "top,end" is a pair

    headings = []
    for line in top[: len(said) - 1]:
        is_set_apart = not lines[lines.index(line) + 1].text.strip(",;|\t ")
        if not _is_heading(line, said[-1], is_set_apart, spelling):
            break
        headings.append(line)
    return headings, said[len(headings) :]


def _says_something(text: str) -> bool:
    """An empty row, a rule of dashes and a comment do not. But "#,start,goal" is a header."""
    is_comment = text.lstrip(' "').startswith(("#", "//")) and not re.match(
        r'"?#"?[,;\t]"?\w', text
    )
    return not is_comment and any(sign.isalnum() for sign in text)


def _could_be_a_puzzle(pair: Pair | None) -> bool:
    return pair is not None and len(pair.start) == len(pair.goal)


def _is_heading(line: _Entry, last: _Entry, is_set_apart: bool, spelling: Spelling) -> bool:
    """Whether a line at the top is a heading, and not a pair or a mistyped one.

    "Winter puzzles" could be a pair. It is a heading if it stands out from the pairs, by an empty
    line under it or by its capitals. "Word play" could even be a puzzle, so it must do both.
    """
    if has_arrow(line.text):
        return False
    if _names_columns(line.text):
        return True
    pair = _pair_of(line, spelling)
    if pair is None:
        first_word = line.text.split()[0]
        return not (first_word.isalpha() and first_word.islower())
    if style_of(pair.start) == "lower":
        return False
    has_other_capitals = _capitals_of(pair) != _capitals_of(_pair_of(last, spelling))
    if _could_be_a_puzzle(pair):
        return is_set_apart and has_other_capitals
    return is_set_apart or has_other_capitals


def _names_columns(text: str) -> bool:
    """Whether a line begins as "start finish" or "Pair, Clue" does, over rows that are typed."""
    words = re.findall(r"[^\W\d]+", text.lower())
    if len(words) < 2:
        return False
    first, second = words[:2]
    if second in ("to", "till"):  # "top to end" is a pair
        return first in ("from", "från")
    return (first in _START and second in _GOAL) or (first in _BOTH_ENDS and second in _CLUE)


def _capitals_of(pair: Pair | None) -> list[str]:
    return [] if pair is None else [style_of(pair.start), style_of(pair.goal)]


def _rows_of(lines: list[_Entry], names: list[str], sign: str) -> Iterator[_Entry]:
    """The rows under a header. A cell in quotes may go on over several lines."""
    texts = (line.text + "\n" for line in lines)
    reader = csv.reader(texts, delimiter=sign, skipinitialspace=True, strict=True)
    lines_read = 0
    try:
        for row in reader:
            line = lines[lines_read]
            lines_read = reader.line_num
            if _says_something(line.text):
                was_added_by_hand = len(row) == 1
                fields: dict[str, object] = dict(zip(names, row, strict=False))
                if names[-1] in _CLUE:  # a typed clue may hold commas, and have no quotes round it
                    fields[names[-1]] = f"{sign} ".join(filled(row[len(names) - 1 :]))
                yield line if was_added_by_hand else line._replace(fields=fields)
    except csv.Error as error:
        raise WordGraphError(f"{lines[lines_read].place} has a stray quote; remove it") from error


# JSON.


def _entries_of_json(text: str) -> list[_Entry]:
    """The entries of what `generate` wrote, or of any list of pairs."""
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
    except (RecursionError, ValueError) as error:
        raise WordGraphError("the JSON is too deep or too large; give a list of pairs") from error
    items = data.get("puzzles", data.get("pairs")) if isinstance(data, dict) else data
    if not isinstance(items, list):
        raise WordGraphError('the JSON has no list of "puzzles"; give what generate wrote')
    return [_entry_of(item, f"puzzle {number}") for number, item in enumerate(items, 1)]


def _entry_of(item: object, place: str) -> _Entry:
    if isinstance(item, str):
        return _Entry(place, item)
    fields = {}
    if isinstance(item, dict):
        fields = {_plain_name(name): value for name, value in item.items()}
    elif isinstance(item, list) and len(item) <= 3:
        fields = dict(zip(("start", "goal", "clue"), item, strict=False))
    return _Entry(place, json.dumps(item, ensure_ascii=False), fields)
