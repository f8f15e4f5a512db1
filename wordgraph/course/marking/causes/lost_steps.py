"""Why a program misses a ladder or a child, or takes too many steps.

Each function tests one suspicion about a wrong answer, and gives a `Cause` only if three things
hold. The suspected mistake is enough to explain that answer. The program fails on a small list that
needs nothing else. And it succeeds on a list that differs in just that respect: the control.
"""

from collections.abc import Collection, Sequence

from ...transcript import COMMON_WORDS
from ..cases.case import LAB_ALPHABET, Step
from ..cases.word_file import WordFile
from ..exams.exam import Fault, Trial
from .small_lists import FIRST_LINE, LAST_LINE, Cause, SmallLists

# Their letters are early and late in the alphabet, and l lies between them in every position.
_EARLY = "dag"
_LATE = "tur"

# A ladder is written as its words. `small.solves("dag lag lat")` asks for a ladder from dag to lat
# in a list of just those words, and is true if the answer is right.
_RING = "dag lag leg seg sog dog".split()  # each has two neighbours, in different positions
_CHAIN = "bag dag deg feg fig hig hog log lug mug myg pyg pyl ryl rel sel sem tem tam vam".split()


def first_line(small: SmallLists, wrong: Trial) -> Cause | None:
    lines = f"lag dag lat {LAST_LINE}"
    words = wrong.case.file.entries[:1]
    return _lost_word(small, wrong, "first-line", words, lines, control=f"{FIRST_LINE} {lines}")


def last_line(small: SmallLists, wrong: Trial) -> Cause | None:
    lines = f"{FIRST_LINE} dag lat lag"
    words = wrong.case.file.entries[-1:]
    return _lost_word(small, wrong, "last-line", words, lines, control=f"{lines} {LAST_LINE}")


def repeated_word(small: SmallLists, wrong: Trial) -> Cause | None:
    lines = f"{FIRST_LINE} dag lag lat lag {LAST_LINE}"
    control = f"{FIRST_LINE} dag lag lat sum {LAST_LINE}"
    return _lost_word(small, wrong, "repeats", wrong.case.file.repeated, lines, control)


def _lost_word(
    small: SmallLists, wrong: Trial, key: str, words: Collection[str], lines: str, control: str
) -> Cause | None:
    """The `lines` have lag as the whole file has the `words`, and the `control` does not."""
    needed = [word for word in (wrong.case.start, *wrong.case.right) if word in words]
    if not needed or not small.exam.could_explain(
        wrong, lambda step: any(w in words for w in step)
    ):
        return None
    proof = small.in_lines(lines, "dag", "lat")
    if not proof.loses_a_step or not small.solves("dag lag lat"):
        return None
    is_proved = small.in_lines(control, "dag", "lat").is_right
    return Cause(key, proof, {"word": needed[:1]}) if is_proved else None


def line_ends(small: SmallLists, wrong: Trial) -> Cause | None:
    """Only a word that has no line end after it is ever found, as a goal or on the way to one."""
    unended = WordFile("\n".join(map(small.word, [FIRST_LINE, "dag", "lat", "lag"])))
    ended = WordFile(unended.text + "\n")
    if small.solves("dag lag lat"):
        return None
    for goal in ("lag", "lat"):
        proof = small.in_file(ended, "dag", goal)
        if proof.loses_a_step and small.in_file(unended, "dag", goal).is_right:
            return Cause("line-ends", proof)
    return None


def wrong_encoding(small: SmallLists, wrong: Trial) -> Cause | None:
    """A word with å is lost even by steps that leave the å alone."""
    if not small.exam.could_explain(wrong, lambda step: not (step.word + step.child).isascii()):
        return None
    if small.loses("dåg låg låt", "dög lög löt") and small.solves("dag lag lat"):
        return Cause("encoding", small.ladder("dåg låg låt"))
    return None


def letter_not_put_back(small: SmallLists, wrong: Trial) -> Cause | None:
    """The second letter is changed only in words that begin with the alphabet's last letter."""
    if not small.solves("dag lag") or small.solves("dag dug") or small.solves("tur tar"):
        return None
    if any(small.solves(f"{last}ag {last}ug") for last in "özåé"):
        return Cause("not-put-back", small.ladder("dag dug"))
    return None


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
    return Cause("position", small.ladder(steps_at(missing[0])[0]), {"places": places})


def stops_at_own_letter(small: SmallLists, wrong: Trial) -> Cause | None:
    """The same letter is put in for a later one, but not for an earlier one."""

    def goes_forward(step: Step) -> bool:
        return LAB_ALPHABET.find(step.letter) > LAB_ALPHABET.find(step.word[step.position])

    if not small.exam.could_explain(wrong, goes_forward):
        return None
    if small.loses("dag lag", "lur sur") and small.solves("sag lag", "tur sur", "dag bag"):
        return Cause("stops-at-own-letter", small.ladder("dag lag"))
    return None


def missing_letters(small: SmallLists, wrong: Trial) -> Cause | None:
    """A letter is missing only if it is put in nowhere, neither in early words nor in late."""
    graph = small.exam.cases.graph
    used = {step.letter for step in _steps_taken(small)}
    suspects = {step.letter for step in graph.steps} - used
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
    return Cause(key, small.ladder(_steps_with(small, missing[0], _EARLY)[0]), {"letters": missing})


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


def double_letter(small: SmallLists, wrong: Trial) -> Cause | None:
    if wrong.leap:
        is_explained = any(wrong.leap[0].count(letter) > 1 for letter in wrong.leap[0])
    else:
        is_explained = small.exam.could_explain(wrong, lambda step: step.changes_a_double)
    if not is_explained:
        return None
    lost = [words for words in ("dad lad", "dad dal") if small.loses(words)]
    if lost and small.solves("dag lag", "dag dal"):
        return Cause("double-letter", small.ladder(lost[0]))
    return None


def stops_at_seen_word(small: SmallLists, wrong: Trial) -> Cause | None:
    """A word that has been seen hides the children that would be made after it."""
    # From deg, the seen word leg is made before seg, but after beg.
    proof = small.ladder("dag deg seg", also="lag leg")
    control = small.ladder("dag deg beg", also="lag leg") if proof.loses_a_step else None
    if control and control.is_right and small.solves("dag deg seg"):
        return Cause("stops-at-seen", proof)
    # From lag, its parent dag is made before lat. From dat, it is made after lat.
    if small.loses("dag lag lat") and small.solves("dag dat lat", "dag lag", "lag lat"):
        return Cause("stops-at-seen", small.ladder("dag lag lat"))
    return None


def stack(small: SmallLists, wrong: Trial) -> Cause | None:
    proof = _goes_one_way_round(small)
    return Cause("stack", proof) if proof and wrong.fault is Fault.LONGER else None


def _goes_one_way_round(small: SmallLists) -> Trial | None:
    """In a ring, a stack goes the same way whichever side the goal is on, from any start."""
    longer = []
    for i in range(3):
        ring = _RING[i:] + _RING[:i]
        goals = (ring[2], ring[-2])
        lines = " ".join([FIRST_LINE, *_RING, LAST_LINE])
        trials = [small.in_lines(lines, ring[0], goal) for goal in goals]
        if {trial.fault for trial in trials} != {None, Fault.LONGER}:
            return None
        longer += [trial for trial in trials if trial.fault]
    # So does a program that only ever queues one child, but that is stopped by a dead end.
    return None if _hidden_by_sibling(small, "lag", "dug") else longer[0]


def some_children(small: SmallLists, wrong: Trial) -> Cause | None:
    proof = _hidden_by_sibling(small, "lag", "dug")
    if proof is None and not _goes_one_way_round(small):  # a recursion may go to sag by way of lag
        proof = _hidden_by_sibling(small, "lag", "sag")
    return Cause("some-children", proof) if proof else None


def _hidden_by_sibling(small: SmallLists, one: str, other: str) -> Trial | None:
    """A run in which a child of dag is lost only because dag has another."""
    for child, sibling in ((one, other), (other, one)):
        trial = small.ladder(f"dag {child}", also=sibling)
        if trial.loses_a_step and small.solves(f"dag {child}"):
            return trial
    return None


def stops_early(small: SmallLists, wrong: Trial) -> Cause | None:
    """It cannot follow one chain of words to the end, but can if it begins one step further on."""
    most = max((trial.case.steps for trial in small.trials if trial.says_yes), default=0)
    # A single step is also found by a program that knows no word but the goal.
    if wrong.fault is not Fault.MISSED or not 1 < most < wrong.case.steps < len(_CHAIN):
        return None
    for steps in range(most + 1, wrong.case.steps + 1):
        chain = _CHAIN[: steps + 1]
        proof = small.ladder(" ".join(chain))
        if proof.loses_a_step:
            lines = " ".join(proof.case.file.entries)
            control = small.in_lines(lines, chain[1], chain[-1])
            limit = {"limit": [str(steps - 1)]}
            return Cause("stops-early", proof, limit) if control.is_right else None
    return None


def never_finds(small: SmallLists, wrong: Trial) -> Cause | None:
    if any(trial.says_yes or trial.fault is Fault.UNCLEAR for trial in small.trials):
        return None
    if not _steps_taken(small) and small.loses("dag lag", "tur tul"):
        return Cause("never-finds", small.ladder("dag lag"))
    return None


def _step(small: SmallLists, beginning: str, position: int, letter: str) -> str:
    """A word and its child, such as "dag lag"."""
    word = small.word(beginning)
    return f"{word} {word[:position]}{letter}{word[position + 1 :]}"


def _steps_taken(small: SmallLists) -> list[Step]:
    return [step for trial in small.trials for step in small.exam.steps_taken(trial)]
