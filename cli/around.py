"""`wordgraph neighbors`, `farthest` and `check`."""

from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.wording import counted

from . import options
from .options import Json, Strict, Word
from .source import Source, with_source
from .terminal import give_up, ladder_line, say, say_lines


@with_source
def neighbors(
    source: Source,
    word: Word,
    radius: Annotated[int, Option(metavar="N", help="How many steps away to go.")] = 1,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """List the words one step away, or up to N.

    \b
    wordgraph neighbors söt
    wordgraph neighbors söt --radius 2
    """
    word = options.word(word)
    layers = wordgraph.neighbors(source.load(word, strict=strict), word, radius, moves=source.moves)
    if json:
        source.say_json({"word": word, "layers": layers})
        return
    for steps, layer in enumerate(layers, 1):
        say(f"{counted(steps, 'step')}: " * (radius > 1) + " ".join(layer))
    found = counted(sum(map(len, layers)), "word")
    source.credit(f"{found} within {counted(radius, 'step')} of {word}")


@with_source
def farthest(source: Source, word: Word, strict: Strict = False, json: Json = False) -> None:
    """Find the words that take the most steps to reach.

    \b
    wordgraph farthest söt
    """
    word = options.word(word)
    found = wordgraph.farthest(source.load(word, strict=strict), word, moves=source.moves)
    if json:
        source.say_json({"word": word, **vars(found)})
        return
    say(f"{counted(found.steps, 'step')} from {word}: {' '.join(found.words)}")
    say(ladder_line(found.ladder))
    source.credit("" if found.steps else f"{word} has no neighbours")


@with_source
def check(
    source: Source,
    ladder: Annotated[list[str], Argument(metavar="WORD...", show_default=False)],
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Judge a ladder, and compare it with the shortest.

    \b
    wordgraph check söt söm döm dum dur sur
    """
    if not (rungs := options.words(ladder)):
        raise WordGraphError("the ladder is empty; give its words in order")
    words = source.load(rungs[0], rungs[-1], strict=strict)
    verdict = wordgraph.check_ladder(words, rungs, moves=source.moves)
    if json:
        source.say_json({"valid": verdict.valid, **vars(verdict), "par": verdict.par})
    else:
        steps, best = counted(verdict.steps, "step"), verdict.shortest
        if not verdict.valid:
            say_lines(["Not a valid ladder:", *(f"  {problem}" for problem in verdict.problems)])
        elif best and best.steps < verdict.steps:
            say(f"A valid ladder of {steps}, but the shortest has {best.steps}:")
            say(ladder_line(best))
        else:
            say(f"A valid ladder of {steps}, and none is shorter.")
        source.credit()
    if not verdict.valid:
        give_up()
