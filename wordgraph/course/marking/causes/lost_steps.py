"""Why a program misses a ladder or a child, or takes too many steps.

Each function tests one suspicion about a wrong answer, and gives a `Cause` only if three things
hold. The suspected mistake is enough to explain that answer. The program fails on a small list that
needs nothing else. And it succeeds on a list that differs in just that respect: the control.
"""

from collections.abc import Sequence

from ...transcript import COMMON_WORDS
from ..cases.case import LAB_ALPHABET, Step
from ..exams.exam import Fault, Trial
from .small_lists import FIRST_LINE, LAST_LINE, Cause, SmallLists

# Their letters are early and late in the alphabet, and l lies between them in every position.
_EARLY = "dag"
_LATE = "tur"

# A ladder is written as its words. `small.solves("dag lag lat")` asks for a ladder from dag to lat
# in a list of just those words, and is true if the answer is right.
_RING = "dag lag leg seg sog dog".split()  # each has two neighbours, in different positions


def first_line(small: SmallLists, wrong: Trial) -> Cause | None:
    word = wrong.case.file.entries[0]
    return _lost_line(small, wrong, "first-line", word, f"lag dag lat {LAST_LINE}")


def last_line(small: SmallLists, wrong: Trial) -> Cause | None:
    word = wrong.case.file.entries[-1]
    return _lost_line(small, wrong, "last-line", word, f"{FIRST_LINE} dag lat lag")


def _lost_line(small: SmallLists, wrong: Trial, key: str, word: str, lines: str) -> Cause | None:
    """The `lines` have lag where the whole file has the `word`."""
    is_needed = word in (wrong.case.start, *wrong.case.right)
    if not is_needed or not small.exam.could_explain(wrong, lambda step: word in step):
        return None
    if not small.in_lines(lines, "dag", "lat").loses_a_step:
        return None
    control = small.in_lines(f"{FIRST_LINE} {lines} {LAST_LINE}", "dag", "lat")
    return Cause(key, {"word": [word]}) if control.is_right else None


def letter_not_put_back(small: SmallLists, wrong: Trial) -> Cause | None:
    """The second letter is changed only in words that begin with the alphabet's last letter."""
    if not small.solves("dag lag") or small.solves("dag dug") or small.solves("tur tar"):
        return None
    is_proved = any(small.solves(f"{last}ag {last}ug") for last in "özåé")
    return Cause("not-put-back") if is_proved else None


def missing_positions(small: SmallLists, wrong: Trial) -> Cause | None:
    def steps_at(position: int) -> list[str]:
        return [_step(small, word, position, "l") for word in (_EARLY, _LATE)]

    seen = {step.position for step in _steps_taken(small)}
    positions = range(len(wrong.case.start))
    missing = [i for i in positions if i not in seen and small.loses(*steps_at(i))]
    if not missing or not small.exam.could_explain(wrong, lambda step: step.position in missing):
        return None
    if not any(small.solves(*steps_at(i)) for i in positions):
        return None
    places = [str(position + 1) for position in missing]
    return Cause("position", {"places": places})


def missing_letters(small: SmallLists, wrong: Trial) -> Cause | None:
    """A letter is missing only if it is put in nowhere, neither in early words nor in late."""
    graph = small.exam.cases.graph
    used = {step.letter for step in _steps_taken(small)}
    suspects = graph.letters - used
    if not small.exam.could_explain(wrong, lambda step: step.letter in suspects):
        return None
    if not _reaches_both_ends(small, [letter for letter in graph.plain.alphabet if letter in used]):
        return None
    missing = [x for x in graph.plain.alphabet if x in suspects and _never_puts_in(small, x)]
    if not missing or not small.exam.could_explain(wrong, lambda step: step.letter in missing):
        return None
    if not all(_knows_words_with(small, letter, sorted(used)) for letter in missing):
        return None
    key = "swedish-letters" if set(missing) == set("åäö") else "letter"
    return Cause(key, {"letters": missing})


def _never_puts_in(small: SmallLists, letter: str) -> bool:
    """Not even where every letter makes a word, so that nothing stops the loop on its way."""
    if not small.loses(*_steps_with(small, letter, _EARLY), *_steps_with(small, letter, _LATE)):
        return False
    others = " ".join(f"{other}lg" for other in LAB_ALPHABET if other != letter)
    return small.loses(f"{others} {letter}lg")


def _knows_words_with(small: SmallLists, letter: str, used: Sequence[str]) -> bool:
    """The control: it follows a ladder whose words have the letter already.

    A program that drops such words as it reads the list may well try the letter.
    """
    others = [other for other in used if other not in "dg"][:1]
    return any(small.solves(f"d{letter}g {x}{letter}g {x}{letter}{x}") for x in others)


def _reaches_both_ends(small: SmallLists, used: Sequence[str]) -> bool:
    """The control: the first and the last letter that it has used are put in both kinds of word.

    A loop that stops early also misses the last letters, though its alphabet is whole.
    """
    return bool(used) and all(
        any(small.solves(step) for step in _steps_with(small, letter, word))
        for letter in (used[0], used[-1])
        for word in (_EARLY, _LATE)
    )


def _steps_with(small: SmallLists, letter: str, beginning: str) -> list[str]:
    """The steps that put a letter in each position of a word, if their ends are easy to read."""
    word = small.word(beginning)
    steps = [_step(small, word, i, letter) for i in range(len(word)) if word[i] != letter]
    return [step for step in steps if COMMON_WORDS.isdisjoint(step.split())]


def stack(small: SmallLists, wrong: Trial) -> Cause | None:
    """In a ring, a stack goes the same way whichever side the goal is on, from any start."""
    if wrong.fault is not Fault.LONGER:
        return None
    lines = " ".join([FIRST_LINE, *_RING, LAST_LINE])
    for i in range(3):
        ring = _RING[i:] + _RING[:i]
        faults = {small.in_lines(lines, ring[0], goal).fault for goal in (ring[2], ring[-2])}
        if faults != {None, Fault.LONGER}:
            return None
    # So does a program that only ever queues one child, but that is stopped by a dead end.
    forks = [small.ladder("dag lag", also="dug"), small.ladder("dag dug", also="lag")]
    return None if any(trial.loses_a_step for trial in forks) else Cause("stack")


def _step(small: SmallLists, beginning: str, position: int, letter: str) -> str:
    """A word and its child, such as "dag lag"."""
    word = small.word(beginning)
    return f"{word} {word[:position]}{letter}{word[position + 1 :]}"


def _steps_taken(small: SmallLists) -> list[Step]:
    return [step for trial in small.trials for step in small.exam.steps_taken(trial)]
