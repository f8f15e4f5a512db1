"""An index that makes many searches by a changed letter fast. The answers stay the same.

Trying every letter needs no preparation, but an index of each word's neighbours answers many times
faster. So letters are tried until that has cost a good part of what the index costs. One short
search never pays for an index, and many searches soon have it.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb

from .by_length import SameLength
from .spelling import alphabetical

MAX_INDEXED = 2_000_000  # letters, and edges: more would take too much memory

_TRIES_PER_LETTER = 2  # an index is made after so many tries for each letter in its words

Layers = list[list[int]]
Marks = list[object]
"""For each word, the mark of the last search that saw it."""


class NumberedWords:
    """The words of one length, each with a number and the numbers of its neighbours."""

    def __init__(self, words: list[str], neighbors: list[tuple[int, ...]]) -> None:
        self.words = words
        self.neighbors = neighbors
        self.number = {word: number for number, word in enumerate(words)}
        self._spare_marks: list[Marks] = []

    def successors(self, word: str) -> tuple[str, ...]:
        return self._spell(self.neighbors[self.number[word]])

    def shortest_path(self, start: str, goal: str) -> tuple[str, ...] | None:
        """The fast form of `search.bidirectional`, which finds the same path.

        It keeps no parent pointers, only the layers of each search and a mark on each word that
        says which of the two has seen it.
        """
        if start == goal:
            return (start,)
        from_start = [[self.number[start]]]
        from_goal = [[self.number[goal]]]
        seen_by = self._borrow_marks()
        middle = self._meet(from_start, from_goal, seen_by)
        self._spare_marks.append(seen_by)
        if middle is None:
            return None
        to_start = self._way_back(middle, from_start)
        to_goal = self._way_back(middle, from_goal)
        return self._spell([*reversed(to_start), middle, *to_goal])

    def _borrow_marks(self) -> Marks:
        """Each search has marks of its own, so an earlier search's list needs no clearing.

        The list is taken out while it is in use, so that two threads never share one.
        """
        try:
            return self._spare_marks.pop()
        except IndexError:
            return [None] * len(self.words)

    def _meet(self, from_start: Layers, from_goal: Layers, seen_by: Marks) -> int | None:
        """Add a layer to the smaller side until it finds a word that the other side has seen.

        On return, both sides hold just the layers that come before that word.
        """
        neighbors = self.neighbors
        mark, layers = object(), from_start
        other_mark, other_layers = object(), from_goal
        seen_by[from_start[0][0]] = mark
        seen_by[from_goal[0][0]] = other_mark
        while layers[-1]:
            if len(layers[-1]) > len(other_layers[-1]):
                mark, other_mark = other_mark, mark
                layers, other_layers = other_layers, layers
            next_layer = []
            for word in layers[-1]:
                for child in neighbors[word]:
                    if seen_by[child] is not mark:
                        if seen_by[child] is other_mark:
                            other_layers.pop()
                            return child
                        seen_by[child] = mark
                        next_layer.append(child)
            layers.append(next_layer)
        return None

    def _way_back(self, word: int, layers: Layers) -> list[int]:
        """The word's parent, its parent and so on: each is the first neighbour in its layer."""
        path = []
        for layer in reversed(layers):
            is_neighbor = set(self.neighbors[word]).__contains__
            word = next(filter(is_neighbor, layer))
            path.append(word)
        return path

    def _spell(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(map(self.words.__getitem__, numbers))


class Indexes:
    """Decides when the words of a length have earned their index, and keeps those that are made."""

    def __init__(self) -> None:
        self._indexes: dict[int, NumberedWords | None] = {}  # None if it was too large
        self._tries = Counter[int]()

    def made(self, length: int) -> NumberedWords | None:
        return self._indexes.get(length)

    def for_lookup(self, group: SameLength, length: int) -> NumberedWords | None:
        """The index, or None if the caller must try the letters, which counts towards one."""
        if length not in self._indexes:
            self._tries[length] += length * len(group.alphabet)
            letters = length * len(group.words)
            if letters <= MAX_INDEXED and self._tries[length] > _TRIES_PER_LETTER * letters:
                self._indexes[length] = _make_index(group.words, length)
        return self.made(length)


def _make_index(listed: Sequence[str], length: int) -> NumberedWords | None:
    """The neighbours come in the order of trying letters. None if there are too many edges."""
    words = alphabetical(listed)
    numbers = list(range(len(words)))
    neighbors: list[list[int]] = [[] for _ in words]
    edges = 0
    for position in range(length):
        groups = _equal_groups(_without_position(words, length, position), numbers)
        edges += sum(comb(len(group), 2) for group in groups)
        if edges > MAX_INDEXED:
            return None
        for group in groups:
            for a, b in combinations(group, 2):
                neighbors[a].append(b)
                neighbors[b].append(a)
    return NumberedWords(words, list(map(tuple, neighbors)))


def _without_position(words: list[str], length: int, position: int) -> list[str]:
    """Each word without one of its letters. One cut in a long array is faster than many slices.

    >>> _without_position(["söt", "såt", "sur"], length=3, position=1)
    ['st', 'st', 'sr']
    """
    letters = array("I", "\n".join(words).encode("utf-32-le"))
    del letters[position :: length + 1]
    return letters.tobytes().decode("utf-32-le").split("\n")


def _equal_groups(keys: list[str], numbers: list[int]) -> list[list[int]]:
    """The numbers of the keys that are equal, in groups of two or more.

    >>> _equal_groups(["st", "sr", "st"], [0, 1, 2])
    [[0, 2]]
    """
    first_with_key: dict[str, int] = {}
    firsts = map(first_with_key.setdefault, keys, numbers)
    groups: dict[int, list[int]] = {}
    for number, first in zip(numbers, firsts, strict=False):
        if number != first:
            groups.setdefault(first, [first]).append(number)
    return list(groups.values())
