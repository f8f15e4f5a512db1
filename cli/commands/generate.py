"""`wordgraph generate`."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import NoPuzzleError
from wordgraph.wording import counted
from wordgraph.words.moves import MoveSet

from ..options import Json
from ..options.lists import style_option
from ..options.source import Source
from ..show.looks import ladder_line
from ..show.tables import table
from ..show.terminal import note, say, say_lines

Seed = Annotated[
    int | None, Option(metavar="S", help="The same seed gives the same puzzles; else one is drawn.")
]


def some_seed(seed: int | None) -> int:
    return random.randrange(100_000) if seed is None else seed


@dataclass
class SheetSource(Source):
    formats: Annotated[list[str] | None, style_option("markdown")] = None


def generate(
    source: SheetSource,
    steps: Annotated[int, Option(metavar="N", help="The par: the fewest steps that solve it.")] = 4,
    number: Annotated[int, Option(metavar="K", help="How many puzzles.")] = 1,
    seed: Seed = None,
    unique: Annotated[bool, Option("--unique", help="Only one ladder may make par.")] = False,
    json: Json = False,
) -> None:
    """Set puzzles with a known par.

    \b
    wordgraph generate --steps 5 --number 3 --seed 1
    wordgraph generate -w english --length 4 --steps 4 --number 10 --format markdown
    """
    seed, style = some_seed(seed), source.take_style(["markdown"], json)
    # The par is that of the whole list, so --top says which words are common and removes none.
    common, source.top = source.top, None
    words = source.load()
    if common is not None:
        source.note_tie(words, common)
    try:
        puzzles = wordgraph.generate_puzzles(
            words, steps, number, seed=seed, unique=unique, top=common, moves=source.moves
        )
    except NoPuzzleError as error:
        if json:
            source.credit.say_json({"puzzles": [], "reason": str(error)})
        raise
    if len(puzzles) < number:
        note(f"note: the list has only {counted(len(puzzles), 'such puzzle')}")
    if json:
        source.credit.say_json({"puzzles": [*map(vars, puzzles)], "seed": seed})
        return
    if style:
        say_lines(_worksheet(puzzles, source.moves))
    else:
        for puzzle in puzzles:
            ways = counted(puzzle.count, "best ladder")
            task = f"{puzzle.start} to {puzzle.goal}, par {steps}"
            say(f"{task}, {ways}: {ladder_line(puzzle.ladder)}")
    source.credit.say(f"--seed {seed}")


def _worksheet(puzzles: list["wordgraph.Puzzle"], moves: MoveSet) -> Iterator[str]:
    yield "# Word ladders\n"
    yield f"In each step, {moves.rule}. Every step must give a word.\n"
    for number, puzzle in enumerate(puzzles, 1):
        blanks = [r"\_" * (len(puzzle.start) + 3)] * (puzzle.steps - 1)
        line = " → ".join([f"**{puzzle.start}**", *blanks, f"**{puzzle.goal}**"])
        yield f"{number}. {line} (par {puzzle.steps})"
    yield "\n## Answer key\n"
    rows = [[n, " → ".join(p.ladder), p.count] for n, p in enumerate(puzzles, 1)]
    yield from table(["Puzzle", "A best ladder", "Ladders that make par"], rows, "markdown")
