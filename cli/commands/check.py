"""`wordgraph check`: judge typed ladders, or what a program printed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

from typer import Argument, Option

import wordgraph
from wordgraph import Verdict
from wordgraph.course.transcript import Answer, Transcript
from wordgraph.course.transcript.checked_text import bare_ladders, read_output
from wordgraph.course.transcript.judging import JudgedClaim, judge_claim
from wordgraph.files import decode_utf8, plain_text, read_bytes
from wordgraph.wording import counted
from wordgraph.words.spelling import Spelling

from ..options import Json, Strict
from ..options.lists import ListOptions
from ..options.loading import load, typed_word, typed_words
from ..show.credit import Credit
from ..show.flags import flagged
from ..show.looks import ladder_line
from ..show.terminal import give_up, say, say_lines

_MAX_INPUT = 2**24  # bytes


class _Checked(NamedTuple):
    ladder: list[str]
    verdict: Verdict


def check(
    source: ListOptions,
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
    if ladder == ["-"]:
        text, source = _piped_text(source)
    else:
        between = " -> " if source.spelling.verbatim else " "  # such a word may have spaces
        text = between.join(map(source.typed, ladder))
    start = None if start is None else typed_word(source, start)
    goal = None if goal is None else typed_word(source, goal)
    run = Transcript(text, start, goal)
    bare = bare_ladders(run, source.moves, typed=ladder != ["-"])
    given = bare or read_output(run, source.moves)
    if run.ends and not given.ladders:
        words, credit = load(source, *run.ends, strict=strict)
        claim = judge_claim(words, given, *run.ends, source.moves)
        _show_claim(source, credit, claim, json)
        right = claim.problem is None
    else:
        checked, credit = _check_ladders(source, given, run, strict)
        _show_ladders(source, credit, checked, bare is None, json)
        right = all(verdict.valid for _, verdict in checked)
    if not right:
        give_up()


def _piped_text(source: ListOptions) -> tuple[str, ListOptions]:
    """What came through the pipe, and the options that are left for the list.

    A program's output and its list need not be alike, so --encoding serves only one of them.
    """
    source.keep_stdin_free()
    data, _ = read_bytes("-", max_bytes=_MAX_INPUT)
    text = decode_utf8(data, "standard input", source.encoding)
    was_utf8 = text.encode() == data
    return plain_text(text), source if was_utf8 else replace(source, encoding=None)


def _check_ladders(
    source: ListOptions, given: Answer, run: Transcript, strict: bool
) -> tuple[list[_Checked], Credit]:
    ladders = [typed_words(source, written) for written in given.ladders]
    ends = [end for rungs in ladders for end in (run.start or rungs[0], run.goal or rungs[-1])]
    between = [word for rungs in ladders for word in rungs if word not in ends]
    words, credit = load(source, *ends, strict=strict, around=between)
    credit.notes += _oddities(given)
    check = partial(wordgraph.check_ladder, moves=source.moves, start=run.start, goal=run.goal)
    return [_Checked(rungs, check(words, rungs)) for rungs in ladders], credit


def _oddities(given: Answer) -> Iterator[str]:
    """What is odd about the way the ladders were printed, though it makes none invalid."""
    if given.backwards:
        yield "the ladder was printed backwards"
    if len(given.ladders) == 1 and not given.fits_length(len(given.ladder) - 1):
        yield f"the text gives the length as {given.length}, which is neither steps nor words"


def _show_ladders(
    source: ListOptions, credit: Credit, checked: list[_Checked], picked: bool, json: bool
) -> None:
    if json:
        invalid = [each for each in checked if not each.verdict.valid]
        worst = (invalid or checked)[0].verdict
        records = [{"ladder": rungs, **_record(verdict)} for rungs, verdict in checked]
        credit.say_json({**_record(worst), "ladders": records})
        return
    if picked or len(checked) > 1:  # then it must be said which ladder each verdict is about
        for rungs, verdict in checked:
            say(ladder_line(rungs, source.spelling))
            say_lines(f"  {line}" for line in _lines(verdict, source.spelling))
    else:
        say_lines(_lines(checked[0].verdict, source.spelling))
    credit.say()


def _show_claim(source: ListOptions, credit: Credit, claim: JudgedClaim, json: bool) -> None:
    if json:
        verdict = Verdict([claim.problem] if claim.problem else [], 0, claim.shortest)
        credit.say_json({**_record(verdict), "steps": None, "ladders": []})
        return
    if claim.problem:
        say(f"A wrong verdict: {claim.problem}.")
    else:
        say(f"A right verdict: {claim.truth}.")
    if claim.shortest:
        say(ladder_line(claim.shortest, source.spelling))
    credit.say()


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
