"""The elevator in its shaft, searched depth first beside breadth first."""

from __future__ import annotations

from math import ceil, sqrt

from ...errors import require_range
from ...phrases import Phrases
from ...puzzles.elevator import Floor, House, checked_house
from ...wording import Language
from ..render.html import Page
from ..replay.board import Board, Tile
from ..replay.draw import draw_search

MAX_FLOORS = 200

_SIGN_WIDTH = 1.5
_SHAFT_WIDTH = 1
_GAP = 0.25
_MARGIN = 0.05


def draw_elevator(
    floors: int,
    up: int,
    down: int,
    to: Floor,
    *,
    max_depth: int | None = None,
    language: Language = "en",
) -> Page:
    """Both searches for a trip from floor 1 to the floor `to`, each until it finds one.

    The house has `floors` floors, and the buttons go `up` and `down` that many.
    With `max_depth`, the one that goes depth first is the recursion that remembers no floors.
    """
    floors = require_range(floors, 1, MAX_FLOORS, "on a page, `floors`")
    house = checked_house(floors, up, down, to)
    building = _Building(house)
    say = Phrases(language, "puzzles")
    return draw_search(
        1,
        house.rides_from,
        house.goal,
        method="dfs" if max_depth is None else "recursion",
        beside="bfs",
        max_depth=max_depth,
        board=Board(fixed=building.tiles(), place=building.sign, pieces=building.lift),
        title=say("elevator title", up=house.up, down=house.down, floor=house.goal),
        language=language,
    )


class _Building:
    """A shaft with a sign at each floor. A tall house is cut into parts, which stand in a row."""

    def __init__(self, house: House) -> None:
        self._house = house
        if house.floors <= 12:
            self._height = house.floors
        else:
            self._height = max(8, ceil(sqrt(1.6 * house.floors)))  # the shape of half a screen

    def tiles(self) -> list[Tile]:
        floors = range(1, self._house.floors + 1)
        return [*map(self._shaft, floors), *map(self.sign, floors)]

    def sign(self, floor: Floor) -> Tile:
        x, y = self._corner(floor)
        text = f"{floor}★" if floor == self._house.goal else str(floor)
        return Tile(x, y + _MARGIN, _SIGN_WIDTH - _MARGIN, 1 - 2 * _MARGIN, text, "#ece9e0")

    def lift(self, floor: Floor) -> list[Tile]:
        x, y = self._corner(floor)
        return [Tile(x + _SIGN_WIDTH + 0.1, y + _MARGIN, 0.8, 1 - 2 * _MARGIN, "☺", "#ff9552")]

    def _shaft(self, floor: Floor) -> Tile:
        x, y = self._corner(floor)
        return Tile(x + _SIGN_WIDTH, y, _SHAFT_WIDTH, 1, color="#39404f")

    def _corner(self, floor: Floor) -> tuple[float, float]:
        part, level = divmod(floor - 1, self._height)
        return part * (_SIGN_WIDTH + _SHAFT_WIDTH + _GAP), -level
