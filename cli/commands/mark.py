"""`wordgraph mark`: run students' programs for the lab, and report on each."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Annotated, Literal

from typer import Argument, Option

from wordgraph import WordGraphError, WordList
from wordgraph.course.marking import TIMEOUT, mark_programs
from wordgraph.course.marking.feedback import (
    details,
    feedback_paths,
    heading,
    make_folder,
    write_feedback,
)
from wordgraph.course.marking.findings import Marking, result_of
from wordgraph.course.marking.messages import quoted
from wordgraph.course.marking.submissions.hand_ins import find_hand_ins
from wordgraph.phrases import Phrases
from wordgraph.safe_writing import check_together
from wordgraph.wording import Language
from wordgraph.words.moves import CHANGE
from wordgraph.words.spelling import PLAIN

from ..options import Json, check_format, format_option
from ..options.groups import group
from ..options.lists import ListOptions
from ..options.loading import load
from ..options.outputs import list_files
from ..show.credit import Credit
from ..show.looks import styled, symbol
from ..show.tables import table
from ..show.terminal import give_up, say_lines, shown

_RUN = "A shell command that starts it, such as 'java {program}'. {start} and {goal} are the words."
_LAB = "Require a verdict (4) or a ladder (5). Without it, any version of the lab passes."
_FEEDBACK = "Write a text for each student in this folder."
_VERBOSE = "Show every run, and what the lab leaves open."
_COLORS = {"passed": "green", "unclear": "yellow", "failed": "red"}


@group
class LabList(ListOptions):
    move_names: Annotated[list[str] | None, Option("--moves", hidden=True)] = None
    letters: Annotated[list[str] | None, Option(hidden=True)] = None
    ignore_accents: Annotated[bool, Option("--ignore-accents", hidden=True)] = False
    verbatim: Annotated[bool, Option("--verbatim", hidden=True)] = False
    separator: Annotated[str | None, Option(hidden=True)] = None


def _class_list(source: LabList) -> tuple[WordList | None, Credit]:
    """None leaves the choice to `mark_programs`."""
    if source.spelling != PLAIN:
        raise WordGraphError(
            "in the lab a letter is one character; leave out the options on letters"
        )
    if source.moves != CHANGE:
        raise WordGraphError("a step in the lab changes one letter; leave out --moves")
    if source.named:
        return load(source)
    source.refuse_options("needs -w")
    return None, Credit()


def mark(
    source: LabList,
    programs: Annotated[list[str], Argument(metavar="PROGRAM...", show_default=False)],
    run: Annotated[str | None, Option(metavar="COMMAND", help=_RUN)] = None,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The limit of each run.")] = TIMEOUT,
    language: Annotated[Language, Option("--lang", help="The language of the answers.")] = "en",
    lab: Annotated[int | None, Option(metavar="4|5", help=_LAB)] = None,
    feedback: Annotated[str | None, Option(metavar="FOLDER", help=_FEEDBACK)] = None,
    verbose: Annotated[bool, Option("--verbose", help=_VERBOSE)] = False,
    style: Annotated[
        Literal["csv"] | None, format_option("Print a row of CSV for each program.")
    ] = None,
    json: Json = False,
) -> None:
    """Run programs for the lab, and say what is wrong with them.

    Each PROGRAM is a file, a student's folder or zip, or a download from Canvas. It runs with your
    rights, and this is no sandbox: mark only what you would run yourself. All get the same list:
    -w, or else the word3.txt of the working folder, or else the bundled one.

    \b
    wordgraph mark examples/bfs.py
    """
    check_format(style, json)
    words, credit = _class_list(source)
    inputs = list_files(source)
    if feedback is not None:
        make_folder(feedback)
        names = [hand_in.name for hand_in in find_hand_ins(programs)]
        check_together(feedback_paths(names, feedback), typed=[], inputs=inputs)
    markings = mark_programs(
        programs, words, run=run, timeout=timeout, language=language, lab=lab, verbose=verbose
    )
    say = Phrases(language, "marking")
    if feedback is not None:
        write_feedback(markings, feedback, say, inputs)
    credit.name = next((each.list_name for each in markings if each.list_name), "none")
    if json:
        credit.say_json({"programs": [_record(each) for each in markings]})
    else:
        say_lines(_csv(markings) if style else map(_for_terminal, _report(markings, say)))
        credit.say()
    if not all(each.passed for each in markings):
        give_up()


def _record(marking: Marking) -> dict[str, object]:
    record = asdict(marking) | {"program": shown(marking.program), "passed": marking.passed}
    record["list"] = record.pop("list_name")
    return record


def _codes(marking: Marking) -> str:
    return " ".join(dict.fromkeys(finding.code for finding in marking.findings))


def _name(marking: Marking) -> str:
    return quoted(shown(marking.program), 1000)


def _for_terminal(line: str) -> str:
    return line.replace("→", symbol("→", "->"))


def _csv(markings: Sequence[Marking]) -> Iterator[str]:
    header = ["program", "passed", "prints", "codes", "findings", "remarks", "main"]
    return table(header, map(_csv_row, markings), "csv")


def _csv_row(marking: Marking) -> list[str]:
    return [
        _name(marking),
        str(marking.passed).lower(),
        marking.prints or "",
        _codes(marking),
        " ".join(finding.message for finding in marking.findings),
        " ".join(remark.message for remark in marking.remarks),
        _main(marking),
    ]


def _main(marking: Marking) -> str:
    return quoted(marking.main or "", 1000)


def _report(markings: Sequence[Marking], say: Phrases) -> Iterator[str]:
    """One program in full. Of several, those that there is something to say about, and a table."""
    if len(markings) == 1:
        yield from _in_full(markings[0], say)
        return
    for marking in markings:
        if marking.findings or marking.remarks or marking.log:
            yield from _in_full(marking, say)
            yield ""
    yield from _table(markings, say)
    passed = [marking for marking in markings if marking.passed]
    yield say("total", passed=len(passed), count=len(markings))


def _in_full(marking: Marking, say: Phrases) -> Iterator[str]:
    result = result_of(marking)
    yield heading(_name(marking), marking, styled(say(result), _COLORS[result], bold=True), say)
    yield from details(marking, say)


def _table(markings: Sequence[Marking], say: Phrases) -> Iterator[str]:
    columns = {
        "program": [_name(each) for each in markings],
        "main": [_main(each) for each in markings],
        "result": [say(result_of(each)) for each in markings],
        "prints": [say(f"prints_{each.prints}") if each.prints else "-" for each in markings],
        "findings": [_codes(each) for each in markings],
    }
    if not any(columns["main"]):
        del columns["main"]
    return table([say(key) for key in columns], zip(*columns.values(), strict=True))
