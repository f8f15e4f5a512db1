"""The ways of giving a program its words, and a record of what it was asked."""

import re
from dataclasses import dataclass, replace

from ....words.choosing import COURSE_FILE
from ...transcript import Reader, Transcript
from ...transcript.phrases import says
from ..cases.case import Case
from ..running.process import MAX_OUTPUT, Output, Request, Runner

_SHORT_OUTPUT = 2**17
_LEAST_PATIENCE = 2  # seconds
_WORDS_IN_PROMPTS = 30
_MOST_CHOICES = 5
_LONGEST_MESSAGE = 10_000  # characters, which is room for a ladder through the whole list

A_BUG = re.compile(r"(Attribute|Key|Name|Recursion|Type|UnboundLocal)Error")
"""The lab suggests leaving the search by an exception, but these are never meant."""


@dataclass(frozen=True)
class Way:
    """One way in which a program may take its words."""

    name: str
    separator: str = "\n"
    as_arguments: bool = False
    first: tuple[str, ...] = ()
    """What comes before the words, such as the list's file name or a choice in a menu."""

    def text(self, case: Case) -> str:
        """What a person would type."""
        words = self.separator.join(self.words(case))
        return words if self.as_arguments else f"{words}\n"

    def words(self, case: Case) -> tuple[str, ...]:
        return (*self.first, *_ends(case))


ON_LINES = Way("lines")
AS_ARGUMENTS = Way("arguments", separator=" ", as_arguments=True)
OTHER_WAYS = (
    Way("one-line", separator=" "),
    AS_ARGUMENTS,
    Way("comma", separator=","),
    Way("list-first", first=(COURSE_FILE,)),
    Way("list-and-arguments", separator=" ", as_arguments=True, first=(COURSE_FILE,)),
)


def ways_through_menu(printed: str) -> list[Way]:
    """A way for each lone letter or digit, as in "1. Sök" or "(s)ök". Any may be a choice."""
    choices = list(dict.fromkeys(re.findall(r"\b\w\b", printed)))
    return [Way("menu", first=(choice,)) for choice in choices[:_MOST_CHOICES]]


def _ends(case: Case) -> tuple[str, ...]:
    return (case.start,) if case.goal is None else (case.start, case.goal)


def transcript_of(case: Case, output: Output) -> Transcript:
    """What it printed. The answer may also be the message of sys.exit, or of an exception."""
    message = output.err.strip().rpartition("\n")[2][-_LONGEST_MESSAGE:]
    words = set(re.findall(r"\w+", message.lower()))
    is_answer = says(message.lower()) is not None or {case.start, case.goal} <= words
    if output.left_a_message or (is_answer and not A_BUG.match(message)):
        return Transcript(f"{output.out}\n{message}", case.start, case.goal)
    return Transcript(output.out, case.start, case.goal)


class Program:
    """A program that is being marked. It is never asked the same thing twice."""

    def __init__(self, run: Runner, seconds: float, island: Case) -> None:
        """`island` is a case without a ladder that takes next to no searching."""
        self.seconds = seconds
        self.outputs: dict[tuple[Case, Way], Output] = {}
        self.keeps_asking = False
        """Whether it answers, and then prompts for ever because it ignores the end of input."""
        self._run = run
        self._island = island
        self._prints_much: set[Way] = set()

    def ask(self, case: Case, way: Way, seconds: float | None = None) -> Output:
        if (case, way) not in self.outputs:
            self.outputs[case, way] = self._output(case, way, seconds or self.seconds)
        return self.outputs[case, way]

    @property
    def patience(self) -> float:
        """How many seconds to wait for a case that is easier than those it has finished."""
        finished = [output.seconds for output in self.outputs.values() if not output.stopped_by]
        if not finished:
            return self.seconds
        return min(self.seconds, max(_LEAST_PATIENCE, 3 * max(finished)))

    def _output(self, case: Case, way: Way, seconds: float) -> Output:
        """The full limit of output is only for a program that has more to say than its prompts."""
        output = self._run_once(case, way, seconds)
        if output.stopped_by != "output" or way in self._prints_much:
            return output
        if self.keeps_asking or self._answers_and_asks_for_ever(way):
            self.keeps_asking = True
            return replace(output, status=0, stopped_by=None)
        self._prints_much.add(way)
        return self._run_once(case, way, seconds)

    def _answers_and_asks_for_ever(self, way: Way) -> bool:
        output = self._run_once(self._island, way, self.seconds)
        repeats_itself = len(set(re.findall(r"\w+", output.out[-2000:]))) < _WORDS_IN_PROMPTS
        answer = Reader().answer(transcript_of(self._island, output))
        return output.stopped_by == "output" and repeats_itself and answer.found is False

    def _run_once(self, case: Case, way: Way, seconds: float) -> Output:
        typed = "" if way.as_arguments else way.text(case)
        arguments = way.words(case) if way.as_arguments else ()
        max_output = MAX_OUTPUT if way in self._prints_much else _SHORT_OUTPUT
        return self._run(Request(_ends(case), typed, arguments, case.file, seconds, max_output))
