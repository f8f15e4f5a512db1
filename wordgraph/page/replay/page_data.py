"""A recorded search and its board as JSON. assets/replay/recorded.js has the same types."""

from collections.abc import Callable, Iterable
from math import isfinite
from numbers import Real
from typing import TypedDict

from ...errors import WordGraphError, require_many, require_type
from ...search import State
from ..colors import from_css
from .board import Board, Tile
from .recording import Ending, Method, Node, RecordedTurn, Recording

LONGEST_LABEL = 40


class TileData(TypedDict):
    x: float
    y: float
    width: float
    height: float
    text: str
    color: str | None


class SearchData(TypedDict):
    """`labels`, `places` and `pieces` have an entry for each node, or are empty."""

    method: Method
    turns: list[RecordedTurn]
    path: list[Node] | None
    ending: Ending
    maxDepth: int | None
    labels: list[str]
    places: list[TileData]
    pieces: list[list[TileData]]


class BoardData(TypedDict):
    fixed: list[TileData]
    undo: bool


def search_data(
    recording: Recording[State], label: Callable[[State], object], board: Board[State]
) -> SearchData:
    states = recording.states
    return {
        "method": recording.method,
        "turns": recording.turns,
        "path": recording.path,
        "ending": recording.ending,
        "maxDepth": recording.max_depth,
        "labels": [one_line(label(state)) for state in states],
        "places": _tiles(map(board.place, states), "`place`") if board.place else [],
        "pieces": [_tiles(board.pieces(x), "`pieces`") for x in states] if board.pieces else [],
    }


def board_data(board: Board[State]) -> BoardData:
    return {"fixed": _tiles(board.fixed, "`fixed`"), "undo": board.undo}


def one_line(label: object) -> str:
    """A state's name, made to fit on a pill."""
    text = " ".join(str(label).split())
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…"


def _tiles(tiles: Iterable[Tile], source: str) -> list[TileData]:
    return [_tile(tile, source) for tile in require_many(tiles, f"the board's {source}", "tiles")]


def _tile(tile: Tile, source: str) -> TileData:
    require_type(tile, Tile, f"a tile of the board's {source}", "make one with Tile(x, y)")
    box = (tile.x, tile.y, tile.width, tile.height)
    if not all(isinstance(length, Real) and isfinite(length) for length in box):
        raise WordGraphError(f"{tile} has no place; give numbers for x, y, width and height")
    if tile.width < 0 or tile.height < 0:
        raise WordGraphError(f"{tile} has a negative size; give its top left corner as x and y")
    x, y, width, height = (round(float(length), 4) for length in box)
    color = None if tile.color is None else _as_hex(str(tile.color))
    return TileData(x=x, y=y, width=width, height=height, text=str(tile.text), color=color)


def _as_hex(color: str) -> str:
    if (code := from_css(color)) is None:
        raise WordGraphError(f"{color!r} is no colour; give a CSS name, or #rrggbb")
    return code
