"""The state of one game of word ladders."""

from ..errors import WordGraphError
from ..ladders.check import step_problem
from ..ladders.ladder import Ladder, legs
from ..ladders.shortest import shortest_ladder
from ..words.moves import Moves
from ..words.spelling import as_word
from ..words.wordlist import WordList, not_listed


class Game:
    """A player's way from `start` to `goal`.

    >>> game = Game(WordList(["fil"]), "ful", "fin")
    >>> game.step("fil")
    >>> game.par, game.won, game.best_finish()
    (2, False, Ladder(['fil', 'fin']))
    """

    def __init__(self, words: WordList, start: str, goal: str, *, moves: Moves = "change") -> None:
        [(self._words, start, self.goal, self._moves)] = legs(words, start, goal, (), moves)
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
        word = as_word(word)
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
        """A shortest ladder from the last word to the goal, around offensive words if possible."""
        ends = self.ladder[-1], self.goal
        best = shortest_ladder(self._words, *ends, moves=self._moves)
        offensive = self._words.offensive
        if best and offensive.intersection(best[1:-1]):
            return shortest_ladder(self._words.without(offensive), *ends, moves=self._moves) or best
        return best
