"""Testing a suspicion on a list of a few made-up words, which needs nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..cases.word_file import WordFile
from ..exams.exam import Exam, Trial

# These are far from every word that the experiments use. They stand first and last in each file,
# so that a program which loses a line there loses nothing.
FIRST_LINE = "ymp"
LAST_LINE = "oxe"

_ENDING = "kinvjwxczh"  # makes a word of three letters as long as the list's


@dataclass(frozen=True)
class Cause:
    """Why a program goes wrong. It has come through runs that could have disproved it."""

    key: str
    values: Mapping[str, list[str]] = field(default_factory=dict)
    """What its sentence names, such as the letters that are never tried."""


class SmallLists:
    """Runs on small lists. Words are written with three letters, and made longer if need be."""

    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self.trials = exam.trials()
        """The runs on the whole list, which no cause may contradict."""
        self._length = len(exam.cases.detour.start)

    def word(self, beginning: str) -> str:
        return (beginning + _ENDING * self._length)[: max(self._length, len(beginning))]

    def ladder(self, words: str, also: str = "") -> Trial:
        """Ask for a ladder from the first word to the last. The list has those, and `also` more."""
        first, *_, last = words.split()
        return self.in_lines(f"{FIRST_LINE} {words} {also} {LAST_LINE}", first, last)

    def in_lines(self, lines: str, start: str, goal: str) -> Trial:
        """Ask for a ladder in a file that has exactly these lines."""
        file = WordFile.of(map(self.word, lines.split()))
        case = self.exam.case_in(file, self.word(start), self.word(goal))
        return self.exam.trial(case, self.exam.program.patience)

    def solves(self, *ladders: str) -> bool:
        return all(self.ladder(words).is_right for words in ladders)

    def loses(self, *ladders: str) -> bool:
        return all(self.ladder(words).loses_a_step for words in ladders)
