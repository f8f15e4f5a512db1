"""`wordgraph check`: judge typed ladders, or what a program printed."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, NamedTuple

from typer import Argument, Option

import wordgraph
from wordgraph import Verdict
from wordgraph.course.transcript import Transcript
from wordgraph.course.transcript.checked_text import CheckedText, read_checked_text
from wordgraph.course.transcript.judging import JudgedClaim, judge_claim
from wordgraph.files import read_text
from wordgraph.wording import counted
from wordgraph.words.spelling import Spelling

from ..options import Json, Strict
from ..options.source import Source
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import give_up, say, say_lines, typed

_MAX_INPUT = 2**24  # bytes


class _Checked(NamedTuple):
    ladder: list[str]
    verdict: Verdict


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
    start = None if start is None else source.word(start)
    goal = None if goal is None else source.word(goal)
    run = Transcript(_text(source, ladder), start, goal)
    given = read_checked_text(run, source.moves, typed=ladder != ["-"])
    if run.ends and not given.ladders:
        words = source.load(*run.ends, strict=strict)
        claim = judge_claim(words, given.answer, *run.ends, source.moves)
        _show_claim(source, claim, json)
        right = claim.problem is None
    else:
        checked = _check_ladders(source, given, run, strict)
        _show_ladders(source, checked, given.picked, json)
        right = all(verdict.valid for _, verdict in checked)
    if not right:
        give_up()


def _text(source: Source, arguments: list[str]) -> str:
    if arguments != ["-"]:
        between = " -> " if source.spelling.verbatim else " "  # such a word may have spaces
        return between.join(map(typed, arguments))
    source.keep_stdin_free()
    return read_text("-", max_bytes=_MAX_INPUT)


def _check_ladders(
    source: Source, given: CheckedText, run: Transcript, strict: bool
) -> list[_Checked]:
    ladders = [source.words(written) for written in given.ladders]
    ends = [end for rungs in ladders for end in (run.start or rungs[0], run.goal or rungs[-1])]
    between = [word for rungs in ladders for word in rungs if word not in ends]
    source.credit.notes += given.oddities()
    words = source.load(*ends, strict=strict, around=between)
    check = partial(wordgraph.check_ladder, moves=source.moves, start=run.start, goal=run.goal)
    return [_Checked(rungs, check(words, rungs)) for rungs in ladders]


def _show_ladders(source: Source, checked: list[_Checked], picked: bool, json: bool) -> None:
    if json:
        invalid = [each for each in checked if not each.verdict.valid]
        worst = (invalid or checked)[0].verdict
        records = [{"ladder": rungs, **_record(verdict)} for rungs, verdict in checked]
        source.credit.say_json({**_record(worst), "ladders": records})
        return
    if picked or len(checked) > 1:  # then it must be said which ladder each verdict is about
        for rungs, verdict in checked:
            say(ladder_line(rungs, source.spelling))
            say_lines(f"  {line}" for line in _lines(verdict, source.spelling))
    else:
        say_lines(_lines(checked[0].verdict, source.spelling))
    source.credit.say()


def _show_claim(source: Source, claim: JudgedClaim, json: bool) -> None:
    if json:
        verdict = Verdict([claim.problem] if claim.problem else [], 0, claim.shortest)
        source.credit.say_json({**_record(verdict), "steps": None, "ladders": []})
        return
    if claim.problem:
        say(f"A wrong verdict: {claim.problem}.")
    else:
        say(f"A right verdict: {claim.truth}.")
    if claim.shortest:
        say(ladder_line(claim.shortest, source.spelling))
    source.credit.say()


def _record(verdict: Verdict) -> dict[str, object]:
    """A verdict as JSON."""
    return {
        "valid": verdict.valid,
        "problems": [flagged(problem) for problem in verdict.problems],
        "steps": verdict.steps,
        "shortest": verdict.shortest,
        "par": verdict.par,
    }


def _lines(verdict: Verdict, spelling: Spelling) -> Iterator[str]:
    steps = counted(verdict.steps, "step")
    best = verdict.shortest
    if not verdict.valid:
        yield "Not a valid ladder:"
        yield from (f"  {flagged(problem)}" for problem in verdict.problems)
    elif best and best.steps < verdict.steps:
        yield f"A valid ladder of {steps}, but the shortest has {best.steps}:"
        yield ladder_line(best, spelling)
    else:
        yield f"A valid ladder of {steps}, and none is shorter."
