"""The moves that make a step. Each is defined here and nowhere else.

A built-in move is a sign function, a candidates function and a row in `MOVES`, and graph/edges.py
finds all its pairs at once. Candidates and pairs are found among codes (codebook.py), in which each
letter is one character. A caller's own move is a function, which rules.py takes care of.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..errors import require_choice, require_many
from .by_length import ByLength
from .rules import Rule, RuleFunction
from .spelling import PLAIN, Spelling

Letters = Sequence[str]
"""A word as `Spelling.letters` cuts it."""


class Move(NamedTuple):
    rule: str
    sign: Callable[[Letters, Letters], str | None]
    """What the step from one word to the other does, or None if it is not this move."""
    candidates: Callable[[str, ByLength], Iterable[str]]
    """Strings one such step from a word, among them all that are listed."""
    keeps_length: bool


def _change_sign(a: Letters, b: Letters) -> str | None:
    changed = differences(a, b) if len(a) == len(b) else []
    return f"{a[changed[0]]}→{b[changed[0]]}" if len(changed) == 1 else None


def _changed(word: str, by_length: ByLength) -> list[str]:
    """Position by position, as the lab makes them: aöt, böt, ..., söö.

    A join and a split make a position's strings twice as fast as a comprehension, which one search
    in a large list needs to stay ahead of networkx.
    """
    alphabet = by_length[len(word)].alphabet
    candidates = []
    for i, old in enumerate(word):
        left, right = word[:i], word[i + 1 :]
        if letters := alphabet.replace(old, ""):
            candidates += (left + f"{right}\n{left}".join(letters) + right).split("\n")
    return candidates


def _resize_sign(a: Letters, b: Letters) -> str | None:
    if (place := added_at(a, b)) is not None:
        return f"+{b[place]}"
    if (place := added_at(b, a)) is not None:
        return f"−{a[place]}"
    return None


def _resized(word: str, by_length: ByLength) -> list[str]:
    alphabet = by_length[len(word) + 1].alphabet
    added = [word[:i] + new + word[i:] for i in range(len(word) + 1) for new in alphabet]
    dropped = [word[:i] + word[i + 1 :] for i in range(len(word))]
    return dropped + added


def _anagram_sign(a: Letters, b: Letters) -> str | None:
    return "⇄" if sorted(a) == sorted(b) and differences(a, b) else None


def _rearranged(word: str, by_length: ByLength) -> list[str]:
    anagrams = by_length[len(word)].with_same_key(word, _letters)
    return [other for other in anagrams if other != word]


def _letters(word: str) -> str:
    return "".join(sorted(word))


MOVES = {  # No two fit the same pair of words, and each can be taken backwards.
    "change": Move("change one letter", _change_sign, _changed, keeps_length=True),
    "resize": Move("add or drop one letter", _resize_sign, _resized, keeps_length=False),
    "anagram": Move("rearrange the letters", _anagram_sign, _rearranged, keeps_length=True),
}


@dataclass(frozen=True)
class MoveSet:
    """The moves that a step may use.

    >>> moves = MoveSet.of("change, resize")
    >>> [moves.sign("söt", word) for word in ("såt", "stöt", "öst")]
    ['ö→å', '+t', None]
    """

    names: tuple[str, ...]
    """The built-in moves, in the order of `MOVES`."""
    rules: tuple[Rule, ...] = ()
    """The caller's own."""
    spelling: Spelling = field(default=PLAIN, compare=False)
    """What a letter is. It comes from the list that the moves are made in."""

    @staticmethod
    def of(moves: "Moves") -> "MoveSet":
        """The moves that a caller asked for, or an error if they are none."""
        if isinstance(moves, MoveSet):
            return moves
        if isinstance(moves, str):
            return _named(moves)
        given = [moves] if callable(moves) else require_many(moves, "`moves`", "names or functions")
        rules = tuple(Rule.of(move) for move in given if callable(move))
        names = [str(move) for move in given if not callable(move)]
        if rules and not names:
            return MoveSet((), rules)
        return MoveSet(_named(",".join(names)).names, rules)

    def in_order(self) -> Iterator[tuple[str, Move]]:
        """The built-in moves, with their names."""
        return ((name, MOVES[name]) for name in self.names)

    @cached_property
    def keeps_length(self) -> bool:
        """Whether no step can change a word's length. Of a caller's rule that is not known."""
        return not self.rules and all(MOVES[name].keeps_length for name in self.names)

    @property
    def are_edges(self) -> bool:
        """Whether the steps are the edges of a graph that the caller gave."""
        return any(rule.is_graph for rule in self.rules)

    @property
    def rule(self) -> str:
        """What a step may do, in words."""
        built_in = [MOVES[name].rule for name in self.names]
        own = [f"do what {rule.name}() allows" for rule in self.rules]
        return ", or ".join(built_in + own)

    def is_built_in_step(self, a: str, b: str) -> bool:
        return self._built_in_sign(a, b, self.names) is not None

    def sign(self, a: str, b: str) -> str | None:
        """What the step from one word to the other does, or None if it is no step.

        A step by a caller's rule gets the rule's name, unless a built-in sign describes it.
        """
        if sign := self._built_in_sign(a, b, self.names):
            return sign
        for rule in self.rules:
            if b in rule.candidates(a, self.spelling):
                return self._built_in_sign(a, b, MOVES) or rule.name
        return None

    def _built_in_sign(self, a: str, b: str, names: Iterable[str]) -> str | None:
        before, after = self.spelling.letters(a), self.spelling.letters(b)
        for name in names:
            if sign := MOVES[name].sign(before, after):
                return sign
        return None

    def least_steps(self, a: str, b: str) -> int:
        """No ladder is shorter than this, as no built-in move brings in or takes out two letters.

        A caller's rule may do anything in one step.
        """
        if a == b:
            return 0
        if self.rules:
            return 1
        before, after = self.spelling.letters(a), self.spelling.letters(b)
        if self == CHANGE and len(before) == len(after):
            return len(differences(before, after))
        to_take_out = Counter(before) - Counter(after)
        to_bring_in = Counter(after) - Counter(before)
        return max(to_take_out.total(), to_bring_in.total(), 1)


Moves = str | RuleFunction | Iterable[str | RuleFunction] | MoveSet
"""Names from MOVES and functions: a collection, one function, or names with commas between."""


class _Default(str):
    """A string that can be told from an equal one that a caller gave."""


DEFAULT_MOVES = _Default("change")
"""For a call that is given no `moves`. With a graph for words, the steps are then its edges."""
CHANGE = MoveSet(("change",))
BUILT_IN = MoveSet(tuple(MOVES))


@lru_cache(maxsize=64)
def _named(text: str) -> MoveSet:
    names = text.replace(",", " ").split()
    for name in names or [text]:
        require_choice(name, MOVES, "`moves`")
    return MoveSet(tuple(name for name in MOVES if name in names))


def differences(a: Letters, b: Letters) -> list[int]:
    """The positions at which two words of one length differ."""
    return [i for i, (x, y) in enumerate(zip(a, b, strict=True)) if x != y]


def added_at(shorter: Letters, longer: Letters) -> int | None:
    """The first position at which adding a letter makes the longer word, if there is one.

    >>> added_at("sal", "sall"), added_at("sal", "solo")
    (2, None)
    """
    if len(longer) != len(shorter) + 1:
        return None
    for place in range(len(longer)):
        if [*longer[:place], *longer[place + 1 :]] == [*shorter]:
            return place
    return None
