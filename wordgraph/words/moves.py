"""The moves that make a step. Each is defined here and nowhere else.

A new move is a sign function, a candidates function and a row in `MOVES`. graph/edges.py may have a
faster kernel for it, and does without.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..errors import require_choice, require_many
from .by_length import Shelf

Shelves = Mapping[int, Shelf]


class Move(NamedTuple):
    rule: str
    sign: Callable[[str, str], str | None]
    """What the step from one word to the other does, or None if it is not this move."""
    candidates: Callable[[str, Shelves], Iterable[str]]
    """Strings one such step from a word, among them all that are listed."""
    keeps_length: bool


def _change_sign(a: str, b: str) -> str | None:
    changed = differences(a, b) if len(a) == len(b) else []
    return f"{a[changed[0]]}→{b[changed[0]]}" if len(changed) == 1 else None


def _changed(word: str, shelves: Shelves) -> list[str]:
    """Position by position, as the lab makes them: aöt, böt, ..., söö.

    A join and a split make a position's strings twice as fast as a comprehension, which one search
    in a large list needs to stay ahead of networkx.
    """
    alphabet, candidates = shelves[len(word)].alphabet, []
    for i, old in enumerate(word):
        left, right = word[:i], word[i + 1 :]
        if letters := alphabet.replace(old, ""):
            candidates += (left + f"{right} {left}".join(letters) + right).split(" ")
    return candidates


def _resize_sign(a: str, b: str) -> str | None:
    shorter, longer = sorted((a, b), key=len)
    for letter, rest in zip(longer, with_one_dropped(longer), strict=True):
        if rest == shorter:
            return ("+" if b == longer else "−") + letter
    return None


def _resized(word: str, shelves: Shelves) -> list[str]:
    alphabet = shelves[len(word) + 1].alphabet
    added = [word[:i] + new + word[i:] for i in range(len(word) + 1) for new in alphabet]
    return with_one_dropped(word) + added


def _anagram_sign(a: str, b: str) -> str | None:
    return "⇄" if a != b and sorted(a) == sorted(b) else None


def _rearranged(word: str, shelves: Shelves) -> list[str]:
    return [other for other in shelves[len(word)].alike(word, _letters) if other != word]


def _letters(word: str) -> str:
    return "".join(sorted(word))


MOVES = {  # No two fit the same pair of words, and each can be taken backwards.
    "change": Move("change one letter", _change_sign, _changed, keeps_length=True),
    "resize": Move("add or drop one letter", _resize_sign, _resized, keeps_length=False),
    "anagram": Move("rearrange the letters", _anagram_sign, _rearranged, keeps_length=True),
}

Moves = str | Iterable[str]
"""Names from MOVES: a collection of them, or one string with commas between."""


class MoveSet(frozenset[str]):
    """The names of the moves that a step may use.

    >>> moves = MoveSet.of("change, resize")
    >>> [moves.sign("söt", word) for word in ("såt", "stöt", "öst")]
    ['ö→å', '+t', None]
    """

    @staticmethod
    def of(moves: Moves) -> "MoveSet":
        if isinstance(moves, MoveSet):
            return moves
        names = [moves] if isinstance(moves, str) else require_many(moves, "`moves`", "names")
        return _named(",".join(map(str, names)))

    def in_order(self) -> Iterator[tuple[str, Move]]:
        return ((name, move) for name, move in MOVES.items() if name in self)

    @property
    def keeps_length(self) -> bool:
        return all(MOVES[name].keeps_length for name in self)

    @property
    def rule(self) -> str:
        """What a step may do, in words."""
        return ", or ".join(move.rule for _, move in self.in_order())

    def sign(self, a: str, b: str) -> str | None:
        """What the step from one word to the other does, or None if it is no step."""
        return next(filter(None, (MOVES[name].sign(a, b) for name in self)), None)

    def least_steps(self, a: str, b: str) -> int:
        """No ladder is shorter than this, as no move brings in or takes out two letters."""
        if self == CHANGE and len(a) == len(b):
            return len(differences(a, b))
        here, there = Counter(a), Counter(b)
        return max((here - there).total(), (there - here).total(), int(a != b))


CHANGE = MoveSet(["change"])


@lru_cache(maxsize=64)
def _named(text: str) -> MoveSet:
    names = text.replace(",", " ").split()
    for name in names or [text]:
        require_choice(name, MOVES, "`moves`")
    return MoveSet(names)


def move_between(a: str, b: str) -> str | None:
    """The name of the move that turns one word into the other, or None."""
    return next((name for name, move in MOVES.items() if move.sign(a, b)), None)


def differences(a: str, b: str) -> list[int]:
    """The positions at which two words of one length differ."""
    return [i for i, (x, y) in enumerate(zip(a, b, strict=True)) if x != y]


def with_one_dropped(word: str) -> list[str]:
    """Every string that is one letter shorter. A double letter gives the same one twice."""
    return [word[:i] + word[i + 1 :] for i in range(len(word))]
