"""The state of one game of word ladders."""

from __future__ import annotations

from collections.abc import Iterable

from ..errors import WordGraphError
from ..ladders.check import step_problem
from ..ladders.ladder import Ladder, legs
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words, as_word_list, meant, not_listed
from .hints import Guide
from .vocabulary import Vocabulary


class Game:
    """A player's way from `start` to `goal`. Hints go around the words to `keep_out`.

    >>> game = Game({"fil"}, "ful", "fin")
    >>> game.step("fil")
    >>> game.par, game.won, game.best_finish()
    (2, False, Ladder(['fil', 'fin']))
    """

    def __init__(
        self,
        words: Words,
        start: str,
        goal: str,
        *,
        moves: Moves = DEFAULT_MOVES,
        keep_out: Iterable[str] = (),
    ) -> None:
        words = as_word_list(words)
        [leg] = legs(words, start, goal, (), moves)
        self._words = leg.words
        self._moves = leg.moves
        self._guide = Guide(leg.words, leg.moves, Vocabulary(words, keep_out=keep_out))
        self.goal = leg.goal
        self.ladder = Ladder([leg.start])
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

        Of those that are as short, it has the best-known words.
        """
        return self._guide.inoffensive(self.ladder[-1], self.goal)

    def hint(self) -> Ladder | None:
        """The way on to suggest: one that makes par, or once par is lost, one of everyday words."""
        return self._way_on_after(self.ladder.steps)

    def _way_on_after(self, steps: int) -> Ladder | None:
        if self.par is None:
            return None
        return self._guide.hint(self.ladder[steps], self.goal, self.par - steps)

    def _keeps_par_after(self, steps: int) -> bool:
        way = self._way_on_after(steps)
        return way is not None and self.par is not None and steps + way.steps <= self.par


def word_to_go_on_from(game: Game, next_word: str) -> str:
    """The played word to go on from, given the next word of a hint.

    It is not the last one if the hint passes an earlier word, or a neighbour of one. After quit and
    quip, it is better to undo than to play quit again.

    >>> game = Game({"quip", "suit"}, "quit", "slit")
    >>> game.step("quip")
    >>> game.hint()[1], word_to_go_on_from(game, "quit")
    ('quit', 'quit')
    """
    played = game.ladder
    if next_word in played:
        earliest = played.index(next_word)
    else:
        earliest = next(i for i, word in enumerate(played) if game._moves.sign(word, next_word))
    for steps in range(played.steps - 1, earliest, -1):
        if game._keeps_par_after(steps):  # there is no need to undo more than this
            return played[steps]
    return played[earliest]
