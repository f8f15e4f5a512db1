"""Covering a square board, all but one gray square, with L-shaped pieces of three squares."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from .. import progress
from ..errors import WordGraphError, require_many, require_range
from ..search import backtrack

MAX_SIZE = 8

Square = tuple[int, int]
"""Row and column, counted from 1."""
Piece = tuple[Square, ...]
Covered = int
"""A bit for each square, in reading order."""


def solve_trominoes(size: int, gray: Square) -> Iterator[list[Piece]]:
    """Every tiling, lazily.

    >>> list(solve_trominoes(2, (1, 1)))
    [[((1, 2), (2, 1), (2, 2))]]
    """
    size, gray = _checked(size, gray)
    pieces = _pieces(size)
    tilings = _tilings(size, gray, list(pieces))
    return ([pieces[after - before] for before, after in pairwise(tiling)] for tiling in tilings)


def count_trominoes(size: int, gray: Square) -> int:
    """How many tilings there are.

    >>> count_trominoes(5, (3, 3))
    32
    """
    size, gray = _checked(size, gray)
    count = 0
    for count, _ in enumerate(_tilings(size, gray, list(_pieces(size))), 1):
        progress.report("Counting tilings", count)
    return count


def _bit(size: int, square: Square) -> Covered:
    row, column = square
    return 1 << ((row - 1) * size + (column - 1))


def _checked(size: int, gray: Square) -> tuple[int, Square]:
    size = require_range(size, 1, MAX_SIZE, "`size`")
    if len(place := require_many(gray, "`gray`", "a row and a column")) != 2:
        raise WordGraphError("`gray` is no square; give a row and a column")
    row = require_range(place[0], 1, size, "the gray square's row")
    column = require_range(place[1], 1, size, "the gray square's column")
    return size, (row, column)


def _pieces(size: int) -> dict[Covered, Piece]:
    """Every place for a piece: a 2 × 2 block without one of its corners."""
    pieces = {}
    for row, column in product(range(1, size), repeat=2):
        block = list(product((row, row + 1), (column, column + 1)))
        for corner in block:
            piece = tuple(square for square in block if square != corner)
            pieces[sum(_bit(size, square) for square in piece)] = piece
    return pieces


def _tilings(size: int, gray: Square, pieces: list[Covered]) -> Iterator[list[Covered]]:
    """Some piece must cover the first bare square, so trying just those finds each tiling once."""
    if size * size % 3 != 1:
        return iter(())  # the squares to cover are no multiple of three
    beginning_at: dict[Covered, list[Covered]] = {}
    for piece in pieces:
        first_square = piece & -piece  # the lowest bit that is set
        beginning_at.setdefault(first_square, []).append(piece)

    def with_one_more(steps: Sequence[Covered]) -> list[Covered]:
        covered = steps[-1]
        first_bare = ~covered & (covered + 1)  # the lowest bit that is not set
        return [
            covered | piece for piece in beginning_at.get(first_bare, ()) if not covered & piece
        ]

    whole_board = (1 << (size * size)) - 1
    return backtrack(_bit(size, gray), with_one_more, whole_board.__eq__)
