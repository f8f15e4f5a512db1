"""The order of a marking: how the program is to be asked, the cases, the causes, the remarks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...phrases import Phrases
from .cases.choosing import Cases
from .causes.diagnosis import diagnose
from .exams.asking import AS_ARGUMENTS, ON_LINES, OTHER_WAYS, Program, Way, ways_through_menu
from .exams.children import ChildrenExam
from .exams.exam import Exam
from .exams.ladders import LadderExam
from .findings import Finding, Marking, Prints
from .messages import Messages
from .remarks import remarks_on_manner, remarks_on_open_matters
from .running.process import Runner

TIMEOUT = 10

ENOUGH_FOR_LAB: dict[int, tuple[Prints, ...]] = {4: ("verdict", "ladder"), 5: ("ladder",)}


@dataclass(frozen=True)
class Settings:
    """What is the same for all programs of a marking."""

    phrases: Phrases
    timeout: float = TIMEOUT
    lab: int | None = None
    verbose: bool = False


def mark_runner(name: str, run: Runner, cases: Cases, settings: Settings) -> Marking:
    """Mark anything that answers like a program."""
    program = Program(run, settings.timeout, cases.island)
    exam = _choose_exam(program, cases)
    exam.ask_the_rest()
    messages = Messages(exam, settings.phrases)
    findings = [*_too_little(exam, messages, settings), *map(messages.finding, diagnose(exam))]
    remarks = remarks_on_manner(exam, messages, settings.phrases)
    if settings.verbose and not findings:
        remarks += remarks_on_open_matters(exam, messages, settings.phrases)
    return Marking(
        name,
        findings,
        remarks,
        prints=exam.prints,
        runs=len(program.outputs),
        list_name=cases.graph.words.name,
        log=messages.log() if settings.verbose else [],
    )


def _choose_exam(program: Program, cases: Cases) -> Exam:
    """Find out which version of the lab a program is, and how it takes its words."""
    usual = LadderExam(program, cases, ON_LINES)
    if usual.is_understood or any(output.stopped_by == "time" for output in usual.outputs.values()):
        return usual
    return _lists_children(program, cases) or _by_another_way(usual) or usual


def _lists_children(program: Program, cases: Cases) -> ChildrenExam | None:
    for way, wants_goal in ((ON_LINES, False), (ON_LINES, True), (AS_ARGUMENTS, False)):
        exam = ChildrenExam(program, cases, way, wants_goal)
        if exam.applies:
            return exam
    return None


def _by_another_way(usual: LadderExam) -> LadderExam | None:
    """The first other way in that works, or else the best choice in its menu.

    A menu may offer the lab's earlier versions too, or a depth-first search.
    """
    if exam := next(_ways_that_work(usual, OTHER_WAYS), None):
        return exam
    choices = ways_through_menu(usual.outputs[usual.cases.one_step].out)
    return max(_ways_that_work(usual, choices), key=_merit, default=None)


def _merit(exam: LadderExam) -> tuple[int, bool]:
    right = [trial for trial in exam.trials() if trial.is_right]
    return len(right), exam.prints == "ladder"


def _ways_that_work(usual: LadderExam, ways: Iterable[Way]) -> Iterator[LadderExam]:
    """An exam for each way that changes what the program prints, and makes it find a ladder."""
    program, cases = usual.program, usual.cases
    before = usual.outputs[cases.one_step]
    for way in ways:
        output = program.ask(cases.one_step, way, program.patience)
        if (output.out, output.err) != (before.out, before.err):
            exam = LadderExam(program, cases, way)
            if any(trial.says_yes for trial in exam.trials()):
                yield exam


def _too_little(exam: Exam, messages: Messages, settings: Settings) -> Iterator[Finding]:
    """A finding if the program is an earlier version than the lab that it is marked as."""
    if settings.lab and exam.prints and exam.prints not in ENOUGH_FOR_LAB[settings.lab]:
        say = settings.phrases
        message = say("but", expected=say(f"lab_{settings.lab}"), did=say(f"only_{exam.prints}"))
        yield messages.shown_by(exam.trials()[0], "incomplete", message)
