"""`wordgraph mark`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from wordgraph import WordGraphError, WordList
from wordgraph.course.marking import TIMEOUT, mark_programs
from wordgraph.course.marking.exam import quoted
from wordgraph.course.marking.findings import Marking
from wordgraph.phrases import Phrases
from wordgraph.wording import Language, some
from wordgraph.words.moves import CHANGE

from ..options import Json
from ..options.groups import group
from ..options.lists import style_option
from ..options.source import Source
from ..show.looks import styled, symbol
from ..show.tables import table
from ..show.terminal import give_up, say_lines, typed

_RUN = "A shell command that starts it, such as 'java {program}'. {start} and {goal} are the words."


@group
class LabList(Source):
    formats: Annotated[list[str] | None, style_option("csv")] = None
    move_names: Annotated[list[str] | None, Option("--moves", hidden=True)] = None

    def given(self) -> WordList | None:
        """None leaves each program its own list."""
        if self.moves != CHANGE:
            raise WordGraphError("a step in the lab changes one letter; leave out --moves")
        if self._named() is not None:
            return self.load()
        self.refuse_options("needs -w")
        return None


def mark(
    source: LabList,
    programs: Annotated[list[str], Argument(metavar="PROGRAM...", show_default=False)],
    run: Annotated[str | None, Option(metavar="COMMAND", help=_RUN)] = None,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The limit of each run.")] = TIMEOUT,
    language: Annotated[Language, Option("--lang", help="The language of the answers.")] = "en",
    json: Json = False,
) -> None:
    """Run programs for the lab, and say what is wrong with them.

    A program runs with your rights, and this is no sandbox: mark only what you would run yourself.
    It works in a temporary copy of its folder. The list is its own word3.txt, if it has one and no
    -w is given.

    \b
    wordgraph mark examples/bfs.py
    """
    style = source.take_style(["csv"], json)
    if source.formats == ["json"] and source.chosen is None:
        raise WordGraphError("--format cannot be json; use --json")
    markings = mark_programs(programs, source.given(), run=run, timeout=timeout, language=language)
    source.credit.name = some([*dict.fromkeys(each.list_name for each in markings)], 3)
    if json:
        source.credit.say_json({"programs": [_record(each) for each in markings]})
    else:
        report = _report(markings, Phrases(language, "marking"))
        say_lines(_csv(markings) if style else (x.replace("→", symbol("→", "->")) for x in report))
        source.credit.say()
    if not all(each.passed for each in markings):
        give_up()


def _record(marking: Marking) -> dict[str, object]:
    record = asdict(marking) | {"program": typed(marking.program), "passed": marking.passed}
    record["list"] = record.pop("list_name")
    return record


def _codes(marking: Marking) -> str:
    return " ".join(dict.fromkeys(finding.code for finding in marking.findings))


def _name(marking: Marking) -> str:
    return quoted(typed(marking.program), 1000)


def _csv(markings: Sequence[Marking]) -> Iterator[str]:
    def row(each: Marking) -> list[object]:
        texts = (" ".join(x.message for x in part) for part in (each.findings, each.remarks))
        name = re.sub("^(?=[=+@-])", "./", _name(each))  # or a spreadsheet would see a formula
        return [name, str(each.passed).lower(), each.prints or "", _codes(each), *texts]

    header = ["program", "passed", "prints", "codes", "findings", "remarks"]
    return table(header, map(row, markings), "csv")


def _report(markings: Sequence[Marking], say: Phrases) -> Iterator[str]:
    """One program in full. Of several, the failures and then a table."""
    several = len(markings) > 1
    for each in markings:
        if not (several and each.passed):
            result = styled(_result(each, say), "green" if each.passed else "red", bold=True)
            yield f"{_name(each)}: {result} ({say('runs', count=each.runs)})"
            yield from (f"  {finding.code}: {finding.message}" for finding in each.findings)
            yield from (f"  {say('remark')}: {remark.message}" for remark in each.remarks)
            yield from [""] * several
    if several:
        rows = [
            [_name(x), _result(x, say), say(f"prints_{x.prints}") if x.prints else "-", _codes(x)]
            for x in markings
        ]
        yield from table([say(key) for key in ("program", "result", "prints", "findings")], rows)
        yield say("total", passed=sum(each.passed for each in markings), count=len(markings))


def _result(marking: Marking, say: Phrases) -> str:
    return say("passed" if marking.passed else "failed")
