"""A list rewritten so that each letter is one character.

Moves slice and compare strings, which is fast, and right as long as a letter is a character. So a
list that has longer letters, such as का or the Welsh ll, is searched in a code where they are not.
"""

from collections.abc import Iterable, Sequence

from .by_length import ByLength
from .spelling import Spelling

_UNKNOWN = "\0"  # the code of a letter that no listed word has


class Codebook:
    """The codes of a list's words. In most lists each word is its own code."""

    def __init__(self, words: Sequence[str], by_length: ByLength, spelling: Spelling) -> None:
        self._spelling = spelling
        self._characters: dict[str, str] = {}
        self._words: dict[str, str] = {}
        self.by_length = by_length
        """The codes of the listed words."""
        if not spelling.has_only_characters(words):
            self._characters = spelling.characters_for(words)
            self._words = {self.encode(word): word for word in words}
            self.by_length = ByLength(list(self._words))

    def encode(self, word: str) -> str:
        """The code of any word, listed or not."""
        letters = self._spelling.letters(word)
        if self._characters:
            return "".join([self._characters.get(letter, _UNKNOWN) for letter in letters])
        if len(letters) == len(word):
            return word
        return "".join([letter if len(letter) == 1 else _UNKNOWN for letter in letters])

    def decode(self, codes: Iterable[str]) -> Iterable[str]:
        """The listed words that have these codes."""
        return map(self._words.__getitem__, codes) if self._characters else codes
