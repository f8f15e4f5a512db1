"""The classic puzzles' boards as text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from string import ascii_uppercase

from wordgraph.puzzles.maze import Maze, Walk
from wordgraph.puzzles.trominoes import Piece

from .looks import styled

_WIDTH = 80
_COLORS = ("cyan", "yellow", "green", "magenta", "blue", "red")


def maze_lines(maze: Maze, walk: Walk) -> Iterator[str]:
    """The maze with an o on each square of the route, and an x on each dead end."""
    rows = [list(line) for line in maze.rows]
    between_the_ends = walk.route[1:-1] if walk.route else []
    marks = {styled("x", "red"): walk.dead_ends, styled("o", "green", bold=True): between_the_ends}
    for mark, squares in marks.items():
        for row, column in squares:
            rows[row - 1][column - 1] = mark
    return map("".join, rows)


def queens_board(columns: Sequence[int]) -> list[str]:
    queen = styled("Q", "cyan", bold=True)
    side = range(1, len(columns) + 1)
    return [" ".join(queen if column == taken else "." for column in side) for taken in columns]


def tiled_board(size: int, tiling: Sequence[Piece]) -> list[str]:
    """Each piece as a letter of its own, and the gray square as #."""
    letters = {
        square: styled(ascii_uppercase[i], _COLORS[i % len(_COLORS)], bold=True)
        for i, piece in enumerate(tiling)
        for square in piece
    }
    side = range(1, size + 1)
    return [" ".join(letters.get((row, column), "#") for column in side) for row in side]


def side_by_side(boards: Iterable[list[str]], size: int) -> Iterator[str]:
    """As many square boards to a row as fit, with an empty line after each row."""
    remaining = iter(boards)
    while row := list(islice(remaining, max(1, _WIDTH // (2 * size + 3)))):
        yield from map("    ".join, zip(*row, strict=True))
        yield ""
