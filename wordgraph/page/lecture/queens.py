"""Queens placed a row at a time, and taken back when the next row has no free square."""

from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase

from ...errors import require_range
from ...phrases import Phrases
from ...puzzles.queens import MAX_QUEENS
from ...wording import Language
from ..render.html import Page
from ..replay.board import Board, Tile
from ..replay.draw import draw_search

Queens = tuple[int, ...]
"""The column of the queen in each row so far, from the top and counted from 0."""


def draw_queens(size: int, *, language: Language = "en") -> Page:
    """Backtracking, until the first solution. A state is named by its latest queen, such as c2."""
    size = require_range(size, 1, MAX_QUEENS, "the board's size")
    say = Phrases(language, "puzzles")

    def with_one_more(queens: Queens) -> list[Queens]:
        return [(*queens, column) for column in range(size) if not _is_attacked(column, queens)]

    def name(queens: Queens) -> str:
        return f"{ascii_lowercase[queens[-1]]}{len(queens)}" if queens else say("empty board")

    no_queens: Queens = ()
    return draw_search(
        no_queens,
        with_one_more,
        lambda queens: len(queens) == size,
        method="dfs",
        label=name,
        board=Board(fixed=_chessboard(size), pieces=lambda queens: _pieces(queens, size)),
        title=say("queens title", count=size),
        language=language,
    )


def _is_attacked(column: int, queens: Queens) -> bool:
    """Whether a queen shares a column or a diagonal with this square of the next row."""
    next_row = len(queens)
    return any(abs(column - other) in (0, next_row - row) for row, other in enumerate(queens))


def _chessboard(size: int) -> Iterator[Tile]:
    for row, column in product(range(size), repeat=2):
        yield Tile(column, row, color="#d3b891" if (row + column) % 2 else "#f4ead7")
    for line in range(size):
        yield Tile(line, -0.8, height=0.8, text=ascii_lowercase[line])
        yield Tile(-0.8, line + 0.1, width=0.8, height=0.8, text=str(line + 1))


def _pieces(queens: Queens, size: int) -> Iterator[Tile]:
    """The queens, and a cross on each square of the next row that they attack."""
    for row, column in enumerate(queens):
        yield Tile(column + 0.05, row + 0.05, 0.9, 0.9, "♛", "#1d2330")
    if len(queens) < size:
        for column in range(size):
            if _is_attacked(column, queens):
                yield Tile(column + 0.2, len(queens) + 0.2, 0.6, 0.6, "✕", "#b3261e")
