"""Reading the adjacency matrix or list that a student has written, as text or in a spreadsheet.

The exercise's words are known, so each line is told by what it holds. A word and then numbers is a
row of the matrix, and the line of words above such rows is its header. Any other line that begins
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


class _Matrix(NamedTuple):
    header: _Line | None
    body: list[_Line]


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
        found = list(self._matrices(lines))
        matrices = [matrix for matrix in found if self._is_about_words(matrix)]
        if len(matrices) > 1:
            raise WordGraphError(
                "there is more than one matrix, or a line without numbers inside it;"
                " keep one matrix, with 0 or 1 in each cell"
            )
        taken = {line for matrix in matrices for line in (matrix.header, *matrix.body)}
        adjacency = self._list_in([line for line in lines if line not in taken])
        if matrices:
            columns, rows = self._columns_and_rows(matrices[0])
            return HandedIn(columns, rows, adjacency, self._unread(lines) + comments)
        has_edges = any(row.neighbors for row in adjacency)
        if not has_edges and any(len(matrix.body) >= len(self._words) for matrix in found):
            raise WordGraphError(
                "cannot tell in which order the matrix has the words;"
                f" write them on a line above it, such as: {' '.join(self._words)}"
            )
        if not adjacency:
            raise WordGraphError(
                f"there is no matrix or list of the words {' '.join(self._words)};"
                " begin each row with its word"
            )
        return HandedIn([], [], adjacency, self._unread(lines) + comments)

    def _use(self, line: _Line, word: str | None, tokens: list[str]) -> None:
        """Note what was read of a line. A number or bullet before its word is no content."""
        unused = Counter(filled(self._after_word(line) if word else line.tokens)) - Counter(tokens)
        left_over = " ".join(token for token in unused if token not in _NO_CONTENT)
        self._left_over[line] = f"{word} … {left_over}" if word and left_over else left_over

    def _unread(self, lines: list[_Line]) -> list[str]:
        return filled(self._left_over.get(line, line.text) for line in lines)

    def _matrices(self, lines: list[_Line]) -> Iterator[_Matrix]:
        """Each stretch of rows of numbers, among which some rows may have been left empty."""
        header = None
        for may_be_matrix, group in groupby(lines, self._may_be_row):
            stretch = list(group)
            if may_be_matrix and any(map(self._has_numbers, stretch)):
                yield _Matrix(header, stretch)
            header = stretch[-1] if self._is_header(stretch[-1]) else None

    def _is_about_words(self, matrix: _Matrix) -> bool:
        """The file may also hold the other exercise's matrix."""
        return matrix.header is not None or any(map(self._label, matrix.body))

    def _columns_and_rows(self, matrix: _Matrix) -> tuple[list[str], list[MatrixRow]]:
        """Without a header, the columns are in the order of the rows, and the other way round."""
        if len(matrix.body) > 2 * len(self._words):
            raise WordGraphError(f"the matrix has far more rows than {len(self._words)}")
        labels = [label for label in map(self._row_word, matrix.body) if label]
        first_column, columns = self._columns(matrix.header) if matrix.header else (0, labels)
        row_words = labels or columns
        if len(row_words) < len(matrix.body):
            raise WordGraphError(
                "cannot tell which word each row of the matrix stands for; begin it with its word"
            )
        rows = [
            MatrixRow(word, self._cells(line, first_column, len(columns)))
            for word, line in zip(row_words, matrix.body, strict=False)
        ]
        for row, line in zip(rows, matrix.body, strict=True):
            self._use(line, self._row_word(line), row.cells)
        if matrix.header:
            self._use(matrix.header, None, columns)
        return columns, rows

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
        for line in lines:
            word = self._label(line)
            neighbors = list(filter(self._may_be_neighbor, filled(self._after_word(line))))
            misspelt = word and neighbors and set(neighbors) <= set(self._words)
            if word and not neighbors and len(re.findall("[01]", line.text)) > 2:
                raise WordGraphError(
                    f"cannot read the row {line.text[:40]!r};"
                    " write its word, and then each 0 or 1 after a space or a comma"
                )
            if word and (word in self._words or misspelt):
                rows.append(ListRow(word, neighbors))
                self._use(line, word, neighbors)
        return rows

    def _label(self, line: _Line) -> str | None:
        """The word that a line begins with, after any number or bullet."""
        first = next((token for token in line.filled if not self._is_mark(token)), "")
        return first if self._is_like_word(first) else None

    def _row_word(self, line: _Line) -> str | None:
        """The word of a matrix's row, which may be any word, however wrong."""
        first = line.filled[0]
        return self._label(line) or (None if self._is_mark(first) else first)

    def _after_word(self, line: _Line) -> list[str]:
        """The tokens that follow a row's word, or all if it has none."""
        word = self._row_word(line)
        return line.tokens[line.tokens.index(word) + 1 :] if word else line.tokens

    def _has_numbers(self, line: _Line) -> bool:
        """Whether a line is surely a row of a matrix: its word and marks, or mostly 0 and 1.

        Two dashes are not enough, since "arv - -" may be a list's way to say "no neighbours".
        """
        if self._label(line):
            after = filled(self._after_word(line))
            marks = [*filter(self._is_mark, takewhile(lambda cell: cell not in self._words, after))]
            are_enough = len(marks) > 2 or (len(marks) == 2 and any(map(str.isalnum, marks)))
            return are_enough or not ONES.isdisjoint(after[:1])
        cells = [token for token in line.filled if token in ONES or token in ZEROS]
        if cells == line.filled and (line.has_cells or len(cells) == len(self._words)):
            return True
        mostly_cells = 2 * len(cells) > len(line.filled)
        return mostly_cells and len(cells) > 1 and any(map(str.isalnum, cells))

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
