"""Black and white pieces in a row change sides, by way of one empty square."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..errors import require_range
from ..search import backtrack

MAX_PIECES = 12
BLACK, EMPTY, WHITE = "B", "_", "W"

Row = str
"""The squares from left to right, such as "BB_WW"."""
Move = tuple[int, int]
"""From one square to another, counted from 1."""


def solve_pegs(pieces: int = 3) -> Iterator[list[Move]]:
    """Both solutions for that many pieces a side. They mirror each other.

    A piece slides one square or jumps one piece, and never goes back: black right, white left.

    >>> list(solve_pegs(1))
    [[(1, 2), (3, 1), (2, 3)], [(3, 2), (1, 3), (2, 1)]]
    """
    pieces = require_range(pieces, 1, MAX_PIECES, "the number of pieces")
    start = BLACK * pieces + EMPTY + WHITE * pieces
    games = backtrack(start, _after_one_move, start[::-1].__eq__)
    return ([_move_between(*rows) for rows in pairwise(game)] for game in games)


def _move_between(before: Row, after: Row) -> Move:
    """The piece came from where the gap is now, and went to where the gap was."""
    return after.index(EMPTY) + 1, before.index(EMPTY) + 1


def _after_one_move(game: Sequence[Row]) -> Iterator[Row]:
    row = game[-1]
    gap = row.index(EMPTY)
    for square, piece in ((gap - 1, BLACK), (gap + 1, WHITE), (gap - 2, BLACK), (gap + 2, WHITE)):
        if 0 <= square < len(row) and row[square] == piece:
            squares = list(row)
            squares[gap], squares[square] = piece, EMPTY
            yield "".join(squares)
