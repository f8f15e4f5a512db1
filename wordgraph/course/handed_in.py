"""Reading the adjacency matrix or list that a student has written, as text or in a spreadsheet.

The exercise's words are known, so each line is told by what it holds. A word and then numbers is a
row of the matrix, and the line of words above those rows is its header. Any other line that begins
with one of the words belongs to the list. What remains, such as a title, is named as not checked.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from ..errors import WordGraphError
from ..files import StrPath
from ..words.moves import CHANGE
from ..words.reading import Reading
from ..words.reading.cells import Row, filled, most
from ..words.reading.opening import opened
from ..words.spelling import normalize

MAX_BYTES = 2**22

ONES = {"1", "x", "×", "✓", "✔", "t", "true", "sant", "ja", "yes"}
ZEROS = {"0", "", "-", "–", ".", "·", "/", "\\", "∞", "inf", "f", "false", "falskt", "nej", "no"}

_WORDING = set(
    """har granne grannar grannarna och till med inga ingen inget has have neighbor neighbors
    neighbour neighbours and to no none null nil empty""".split()
)
"""What a row of a list may say between its words, or for no neighbours."""
_NO_CONTENT = _WORDING | {"-", "–", "."}
_BETWEEN_CELLS = "\t;|│&,"  # a line is cut at the first of these that it has
_TOKEN = re.compile(
    r"""
    \d+\.\d+                                        # 1.0
    | (?<![\w/]) \#? \w [/.] \w (?![\w/])           # one cell, such as n/a or 0/1
    | [^\s,;:=|&()\[\]{}"'`´“”‘’<>→*•\\/_$.–—-]+    # a word, a number or a cross
    | (?<!\S) [-–./\\] (?!\S)                       # a sign by itself, for "no edge"
    """,
    re.VERBOSE,
)
_DRAWING = re.compile(
    r"""
    \\[a-zA-Z]+          # a command of LaTeX
    | [-+]*---[-+]*      # a rule, as in ----+----
    | [─━═┌-╋]           # or one drawn with boxes
    """,
    re.VERBOSE,
)
_COMMENT = r"#(?!N/A|[A-Z/0]+!).*"  # but not a spreadsheet's #N/A or #REF!


class MatrixRow(NamedTuple):
    word: str
    cells: list[str]
    """In the order of the columns, unless there are too few or too many."""


class ListRow(NamedTuple):
    word: str
    neighbors: list[str]


@dataclass(frozen=True)
class HandedIn:
    """What a file holds, with its mistakes. A form that it lacks has no rows."""

    columns: list[str]
    matrix: list[MatrixRow]
    adjacency: list[ListRow]
    unread: list[str]
    """The lines that are part of neither, and whatever else was written beside their rows."""


@dataclass(frozen=True, eq=False)
class _Line:
    text: str
    tokens: list[str]
    """Its words and numbers. Where the line has cells, an empty one is an empty string."""
    has_cells: bool

    @property
    def filled(self) -> list[str]:
        return [token for token in self.tokens if token]


def read_handed_in(file: StrPath, words: Sequence[str]) -> HandedIn:
    """The matrix and the list of these words in a text file or on any sheets of a workbook."""
    with opened(file, Reading(max_bytes=MAX_BYTES)) as content:
        rows = [row for sheet in content.sheets or () for row in sheet.rows]
        lines = [_line_of(" ".join(filled(row)), row) for row in rows]
        text = re.sub(r"\\u([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), content.text)  # JSON
        lines += _lines_of_text(re.sub(_COMMENT, "", text))
        said = [line for line in lines if line.filled]
        return _Reading(words).read(said, comments=re.findall(_COMMENT, text))


def _lines_of_text(text: str) -> Iterator[_Line]:
    """Each line is cut by itself, as a matrix and a list may be written in different ways."""
    for line in _with_a_row_on_each_line(text).splitlines():
        content = _DRAWING.sub("", line)
        sign = next((sign for sign in _BETWEEN_CELLS if sign in content), None)
        yield _line_of(line, content.split(sign) if sign else [content])


def _with_a_row_on_each_line(text: str) -> str:
    """Python, JSON and bullets may spread a row over several lines, or put several on one."""
    text = re.sub(r"(?m)\n[ \t]+[-*•] (\w+)$", r" \1", text)  # a bullet under its word
    text = re.sub(r"\[[^][]*\]", lambda inner_list: " ".join(inner_list[0].split()), text)
    next_row = r"""(?=\[|["']?\w+["']?:)"""  # a list, or the key before one
    text = re.sub(rf"=\s*[\[{{]{next_row}", "\n", text)  # after the variable's name
    return re.sub(rf"\],\s*{next_row}", "]\n", text)


def _line_of(text: str, cells: Row) -> _Line:
    """Among zeros and ones, any cell after the row's word is one token, whatever it holds."""
    contents = list(map(_tokens_in, cells))
    if most(content in (["0"], ["1"]) for content in contents[1:]):
        first = next(place for place, content in enumerate(contents) if any(content))
        contents[first + 1 :] = [[" ".join(content)] for content in contents[first + 1 :]]
    tokens = [token for content in contents for token in content]
    return _Line(" ".join(text.split()), tokens, has_cells=len(tokens) == len(cells) > 1)


def _tokens_in(cell: str) -> list[str]:
    cell = re.sub(r"^\s*(\d),0+\s*$", r"\1", normalize(cell)).replace("e+00", "")  # 1,0 and 1e+00
    return [re.sub(r"\.0+$", "", token) for token in _TOKEN.findall(cell)] or [""]


class _Reading:
    """Telling the lines apart, for one exercise's words."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._left_over: dict[_Line, str] = {}
        """For each line that has been read, whatever else it holds."""

    def read(self, lines: list[_Line], comments: list[str]) -> HandedIn:
        columns, matrix = self._matrix_in(lines)
        adjacency = self._list_in([line for line in lines if line not in self._left_over])
        if not matrix and any(map(self._is_row_without_word, lines)):
            raise WordGraphError("cannot tell which word a row stands for; begin it with its word")
        if not matrix and not adjacency:
            raise WordGraphError(
                f"there is no matrix or list of the words {' '.join(self._words)};"
                " begin each row with its word"
            )
        unread = filled(self._left_over.get(line, line.text) for line in lines)
        return HandedIn(columns, matrix, adjacency, unread + comments)

    def _use(self, line: _Line, word: str | None, tokens: list[str]) -> None:
        """Note what was read of a line. A number or bullet before its word is no content."""
        unused = Counter(filled(self._after_word(line) if word else line.tokens)) - Counter(tokens)
        left_over = " ".join(token for token in unused if token not in _NO_CONTENT)
        self._left_over[line] = f"{word} … {left_over}" if word and left_over else left_over

    def _matrix_in(self, lines: list[_Line]) -> tuple[list[str], list[MatrixRow]]:
        """Its columns and rows. Without a header, the columns are in the order of the rows."""
        header, body = self._header_and_body(lines)
        if len(body) > 2 * len(self._words):
            raise WordGraphError(f"the matrix has far more rows than {len(self._words)}")
        if any(self._has_numbers(line) for line in lines if line not in body):
            raise WordGraphError(
                "there is more than one matrix, or a line without numbers inside it;"
                " keep one matrix, with 0 or 1 in each cell"
            )
        labels = list(map(self._label, body))
        first_column, columns = self._columns(header) if header else (0, labels)
        rows = []
        for word, line in zip(labels, body, strict=True):
            rows.append(MatrixRow(word, self._cells(line, first_column, len(columns))))
            self._use(line, word, rows[-1].cells)
        if header:
            self._use(header, None, columns)
        return columns, rows

    def _header_and_body(self, lines: list[_Line]) -> tuple[_Line | None, list[_Line]]:
        """The rows of numbers with any empty rows beside them, and the words above them."""
        header = None
        for may_be_matrix, group in groupby(filter(self._is_no_stray_row, lines), self._may_be_row):
            stretch = list(group)
            if may_be_matrix and any(map(self._has_numbers, stretch)):
                return header, stretch
            for line in filter(self._has_a_word, stretch):
                header = line if self._is_header(line) else None
        return None, []

    def _columns(self, header: _Line) -> tuple[int, list[str]]:
        """The place of a header's first word, and its words. The corner may hold anything."""
        places = [i for i, token in enumerate(header.tokens) if self._is_like_word(token)]
        if len(places) > len(self._words) and header.tokens[places[0]] not in self._words:
            del places[0]
        return places[0], filled(header.tokens[places[0] : places[-1] + 1])

    def _cells(self, line: _Line, first_column: int, width: int) -> list[str]:
        """A row's cells. Empty ones are zeros, so then each must keep its place."""
        after_word = self._after_word(line)
        if not set(after_word).isdisjoint(self._words):
            raise WordGraphError(
                f"the row {line.text[:40]!r} has other words; put the list under the matrix"
            )
        if len(filled(after_word)) == width or not line.has_cells:
            return filled(after_word)
        begin = max(len(line.tokens) - len(after_word), first_column)
        return (line.tokens[begin:] + [""] * width)[:width]

    def _list_in(self, lines: list[_Line]) -> list[ListRow]:
        rows = []
        for line in filter(self._label, lines):
            word = self._label(line)
            neighbors = list(filter(self._may_be_neighbor, filled(self._after_word(line))))
            if not neighbors and len(re.findall("[01]", line.text)) > 2:
                raise WordGraphError(
                    f"cannot read the row {line.text[:40]!r};"
                    " write its word, and then each 0 or 1 after a space or a comma"
                )
            is_misspelt = bool(neighbors) and set(neighbors) <= set(self._words)
            if word in self._words or is_misspelt:
                rows.append(ListRow(word, neighbors))
                self._use(line, word, neighbors)
        return rows

    def _label(self, line: _Line) -> str:
        """The word that a line begins with, after any number or bullet, or else ""."""
        first = next((token for token in line.filled if not self._is_mark(token)), "")
        return first if self._is_like_word(first) else ""

    def _after_word(self, line: _Line) -> list[str]:
        return line.tokens[line.tokens.index(self._label(line)) + 1 :]

    def _has_a_word(self, line: _Line) -> bool:
        return any(map(self._is_like_word, line.filled))

    def _is_no_stray_row(self, line: _Line) -> bool:
        """Numbers without one of the words, such as a row of sums, do not end the matrix."""
        return self._has_a_word(line) or not most(map(self._is_mark, line.filled))

    def _is_row_without_word(self, line: _Line) -> bool:
        return set(line.filled) <= ONES | ZEROS and len(line.tokens) >= len(self._words)

    def _has_numbers(self, line: _Line) -> bool:
        """Whether a line is surely a row of a matrix: its word, and then marks.

        Two dashes are not enough, since "arv - -" may be a list's way to say "no neighbours".
        """
        after = filled(self._after_word(line)) if self._label(line) else []
        marks = [*filter(self._is_mark, takewhile(lambda cell: cell not in self._words, after))]
        are_enough = len(marks) > 2 or (len(marks) == 2 and any(map(str.isalnum, marks)))
        return are_enough or not ONES.isdisjoint(after[:1])

    def _may_be_row(self, line: _Line) -> bool:
        is_empty_row = line.has_cells and line.filled == [self._label(line)]
        return is_empty_row or self._has_numbers(line)

    def _is_header(self, line: _Line) -> bool:
        """Whether a line has most of the words."""
        return 2 * len(set(line.tokens).intersection(self._words)) > len(self._words)

    def _is_mark(self, token: str) -> bool:
        """Whether a token may fill a cell: a number, a cross, a dash or the like."""
        return token not in self._words and (token in ONES | ZEROS or token[0].isdigit())

    def _is_like_word(self, token: str) -> bool:
        """One of the words, or a slip for one, such as ore for öre."""
        if token in self._words:
            return True
        return not self._is_mark(token) and any(CHANGE.sign(token, word) for word in self._words)

    def _may_be_neighbor(self, token: str) -> bool:
        """Any word is, however wrong, except for a few that make a sentence or that mean none."""
        return token in self._words or not (self._is_mark(token) or token in _WORDING)
