"""Judging a yes or a no that comes without a ladder. For ladders, there is `check_ladder`."""

from dataclasses import dataclass

from ...ladders.ladder import Ladder
from ...ladders.shortest import shortest_ladder
from ...wording import counted
from ...words.moves import MoveSet
from ...words.wordlist import WordList
from .reader import Answer


@dataclass(frozen=True)
class JudgedClaim:
    """The verdict on a text that only says whether there is a ladder, and perhaps how long."""

    truth: str
    problem: str | None
    shortest: Ladder | None


def judge_claim(
    words: WordList, answer: Answer, start: str, goal: str, moves: MoveSet
) -> JudgedClaim:
    """Check a yes or a no.

    >>> from ...words.moves import CHANGE
    >>> judge_claim(WordList(["fil"]), Answer("no"), "ful", "fin", CHANGE).problem
    'it says that there is no ladder, but the shortest ladder from ful to fin has 2 steps'
    """
    shortest = shortest_ladder(words, start, goal, moves=moves)
    if shortest:
        truth = f"the shortest ladder from {start} to {goal} has {counted(shortest.steps, 'step')}"
    else:
        truth = f"there is no ladder from {start} to {goal}"

    if answer.kind == "both":
        problem = f"it says both that there is a ladder and that there is none; {truth}"
    elif answer.found != bool(shortest):
        problem = f"it says that there is {'a' if answer.found else 'no'} ladder, but {truth}"
    elif shortest and not answer.fits_length(shortest.steps):
        problem = f"it gives the length as {answer.length}, but {truth}"
    else:
        problem = None
    return JudgedClaim(truth, problem, shortest)
