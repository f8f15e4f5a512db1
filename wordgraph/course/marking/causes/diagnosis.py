"""From many wrong answers to a few mistakes, each with its smallest case."""

from itertools import islice
from typing import NamedTuple

from ..exams.exam import Exam, Fault, Trial
from .shrinking import shrink
from .small_lists import Cause, SmallLists
from .suspicions import find_cause, reads_another_list

_MOST_PARTS_TRIED = 20
_DEPEND_ON_THE_LIST = (Fault.INVALID, Fault.LONGER, Fault.MISSED, Fault.INVENTED)


class Mistake(NamedTuple):
    trial: Trial
    cause: Cause | None
    small_list: list[str] | None = None
    """A few lines of the list that are enough to show it."""

    @property
    def kind(self) -> str | Fault | None:
        return self.cause.key if self.cause else self.trial.fault


def diagnose(exam: Exam) -> list[Mistake]:
    """One mistake for each cause, and one for each kind of fault that no cause explains."""
    small = SmallLists(exam)
    wrong = sorted((trial for trial in small.trials if trial.fault), key=_size)
    by_the_list = [trial for trial in wrong if trial.fault in _DEPEND_ON_THE_LIST]
    if by_the_list and reads_another_list(small):
        return [Mistake(by_the_list[0], Cause("other-list"))]
    mistakes: dict[str | Fault | None, Mistake] = {}
    for trial in wrong:
        mistake = Mistake(trial, find_cause(small, trial))
        if mistake.kind not in mistakes:
            mistakes[mistake.kind] = _smallest(small, mistake)
    if "unlisted" in mistakes:  # outside the list there is so much to search that it takes long
        mistakes.pop(Fault.ENDLESS, None)
    return [_with_small_list(small, mistake) for mistake in mistakes.values()]


def _with_small_list(small: SmallLists, mistake: Mistake) -> Mistake:
    """No list is needed to show a known cause of a crash, or a program that never answers."""
    trial, cause, _ = mistake
    ever_right = any(other.is_right for other in small.trials)
    if trial.loses_a_step or (ever_right and cause is None and not trial.output.is_endless):
        return mistake._replace(small_list=shrink(small.exam, trial))
    return mistake


def _size(trial: Trial) -> float:
    """A case without a ladder comes after those of one step, and before those of two."""
    return trial.case.steps if trial.case.right else 1.5


def _smallest(small: SmallLists, mistake: Mistake) -> Mistake:
    """The shortest part of the right ladder on which the program goes wrong for the same reason."""
    if not mistake.trial.loses_a_step:
        return mistake
    for part in islice(small.exam.parts_of(mistake.trial.case), _MOST_PARTS_TRIED):
        trial = small.exam.trial(part)
        if trial.loses_a_step:
            smaller = Mistake(trial, find_cause(small, trial))
            if smaller.kind == mistake.kind:
                return smaller
    return mistake
