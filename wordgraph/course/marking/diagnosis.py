"""From wrong answers to their likely causes, by asking the program smaller questions."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from ...ladders.claims import fits_length
from ...search import breadth_first
from ...wording import some
from ...words.moves import CHANGE
from .cases import Case, Step, new_letters
from .exam import Exam, Fault, crashed, error_of, quoted
from .findings import Report

_CRASH_CAUSES = {
    "FileNotFoundError|ModuleNotFoundError": "missing-file",
    "Unicode": "encoding",
    "EOFError": "more-input",
    "RecursionError": "recursion",
}
_TOO_LONG = ("longer", "miscounted")
_SHOWN = 8  # words of a wrong ladder


def diagnose(exam: Exam, report: Report) -> None:
    """Report each kind of mistake once."""
    faults = {case: exam.fault(case) for case in sorted(exam.outputs, key=_size)}
    wrong = {case: fault for case, fault in faults.items() if fault}
    if None in faults.values() and "endless" not in faults.values():
        wrong = _blind_spots(exam, wrong, report)
    if "invented" in wrong.values() or any(_unlisted(exam, case) for case in wrong):
        # Outside the list there is so much to search that a timeout says nothing new.
        wrong = {case: fault for case, fault in wrong.items() if fault != "endless"}
    smallest = {fault: case for case, fault in reversed(wrong.items())}
    for case, fault in wrong.items():
        if fault == "endless" and case == smallest[fault]:
            _endless(exam, case, report)
        elif fault == "crash" and case == smallest[fault]:
            _crash(exam, case, wrong, report)
        elif fault == "invalid":
            _invalid(exam, case, report)
        elif case == smallest[fault]:
            _wrong_answer(exam, _shrunk(exam, case, fault), fault, wrong, report)


def _size(case: Case) -> int:
    """A case without a ladder comes after those of one step."""
    return 2 * case.steps or 3


def _unlisted(exam: Exam, case: Case) -> list[str]:
    return exam.unlisted(exam.answer(case).ladder or [])


def _finds_none(exam: Exam, case: Case) -> bool:
    """Also if it crashes or is silent, where that is what it does when there is no ladder."""
    fault = exam.fault(case)
    gives_up = fault in ("silent", "crash", "unreadable") and fault == exam.fault(exam.cases.island)
    return fault == "missed" or (gives_up and not exam.answer(case).found)


def _blind_spots(exam: Exam, wrong: dict[Case, Fault], report: Report) -> dict[Case, Fault]:
    """Report the positions and letters that are never tried, and return the faults that remain.

    One step can only be made by putting its letter in its position. So a program that finds no
    ladder for two such steps with nothing else in common lacks what they share.
    """
    cases = exam.cases
    suspects = [c for c in wrong if c.ladder and (wrong[c] in _TOO_LONG or _finds_none(exam, c))]

    def failing(steps: Iterable[Step], tries: int) -> Step | None:
        tried = list(islice(steps, tries))
        return tried[0] if tried and all(_finds_none(exam, s.case) for s in tried) else None

    at = [cases.steps_at(i) for i in range(cases.length)] if suspects else []
    positions = {i: step for i, steps in enumerate(at) if (step := failing(steps, 3))}
    if len(positions) == sum(map(bool, at)):
        return wrong
    solved = [case for case in exam.outputs if case.ladder and exam.answer(case).found]
    tried = set().union(*(new_letters(case.start, case.goal) for case in solved))
    needed = {Step.of(*pair).letter for case in suspects for pair in pairwise(case.ladder or ())}
    letters = {}
    for letter in (x for x in cases.words.alphabet if x in needed - tried):
        steps = (s for s in cases.steps if s.letter == letter and s.position not in positions)
        if step := failing(steps, 2):
            letters[letter] = step
    if positions:
        report.missing_positions(positions, min(positions.items())[1].case, "found_none")
    if letters:
        report.missing_letters(letters, next(iter(letters.values())).case, "found_none")

    def allowed(word: str) -> Iterator[str]:
        steps = cases.steps_from(word)
        return (s.goal for s in steps if s.letter not in letters and s.position not in positions)

    def explained(case: Case) -> bool:
        best, answer = breadth_first(case.start, allowed, case.goal.__eq__), exam.answer(case)
        if best is None:
            return True
        sizes = [len(answer.ladder) == len(best)] if answer.ladder else []
        sizes += [fits_length(answer.length, len(best) - 1)] if answer.length else []
        return bool(sizes) and all(sizes)

    return {
        case: fault for case, fault in wrong.items() if not (case in suspects and explained(case))
    }


def _shrunk(exam: Exam, case: Case, fault: Fault) -> Case:
    """The shortest part of a case's ladder that goes wrong in the same way."""
    ladder = case.ladder or ()
    if fault not in ("longer", "miscounted", "missed"):
        return case
    parts = (ladder[i : i + n + 1] for n in range(1, case.steps) for i in (0, case.steps - n))
    smaller = filter(None, (exam.cases.between(part[0], part[-1]) for part in parts))
    return next((part for part in islice(smaller, 12) if exam.fault(part) == fault), case)


def _why_longer(exam: Exam, case: Case, wrong: dict[Case, Fault]) -> str | None:
    """A stack is to blame only if the program makes all children, and loses no ladder."""
    steps = [Step.of(*pair).case for pair in pairwise(case.ladder or ())]
    steps += [other for other in wrong if other.steps == 1]
    skipped = next((step for step in steps if exam.fault(step) in ("longer", "missed")), None)
    if skipped and _spreads(exam, skipped.start):
        return "some-children"
    return (
        None if "missed" in wrong.values() or (skipped and _finds_none(exam, skipped)) else "stack"
    )


def _spreads(exam: Exam, start: str) -> bool:
    """Whether it takes one step to each of two children that have another way between them.

    A recursion would have come to the second by way of the first.
    """
    steps = exam.cases.steps_from(start)
    at = [[step for step in steps if step.position == i] for i in range(len(start))]
    outermost = dict.fromkeys(step for row in at for step in row[:1] + row[-1:])
    direct = [step.goal for step in outermost if exam.fault(step.case) is None]

    def around(word: str) -> Iterator[str]:
        return (child for child in exam.cases.near(word) if child != start)

    return any(breadth_first(a, around, b.__eq__) for a, b in pairwise(direct))


def _wrong_answer(
    exam: Exam, case: Case, fault: Fault, wrong: dict[Case, Fault], report: Report
) -> None:
    answer, cases = exam.answer(case), exam.cases
    failed = {c for c in exam.outputs if c.ladder and exam.fault(c) == fault}
    passed = [c for c in exam.outputs if c.ladder and not exam.fault(c)]
    doubles = case in cases.doubles and all(c in cases.doubles for c in failed if c.steps == 1)
    cause: str | None
    if fault == "longer":
        ladder = answer.ladder or []
        cause = "double-letter" if doubles else _why_longer(exam, case, wrong)
        shown = {"count": len(ladder) - 1, "words": some(ladder, _SHOWN)}
        report.finding("not-shortest", case, "found_longer", cause, **shown)
    elif fault == "miscounted":
        too_long = not answer.ladder and (answer.length or 0) > case.steps
        code, cause = ("not-shortest", "stack-or-count") if too_long else ("wrong-verdict", "count")
        report.finding(code, case, "stated_length", cause, length=answer.length)
    elif fault == "missed":
        shallow = all(other.steps < case.steps for other in passed)
        cause = "double-letter" if doubles else "stops-early" if shallow else None
        if passed and not cause and case.steps == 1 and _spreads(exam, case.start):
            cause = "some-children"
        report.finding("wrong-verdict", case, "found_none", cause if passed else "never-finds")
    elif fault == "invented":
        # No change of letters leads to a longer word, listed or not.
        beyond = Case(case.start, case.start + case.goal[-1], None)
        always = exam.answer(beyond, exam.run(beyond.start, beyond.goal)).found
        report.finding("wrong-verdict", case, "found_one", "always-finds" if always else "unlisted")
    elif fault == "retracted":
        report.finding("wrong-verdict", case, "said_both", "goes-on")
    elif fault == "silent":
        cause = "no-output" if not passed else None if case.ladder else "says-nothing"
        report.finding("no-answer", case, "said_nothing", cause)
    else:
        did, cause = ("gave_no_ladder", None) if answer.found else ("said_this", "wording")
        report.finding("unreadable", case, did, cause, text=quoted(answer.last_words, 60))


def _invalid(exam: Exam, case: Case, report: Report) -> None:
    ladder = exam.answer(case).ladder or []
    words = some([quoted(word) for word in ladder], _SHOWN)
    if leap := next((pair for pair in pairwise(ladder) if not CHANGE.sign(*pair)), None):
        a, b = leap
        replaced = any(a.replace(old, new) == b for old, new in zip(a, b, strict=False) if a != b)
        cause = "double-letter" if replaced else "parents"
        report.finding("invalid-step", case, "leapt", cause, words=words, a=quoted(a), b=quoted(b))
    elif unlisted := exam.unlisted(ladder):
        report.finding("invalid-step", case, "went_by", "unlisted", words=words, word=unlisted[0])
    else:
        report.finding("invalid-step", case, "missed_ends", "parents", words=words)


def _endless(exam: Exam, case: Case, report: Report) -> None:
    cases, cause = exam.cases, "slow"
    if exam.never_ends(cases.island) and not exam.reader.answers:
        cause = "hangs"
    elif exam.never_ends(cases.island):
        # If the list has no island, a lone word will do: without gamla it is its own child.
        tiny = [cases.island] if cases.island != cases.mainland else cases.alone
        sure = any(map(exam.never_ends, tiny))
        case, cause = (tiny[0], "no-gamla") if sure else (cases.island, "slow-or-no-gamla")
    elif case.ladder and not exam.never_ends(cases.mainland):
        quick = exam.ask(cases.mainland).seconds < exam.seconds / 2
        cause = "start-not-in-gamla" if quick else "slow"  # its parents may go in a circle
    did = f"over_{exam.ask(case).stopped_by or 'memory'}"
    report.finding("timeout", case, did, cause, seconds=report.phrases.number(exam.seconds, "g"))


def _crash(exam: Exam, case: Case, wrong: dict[Case, Fault], report: Report) -> None:
    error, cases = error_of(exam.ask(case)), exam.cases
    cause = next((cause for name, cause in _CRASH_CAUSES.items() if re.match(name, error)), None)
    only_in_vain = not any(other.ladder for other in wrong if wrong[other] == "crash")
    if cause != "recursion":
        cause = cause or ("empty-queue" if only_in_vain else None)
    elif "longer" in wrong.values():
        cause = "stack"  # its ladders are too long for a recursive writechain
    elif not any(crashed(exam.ask(other)) for other in (cases.island, cases.mainland)):
        cause = "start-not-in-gamla"
    elif exam.reader.answers and crashed(exam.ask(cases.island)):
        cause = "no-gamla"
    report.finding("crash", case, "crashed", cause, error=error)
