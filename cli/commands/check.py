"""`wordgraph check`."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph import Verdict, WordGraphError
from wordgraph.files import read_text
from wordgraph.ladders.printed import ladders_in
from wordgraph.wording import counted

from ..options import Json, Strict
from ..options.source import Source
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import give_up, say_lines, typed

_MAX_INPUT = 2**24


def check(
    source: Source,
    ladder: Annotated[list[str], Argument(metavar="WORD...", show_default=False)],
    start: Annotated[
        str | None, Option("--from", metavar="WORD", help="It must start with this word.")
    ] = None,
    goal: Annotated[
        str | None, Option("--to", metavar="WORD", help="It must end with this word.")
    ] = None,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Judge a ladder, and compare it with the shortest. With -, find it in a program's output.

    \b
    wordgraph check söt söm döm dum dur sur
    wordgraph check 'söt -> set -> ser -> sur' --from söt --to sur
    wordgraph lab | wordgraph check -
    """
    start, goal = (None if end is None else source.word(end) for end in (start, goal))
    if piped := ladder == ["-"]:
        source.keep_stdin_free()
    text = read_text("-", max_bytes=_MAX_INPUT) if piped else " ".join(map(typed, ladder))
    ladders = [source.words(found) for found in ladders_in(text, source.moves)]
    if not ladders:
        what = "the text holds no ladder" if any(map(str.isalpha, text)) else "the ladder is empty"
        raise WordGraphError(f"{what}; give its words in order")
    for rungs in ladders:
        if piped and rungs[0] != rungs[-1] and (rungs[0], rungs[-1]) == (goal, start):
            rungs.reverse()
            source.credit.notes.append("the ladder was printed backwards")
    ends = [end for rungs in ladders for end in (start or rungs[0], goal or rungs[-1])]
    between = [word for rungs in ladders for word in rungs if word not in ends]
    words = source.load(*ends, strict=strict, around=between)
    verdicts = [
        wordgraph.check_ladder(words, rungs, moves=source.moves, start=start, goal=goal)
        for rungs in ladders
    ]
    if json:
        records = [{"ladder": x, **_record(v)} for x, v in zip(ladders, verdicts, strict=True)]
        worst = next((verdict for verdict in verdicts if not verdict), verdicts[0])
        source.credit.say_json({**_record(worst), "ladders": records})
    else:
        for rungs, verdict in zip(ladders, verdicts, strict=True):
            say_lines([ladder_line(rungs)] if ladders[1:] else [])
            say_lines("  " * bool(ladders[1:]) + line for line in _lines(verdict))
        source.credit.say()
    if not all(verdicts):
        give_up()


def _record(verdict: Verdict) -> dict[str, object]:
    problems = [flagged(problem) for problem in verdict.problems]
    return {"valid": verdict.valid, **vars(verdict), "problems": problems, "par": verdict.par}


def _lines(verdict: Verdict) -> Iterator[str]:
    steps, best = counted(verdict.steps, "step"), verdict.shortest
    if not verdict.valid:
        yield "Not a valid ladder:"
        yield from (f"  {flagged(problem)}" for problem in verdict.problems)
    elif best and best.steps < verdict.steps:
        yield f"A valid ladder of {steps}, but the shortest has {best.steps}:"
        yield ladder_line(best)
    else:
        yield f"A valid ladder of {steps}, and none is shorter."
