"""Judging a ladder that somebody else made."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..errors import WordGraphError
from ..wording import counted
from ..words.moves import DEFAULT_MOVES, Moves, MoveSet, differences
from ..words.spelling import several
from ..words.wordlist import WordList, Words, as_listed, as_word_list, meant, not_listed
from .ladder import Ladder
from .shortest import shortest_ladder


@dataclass(frozen=True)
class Verdict:
    """What `check_ladder` found. It is true if the ladder is valid."""

    problems: list[str]
    """A sentence for each wrong end, each bad step and each unlisted word between the ends."""
    steps: int
    shortest: Ladder | None
    """A shortest ladder between the same ends, or those that were asked for."""

    def __bool__(self) -> bool:
        return self.valid

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def par(self) -> int | None:
        """The steps of a shortest ladder."""
        return self.shortest.steps if self.shortest else None


def check_ladder(
    words: Words,
    ladder: Iterable[str],
    *,
    moves: Moves = DEFAULT_MOVES,
    start: str | None = None,
    goal: str | None = None,
) -> Verdict:
    """Name everything that is wrong with a ladder, and find a shortest one to compare with.

    `ladder` is its words in order. If `start` or `goal` is given, it must begin or end there.

    >>> check_ladder(WordList(["fil"]), ["ful", "fol", "fin"]).problems
    ['fol is not in the list', 'fol and fin differ in 2 letters; a step may change one letter']
    """
    words = as_word_list(words)
    rungs = [as_listed(words, word) for word in several(ladder, "`ladder`")]
    chosen = words._move_set(moves)
    if not rungs:
        raise WordGraphError("the ladder is empty; give its words in order")
    start = rungs[0] if start is None else meant(words, start, "`start`")
    goal = rungs[-1] if goal is None else meant(words, goal, "`goal`")
    problems = list(_problems(words, rungs, start, goal, chosen))
    shortest = shortest_ladder(words, start, goal, moves=chosen)
    return Verdict(problems, len(rungs) - 1, shortest)


def _problems(
    words: WordList, rungs: list[str], start: str, goal: str, moves: MoveSet
) -> Iterator[str]:
    """What is wrong, in the ladder's order. Its ends need not be listed."""
    if rungs[0] != start:
        yield f"it starts with {rungs[0]}, not {start}"
    for previous, word in pairwise(rungs):
        if problem := step_problem(previous, word, moves):
            yield problem
        if word not in words and word not in (rungs[0], rungs[-1]):
            yield not_listed(word, words)
    if rungs[-1] != goal:
        yield f"it ends with {rungs[-1]}, not {goal}"


def step_problem(a: str, b: str, moves: MoveSet) -> str | None:
    """Why going from one word to the other is no step, or None if it is one."""
    if moves.sign(a, b):
        return None
    if moves.are_edges:
        return f"the graph has no edge between {a} and {b}"
    before, after = moves.spelling.letters(a), moves.spelling.letters(b)
    if a == b:
        fault = f"{a} to {b} changes nothing"
    elif len(before) != len(after):
        fault = f"{a} has {len(before)} letters and {b} has {len(after)}"
    else:
        fault = f"{a} and {b} differ in {counted(len(differences(before, after)), 'letter')}"
    return f"{fault}; a step may {moves.rule}"
