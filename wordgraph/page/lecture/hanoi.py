"""The towers of Hanoi beside the recursion's calls.

There is nothing to search for, but the calls form a tree, and running them is a depth-first walk
through it. So a state is a call, and its successors are the calls that it makes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...errors import require_range
from ...phrases import Phrases
from ...puzzles.hanoi import Peg, count_hanoi_moves, three_pegs
from ...wording import Language
from ..colors import ramp
from ..render.html import Page
from ..replay.board import Board, Tile
from ..replay.draw import MAX_TURNS, draw_search

MAX_DISKS = 10


class Position(NamedTuple):
    pegs: tuple[Peg, ...]
    """Where each disk is, from the smallest to the largest."""
    moves_made: int


class Call(NamedTuple):
    """The call that moves a tower of `disks` or, with `is_move`, only the tower's largest disk."""

    disks: int
    source: Peg
    target: Peg
    position: Position
    """What the board shows during the call: as it begins or, for a move, as it ends."""
    is_move: bool = False


def draw_hanoi(disks: int, *, source: Peg = 1, target: Peg = 3, language: Language = "en") -> Page:
    """The recursion that moves `disks` disks from peg `source` to peg `target`, call by call."""
    disks = require_range(disks, 1, MAX_DISKS, "on a page, the number of disks")
    source, target, _ = three_pegs(source, target)
    say = Phrases(language, "puzzles")

    def name(call: Call) -> str:
        if call.is_move:
            return f"{say('move call')}({call.source}→{call.target})"
        return f"hanoi({call.disks},{call.source}→{call.target})"

    towers = _Towers(disks, say)
    return draw_search(
        _tower(disks, source, target, Position((source,) * disks, moves_made=0)),
        _calls_made_by,
        method="recursion",
        limit=MAX_TURNS,
        label=name,
        board=Board(fixed=towers.pegs(), pieces=towers.disks, undo=False),
        title=say("hanoi title", count=disks, source=source, target=target),
        language=language,
    )


def _calls_made_by(call: Call) -> list[Call]:
    """Move the smaller disks to the spare peg, then the largest, then the smaller ones onto it."""
    if call.is_move:
        return []
    source, target, spare = three_pegs(call.source, call.target)
    smaller = call.disks - 1
    out_of_the_way = Position(
        pegs=(spare,) * smaller + call.position.pegs[smaller:],
        moves_made=call.position.moves_made + count_hanoi_moves(smaller),
    )
    move = _move(call.disks, source, target, out_of_the_way)
    return [
        _tower(smaller, source, spare, call.position),
        move,
        _tower(smaller, spare, target, move.position),
    ]


def _tower(disks: int, source: Peg, target: Peg, before: Position) -> Call:
    """The recursion ends at a tower of one disk, which is simply moved."""
    if disks == 1:
        return _move(1, source, target, before)
    return Call(disks, source, target, before)


def _move(disk: int, source: Peg, target: Peg, before: Position) -> Call:
    pegs = list(before.pegs)
    pegs[disk - 1] = target
    return Call(disk, source, target, Position(tuple(pegs), before.moves_made + 1), is_move=True)


class _Towers:
    """Three pegs on a table whose top is at y = 0. Disk n is n + 1 wide."""

    def __init__(self, count: int, say: Phrases) -> None:
        self._count = count
        self._say = say
        self._spacing = count + 1.5
        self._thickness = self._spacing / 5

    def pegs(self) -> Iterator[Tile]:
        height = (self._count + 1) * self._thickness
        for peg in (1, 2, 3):
            yield self._centred(peg, -height, self._thickness / 4, height, "", "#8a6a43")
            yield self._centred(peg, 0, self._spacing, self._thickness, str(peg), "#8a6a43")

    def disks(self, call: Call) -> Iterator[Tile]:
        """The disks, and under them the count of moves."""
        pegs, made = call.position
        for index, (peg, color) in enumerate(zip(pegs, ramp(self._count), strict=True)):
            beneath = pegs[index + 1 :].count(peg)
            top = -(beneath + 1) * self._thickness
            yield self._centred(peg, top, index + 2, self._thickness, "", color)
        tally = self._say("moves made", made=made, count=count_hanoi_moves(self._count))
        yield self._centred(2, 1.3 * self._thickness, 3 * self._spacing, self._thickness, tally)

    def _centred(
        self, peg: Peg, top: float, width: float, height: float, text: str, color: str | None = None
    ) -> Tile:
        return Tile(peg * self._spacing - width / 2, top, width, height, text, color)
