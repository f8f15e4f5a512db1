"""The state of one game of word ladders."""

from collections.abc import Iterable

from ..errors import WordGraphError
from ..ladders.check import step_problem
from ..ladders.ladder import Ladder, legs
from ..ladders.shortest import shortest_ladder
from ..search import cheapest_first, path_to
from ..words.moves import Moves
from ..words.wordlist import WordList, meant, not_listed
from .vocabulary import ROUGHNESS, Vocabulary

# What a step costs beside its word's roughness: so much that no detour pays, or so little that one
# more step is better than a rare word.
_HURRIED, _UNHURRIED = 10**6, 8
_LAST_RESORT = 10**12


class Game:
    """A player's way from `start` to `goal`. Hints go around the words to `keep_out`.

    >>> game = Game(WordList(["fil"]), "ful", "fin")
    >>> game.step("fil")
    >>> game.par, game.won, game.best_finish()
    (2, False, Ladder(['fil', 'fin']))
    """

    def __init__(
        self,
        words: WordList,
        start: str,
        goal: str,
        *,
        moves: Moves = "change",
        keep_out: Iterable[str] = (),
    ) -> None:
        [(self._words, start, self.goal, self._moves)] = legs(words, start, goal, (), moves)
        self._vocabulary = Vocabulary(words, keep_out=keep_out)
        self.ladder = Ladder([start])
        """The player's words so far."""
        best = self.best_finish()
        self.par = best.steps if best else None
        """The steps of `best_finish` from the start, or None if the game cannot be won."""

    @property
    def won(self) -> bool:
        return self.ladder[-1] == self.goal

    def step(self, word: str) -> None:
        """Go on to `word`, or raise an error that says why the step is refused."""
        word = meant(self._words, word)
        if problem := step_problem(self.ladder[-1], word, self._moves):
            raise WordGraphError(problem)
        if word not in self._words:
            raise WordGraphError(f"{not_listed(word, self._words)}; try another word")
        self.ladder = Ladder([*self.ladder, word])

    def undo(self) -> None:
        """Take back the last step."""
        if not self.ladder.steps:
            raise WordGraphError("there is no step to undo; type a word")
        self.ladder = Ladder(self.ladder[:-1])

    def best_finish(self) -> Ladder | None:
        """A shortest ladder from the last word to the goal, around offensive words if possible.

        Of those that are as short, it has the most everyday words.
        """
        return self._finish(_HURRIED, self._words.offensive)

    def hint(self) -> Ladder | None:
        """The way on to suggest: one that makes par, or once par is lost, one of everyday words."""
        shunned = self._words.offensive | self._vocabulary.kept_out
        best = self._finish(_HURRIED, shunned)
        if best is None or self.ladder.steps + best.steps <= (self.par or 0):
            return best
        return self._finish(_UNHURRIED, shunned)

    def _finish(self, per_step: int, shunned: frozenset[str]) -> Ladder | None:
        def cost(_: str, word: str) -> int:
            if word == self.goal:
                return per_step
            mar = _LAST_RESORT if word in shunned else ROUGHNESS[self._vocabulary.fit(word)]
            return per_step + mar

        last = self.ladder[-1]
        if not shortest_ladder(self._words, last, self.goal, moves=self._moves):
            return None  # which a search from both ends finds out much sooner
        search = cheapest_first(last, self._words.successors(self._moves), cost)
        parents = next(parents for word, _, parents in search if word == self.goal)
        way = Ladder(path_to(self.goal, parents))
        return way if shunned.isdisjoint(way[1:-1]) else self._finish(per_step, frozenset())
