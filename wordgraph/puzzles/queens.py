"""N queens on an N × N board, none attacking another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .. import progress
from ..errors import require_range
from ..search import backtrack

MAX_QUEENS = 13

Attacked = tuple[int, int, int]
"""The next row's squares that are taken, as bits: by columns, and by the two kinds of diagonal."""


def solve_queens(size: int) -> Iterator[list[int]]:
    """Every solution, lazily, as each row's column counted from 1.

    >>> list(solve_queens(4))
    [[2, 4, 1, 3], [3, 1, 4, 2]]
    """
    size = require_range(size, 1, MAX_QUEENS, "the board's size")
    return (_columns(rows) for column in range(size) for rows in _solutions(size, column))


def count_queens(size: int) -> int:
    """How many solutions there are. Those that begin on the right mirror those on the left.

    >>> count_queens(8)
    92
    """
    size = require_range(size, 1, MAX_QUEENS, "the board's size")
    left_half = (size + 1) // 2  # with the middle column, if there is one
    total = 0
    for column in range(left_half):
        progress.report("Placing queens", column, left_half)
        found = sum(1 for _ in _solutions(size, column))
        is_middle = column == size - 1 - column
        total += found if is_middle else 2 * found
    return total


def _columns(rows: Sequence[Attacked]) -> list[int]:
    """Each queen's column is the bit that it added to the taken columns."""
    taken = [columns for columns, _, _ in rows]
    return [(after - before).bit_length() for before, after in pairwise(taken)]


def _solutions(size: int, first_column: int) -> Iterator[list[Attacked]]:
    """Backtracking, a row at a time. From row to row, a diagonal's bit moves one column aside."""
    whole_row = (1 << size) - 1

    def next_row(rows: Sequence[Attacked]) -> Iterator[Attacked]:
        columns, rising, falling = rows[-1]
        free = whole_row & ~(columns | rising | falling) if columns else 1 << first_column
        while free:
            queen = free & -free  # the lowest bit
            free -= queen
            yield columns | queen, (rising | queen) << 1, (falling | queen) >> 1

    return backtrack((0, 0, 0), next_row, lambda attacked: attacked[0] == whole_row)
