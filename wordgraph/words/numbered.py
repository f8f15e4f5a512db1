"""The fast path for many searches by a changed letter: the same answers, on numbered words.

Trying every letter needs no preparation, and an index answers many times faster. So letters are
tried until that has cost a good part of what an index does: one short search never pays for it,
and many searches soon have it. The search keeps a byte for each word, which is faster than
search.py's dictionaries of parents.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb, inf
from typing import NamedTuple

from .by_length import Shelf
from .spelling import alphabetical

MAX_INDEXED = 2_000_000  # letters, and edges: more would take too much memory


class Index(NamedTuple):
    """The words of one length by number, and for each the numbers one changed letter away."""

    words: list[str]
    number: dict[str, int]
    near: list[tuple[int, ...]]

    def spell(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(map(self.words.__getitem__, numbers))

    def shortest_path(self, start: str, goal: str) -> tuple[str, ...] | None:
        """What `search.bidirectional` finds. A byte for each word says which side has seen it."""
        if start == goal:
            return (start,)
        neighbors, marks = self.near, bytearray(len(self.words))
        a, b = self.number[start], self.number[goal]
        marks[a], marks[b] = mine, theirs = 1, 2
        from_start, from_goal = near, far = [[a]], [[b]]
        while near[-1]:
            if len(near[-1]) > len(far[-1]):
                near, far, mine, theirs = far, near, theirs, mine
            found = []
            for word in near[-1]:
                for child in neighbors[word]:
                    if marks[child] == mine:
                        continue
                    if marks[child] == theirs:
                        far.pop()
                        to_start = self._back(child, from_start)
                        return self.spell(to_start[:0:-1] + self._back(child, from_goal))
                    marks[child] = mine
                    found.append(child)
            near.append(found)
        return None

    def _back(self, word: int, layers: list[list[int]]) -> list[int]:
        """A word's parent is its first neighbour in the layer before."""
        path = [word]
        for layer in reversed(layers):
            path.append(next(filter(set(self.near[path[-1]]).__contains__, layer)))
        return path


class Indexes(dict[int, Index]):
    """The index of each length that has paid for one."""

    def __init__(self) -> None:
        self._tries: dict[int, float] = {}

    def changed(self, word: str, shelf: Shelf) -> tuple[str, ...] | None:
        """The words one changed letter away, or None if the caller has to try the letters."""
        length = len(word)
        if (index := self.get(length)) and word in index.number:
            return index.spell(index.near[index.number[word]])
        letters = length * len(shelf.words)
        self._tries[length] = self._tries.get(length, 0) + length * len(shelf.alphabet)
        if letters <= MAX_INDEXED and self._tries[length] > 2 * letters:
            self._tries[length] = -inf
            if index := _index(shelf.words, length):
                self[length] = index
        return None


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
