"""The levels of puzzles, and the game's rule in words. Unlike the measure, these need no numpy."""

from bisect import bisect_right
from typing import Literal

from ..phrases import Phrases
from ..words.moves import MoveSet

Level = Literal["easy", "medium", "hard"]
Grading = Literal["easy", "medium", "hard", "rising", "any"]
"""What a setter may ask for: one level, a series that rises through all three, or any mixture."""

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
BOUNDS = (7.5, 10.0)
"""The difficulties at which medium and hard begin."""

USUAL_PAR = 4
USUAL_PARS = range(3, 9)


def usual_steps(level: Grading) -> int | range:
    """The par when none is asked for. A level needs a range of pars to choose from."""
    return USUAL_PAR if level == "any" else USUAL_PARS


def level_of(difficulty: float) -> Level:
    """The level of a puzzle with this difficulty.

    >>> [level_of(difficulty) for difficulty in (7.4, 7.5, 10.0)]
    ['easy', 'medium', 'hard']
    """
    return LEVELS[bisect_right(BOUNDS, difficulty)]


def possible_levels(par: int) -> tuple[Level, ...]:
    """The levels that a puzzle with this par can have, as its difficulty is never below its par.

    >>> possible_levels(8)
    ('medium', 'hard')
    """
    easiest = LEVELS.index(level_of(par))
    return LEVELS[easiest:]


def rule_of(moves: MoveSet, say: Phrases) -> str:
    """What a player is told to do, and which strings count as one letter.

    >>> rule_of(MoveSet.of("change"), Phrases("en", "game"))
    'In each step, change one letter. Every step must give a word.'
    """
    built_in = [say.table.get(f"move {name}", move.rule) for name, move in moves.in_order()]
    own = [say("own move", name=rule.name.replace("_", " ")) for rule in moves.rules]
    rule = say("rule", moves=say("or").join(built_in + own))
    long_letters = sorted(letter for letter in moves.spelling.named if len(letter) > 1)
    if not long_letters:
        return rule
    letters = ", ".join(long_letters if moves.spelling.verbatim else map(str.upper, long_letters))
    return f"{rule} {say('one letter', count=len(long_letters), letters=letters)}"
