"""A puzzle has two ends, the par between them, and a key. A pair has only the ends."""

from dataclasses import dataclass, field
from typing import NamedTuple, cast

from ..ladders.ladder import Ladder
from ..records import Record
from .levels import Level, level_of

MAX_PUZZLES = 10_000


class EstimatedLevel(str):
    """A level that nobody has given or measured: the lowest that the puzzle's par allows."""


@dataclass(frozen=True, repr=False)
class Puzzle(Record):
    start: str
    goal: str
    steps: int
    """The par: the fewest steps on the whole list."""
    count: int
    """How many ladders make par."""
    ladder: Ladder
    """The key: one of those, made of common words."""
    level: Level = field(default=cast(Level, EstimatedLevel("easy")), compare=False)
    """If none is given, it follows from the par, until `draw_puzzles` measures it."""
    difficulty: float = field(default=0.0, compare=False)
    """The par, and more for detours, dead ends and few answers. It is 0 if it was not measured."""
    clue: str = field(default="", compare=False)
    """A clue or a title, to show with the puzzle."""
    obscure: tuple[str, ...] = field(default=(), compare=False)
    """The words of the key that are not everyday ones, if par cannot be made without such words."""
    everyday_ladder: Ladder | None = field(default=None, compare=False)
    """Where there are `obscure` words: the shortest ladder that has none, if there is one."""

    def __post_init__(self) -> None:
        if isinstance(self.level, EstimatedLevel):
            estimate = EstimatedLevel(level_of(self.difficulty or self.steps))
            object.__setattr__(self, "level", estimate)  # as the class is frozen


class Pair(NamedTuple):
    """The ends that an editor has chosen for a puzzle."""

    start: str
    goal: str
    clue: str = ""
    place: str = ""
    """Where it was written, such as "line 3"."""
    stated_par: int | None = None
    """The par that was written beside it, in a file that `generate` made."""
