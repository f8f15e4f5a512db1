"""A ladder, and the legs that a search for one is cut into."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..errors import WordGraphError
from ..search import Successors, bidirectional
from ..words.ends import with_ends
from ..words.moves import CHANGE, Moves, MoveSet
from ..words.spelling import several
from ..words.wordlist import WordList, Words, as_word_list, meant, not_listed


class Ladder(tuple[str, ...]):
    """A sequence of words, each one step from the last.

    >>> ladder = Ladder(["ful", "fil", "fin"])
    >>> ladder.steps, str(ladder)
    (2, 'ful -> fil -> fin')
    """

    __slots__ = ()

    @property
    def steps(self) -> int:
        """One fewer than the words."""
        return len(self) - 1

    def __str__(self) -> str:
        return " -> ".join(self)

    def __repr__(self) -> str:
        return f"Ladder({list(self)!r})"


class Leg(NamedTuple):
    """The stretch from one stop to the next, and the words to search, both stops among them."""

    words: WordList
    start: str
    goal: str
    moves: MoveSet

    @property
    def successors(self) -> Successors[str]:
        return self.words.successors(self.moves)

    def any_shortest_path(self) -> Sequence[str] | None:
        """The first path that a search from both ends finds. ties.py chooses among them all."""
        if self.moves == CHANGE and (index := self.words._index_with(self.start, self.goal)):
            return index.shortest_path(self.start, self.goal)
        length = self.moves.spelling.length
        if self.moves.keeps_length and length(self.start) != length(self.goal):
            return None
        return bidirectional(self.start, self.goal, self.successors)


def legs(words: Words, start: str, goal: str, via: Iterable[str], moves: Moves) -> list[Leg]:
    """The legs from `start` through each of `via` to `goal`. It checks all five arguments."""
    words = as_word_list(words)
    moves = words._move_set(moves)
    start = meant(words, start, "`start`")
    between = [meant(words, word) for word in several(via, "`via`")]
    goal = meant(words, goal, "`goal`")
    for stop in between:
        if stop not in words:
            raise WordGraphError(f"`via` {not_listed(stop, words)}; give a listed word")
    stops = [start, *between, goal]
    found = [Leg(with_ends(words, (a, b)), a, b, moves) for a, b in pairwise(stops)]
    if moves.rules:  # refuse a one-way rule now, and not when a lazy search first asks
        for leg in found:
            leg.words.successors(moves)
    return found


def joined(paths: Iterable[Sequence[str] | None]) -> Ladder | None:
    """One ladder from the paths of all legs, or None if some leg has none."""
    ladder: list[str] = []
    for path in paths:
        if path is None:
            return None
        ladder[-1:] = path  # a path begins with the word that the one before it ends with
    return Ladder(ladder)
