"""A ladder, and the legs that a search for one is cut into."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..errors import WordGraphError
from ..search import Successors
from ..words.ends import with_ends
from ..words.moves import Moves, MoveSet
from ..words.spelling import several
from ..words.wordlist import WordList, meant, not_listed, require_list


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


def legs(words: WordList, start: str, goal: str, via: Iterable[str], moves: Moves) -> list[Leg]:
    """The legs from `start` through each of `via` to `goal`."""
    require_list(words)
    moves = MoveSet.of(moves)
    stops = [meant(words, start, "`start`"), *(meant(words, w) for w in several(via, "`via`"))]
    stops.append(meant(words, goal, "`goal`"))
    for stop in stops[1:-1]:
        if stop not in words:
            raise WordGraphError(f"`via` {not_listed(stop, words)}; give a listed word")
    return [Leg(with_ends(words, ends), *ends, moves) for ends in pairwise(stops)]


def joined(paths: Iterable[Sequence[str] | None]) -> Ladder | None:
    """One ladder from the paths of all legs, or None if some leg has none."""
    ladder: list[str] = []
    for path in paths:
        if path is None:
            return None
        ladder[-1:] = path
    return Ladder(ladder)
