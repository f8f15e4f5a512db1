"""`wordgraph check`."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph import Verdict, WordGraphError
from wordgraph.files import read_text
from wordgraph.ladders.claims import fits_length
from wordgraph.ladders.submitted import Submitted, read_submitted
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
    both = (start, goal) if start and goal else None
    submitted = read_submitted(text, source.moves, both)
    ladders = [source.words(found) for found in submitted.ladders]
    if not ladders and both and submitted.found is not None:
        _check_claim(source, submitted, *both, strict=strict, json=json)
        return
    if not ladders:
        raise WordGraphError(_nothing_to_judge(text, submitted))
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
        shown = submitted.picked or len(ladders) > 1
        for rungs, verdict in zip(ladders, verdicts, strict=True):
            say_lines([ladder_line(rungs)] if shown else [])
            say_lines("  " * shown + line for line in _lines(verdict))
        source.credit.say()
    if not all(verdicts):
        give_up()


def _nothing_to_judge(text: str, submitted: Submitted) -> str:
    if submitted.found is not None:
        says = "one" if submitted.found else "none"
        return (
            f"the text holds no ladder, but says there is {says}; judge that with --from and --to"
        )
    what = "the text holds no ladder" if any(map(str.isalpha, text)) else "the ladder is empty"
    return f"{what}; give its words in order"


def _check_claim(
    source: Source, submitted: Submitted, start: str, goal: str, *, strict: bool, json: bool
) -> None:
    """Judge a text that only says whether there is a ladder, and perhaps how long it is."""
    words = source.load(start, goal, strict=strict)
    best = wordgraph.shortest_ladder(words, start, goal, moves=source.moves)
    truth = f"there is no ladder from {start} to {goal}"
    if best:
        truth = f"the shortest ladder from {start} to {goal} has {counted(best.steps, 'step')}"
    said = f"it says that there is {'a' if submitted.found else 'no'} ladder"
    right = submitted.found == bool(best)
    if right and best and not fits_length(submitted.length, best.steps):
        right, said = False, f"it gives the length as {submitted.length}"
    problems = [] if right else [f"{said}, but {truth}"]
    if json:
        record = _record(Verdict(problems, 0, best))
        source.credit.say_json({**record, "steps": None, "ladders": []})
    else:
        say_lines([f"A right verdict: {truth}." if right else f"A wrong verdict: {problems[0]}."])
        say_lines([ladder_line(best)] if best else [])
        source.credit.say()
    if not right:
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
