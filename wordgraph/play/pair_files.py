"""Reading an editor's file of pairs: typed lines, a table under a header, a workbook, or JSON.

A word list's reader cuts all its lines in one way, and forgets their numbers. Here each line may be
typed differently, and a message must be able to name it.
"""

import csv
import io
import json
import re
from typing import NamedTuple

from ..errors import WordGraphError
from ..files import StrPath, decode, display_name, errors_naming, read_bytes
from ..words.reading.cells import Row, cell_at, unwrap, word_in
from ..words.reading.workbooks import is_workbook, read_sheet
from .pair_lines import has_arrow, on_one_line, pair_in
from .puzzle import MAX_PUZZLES, Pair

MAX_LINE = 5000
MAX_BYTES = 20_000_000
_MOST_TITLES = 4
_MOST_NAMED = 10  # of the lines that cannot be read
_COLOR_CODE = r"\x1b\[[\d;]*m"  # as in what is saved from a terminal

# What a header may call the columns, in lower case and without spaces or the word "word".
_START_NAMES = "start from first begin beginning source top starting från första början".split()
_GOAL_NAMES = (
    "goal to end last finish target bottom ending second final till mål slut sista andra"
).split()
_CLUE_NAMES = "clue title hint theme name ledtråd titel rubrik tema namn".split()

_HOW_TO_WRITE = (
    'write one pair to a line, as "head to tail" or "head, tail, a clue",'
    " and put # before any other text"
)


class PairFile(NamedTuple):
    pairs: list[Pair]
    titles: list[str]
    """The lines above the pairs that were passed over, not counting comments and a header."""


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> str:
        return f"line {self.number}"


class _Header(NamedTuple):
    """The sign between a table's cells, and the column of each part of a pair."""

    sign: str
    start: int
    goal: int
    clue: int | None


def read_pairs(source: StrPath) -> PairFile:
    """The pairs of a file, in order. Lines that hold none are all named in one error."""
    name = display_name(source)
    data, _ = read_bytes(source, MAX_BYTES)
    if is_workbook(data):
        with errors_naming(name):
            text = _as_text(read_sheet(data, None).rows)
    else:
        text, _ = decode(data, name)
    with errors_naming(name):
        is_json = re.match(r'\s*(\{|\[\s*[\[{"])', text)
        found = PairFile(_pairs_in_json(text), []) if is_json else _pairs_in_text(text)
        if not found.pairs:
            raise WordGraphError(f"there is no pair of words; {_HOW_TO_WRITE}")
        if len(found.pairs) > MAX_PUZZLES:
            raise WordGraphError(f"there are over {MAX_PUZZLES:,} pairs; split the series")
    return found


def _as_text(rows: list[Row]) -> str:
    """A sheet as it would be saved with tabs, so that line n is row n."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows([on_one_line(cell) for cell in row] for row in rows)
    return text.getvalue()


# Lines of text.


def _pairs_in_text(text: str) -> PairFile:
    texts = re.sub(_COLOR_CODE, "", text).replace("\xa0", " ").split("\n")
    lines = [_Line(number, line) for number, line in enumerate(texts, 1)]
    filled = [line for line in lines if _is_filled(line.text)]
    if len(filled) > 2 * MAX_PUZZLES or any(len(line.text) > MAX_LINE for line in filled):
        raise WordGraphError(f"this is too long for {MAX_PUZZLES:,} pairs; {_HOW_TO_WRITE}")
    said = [line for line in filled if not _is_comment(line.text)]

    for place, line in enumerate(said[: _MOST_TITLES + 1]):
        header = _header_in(line.text)
        above = said[:place]
        if header and not any(_is_a_row(other, header) for other in above):
            in_table = _pairs_in_table(lines[line.number :], header)
            return PairFile(in_table, [title.text for title in above])

    titles = _titles_among(said, lines)
    pairs = {line: pair_in(line.text, line.place) for line in said[len(titles) :]}
    _refuse_unread([line for line, pair in pairs.items() if pair is None])
    return PairFile([pair for pair in pairs.values() if pair], [line.text for line in titles])


def _is_filled(text: str) -> bool:
    """An empty row of a table, and a line that is drawn with signs, are not."""
    return any(sign.isalnum() for sign in text)


def _is_comment(text: str) -> bool:
    """But "#,start,goal" is a header."""
    return text.lstrip(' "').startswith(("#", "//")) and not re.match(r'"?#"?[,;\t]"?\w', text)


def _is_surely_a_pair(line: _Line) -> bool:
    """Two words of different lengths, such as "Spring puzzles", may just as well be a title."""
    pair = pair_in(line.text, line.place)
    if pair and (len(pair.start) == len(pair.goal) or pair.stated_par):
        return True
    return has_arrow(line.text)


def _is_a_row(line: _Line, header: _Header) -> bool:
    """Whether a line above a header is a pair too. Then the "header" is a pair, as "top,end" is."""
    has_the_same_sign = header.sign in line.text.strip(header.sign)
    return has_arrow(line.text) or (has_the_same_sign and _is_surely_a_pair(line))


def _titles_among(said: list[_Line], lines: list[_Line]) -> list[_Line]:
    """The first lines that hold no pair, or only a doubtful one that an empty line sets apart."""
    titles = []
    for line in said[: min(_MOST_TITLES, len(said) - 1)]:
        is_set_apart = not _is_filled(lines[line.number].text)
        is_a_phrase = re.fullmatch(r"\w+ \w+\W*", line.text.strip()) and not line.text.islower()
        if _is_surely_a_pair(line):
            break
        if pair_in(line.text, line.place) and not (is_set_apart and is_a_phrase):
            break
        titles.append(line)
    return titles


def _refuse_unread(lines: list[_Line]) -> None:
    if not lines:
        return
    named = [f"{line.place} ({line.text.strip()[:40]!r})" for line in lines[:_MOST_NAMED]]
    if len(lines) > _MOST_NAMED:
        named.append(f"and {len(lines) - _MOST_NAMED:,} more")
    raise WordGraphError(f"cannot find one pair of words on {', '.join(named)}; {_HOW_TO_WRITE}")


# Tables.


def _header_in(text: str) -> _Header | None:
    """The header that the line is, if it names a column of starts and one of goals."""
    sign = next((sign for sign in "\t;,|" if sign in text), " ")
    cells = text.split() if sign == " " else text.split(sign)
    names = [_plain_name(cell) for cell in cells]
    start = _column_called(_START_NAMES, names)
    goal = _column_called(_GOAL_NAMES, names)
    clue = _column_called(_CLUE_NAMES, names)
    if start is None or goal is None:
        return None
    if sign == " " and set(range(len(names))) - {start, goal, clue}:
        return None  # "top to toe" is a pair
    return _Header(sign, start, goal, clue)


def _plain_name(cell: str) -> str:
    """A column's name in the form of the lists above: "Start word" is "start"."""
    name = re.sub(r"[\W_]", "", cell.lower())
    if name in ("word1", "worda", "ord1"):
        return "start"
    if name in ("word2", "wordb", "ord2"):
        return "goal"
    return re.sub(r"w?ord$", "", name)


def _column_called(usual_names: list[str], names: list[str]) -> int | None:
    return next((names.index(name) for name in usual_names if name in names), None)


def _pairs_in_table(lines: list[_Line], header: _Header) -> list[Pair]:
    pairs = []
    unread = []
    for line, row in _rows_of(lines, header.sign):
        if not _is_filled("".join(row)) or _is_comment(line.text):
            continue
        if pair := _pair_in_row(row, header, line):
            pairs.append(pair)
        else:
            unread.append(line)
    _refuse_unread(unread)
    return pairs


def _rows_of(lines: list[_Line], sign: str) -> list[tuple[_Line, Row]]:
    """Each row, with the line that it begins on. A cell in quotes may go on over several lines."""
    reader = csv.reader(
        (line.text + "\n" for line in lines), delimiter=sign, skipinitialspace=True, strict=True
    )
    rows = []
    lines_read = 0
    try:
        for row in reader:
            rows.append((lines[lines_read], row))
            lines_read = reader.line_num
    except csv.Error as error:
        raise WordGraphError(f"{lines[lines_read].place} has a stray quote; remove it") from error
    return rows


def _pair_in_row(row: Row, header: _Header, line: _Line) -> Pair | None:
    """The pair in the header's columns. A line that was added by hand may be typed in any way."""
    start, goal = cell_at(row, header.start), cell_at(row, header.goal)
    if header.sign == " " or len(row) == 1:
        return pair_in(line.text, line.place)
    if not (word_in(start) and word_in(goal)):
        return None
    clue = "" if header.clue is None else cell_at(row, header.clue)
    return Pair(unwrap(start), unwrap(goal), on_one_line(clue), line.place)


# JSON.


def _pairs_in_json(text: str) -> list[Pair]:
    """The pairs of what `generate` wrote, or of any list of pairs."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise WordGraphError(
            f"the JSON is broken at line {error.lineno}, column {error.colno} ({error.msg});"
            " check the commas and brackets there"
        ) from error
    except (RecursionError, ValueError) as error:
        raise WordGraphError("the JSON is too deep or too large; give a list of pairs") from error
    entries = data.get("puzzles", data.get("pairs")) if isinstance(data, dict) else data
    if not isinstance(entries, list):
        raise WordGraphError('the JSON has no list of "puzzles"; give what generate wrote')

    pairs = [_pair_in_entry(entry, f"puzzle {number}") for number, entry in enumerate(entries, 1)]
    if unread := [str(number) for number, pair in enumerate(pairs, 1) if pair is None]:
        raise WordGraphError(
            f"cannot find a pair of words in puzzle {', '.join(unread[:_MOST_NAMED])};"
            ' write it as {"start": "head", "goal": "tail"}'
        )
    return [pair for pair in pairs if pair]


def _pair_in_entry(entry: object, place: str) -> Pair | None:
    if isinstance(entry, str):
        return pair_in(entry[:MAX_LINE], place)
    if isinstance(entry, list) and len(entry) <= 3:
        entry = dict(zip(("start", "goal", "clue"), entry, strict=False))
    if not isinstance(entry, dict):
        return None

    texts = {_plain_name(key): value for key, value in entry.items() if isinstance(value, str)}
    start, goal, clue = (
        next((texts[name] for name in names if texts.get(name)), "")
        for names in (_START_NAMES, _GOAL_NAMES, _CLUE_NAMES)
    )
    if not (word_in(start) and word_in(goal)):
        return None
    steps = entry.get("steps")
    stated_par = steps if isinstance(steps, int) else None
    return Pair(unwrap(start), unwrap(goal), on_one_line(clue), place, stated_par)
