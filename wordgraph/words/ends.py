"""Only the words between a ladder's ends must be listed, so a search adds the ends to its list."""

from collections.abc import Callable, Iterable
from functools import cached_property

from .moves import Moves
from .spelling import distinct
from .wordlist import WordList


def with_ends(words: WordList, ends: Iterable[str]) -> WordList:
    unlisted = [end for end in ends if end not in words]
    return _WithEnds(words, unlisted) if unlisted else words


class _WithEnds(WordList):
    """Like `including`, but it copies nothing, and keeps the neighbours that the list has found."""

    def __init__(self, words: WordList, ends: list[str]) -> None:
        super().__init__()
        del self._words
        self._listed, self._ends = words, ends
        self.name, self._origin, self._commonness = words.name, words._origin, words._commonness

    @cached_property
    def _words(self) -> list[str]:  # type: ignore[override]
        return distinct([*self._listed._words, *self._ends])

    def _has(self, word: str) -> bool:
        return word in self._ends or self._listed._has(word)

    def successors(self, moves: Moves = "change") -> Callable[[str], tuple[str, ...]]:
        listed = self._listed.successors(moves)
        beside_an_end = {word for end in self._ends for word in (end, *listed(end))}

        def successors(word: str) -> tuple[str, ...]:
            if word in beside_an_end:  # a list of just these few puts them in the usual order
                return WordList([*listed(word), *self._ends]).successors(moves)(word)
            return listed(word)

        return successors
