"""A maze that fills with dead ends, searched depth first beside breadth first."""

import re

from ...errors import WordGraphError, require_type
from ...phrases import Phrases
from ...puzzles.maze import WALLS, Grid, Maze, Place
from ...wording import Language
from ..render.html import Page
from ..replay.board import Board, Tile
from ..replay.draw import draw_search

MAX_SIDE = 100


def draw_maze(maze: Maze, *, language: Language = "en") -> Page:
    """Both searches through a maze. A square is named by its row and its column."""
    require_type(maze, Maze, "`maze`", "use Maze(text), or Maze.load(file)")
    if max(len(maze.rows), *map(len, maze.rows)) > MAX_SIDE:
        raise WordGraphError(f"a page shows at most {MAX_SIDE} squares a side; use a smaller maze")
    grid = Grid(maze)

    def name(place: Place) -> str:
        row, column = grid.square(place)
        return f"({row},{column})"

    def square(place: Place) -> Tile:
        row, column = grid.square(place)
        return Tile(column, row, text=grid.text[place].strip(" ."))

    say = Phrases(language, "puzzles")
    ends = [square(grid.start), square(grid.goal)]
    return draw_search(
        grid.start,
        grid.open_beside,
        grid.goal,
        method="dfs",
        beside="bfs",
        limit=MAX_SIDE**2,
        label=name,
        board=Board(fixed=[*_walls_and_corridors(maze), *ends], place=square),
        title=say("maze title", start=ends[0].text, goal=ends[1].text),
        language=language,
    )


def _walls_and_corridors(maze: Maze) -> list[Tile]:
    """One dark tile for all the walls, and on it a light one for each run of open squares."""
    tiles = [Tile(1, 1, max(map(len, maze.rows)), len(maze.rows), color="#1d2330")]
    for row, line in enumerate(maze.rows, 1):
        for run in re.finditer(f"[^{WALLS}]+", line):
            tiles.append(Tile(run.start() + 1, row, width=len(run[0]), color="#ffffff"))
    return tiles
