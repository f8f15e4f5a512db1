"""From a word to the listed words one step away, found on demand and remembered."""

from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations
from math import comb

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


class SameLength:
    """The words of one length, and the ways to find those that are near a given word."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.has = set(words).__contains__
        self._candidates_tried = 0
        self.index: dict[str, tuple[str, ...]] | None = None
        """What `changed` gives for each word, once that has been worth finding out."""

    @cached_property
    def alphabet(self) -> str:
        return alphabet_of(self.words)

    def changed(self, word: str) -> tuple[str, ...]:
        """The words one changed letter away, by position and then by letter.

        Trying every letter needs no preparation, and an index answers many times faster. So
        letters are tried until that has cost a good part of what an index does: one short search
        never pays for it, and many searches soon have it.
        """
        if self.index and word in self.index:
            return self.index[word]
        self._candidates_tried += len(word) * len(self.alphabet)
        letters = len(word) * len(self.words)
        if self.index is None and letters <= min(self._candidates_tried / 2, MAX_INDEXED):
            self.index = _index(self.words, len(word))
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


def _index(listed: Sequence[str], length: int) -> dict[str, tuple[str, ...]]:
    """Words that are alike without their i-th letter are neighbours. Empty if too many are."""
    text = " ".join(alphabetical(listed))
    words = text.split()  # fresh copies lie side by side in memory, which speeds up searches
    near: dict[str, tuple[str, ...]] = dict.fromkeys(words, ())
    edges = 0
    for i in range(length):
        letters = array("I", text.encode("utf-32-le"))
        del letters[i :: length + 1]  # every word's i-th letter at once
        rests = letters.tobytes().decode("utf-32-le").split(" ")
        first_with: dict[str, str] = {}
        groups: dict[str, list[str]] = {}
        for word, first_alike in zip(words, map(first_with.setdefault, rests, words), strict=True):
            if word is not first_alike:
                groups.setdefault(first_alike, [first_alike]).append(word)
        if (edges := edges + sum(comb(len(group), 2) for group in groups.values())) > MAX_INDEXED:
            return {}
        for group in groups.values():
            all_but_one = combinations(group, len(group) - 1)  # without the last, ..., the first
            for word, others in zip(reversed(group), all_but_one, strict=True):
                near[word] += others
    return near


class SuccessorTable(dict[str, tuple[str, ...]]):
    """`table[word]` is its successors. A dict, so that a word seen before costs one lookup."""

    def __init__(self, of_length: Callable[[int], SameLength], moves: frozenset[str]) -> None:
        self._of_length = of_length
        self._moves = moves

    def __missing__(self, word: str) -> tuple[str, ...]:
        moves, same_length = self._moves, self._of_length(len(word))
        found = same_length.changed(word) if "change" in moves else ()
        if same_length.index and moves == {"change"} and word in same_length.index:
            self.update(same_length.index)  # all at once, and so no more misses
        if "resize" in moves:
            found += self._of_length(len(word) - 1).resized(word, longer=False)
            found += self._of_length(len(word) + 1).resized(word, longer=True)
        if "anagram" in moves:
            found += same_length.rearranged(word)
        self[word] = found
        return found
