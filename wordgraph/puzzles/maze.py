"""A maze drawn as text, and the way through it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, get_args

from .. import progress
from ..errors import WordGraphError, require_choice, require_type
from ..files import StrPath, read_text
from ..records import Record
from ..search import breadth_first_visits, depth_first_visits

MAX_SIDE = 2000
WALLS = "#*"
OPEN = " ."
STARTS = "S"
GOALS = "GM"
DIRECTIONS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}

Method = Literal["backtracking", "bfs"]
Square = tuple[int, int]
"""Row and column, counted from 1."""
Place = int


class Maze:
    """Walls are # or *, open squares a space or a dot, the start S, and the goal G or M.

    What lies beyond the end of a line is wall.
    """

    def __init__(self, text: str) -> None:
        require_type(text, str, "`text`", "give the maze as a string")
        self.rows = text.rstrip("\r\n").replace("\r\n", "\n").split("\n", MAX_SIDE)
        if max(len(self.rows), *map(len, self.rows)) > MAX_SIDE:
            raise WordGraphError(f"the maze is over the limit of {MAX_SIDE:,} a side; use a part")
        if stray := next(self._find(f"[^{WALLS}{OPEN}{STARTS}{GOALS}]"), None):
            row, column = stray
            raise WordGraphError(
                f"the maze has {self.rows[row - 1][column - 1]!r} in row {row}, column {column};"
                " use # or * for walls, space or . for open squares, S, and G or M"
            )
        self.start = self._only("start", STARTS)
        self.goal = self._only("goal", GOALS)

    @classmethod
    def load(cls, source: StrPath) -> "Maze":
        """Read a file, or standard input for "-"."""
        return cls(read_text(source, max_bytes=2**24))

    def _find(self, pattern: str) -> Iterator[Square]:
        for row, line in enumerate(self.rows, 1):
            yield from ((row, match.end()) for match in re.finditer(pattern, line))

    def _only(self, name: str, letters: str) -> Square:
        """The one square that has any of these letters."""
        found = self._find(f"[{letters}]")
        marks = " or ".join(letters)
        if (first := next(found, None)) is None:
            raise WordGraphError(f"the maze has no {name}; mark one square {marks}")
        if second := next(found, None):
            places = " and ".join(f"row {row}, column {column}" for row, column in (first, second))
            raise WordGraphError(f"the maze has more than one {name} ({places}); keep one {marks}")
        return first


@dataclass(frozen=True, repr=False)
class Walk(Record):
    route: list[Square] | None
    """From the start to the goal, or None if there is no way."""
    dead_ends: list[Square]
    """The squares that backtracking entered and gave up."""
    visited: int

    @property
    def moves(self) -> list[str] | None:
        if self.route is None:
            return None
        return [DIRECTIONS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(self.route)]


def solve_maze(maze: Maze, *, method: Method = "backtracking") -> Walk:
    """Try up, right, down and left by "backtracking", or find a shortest route by "bfs".

    >>> solve_maze(Maze("S..\\n.#.\\nG.."), method="bfs").moves
    ['down', 'down']
    """
    require_type(maze, Maze, "`maze`", "use Maze(text), or Maze.load(file)")
    require_choice(method, get_args(Method), "`method`")
    grid = Grid(maze)
    search = breadth_first_visits if method == "bfs" else depth_first_visits
    entered: list[Place] = []
    route = None
    for visit in search(grid.start, grid.open_beside, grid.goal.__eq__):
        route = visit.path
        if visit.state != grid.goal:
            entered.append(visit.state)
        if len(entered) % 50_000 == 0:
            progress.report("Searching the maze", len(entered))
    on_route = set(route or [grid.start])
    given_up = [] if method == "bfs" else [place for place in entered if place not in on_route]
    return Walk(
        route=[*map(grid.square, route)] if route else None,
        dead_ends=[*map(grid.square, given_up)],
        visited=len(entered),
    )


class Grid:
    """A maze as one string, with a wall around it so that no step can lead outside.

    A `Place` is an index into that string, which makes a step one addition.
    """

    def __init__(self, maze: Maze) -> None:
        self.width = max(map(len, maze.rows)) + 2
        self.text = "".join(f"#{line}".ljust(self.width, "#") for line in ("", *maze.rows, ""))
        self.start = self._place(*maze.start)
        self.goal = self._place(*maze.goal)
        self._steps = [self._place(down, right) for down, right in DIRECTIONS]

    def open_beside(self, place: Place) -> list[Place]:
        return [place + step for step in self._steps if self.text[place + step] not in WALLS]

    def square(self, place: Place) -> Square:
        return divmod(place, self.width)

    def _place(self, row: int, column: int) -> Place:
        return row * self.width + column
