"""OLD20: the mean Levenshtein distance from a word to the 20 nearest other words of a list.

rapidfuzz computes the distances, and the work here is to ask it for few of them. An edit brings in
at most one letter, so two words are at least as far apart as the longer has letters that the other
lacks: "stone" and "not" are at least 2 apart. That is the bag distance, which is much cheaper to
find. The list is tried in order of bag distance, until no word that is left can be among the 20.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from .. import progress
from ..errors import WordGraphError
from .edges import Indices

NEAREST = 20
MAX_PAIRS = 500 * 10**9  # of a measured word and a listed one

_GROUP = 32  # rapidfuzz compares a word with this many short ones at once
_KINDS = 64  # of letters; in a larger alphabet some count as the same, which only lowers the bound
_KEPT = NEAREST + 1  # as the nearest may be the word itself
_FAR = 9999  # stands for no word; it is more than any 20 distances together

Small = NDArray[np.uint8]
Distances = NDArray[np.int16]


def old20_of(items: Sequence[str], listed: Sequence[str]) -> list[float | None]:
    """Each item's OLD20, or None if the list lacks 20 other words. A character is a letter here."""
    if len(items) * len(listed) > MAX_PAIRS:
        raise WordGraphError(
            f"`old20` of {len(items):,} words in a list of {len(listed):,} is over the limit of"
            f" {MAX_PAIRS:,} pairs; measure fewer words, or narrow the list with `top`"
        )
    search = _Search(items, listed)
    # Words with much the same letters have many of the same candidates, so they make a good group.
    keys = [(len(item), "".join(sorted(item))) for item in items]
    order = sorted(range(len(items)), key=keys.__getitem__)
    groups = [np.array(order[start : start + _GROUP]) for start in range(0, len(order), _GROUP)]
    nearest = np.empty((len(items), _KEPT), np.int16)
    with ThreadPoolExecutor(2) as pool:
        for done, distances in enumerate(pool.map(search.nearest, groups)):
            nearest[groups[done]] = distances
            progress.report("Measuring OLD20", done, len(groups))
    is_listed = nearest[:, :1] == 0
    others = np.where(is_listed, nearest[:, 1:], nearest[:, :-1])
    return [total / NEAREST if total < _FAR else None for total in others.sum(axis=1).tolist()]


class _Search:
    """The words, with what the bag distance needs: their lengths and their counts of letters."""

    def __init__(self, items: Sequence[str], listed: Sequence[str]) -> None:
        by_length = sorted(listed, key=len)  # which puts a word's candidates near each other
        words = [*by_length, *items]
        lengths = np.fromiter(map(len, words), np.uint8, len(words))
        counts = _letter_counts(words, lengths)
        self.listed, self.items = np.split(np.array(words, object), [len(listed)])
        listed_counts, self.item_counts = np.split(counts, [len(listed)], axis=1)
        # These give a number for each listed word. Many items need the same, so they are kept.
        self._longer = cache(lambda length: np.maximum(lengths[: len(listed)], length))
        self._shared = cache(lambda letter, count: np.minimum(listed_counts[letter], count))

    def nearest(self, group: Indices) -> Distances:
        """For each item of the group, a row of its least distances to listed words, in order."""
        bounds = [self._bag_distances(item) for item in group]
        best = np.full((len(group), _KEPT), _FAR, np.int16)
        untried = np.ones(len(self.listed), bool)
        unsettled = np.arange(len(group))
        bound = 1
        while len(unsettled) and untried.any():
            least_bounds = reduce(np.minimum, [bounds[row] for row in unsettled])
            candidates = np.flatnonzero(untried & (least_bounds <= bound))
            untried[candidates] = False
            found = _distances(self.items[group[unsettled]], self.listed[candidates])
            best[unsettled] = _least(np.hstack([best[unsettled], found]))
            bound += 1  # every untried word is at least this far from the unsettled items
            unsettled = unsettled[best[unsettled, -1] > bound]
        return best

    def _bag_distances(self, item: int) -> Small:
        """From the item to each listed word: the longer one's length, less the shared letters."""
        distances: Small = self._longer(len(self.items[item])).copy()
        for letter, count in enumerate(self.item_counts[:, item].tolist()):
            if count:
                distances -= self._shared(letter, count)
        return distances


def _letter_counts(words: Sequence[str], lengths: Small) -> Small:
    """How many times each word has each letter, with a row for a letter and a column for a word."""
    characters = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
    place_in_alphabet = np.cumsum(np.bincount(characters) > 0)
    letters = (place_in_alphabet % _KINDS).astype(np.uint8)[characters]
    counts = np.zeros((_KINDS, len(words)), np.uint8)
    np.add.at(counts, (letters, np.repeat(np.arange(len(words)), lengths)), np.uint8(1))
    return counts


def _distances(items: NDArray[np.object_], words: NDArray[np.object_]) -> Distances:
    return cdist(items.tolist(), words.tolist(), scorer=Levenshtein.distance, dtype=np.int16)


def _least(distances: Distances) -> Distances:
    """The least of each row, in order. A partition finds them without sorting the whole row."""
    return np.sort(np.partition(distances, _KEPT - 1)[:, :_KEPT])
