"""The search as the lab has it: no graph is stored, and children are made when they are needed.

The lab's `svenska` is the set of words. Its queue, its `gamla` (the words seen) and its parent
pointers are in `search.visits`, where the keys of `parents` are `gamla`.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ..search import Successors, visits
from ..words.moves import Moves, parse_moves
from ..words.wordlist import WordList
from .ladder import Leg, legs

MAX_ALPHABET = 200  # with more letters than this, trying them all takes minutes


@dataclass(frozen=True)
class Turn:
    """One word leaving the queue."""

    word: str
    children: list[str]
    skipped: list[str]
    """The children that had been seen before, which the lab calls dumbarn."""
    queue: list[str]


def child_maker(leg: Leg, moves: frozenset[str]) -> Successors[str]:
    """The lab's `makechildren`. It knows only the changed letter; the list supplies other moves."""
    same_length = leg.words.of_length(len(leg.start))
    if moves != {"change"} or len(same_length.alphabet) > MAX_ALPHABET:
        return leg.words.successors(moves)
    svenska, alphabet = set(same_length), same_length.alphabet

    def make_children(word: str) -> Iterator[str]:
        for i in range(len(word)):
            for letter in alphabet:
                child = word[:i] + letter + word[i + 1 :]  # aöt, böt, ..., söö
                if child != word and child in svenska:
                    yield child

    return make_children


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
    if leg.start == leg.goal:
        return
    for visit in visits(leg.start, child_maker(leg, parse_moves(moves))):
        yield Turn(visit.state, visit.children, visit.skipped, list(visit.queue))
        if leg.goal in visit.children:
            return
