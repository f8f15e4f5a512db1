"""What an exam is: the cases that a program was given, and a `Trial` for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from ...transcript import Answer, is_chain
from ..cases.case import Case, Step
from ..cases.choosing import Cases
from ..cases.word_file import WordFile
from ..findings import Prints
from ..running.process import Output
from .asking import Program, Way


class Fault(Enum):
    """What can be wrong with one answer."""

    ENDLESS = auto()  # stopped by a limit
    CRASH = auto()
    SILENT = auto()
    UNCLEAR = auto()
    INVALID = auto()  # the ladder breaks a rule, or a listed child is none
    LONGER = auto()
    MISCOUNTED = auto()  # states a length that is not a shortest ladder's
    TWO_MINDS = auto()  # shows a ladder or says yes, and then says no
    MISSED = auto()  # says that there is no ladder, or leaves out a child
    INVENTED = auto()  # says that there is a ladder, but there is none


@dataclass(frozen=True)
class Trial:
    """A case, and how the program did on it."""

    case: Case
    output: Output
    fault: Fault | None
    printed: list[str]
    """Its ladder, or the children that it listed."""
    answer: Answer | None = None
    """None for a program that lists children."""

    @property
    def is_right(self) -> bool:
        return self.fault is None

    @property
    def loses_a_step(self) -> bool:
        return self.fault in (Fault.MISSED, Fault.LONGER)

    @property
    def says_yes(self) -> bool:
        return bool(self.answer and self.answer.found)

    @property
    def unlisted(self) -> list[str]:
        """The words of its answer that are not in the list. The ends need not be."""
        known = {self.case.start, self.case.goal}
        return [w for w in self.printed if w not in known and w not in self.case.file.words]

    @property
    def leap(self) -> tuple[str, str] | None:
        """Two words that it takes for a word and its child, though they are not."""
        start = self.case.start
        if self.case.goal is None:
            pairs = [(start, word) for word in self.printed if word != start]
        else:
            pairs = list(pairwise(self.printed))
        return next((pair for pair in pairs if not is_chain(pair)), None)


class Exam(ABC):
    """The cases that one program has been given, in one way."""

    def __init__(self, program: Program, cases: Cases, way: Way) -> None:
        self.program = program
        self.cases = cases
        self.way = way
        self.outputs: dict[Case, Output] = {}
        """Of the cases on the whole list that the lab settles."""

    def ask_all(self, cases: Iterable[Case]) -> None:
        """Stop after a run that never ends, as the rest might not either."""
        for case in cases:
            if any(output.is_endless for output in self.outputs.values()):
                break
            self.outputs[case] = self.run(case)

    def run(self, case: Case, seconds: float | None = None) -> Output:
        return self.program.ask(self.as_asked(case), self.way, seconds)

    def typed(self, case: Case) -> str:
        return self.way.text(self.as_asked(case))

    def as_asked(self, case: Case) -> Case:
        return case

    def trial(self, case: Case, seconds: float | None = None) -> Trial:
        return self.judge(case, self.run(case, seconds))

    def trials(self) -> list[Trial]:
        return [self.judge(case, output) for case, output in self.outputs.items()]

    @property
    @abstractmethod
    def prints(self) -> Prints | None: ...

    @abstractmethod
    def ask_the_rest(self) -> None:
        """Go on from the few cases that showed how the program answers."""

    @abstractmethod
    def judge(self, case: Case, output: Output) -> Trial: ...

    @abstractmethod
    def case_in(self, file: WordFile, start: str, goal: str) -> Case:
        """The case that shows whether the program gets from one word to another in a file."""

    @abstractmethod
    def steps_taken(self, trial: Trial) -> list[Step]:
        """Steps that show which letters the program put in, and where."""

    @abstractmethod
    def could_explain(self, trial: Trial, is_lost: Callable[[Step], bool]) -> bool:
        """Whether losing some of those steps is enough to give this wrong answer."""

    def parts_of(self, case: Case) -> Iterator[Case]:
        """Smaller cases that may show the same mistake, the smallest first."""
        return iter(())
