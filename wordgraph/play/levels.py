"""The levels of puzzles, and their rule in words. These need no numpy, unlike the measure."""

from typing import Literal

from ..phrases import Phrases
from ..words.moves import MoveSet

Level = Literal["easy", "medium", "hard"]
Grading = Literal["easy", "medium", "hard", "rising", "any"]

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
BOUNDS = (7.5, 10.0)
"""The difficulties at which medium and hard begin."""
USUAL_PARS = range(3, 9)


def rule_of(moves: MoveSet, say: Phrases) -> str:
    """What a reader is told to do.

    >>> rule_of(MoveSet.of("change"), Phrases("en", "game"))
    'In each step, change one letter. Every step must give a word.'
    """
    each = (say.table.get(f"move {name}", move.rule) for name, move in moves.in_order())
    return say("rule", moves=say("or").join(each))
