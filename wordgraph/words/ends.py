"""Only the words between a ladder's ends must be listed, so a search adds the ends to its list."""

from collections.abc import Callable, Iterable
from functools import cached_property

from .moves import DEFAULT_MOVES, Moves
from .numbered import NumberedWords
from .spelling import distinct
from .wordlist import WordList


def with_ends(words: WordList, ends: Iterable[str]) -> WordList:
    """The list with the ends in it. That is the same list, if they are listed already."""
    unlisted = [end for end in ends if end not in words]
    return _WithEnds(words, unlisted) if unlisted else words


class _WithEnds(WordList):
    """Like `including`, but it copies nothing, and keeps the neighbours that the list has found."""

    def __init__(self, words: WordList, ends: list[str]) -> None:
        self._listed = words
        self._ends = ends
        self._inherit(words)

    @cached_property
    def _words(self) -> list[str]:  # type: ignore[override]
        """All the words in one list, which a search has no need of."""
        return distinct([*self._listed._words, *self._ends])

    def _has(self, word: str) -> bool:
        return word in self._ends or self._listed._has(word)

    def _index_with(self, start: str, goal: str) -> NumberedWords | None:
        return None  # the list's index lacks the ends

    def successors(self, moves: Moves = DEFAULT_MOVES) -> Callable[[str], tuple[str, ...]]:
        moves = self._move_set(moves)
        if moves.rules:  # any word might have a one-way step to an end, so all are checked again
            return super().successors(moves)
        listed = self._listed.successors(moves)
        beside_an_end = {word for end in self._ends for word in (end, *listed(end))}

        def successors(word: str) -> tuple[str, ...]:
            if word in beside_an_end:  # a list of just these few puts them in the usual order
                return self._with_words([*listed(word), *self._ends]).successors(moves)(word)
            return listed(word)

        return successors
