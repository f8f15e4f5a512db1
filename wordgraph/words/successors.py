"""From a word to the listed words one step away, found on demand and remembered."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from math import comb, inf
from typing import NamedTuple

from .moves import with_one_added, with_one_changed, with_one_dropped
from .spelling import alphabetical

MAX_INDEXED = 2_000_000  # letters, and edges: more would take too much memory
PART = 100_000  # words joined at a time, to keep temporary strings small


def alphabet_of(words: Sequence[str]) -> str:
    """The letters that the words use, in order."""
    letters: set[str] = set()
    for start in range(0, len(words), PART):
        letters.update("".join(words[start : start + PART]))
    return "".join(alphabetical(letters))


class Index(NamedTuple):
    """The words of one length by number, and for each the numbers one changed letter away."""

    words: list[str]
    number: dict[str, int]
    near: list[tuple[int, ...]]

    def spell(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(map(self.words.__getitem__, numbers))


class SameLength:
    """The words of one length, and the ways to find those that are near a given word."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.has = set(words).__contains__
        self.index: Index | None = None
        """What `changed` gives for each word, once that has been worth finding out."""
        letters = len(words) * len(words[0]) if words else 0
        self._tries_before_index = 2 * letters if letters <= MAX_INDEXED else inf

    @cached_property
    def alphabet(self) -> str:
        return alphabet_of(self.words)

    def changed(self, word: str) -> tuple[str, ...]:
        """The words one changed letter away, by position and then by letter.

        Trying every letter needs no preparation, and an index answers many times faster. So
        letters are tried until that has cost a good part of what an index does: one short search
        never pays for it, and many searches soon have it.
        """
        if (index := self.index) and word in index.number:
            return index.spell(index.near[index.number[word]])
        self._tries_before_index -= len(word) * len(self.alphabet)
        if self._tries_before_index < 0:
            self.index, self._tries_before_index = _index(self.words, len(word)), inf
        return tuple(filter(self.has, with_one_changed(word, self.alphabet)))

    def resized(self, word: str, longer: bool) -> tuple[str, ...]:
        """The words that `word` becomes with a letter added (`longer`) or dropped."""
        candidates = with_one_added(word, self.alphabet) if longer else with_one_dropped(word)
        return tuple(filter(self.has, dict.fromkeys(candidates)))

    def rearranged(self, word: str) -> tuple[str, ...]:
        """The other words with the same letters."""
        same = self._anagrams.get("".join(sorted(word)), "").split()
        return tuple(alphabetical(w for w in same if w != word))

    @cached_property
    def _anagrams(self) -> dict[str, str]:
        """Sorted letters, and the words made of them. Strings take less room than lists."""
        index: dict[str, str] = {}
        for word in self.words:
            letters = "".join(sorted(word))
            index[letters] = f"{index[letters]} {word}" if letters in index else word
        return index


def _index(listed: Sequence[str], length: int) -> Index | None:
    """Words that are alike without their i-th letter are neighbours. None if too many are."""
    words = alphabetical(listed)
    numbers, text = list(range(len(words))), " ".join(words).encode("utf-32-le")
    near: list[tuple[int, ...]] = [()] * len(words)
    edges = 0
    for i in range(length):
        letters = array("I", text)
        del letters[i :: length + 1]  # every word's i-th letter at once
        rests = letters.tobytes().decode("utf-32-le").split(" ")
        first_with: dict[str, int] = {}
        groups: dict[int, list[int]] = {}
        for n, first in zip(numbers, map(first_with.setdefault, rests, numbers), strict=True):
            if n != first:
                groups.setdefault(first, [first]).append(n)
        if (edges := edges + sum(comb(len(group), 2) for group in groups.values())) > MAX_INDEXED:
            return None
        for group in groups.values():
            all_but_one = combinations(group, len(group) - 1)  # without the last, ..., the first
            for n, others in zip(reversed(group), all_but_one, strict=True):
                near[n] += others
    return Index(words, dict(zip(words, numbers, strict=True)), near)


class SuccessorTable(dict[str, tuple[str, ...]]):
    """`table[word]` is its successors. A dict, so that a word seen before costs one lookup."""

    def __init__(self, of_length: Callable[[int], SameLength], moves: frozenset[str]) -> None:
        self._of_length = of_length
        self._moves = moves

    def __missing__(self, word: str) -> tuple[str, ...]:
        moves, same_length = self._moves, self._of_length(len(word))
        found = same_length.changed(word) if "change" in moves else ()
        if "resize" in moves:
            found += self._of_length(len(word) - 1).resized(word, longer=False)
            found += self._of_length(len(word) + 1).resized(word, longer=True)
        if "anagram" in moves:
            found += same_length.rearranged(word)
        self[word] = found
        return found
