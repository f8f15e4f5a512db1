"""A list's words by length, since most moves and searches need only one length."""

from collections.abc import Callable, Sequence
from functools import cached_property

from .spelling import alphabet_of, alphabetical


class Shelf:
    """The words of one length."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.has = set(words).__contains__
        self._groups: dict[Callable[[str], str], dict[str, str]] = {}

    @cached_property
    def alphabet(self) -> str:
        return alphabet_of(self.words)

    def alike(self, word: str, key: Callable[[str], str]) -> list[str]:
        """The words that have the same key as this one, in order."""
        if key not in self._groups:
            groups = self._groups[key] = {}  # of strings, which take less room than lists
            for listed, its_key in zip(self.words, map(key, self.words), strict=True):
                groups[its_key] = f"{groups[its_key]} {listed}" if its_key in groups else listed
        return alphabetical(self._groups[key].get(key(word), "").split())


class ByLength(dict[int, Shelf]):
    """A shelf for each length, filled when that length is first asked for."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words

    def __missing__(self, length: int) -> Shelf:
        self[length] = shelf = Shelf([word for word in self._words if len(word) == length])
        return shelf
