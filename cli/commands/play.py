"""`wordgraph play`: the game at a prompt."""

from typing import Annotated

from typer import Argument

import wordgraph
from wordgraph import Game, WordGraphError
from wordgraph.phrases import Phrases
from wordgraph.play.game import word_to_go_on_from
from wordgraph.play.levels import rule_of
from wordgraph.wording import counted
from wordgraph.words.moves import MoveSet

from ..options import Strict, refuse_together
from ..options.groups import group
from ..options.lists import ListOptions
from ..options.loading import (
    load,
    typed_word,
)
from ..options.setting import Setting, top_option
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import ask, give_up, say

# "hint" and "undo" are words too. They are commands only where they are no valid step.
HINT = ("?", "hint")
UNDO = ("-", "undo")
GIVE_UP = ("!", "give up", "giveup", "quit")
_HELP = "Type a word, or hint (?), undo (-) or give up (!)."


@group
class PlayOptions(ListOptions):
    top: Annotated[int | None, top_option("With START and GOAL, keep only those.")] = None


def play(
    source: PlayOptions,
    setting: Setting,
    start: Annotated[str | None, Argument(metavar="[START]", show_default=False)] = None,
    goal: Annotated[str | None, Argument(metavar="[GOAL]", show_default=False)] = None,
    strict: Strict = False,
) -> None:
    """Play a ladder at the prompt: between two words of your own, or a new puzzle.

    \b
    wordgraph play söt sur
    wordgraph play -w english --length 4 --level easy
    """
    source.keep_stdin_free()
    choices = {"--steps": setting.steps, "--seed": setting.seed, "--level": setting.level}
    refuse_together({"START": start}, {**choices, "--from": setting.first})
    kept_out = setting.kept_out(source)
    if start is None:
        found = setting.set_puzzles(source, kept_out)
        words = found.words
        start, goal = found.puzzles[0].start, found.puzzles[0].goal
        found.credit.say(found.reminder)
    elif goal is None:
        raise WordGraphError("GOAL is missing; give two words, or --from for a puzzle from one")
    else:
        start, goal = typed_word(source, start), typed_word(source, goal)
        words, credit = load(source, start, goal, strict=strict)
        credit.say()

    game = Game(words, start, goal, moves=source.moves, keep_out=kept_out)
    if game.par is None:
        reason = wordgraph.why_no_ladder(words, start, goal, moves=source.moves)
        give_up(f"no ladder from {start} to {goal}: {reason}")
    _Prompt(game, game.par, words._move_set(source.moves)).run(source.encoding)


class _Prompt:
    """One game at the prompt, from its rules to its score."""

    def __init__(self, game: Game, par: int, moves: MoveSet) -> None:
        self._game = game
        self._par = par
        self._moves = moves
        self._key = game.hint() or ()
        self._gave_up = False
        self._hints: set[tuple[str, str]] = set()
        """Each word where a hint was given, and the hint. To hear one again costs nothing."""

    def run(self, encoding: str | None) -> None:
        game = self._game
        say(f"Get from {game.ladder[0]} to {game.goal}. Par is {counted(self._par, 'step')}.")
        say(rule_of(self._moves, Phrases("en", "game")))
        say(_HELP)
        while not game.won and not self._gave_up:
            answer = ask(f"{game.ladder} -> ", encoding)
            if answer is None:  # the input has ended
                break
            self._take_turn(answer)
        if game.won:
            say(ladder_line(game.ladder, self._moves.spelling))
        if not game.won or game.ladder.steps > self._par:
            say(f"A best ladder: {ladder_line(self._key, self._moves.spelling)}")
        say(self._score())

    def _take_turn(self, answer: str) -> None:
        try:
            self._game.step(answer)
        except WordGraphError as refusal:
            self._obey(answer, flagged(str(refusal)))

    def _obey(self, answer: str, refusal: str) -> None:
        """Carry out a command, or else say why the answer is no step."""
        command = answer.lower().lstrip(":/")
        if command in GIVE_UP:
            self._gave_up = True
        elif command in HINT:
            self._hint()
        elif command in UNDO:
            self._undo()
        elif command == "help":
            say(f"  {_HELP}")
        elif answer:
            say(f"  No: {refusal}.")

    def _hint(self) -> None:
        played = self._game.ladder
        way = self._game.hint()
        assert way is not None  # every step can be taken back, so the game can still be won
        earlier = word_to_go_on_from(self._game, way[1])
        if earlier == played[-1]:
            hint = f"try {way[1]}; {counted(way.steps, 'step')} to go"
        else:
            hint = f"undo back to {earlier}"
        self._hints.add((played[-1], hint))
        say(f"  Hint: {hint}.")

    def _undo(self) -> None:
        if self._game.ladder.steps:
            self._game.undo()
        else:
            say("  No: there is no step to undo.")

    def _score(self) -> str:
        steps = counted(self._game.ladder.steps, "step")
        if not self._game.won:
            return f"You gave up after {steps}; par is {self._par}."
        helped = f", with {counted(len(self._hints), 'hint')}" if self._hints else ""
        return f"Solved in {steps}{helped}: {_against_par(self._game.ladder.steps, self._par)}."


def _against_par(steps: int, par: int) -> str:
    if steps > par:
        return f"{steps - par} over par ({par})"
    if steps < par:  # by way of an offensive word, which par goes around
        return f"{par - steps} under par ({par})"
    return "that is par"
