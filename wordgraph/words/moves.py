"""The moves that make a step. `move_between` defines them; every faster form is tested on it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..errors import WordGraphError, require_choice

MOVES = {
    "change": "change one letter",
    "resize": "add or drop one letter",
    "anagram": "rearrange the letters",
}

Moves = str | Iterable[str]
"""Names from MOVES: a collection of them, or one string with commas between."""


def parse_moves(moves: Moves) -> frozenset[str]:
    """The set of moves named.

    >>> sorted(parse_moves("change, anagram"))
    ['anagram', 'change']
    """
    return _parse(moves if isinstance(moves, str) else ",".join(moves))


@lru_cache(maxsize=64)
def _parse(text: str) -> frozenset[str]:
    names = text.replace(",", " ").split()
    if not names:
        raise WordGraphError(f"--moves is empty; choose from {', '.join(MOVES)}")
    for name in names:
        require_choice(name, MOVES, "--moves")
    return frozenset(names)


def describe_moves(moves: frozenset[str]) -> str:
    """What a step may do, in words."""
    return ", or ".join(rule for name, rule in MOVES.items() if name in moves)


def move_between(a: str, b: str) -> str | None:
    """The move that turns one word into the other, or None. No two moves fit the same pair.

    >>> [move_between("söt", word) for word in ("såt", "stöt", "öst", "sur", "söt")]
    ['change', 'resize', 'anagram', None, None]
    """
    if len(a) != len(b):
        shorter, longer = sorted((a, b), key=len)
        return "resize" if shorter in with_one_dropped(longer) else None
    if len(differences(a, b)) == 1:
        return "change"
    return "anagram" if a != b and sorted(a) == sorted(b) else None


def differences(a: str, b: str) -> list[int]:
    """The positions at which two words of one length differ."""
    return [i for i, (x, y) in enumerate(zip(a, b, strict=True)) if x != y]


def with_one_changed(word: str, alphabet: str) -> list[str]:
    """Every string one changed letter away, position by position: aöt, böt, ..., söö."""
    candidates = []
    for i, old in enumerate(word):
        before, after = word[:i], word[i + 1 :]
        if others := alphabet.replace(old, ""):  # one join and split is twice as fast as a loop
            candidates += (before + f"{after} {before}".join(others) + after).split(" ")
    return candidates


def with_one_dropped(word: str) -> Iterator[str]:
    """Every string that is one letter shorter. A double letter gives the same one twice."""
    return (word[:i] + word[i + 1 :] for i in range(len(word)))


def with_one_added(word: str, alphabet: str) -> Iterator[str]:
    """Every string that is one letter longer, some of them twice."""
    return (word[:i] + letter + word[i:] for i in range(len(word) + 1) for letter in alphabet)
