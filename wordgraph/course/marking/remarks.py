"""What is worth telling a student, but fails nobody."""

from collections.abc import Iterator

from ...phrases import Phrases
from .cases.case import Case, Step
from .exams.asking import ON_LINES
from .exams.exam import Exam, Trial
from .findings import Finding
from .messages import Messages, quoted


def remark(say: Phrases, code: str, **values: object) -> Finding:
    return Finding(code, say(f"remark_{code}", **values))


def remarks_on_manner(exam: Exam, messages: Messages, say: Phrases) -> list[Finding]:
    """On right ladders that are printed otherwise than the lab asks."""
    answers = [
        (trial, trial.answer)
        for trial in exam.trials()
        if trial.answer and trial.is_right and trial.case.steps > 1
    ]
    showing = {
        "backwards": [trial for trial, answer in answers if answer.backwards],
        "lacks-end": [trial for trial, answer in answers if answer.lacks_end],
    }
    return [
        messages.shown_by(trials[0], code, say(f"remark_{code}"))
        for code, trials in showing.items()
        if trials
    ]


def remarks_on_open_matters(exam: Exam, messages: Messages, say: Phrases) -> Iterator[Finding]:
    """On what the lab leaves open, for a program that has passed."""
    if exam.way != ON_LINES:
        yield remark(say, exam.way.name)
    if exam.prints == "children":
        yield remark(say, "children-only")
        return
    if exam.prints == "verdict":
        yield remark(say, "verdict-only")
    yield from _how_it_ends(exam, say)
    for code, case in exam.cases.left_open.items():
        trial = exam.trial(case, exam.program.patience)
        if not trial.is_right:
            yield _open_case(code, trial, messages, say)


def _how_it_ends(exam: Exam, say: Phrases) -> list[Finding]:
    if exam.program.keeps_asking:
        return [remark(say, "keeps-asking")]
    outputs = exam.outputs.values()
    if raised := [output for output in outputs if output.crashed and "Traceback" in output.err]:
        return [remark(say, "exception", error=quoted(raised[0].error))]
    return [remark(say, "exit-code", status=x.status) for x in outputs if x.status][:1]


def _open_case(code: str, trial: Trial, messages: Messages, say: Phrases) -> Finding:
    case = trial.case
    reason = say(f"open_{code}", start=case.start, goal=case.goal, letter=_new_letter(case))
    return messages.shown_by(trial, code, f"{reason} {messages.contrast(trial)}")


def _new_letter(case: Case) -> str:
    return Step(*case.right).letter if case.steps == 1 else ""
