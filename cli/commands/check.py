"""`wordgraph check`."""

from typing import Annotated

from typer import Argument

import wordgraph
from wordgraph.files import read_text
from wordgraph.wording import counted

from .. import options
from ..options import Json, Strict
from ..options.source import Source
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import give_up, say, say_lines

_MAX_INPUT = 2**24


def check(
    source: Source,
    ladder: Annotated[list[str], Argument(metavar="WORD...", show_default=False)],
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Judge a ladder, and compare it with the shortest.

    \b
    wordgraph check söt söm döm dum dur sur
    wordgraph check 'söt -> set -> ser -> sur'
    wordgraph path söt sur --method dfs | wordgraph check -
    """
    if ladder == ["-"]:
        source.keep_stdin_free()
        ladder = [read_text("-", max_bytes=_MAX_INPUT)]
    rungs = options.words(ladder)
    words = source.load(*rungs[:1], *rungs[-1:], strict=strict, around=rungs[1:-1])
    verdict = wordgraph.check_ladder(words, rungs, moves=source.moves)
    problems = [flagged(problem) for problem in verdict.problems]
    if json:
        figures = {"problems": problems, "par": verdict.par}
        source.credit.say_json({"valid": verdict.valid, **vars(verdict), **figures})
    else:
        steps, best = counted(verdict.steps, "step"), verdict.shortest
        if not verdict.valid:
            say_lines(["Not a valid ladder:", *(f"  {problem}" for problem in problems)])
        elif best and best.steps < verdict.steps:
            say(f"A valid ladder of {steps}, but the shortest has {best.steps}:")
            say(ladder_line(best))
        else:
            say(f"A valid ladder of {steps}, and none is shorter.")
        source.credit.say()
    if not verdict.valid:
        give_up()
