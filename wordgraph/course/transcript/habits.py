"""Learn a program's ways of printing, such as echoing the question or showing its search.

They are seen in the runs that have no ladder to show, and help in reading its other runs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ...words.moves import MoveSet
from .answer import Transcript
from .ladders import LadderFinder
from .phrases import COMMON_WORDS
from .pieces import words_in
from .routine import Routine, with_ends_named
from .verdicts import is_verdict_sentence


@dataclass(frozen=True)
class Habits:
    routine_is_known: bool
    """Whatever comes in every run has been set aside, such as an echo of the question."""
    may_echo: bool
    """It may print the ends without meaning them as a ladder."""
    prints_search: bool
    """It prints words as it searches, and some of those may make a ladder by chance."""


def learn_habits(routine: Routine, unsolvable: Sequence[Transcript], moves: MoveSet) -> Habits:
    """Study the runs where no ladder exists, and teach the routine what they show.

    A faulty program may show a ladder even there, and such a run teaches nothing.
    """
    in_vain = [run for run in unsolvable if not _shows_ladder(routine.rest(run), run, moves)]
    if in_vain:
        routine.learn_templates()
    names_end = names_child = False
    for run in in_vain:
        words = _words_outside_verdicts(routine.rest(run), run)
        names_end |= run.start in words or run.goal in words
        names_child |= _has_child(words, run, moves)
    return Habits(
        routine_is_known=bool(in_vain),
        may_echo=names_end or not unsolvable,
        prints_search=names_child,
    )


def _shows_ladder(pieces: Sequence[str], run: Transcript, moves: MoveSet) -> bool:
    assert run.ends is not None
    finder = LadderFinder(pieces, *run.ends, moves)
    return bool(finder.whole() or finder.in_sentences())


def _words_outside_verdicts(pieces: Sequence[str], run: Transcript) -> set[str]:
    others = (p for p in set(pieces) if not is_verdict_sentence(with_ends_named(p, run)))
    return {word for piece in others for word in words_in(piece)}


def _has_child(words: set[str], run: Transcript, moves: MoveSet) -> bool:
    assert run.start is not None
    return any(moves.sign(run.start, word) for word in words - COMMON_WORDS)
