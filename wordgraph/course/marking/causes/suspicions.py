"""From a wrong answer to its cause, if a run that could have disproved one bears it out.

The table at the end says what to suspect for each kind of fault. lost_steps.py has the suspicions
about ladders that are missed or too long.
"""

from collections.abc import Callable

from ..exams.exam import Fault, Trial
from . import lost_steps
from .small_lists import FIRST_LINE, LAST_LINE, Cause, SmallLists

Suspicion = Callable[[SmallLists, Trial], Cause | None]

_NAMED_BY_ERRORS = {
    "FileNotFoundError": "missing-file",
    "ModuleNotFoundError": "missing-module",
    "RecursionError": "recursion",
}

# No ladder joins these, in any real list either. In this file a goal without a ladder is always two
# early letters away, so that a search which leaves the list soon comes to it.
_TWO_APART = "dlg bcg"


def find_cause(small: SmallLists, wrong: Trial) -> Cause | None:
    assert wrong.fault is not None
    for suspicion in _SUSPICIONS[wrong.fault]:
        if cause := suspicion(small, wrong):
            return cause
    return None


def reads_another_list(small: SmallLists) -> bool:
    """Whether it answers without opening the list, or by words that were taken out of it."""
    answered = [trial for trial in small.trials if trial.says_yes]
    if answered and not any(trial.output.read_list for trial in small.trials):
        return True
    solved = [trial.case for trial in answered if trial.case.steps > 1]
    if not solved:
        return False
    case = min(solved, key=lambda case: case.steps)
    return small.ladder(f"{case.start} {case.goal}").says_yes and small.solves(_TWO_APART)


def _never_reads(small: SmallLists, wrong: Trial) -> Cause | None:
    """A program that crashes first might have read it later, unless it asks for other arguments."""
    output = wrong.output
    if any(trial.output.read_input for trial in small.trials):
        return None
    if output.crashed and "usage" not in output.err.lower():
        return None
    return Cause("never-reads" if (output.out + output.err).strip() else "no-output")


def _wants_other_input(small: SmallLists, wrong: Trial) -> Cause | None:
    """In every run it reads past the goal, or takes the start for a number as a menu does."""

    def shows_it(trial: Trial) -> bool:
        error = trial.output.error
        return error.startswith("EOFError") or f"base 10: {trial.case.start!r}" in error

    return Cause("more-input") if all(map(shows_it, small.trials)) else None


def _wording(small: SmallLists, wrong: Trial) -> Cause | None:
    """An answer that was not understood says nothing about the search."""
    return Cause("wording")


def _named_by_error(small: SmallLists, wrong: Trial) -> Cause | None:
    name = wrong.output.error.partition(":")[0]
    return Cause(_NAMED_BY_ERRORS[name]) if name in _NAMED_BY_ERRORS else None


def _only_without_ladder(small: SmallLists, wrong: Trial) -> Cause | None:
    """The same list goes well once a word is added that links the ends."""
    if wrong.case.right:
        return None
    with_a_child = small.ladder("dag beg", also="dal")  # a lone start may have a fault of its own
    if with_a_child.fault is not wrong.fault or not small.solves("dag deg beg"):
        return None
    return Cause("says-nothing" if wrong.fault is Fault.SILENT else "empty-queue")


def _goes_on_for_ever(trial: Trial) -> bool:
    return trial.output.is_endless or trial.output.error.startswith("RecursionError")


def _no_gamla(small: SmallLists, wrong: Trial) -> Cause | None:
    """It never ends between two words that lead to each other, but does if it has no child."""
    if not _goes_on_for_ever(wrong) or not _goes_on_for_ever(small.ladder("dag beg", also="dal")):
        return None
    # Without gamla a listed start may be its own child, and an unlisted one may be refused.
    unlisted = f"{FIRST_LINE} dal beg {LAST_LINE}"
    takes_unlisted_start = small.in_lines(unlisted, "dag", "dal").is_right
    if takes_unlisted_start:
        childless = small.in_lines(unlisted, "cag", "beg")
    else:
        childless = small.ladder("dag beg")
    if childless.is_right:
        return Cause("no-gamla")
    if takes_unlisted_start and childless.output.is_endless:
        return Cause("empty-queue")
    return Cause("never-gives-up") if small.solves("dag deg beg") else None


def _start_not_in_gamla(small: SmallLists, wrong: Trial) -> Cause | None:
    """It never ends if the start can be found again, but does if the start is not in the list."""
    if not wrong.case.right or not _goes_on_for_ever(wrong):
        return None
    if not _goes_on_for_ever(small.ladder("dag lag lat")):
        return None
    control = small.in_lines(f"{FIRST_LINE} lag lat {LAST_LINE}", "dag", "lat")
    return Cause("start-not-in-gamla") if control.is_right else None


def _slow(small: SmallLists, wrong: Trial) -> Cause | None:
    """It ends on small lists, also where the words lead round in a circle and to no goal."""
    if wrong.output.stopped_by != "time":
        return None
    in_a_circle = small.ladder("dag beg", also="dal lal lag sag")
    return Cause("slow") if in_a_circle.is_right and small.solves("dag lag lat") else None


def _hangs(small: SmallLists, wrong: Trial) -> Cause | None:
    if any(not trial.output.is_endless for trial in small.trials):
        return None
    return Cause("hangs") if small.ladder("dag lag").output.is_endless else None


def _unlisted(small: SmallLists, wrong: Trial) -> Cause | None:
    """It joins two words that no listed word joins, but not two of different lengths."""
    if wrong.fault is Fault.INVALID and (wrong.leap or not wrong.unlisted):
        return None
    proof = small.ladder(_TWO_APART)
    if proof.unlisted and not proof.leap:
        return Cause("unlisted")
    if proof.fault is not Fault.INVENTED or any(t.fault is Fault.MISSED for t in small.trials):
        return None
    if not small.ladder(f"dlg {small.word('bcg')}s").says_yes:
        return Cause("unlisted")
    the_other_way = small.ladder(f"bcg {small.word('dlg')}s")
    return Cause("always-finds") if the_other_way.says_yes else None


def _own_child(small: SmallLists, wrong: Trial) -> Cause | None:
    """Among a word's children it lists the word itself: once, or once for each position."""
    start = wrong.case.start
    if wrong.case.goal is not None or start not in wrong.printed:
        return None
    proof = small.ladder("lag dag", also="lat")
    times = proof.printed.count(proof.case.start)
    if times == 0:
        return None
    return Cause("start-not-in-gamla" if times == 1 else "no-gamla")


def _not_put_back(small: SmallLists, wrong: Trial) -> Cause | None:
    """This explains an invalid answer only if that leaps."""
    return lost_steps.letter_not_put_back(small, wrong) if wrong.leap else None


def _count(small: SmallLists, wrong: Trial) -> Cause | None:
    """The ladder that it prints is right, so only the counting can be wrong."""
    return Cause("count") if wrong.printed else None


# The narrower a suspicion is, the earlier it stands.
_LOST_STEPS: list[Suspicion] = [
    _never_reads,
    lost_steps.first_line,
    lost_steps.last_line,
    lost_steps.letter_not_put_back,
    lost_steps.missing_positions,
    lost_steps.missing_letters,
    lost_steps.stack,
]
_SUSPICIONS: dict[Fault, list[Suspicion]] = {
    Fault.ENDLESS: [_no_gamla, _start_not_in_gamla, _slow, _hangs],
    Fault.CRASH: [
        _never_reads,
        _no_gamla,
        _start_not_in_gamla,
        _wants_other_input,
        _named_by_error,
        _only_without_ladder,
    ],
    Fault.SILENT: [_never_reads, _only_without_ladder, _wording],
    Fault.UNCLEAR: [_never_reads, _wording],
    Fault.INVALID: [_never_reads, _unlisted, _own_child, _not_put_back],
    Fault.LONGER: _LOST_STEPS,
    Fault.MISCOUNTED: [_count],
    Fault.TWO_MINDS: [],
    Fault.MISSED: _LOST_STEPS,
    Fault.INVENTED: [_never_reads, _unlisted],
}
