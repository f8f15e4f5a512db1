"""`wordgraph play`."""

from typing import Annotated

from typer import Argument

import wordgraph
from wordgraph import Game, WordGraphError
from wordgraph.wording import counted

from ..options import Strict, refuse_together
from ..options.groups import group
from ..options.setting import Setting, top_option
from ..options.source import Source
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import ask, give_up, say

# "hint" and "undo" are words too. They are commands only where they are no valid step.
HINT, UNDO, GIVE_UP = ("?", "hint"), ("-", "undo"), ("!", "give up", "giveup", "quit")
_HELP = "Type a word, or hint (?), undo (-) or give up (!)."


@group
class PlaySource(Source):
    top: Annotated[int | None, top_option("With START and GOAL, keep only those.")] = None


def play(
    source: PlaySource,
    setting: Setting,
    start: Annotated[str | None, Argument(metavar="[START]", show_default=False)] = None,
    goal: Annotated[str | None, Argument(metavar="[GOAL]", show_default=False)] = None,
    strict: Strict = False,
) -> None:
    """Play a ladder at the prompt: between two words, or one that is set as by generate.

    \b
    wordgraph play söt sur
    wordgraph play -w english --length 4 --level easy
    """
    source.keep_stdin_free()
    choices = {"--steps": setting.steps, "--seed": setting.seed, "--level": setting.level}
    refuse_together({"START": start}, {**choices, "--from": setting.first})
    kept_out = setting.kept_out(source)
    if start is None:
        words, [puzzle] = setting.set_puzzles(source, kept_out)
        start, goal = puzzle.start, puzzle.goal
    elif goal is None:
        raise WordGraphError("GOAL is missing; give two words, or --from for a puzzle from one")
    else:
        start, goal = source.word(start), source.word(goal)
        words = source.load(start, goal, strict=strict)
    game = Game(words, start, goal, moves=source.moves, keep_out=kept_out)
    source.credit.say(setting.repeat)
    if game.par is None:
        reason = wordgraph.why_no_ladder(words, start, goal, moves=source.moves)
        give_up(f"no ladder from {start} to {goal}: {reason}")
    say(f"Get from {start} to {goal}. Par is {counted(game.par, 'step')}.")
    say(f"A step may {source.moves.rule}.")
    say(_HELP)
    best = game.hint() or ()
    hints = _play(game)
    score = f"You gave up after {counted(game.ladder.steps, 'step')}; par is {game.par}."
    if game.won:
        over = game.ladder.steps - game.par
        verdict = f"{abs(over)} {'over' if over > 0 else 'under'} par ({game.par})"
        verdict = verdict if over else "that is par"
        helped = f", with {counted(hints, 'hint')}" if hints else ""
        score = f"Solved in {counted(game.ladder.steps, 'step')}{helped}: {verdict}."
        say(ladder_line(game.ladder))
    if not game.won or game.ladder.steps > game.par:
        say(f"A best ladder: {ladder_line(best)}")
    say(score)


def _play(game: Game) -> int:
    """Take turns until the game is won or given up. Returns the number of hints taken."""
    hints = 0
    while not game.won and (answer := ask(f"{game.ladder} -> ")) is not None:
        command = answer.lower().lstrip(":/")
        try:
            game.step(answer)
        except WordGraphError as refusal:
            if command in GIVE_UP:
                break
            if command in HINT and (finish := game.hint()):
                hints += 1
                say(f"  Hint: try {finish[1]}; {counted(finish.steps, 'step')} to go.")
            elif command in UNDO and game.ladder.steps:
                game.undo()
            elif command == "help":
                say(f"  {_HELP}")
            elif answer:
                why = "there is no step to undo" if command in UNDO else flagged(str(refusal))
                say(f"  No: {why}.")
    return hints
