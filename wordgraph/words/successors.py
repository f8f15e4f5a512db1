"""From a word to the listed words one step away, found on demand and remembered."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import chain

from .moves import with_one_added, with_one_changed, with_one_dropped
from .spelling import alphabetical

MAX_INDEXED_LETTERS = 2_000_000  # an index takes some 150 bytes for each letter of each word
PART = 100_000  # words joined at a time, to keep temporary strings small


def alphabet_of(words: Collection[str]) -> str:
    """The letters that the words use, in order."""
    letters: set[str] = set()
    listed = list(words)
    for start in range(0, len(listed), PART):
        letters.update("".join(listed[start : start + PART]))
    return "".join(alphabetical(letters))


class SameLength:
    """The words of one length, and the ways to find those that are near a given word."""

    def __init__(self, words: Collection[str]) -> None:
        self.words = words
        self._candidates_tried = 0
        self._groups: dict[str, tuple[list[str], ...]] = {}

    @cached_property
    def alphabet(self) -> str:
        return alphabet_of(self.words)

    def changed(self, word: str) -> list[str]:
        """The words one changed letter away, by position and then by letter.

        Trying every letter needs no preparation, and an index answers many times faster. So
        letters are tried until that has cost a good part of what an index does: one short
        search never pays for it, and many searches soon have it.
        """
        if groups := self._groups.get(word):
            return [other for group in groups for other in group if other != word]
        found = [w for w in with_one_changed(word, self.alphabet) if w in self.words]
        self._candidates_tried += len(word) * len(self.alphabet)
        letters = len(word) * len(self.words)
        if not self._groups and letters <= min(2 * self._candidates_tried, MAX_INDEXED_LETTERS):
            self._groups = self._index(len(word))
        return found

    def _index(self, length: int) -> dict[str, tuple[list[str], ...]]:
        """For each word and position, the words that are like it everywhere else."""
        # Fresh copies lie side by side in memory, which makes a search a fifth faster.
        words = " ".join(alphabetical(self.words)).split()
        columns = []
        for i in range(length):
            groups = defaultdict[str, list[str]](list)
            column = [groups[word[:i] + word[i + 1 :]] for word in words]
            for word, group in zip(words, column, strict=True):
                group.append(word)
            columns.append(column)
        return dict(zip(words, zip(*columns, strict=True), strict=True))

    def resized(self, word: str, longer: bool) -> list[str]:
        """The words that `word` becomes with a letter added (`longer`) or dropped."""
        candidates = with_one_added(word, self.alphabet) if longer else with_one_dropped(word)
        return [w for w in dict.fromkeys(candidates) if w in self.words]

    def rearranged(self, word: str) -> list[str]:
        """The other words with the same letters."""
        same = self._anagrams.get("".join(sorted(word)), "").split()
        return alphabetical(w for w in same if w != word)

    @cached_property
    def _anagrams(self) -> dict[str, str]:
        """Sorted letters, and the words made of them. Strings take less room than lists."""
        index: dict[str, str] = {}
        for word in self.words:
            letters = "".join(sorted(word))
            index[letters] = f"{index[letters]} {word}" if letters in index else word
        return index


class SuccessorTable(dict[str, tuple[str, ...]]):
    """`table[word]` is its successors. A dict, so that a word seen before costs one lookup."""

    def __init__(self, of_length: Callable[[int], SameLength], moves: frozenset[str]) -> None:
        self._of_length = of_length
        self._moves = moves

    def __missing__(self, word: str) -> tuple[str, ...]:
        found = []
        if "change" in self._moves:
            found.append(self._of_length(len(word)).changed(word))
        if "resize" in self._moves:
            found.append(self._of_length(len(word) - 1).resized(word, longer=False))
            found.append(self._of_length(len(word) + 1).resized(word, longer=True))
        if "anagram" in self._moves:
            found.append(self._of_length(len(word)).rearranged(word))
        self[word] = successors = tuple(chain(*found))
        return successors
