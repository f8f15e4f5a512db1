"""The exam for the lab's first version, which asks for one word and lists its children."""

from collections.abc import Callable
from dataclasses import replace

from ....words.wordlist import WordList
from ...transcript import Reader, Transcript, is_chain
from ..cases.case import Case, Step
from ..cases.choosing import Cases
from ..cases.word_file import WordFile
from ..findings import Prints
from ..running.process import Output
from .asking import Program, Way
from .exam import Exam, Fault, Trial


class ChildrenExam(Exam):
    """It begins with two start words, which show whether the program is of this kind."""

    def __init__(self, program: Program, cases: Cases, way: Way, wants_goal: bool = False) -> None:
        """`wants_goal` is for a program that already asks for the goal, but has no use for it."""
        super().__init__(program, cases, way)
        self._unused_goal = cases.island.start if wants_goal else None
        self.ask_all(map(self._case, cases.parents[:2]))
        self._reader = self._learn_to_read()

    @property
    def applies(self) -> bool:
        """Whether most of the words that the program prints are one letter from the start."""
        pairs = {
            (trial.case.start, word)
            for trial in self.trials()
            for word in trial.printed
            if word != trial.case.start
        }
        near = [pair for pair in pairs if is_chain(pair)]
        return 2 * len(near) > len(pairs)

    @property
    def prints(self) -> Prints:
        return "children"

    def ask_the_rest(self) -> None:
        self.ask_all(map(self._case, self.cases.parents[2:]))
        self._reader = self._learn_to_read()

    def as_asked(self, case: Case) -> Case:
        return replace(case, goal=self._unused_goal)

    def judge(self, case: Case, output: Output) -> Trial:
        printed = self._children(case, output)
        return Trial(case, output, self._fault(case, output, printed), printed)

    def case_in(self, file: WordFile, start: str, goal: str) -> Case:
        return Case(file, start, None, WordList(file.entries).successors()(start))

    def steps_taken(self, trial: Trial) -> list[Step]:
        case = trial.case
        return [Step(case.start, child) for child in case.right if child in trial.printed]

    def could_explain(self, trial: Trial, is_lost: Callable[[Step], bool]) -> bool:
        case = trial.case
        return any(is_lost(Step(case.start, c)) for c in case.right if c not in trial.printed)

    def _case(self, start: str) -> Case:
        return Case(self.cases.graph.file, start, None, self.cases.graph.near(start))

    def _learn_to_read(self) -> Reader:
        """It is not told the starts, or a word that is its own child would look routine."""
        return Reader([Transcript(output.out) for output in self.outputs.values()])

    def _children(self, case: Case, output: Output) -> list[str]:
        """What it lists. Before or after the children, the start and the goal may be echoes."""
        words = self._reader.children(Transcript(output.out, case.start))
        places = [i for i, word in enumerate(words) if word in case.right]
        among_children = range(places[0], places[-1]) if places else range(0)
        echoes = (case.start, self._unused_goal)
        return [
            word
            for i, word in enumerate(words)
            if word not in echoes or word in case.right or i in among_children
        ]

    def _fault(self, case: Case, output: Output, printed: list[str]) -> Fault | None:
        is_complete = set(case.right) <= set(printed)
        if output.stopped_by == "time" or (output.is_endless and not is_complete):
            return Fault.ENDLESS
        if not is_complete:
            crashed = output.crashed and not output.error.startswith("EOFError")
            return Fault.CRASH if crashed else Fault.MISSED
        # A child with an é may be listed or not.
        allowed = {*case.right, *self.cases.graph.odd}
        return None if allowed.issuperset(printed) else Fault.INVALID
