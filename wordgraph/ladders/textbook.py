"""The search as the lab has it: no graph is stored, and children are made when they are needed.

The lab's `svenska` is the `WordList`, and its `makechildren` is `successors`. Its queue, its
`gamla` (the words seen) and its parent pointers are in `search.visits`, where the keys of
`parents` are `gamla`.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ..search import visits
from ..words.moves import Moves
from ..words.wordlist import WordList
from .ladder import Leg, legs


@dataclass(frozen=True)
class Turn:
    """One word leaving the queue."""

    word: str
    children: list[str]
    skipped: list[str]
    """The children that had been seen before, which the lab calls dumbarn."""
    queue: list[str]


def trace_search(
    words: WordList, start: str, goal: str, *, moves: Moves = "change"
) -> Iterator[Turn]:
    """The breadth-first search turn by turn, until `goal` is a child or the queue is empty.

    >>> for turn in trace_search(WordList(["fil"]), "ful", "fin"):
    ...     print(turn)
    Turn(word='ful', children=['fil'], skipped=[], queue=['fil'])
    Turn(word='fil', children=['fin'], skipped=['ful'], queue=['fin'])
    """
    [leg] = legs(words, start, goal, (), moves)
    return iter(()) if leg.start == leg.goal else _turns(leg)


def _turns(leg: Leg) -> Iterator[Turn]:
    for visit in visits(leg.start, leg.successors):
        yield Turn(visit.state, visit.children, visit.skipped, list(visit.queue))
        if leg.goal in visit.children:
            return
