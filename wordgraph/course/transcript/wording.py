"""A program's own yes and no: what it prints only when there is a ladder, or only when not."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from .phrases import NEGATIVE, lone_answer, says

_AN_ERROR = re.compile(r"error|exception|\bfel\b")

Runs = Sequence[set[str]]
"""For each run, the templates of its pieces."""


@dataclass(frozen=True)
class Wording:
    """The pieces that make a yes, and those that make a no. Empty if that could not be learnt."""

    yes: set[str] = field(default_factory=set)
    no: set[str] = field(default_factory=set)

    @staticmethod
    def beside_ladders(shown: Runs, in_vain: Runs) -> "Wording":
        """If a ladder is the yes, whatever takes its place is the no, unless it is an error."""
        no = in_all(in_vain).difference(*shown)
        return Wording() if any(map(_AN_ERROR.search, no)) else Wording(no=no)

    @staticmethod
    def of_verdicts(solvable: Runs, in_vain: Runs) -> "Wording":
        """A program may have swapped its two answers, so the table must know one of them."""
        no = in_all(in_vain)
        yes = in_all(run for run in solvable if not no <= run).difference(*in_vain)
        if any(map(_AN_ERROR.search, yes | no)) or any(map(_sounds_like_no, yes)):
            return Wording()
        if not any(map(_sounds_like_no, no)) and not any(says(x) or lone_answer(x) for x in yes):
            return Wording()
        # The ends with no word beside them are no yes. They may be what is left of a ladder.
        has_bare_ends = any(piece.isupper() and piece != "N" for piece in yes)
        return Wording(set() if has_bare_ends else yes, no)

    def verdicts_in(self, templates: Sequence[str]) -> list[bool]:
        answers = [(self.yes, True), (self.no, False)]
        return [found for pieces, found in answers if pieces and pieces <= set(templates)]


def in_all(sets: Iterable[set[str]]) -> set[str]:
    """What every one of the sets has."""
    listed = list(sets)
    return set.intersection(*listed) if listed else set()


def _sounds_like_no(piece: str) -> bool:
    return bool(NEGATIVE.search(piece)) or lone_answer(piece) is False
