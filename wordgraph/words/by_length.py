"""A list's words grouped by length, since most moves and searches need only one length."""

from collections.abc import Callable, Sequence
from functools import cached_property

from .spelling import alphabet_of, alphabetical

Key = Callable[[str], str]


class SameLength:
    """The listed words of one length."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.has = set(words).__contains__
        self._groups: dict[Key, dict[str, str]] = {}

    @cached_property
    def alphabet(self) -> str:
        return alphabet_of(self.words)

    def with_same_key(self, word: str, key: Key) -> list[str]:
        """The words for which `key` gives what it gives for this word, in alphabetical order."""
        if key not in self._groups:
            self._groups[key] = self._group_by(key)
        return alphabetical(self._groups[key].get(key(word), "").splitlines())

    def _group_by(self, key: Key) -> dict[str, str]:
        """A group is one string with a line for each word, as lists take much more memory."""
        groups: dict[str, str] = {}
        for word in self.words:
            its_key = key(word)
            if its_key in groups:
                groups[its_key] += "\n" + word
            else:
                groups[its_key] = word
        return groups


class ByLength(dict[int, SameLength]):
    """`by_length[3]` is the words of three letters. They are picked out when first asked for."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words

    def __missing__(self, length: int) -> SameLength:
        self[length] = SameLength([word for word in self._words if len(word) == length])
        return self[length]
