"""A puzzle: two ends, the par between them, and a key."""

from dataclasses import dataclass, field

from ..ladders.ladder import Ladder
from .levels import Level

MAX_PUZZLES = 10_000


@dataclass(frozen=True)
class Puzzle:
    start: str
    goal: str
    steps: int
    """The par: the fewest steps on the whole list."""
    count: int
    """How many ladders make par."""
    ladder: Ladder
    """The key: one of those, made of common words."""
    level: Level = field(default="easy", compare=False)
    difficulty: float = field(default=0.0, compare=False)
    """The par, and more for detours, dead ends and few answers. See docs/puzzles.md."""
