"""The order of a marking: which version of the lab it is, the cases, the causes, the remarks."""

from dataclasses import replace

from .cases import Case, Step
from .children import ChildrenExam
from .diagnosis import diagnose
from .exam import Exam, crashed, error_of
from .findings import Prints, Report

_PATIENCE = 2  # seconds at least, for a case that can only give a remark
_DID = {"missed": "found_none", "crash": "crashed", "endless": "never_ended"}


def mark_lab(exam: Exam, report: Report) -> Prints | None:
    """Fill in the report, and return what the program prints."""
    cases = exam.cases
    stuck = any(map(exam.never_ends, [cases.first, cases.detour, cases.island, cases.mainland]))
    exam.read_afresh()
    answers = [exam.answer(case) for case in exam.outputs]
    understood = exam.reader.prints_ladders or {x.found for x in answers} == {True, False}
    for more in [] if understood or stuck else [[], [cases.island.start]]:
        if (first_version := ChildrenExam(exam, *more)).applies():
            first_version.mark(report)
            report.remark("children-only")
            return "children"

    # A search that leaves the list has all strings to try, so the long cases would take long.
    strays = any(exam.unlisted(answer.ladder or []) for answer in answers)
    if not stuck and not strays and exam.fault(cases.island) != "invented":
        any(map(exam.never_ends, cases.others))  # after one that does, the rest might too
    exam.ask(cases.island)
    exam.read_afresh()
    diagnose(exam, report)
    if not report.findings:
        _remark(exam, report)
    if exam.reader.prints_ladders:
        return "ladder"
    solved = (case for case in exam.outputs if case.steps > 1 and exam.answer(case).found)
    return "verdict" if any(solved) else None


def _remark(exam: Exam, report: Report) -> None:
    if not exam.reader.prints_ladders:
        report.remark("verdict-only")
    if any(exam.answer(case).lacks_end for case in exam.outputs if case.steps > 1):
        report.remark("lacks-end")
    outputs = list(exam.outputs.values())
    if exam.keeps_asking:
        report.remark("keeps-asking")
    elif output := next((x for x in outputs if crashed(x) and "Traceback" in x.err), None):
        report.remark("exception", error=error_of(output))
    elif output := next((x for x in outputs if x.status), None):
        report.remark("exit-code", status=output.status)
    seconds = min(exam.seconds, max(_PATIENCE, *(3 * output.seconds for output in outputs)))
    for code, case in exam.cases.left_open.items():
        _try_open(exam, code, case, seconds, report)


def _try_open(exam: Exam, code: str, case: Case, seconds: float, report: Report) -> None:
    output = exam.run(case.start, case.goal, seconds=seconds)
    fault, ladder = exam.fault(case, output), exam.answer(case, output).ladder or []
    if fault is None:
        return
    did = "printed" if ladder[1:] else _DID.get(fault, "gave_no_answer")
    values = {"error": error_of(output), "words": " ".join(ladder[:8])}
    values["letter"] = Step.of(case.start, case.goal).letter if case.steps else ""
    came_back = code == "same-ends" and ladder[1:]
    cause = "start-not-in-gamla" if came_back else None
    remark = report.worded(code, case, did, cause, **values)
    reason = report.phrases(f"open_{code}", start=case.start, goal=case.goal, **values)
    report.remarks.append(replace(remark, message=f"{remark.message} {reason}"))
