"""The ways to the goal that hints follow. The game's page has the same rules in game/hints.js.

Of equally short ladders, a hint takes the one that `shortest_ladder` gives, if that has only
everyday words. Otherwise it applies the same tie rule, but counts every rare word as rarer than
every everyday one.
"""

from functools import cached_property

from ..ladders.ladder import Ladder, legs
from ..ladders.ties import is_rated, preferred_path, word_rating
from ..words.moves import MoveSet
from ..words.wordlist import WordList
from .vocabulary import Fit, Vocabulary

WORTH_A_DETOUR = 2
"""Once par is lost, a way of everyday words is preferred if it is at most this much longer."""


class Guide:
    """Finds good ways between the words of one list."""

    def __init__(self, words: WordList, moves: MoveSet, vocabulary: Vocabulary) -> None:
        self._words = words
        self._moves = moves
        self._vocabulary = vocabulary
        self._usual_rating = word_rating(words) if is_rated(words) else None

    def rating(self, word: str) -> tuple[float, ...]:
        """How good a hint a word is. Greater is better."""
        fit = self._vocabulary.fit(word)
        if self._usual_rating is None:
            return (-fit,)
        # Among everyday words, only the list's own commonness counts, as it does for any ladder.
        return (-max(fit, Fit.EVERYDAY), *self._usual_rating(word))

    def shortest(self, start: str, goal: str) -> Ladder | None:
        """The shortest way with the best-known words. It may need rare or even crude ones."""
        return self._usual_if_everyday(start, goal) or self._way_among(self._words, start, goal)

    def inoffensive(self, start: str, goal: str) -> Ladder | None:
        """The shortest way around the list's offensive words, or through them if there is none."""
        return self._way_preferably_among(self._inoffensive_words, start, goal)

    def everyday(self, start: str, goal: str) -> Ladder | None:
        """The shortest way that has only everyday words."""
        return self._way_among(self._everyday_words, start, goal)

    def hint(self, start: str, goal: str, steps_to_par: int) -> Ladder | None:
        """A way that makes par with the steps that are left, or else one of everyday words."""
        decent = self._way_preferably_among(self._decent_words, start, goal)
        if decent is None or decent.steps <= steps_to_par or self._is_everyday(decent):
            return decent
        everyday = self.everyday(start, goal)
        if everyday and everyday.steps <= decent.steps + WORTH_A_DETOUR:
            return everyday
        return decent

    def _way_preferably_among(self, words: WordList, start: str, goal: str) -> Ladder | None:
        return (
            self._usual_if_everyday(start, goal)
            or self._way_among(words, start, goal)
            or self._way_among(self._words, start, goal)
        )

    def _usual_if_everyday(self, start: str, goal: str) -> Ladder | None:
        [leg] = legs(self._words, start, goal, (), self._moves)
        usual = Ladder(preferred_path(leg) or ())
        return usual if usual and self._is_everyday(usual) else None

    def _way_among(self, words: WordList, start: str, goal: str) -> Ladder | None:
        [leg] = legs(words, start, goal, (), self._moves)
        path = preferred_path(leg, self.rating)
        return None if path is None else Ladder(path)

    def _is_everyday(self, way: Ladder) -> bool:
        return all(map(self._vocabulary.is_everyday, way[1:-1]))

    @cached_property
    def _inoffensive_words(self) -> WordList:
        return self._words.without(self._words.offensive)

    @cached_property
    def _decent_words(self) -> WordList:
        return self._words.without(self._vocabulary.shunned)

    @cached_property
    def _everyday_words(self) -> WordList:
        is_everyday = self._vocabulary.is_everyday
        return self._words.without([word for word in self._words if not is_everyday(word)])
