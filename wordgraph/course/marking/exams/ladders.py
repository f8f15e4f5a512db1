"""The exam for a program that finds ladders, or at least says whether there is one."""

from collections.abc import Callable, Iterator
from math import inf

from ....search import breadth_first
from ....words.moves import differences
from ....words.wordlist import WordList
from ...transcript import Answer, Reader, is_chain
from ..cases.case import Case, Step, steps_of
from ..cases.choosing import Cases
from ..cases.twin import Twin
from ..cases.word_file import WordFile
from ..findings import Prints
from ..running.process import Output
from .asking import A_BUG, Program, Way, transcript_of
from .exam import Exam, Fault, Trial


class LadderExam(Exam):
    """It begins with the opening cases, from which the reader learns how the program prints."""

    def __init__(self, program: Program, cases: Cases, way: Way) -> None:
        super().__init__(program, cases, way)
        self.ask_all(cases.opening)
        self._reader = self._learn_to_read()

    @property
    def is_understood(self) -> bool:
        """Whether it has shown a ladder, or said both yes and no."""
        verdicts = {self._answer(case, output).found for case, output in self.outputs.items()}
        return self._reader.prints_ladders or verdicts >= {True, False}

    @property
    def prints(self) -> Prints | None:
        if self._reader.prints_ladders:
            return "ladder"
        far_apart = [trial for trial in self.trials() if trial.case.steps > 1]
        may_hide_ladders = any(trial.fault is Fault.UNCLEAR for trial in far_apart)
        solved = any(trial.says_yes for trial in far_apart)
        return "verdict" if solved and not may_hide_ladders else None

    def ask_the_rest(self) -> None:
        # A search that leaves the list has all strings to try, so the long cases would take long.
        if any(trial.fault is Fault.INVENTED or trial.unlisted for trial in self.trials()):
            return
        self.ask_all(self.cases.others)
        self._reader = self._learn_to_read()
        twin = self.cases.twin
        is_complete = twin and twin.letters == self.cases.graph.letters
        if twin and is_complete and self._all_right and self._trial_on(twin, twin.ladder).is_right:
            return  # that one ladder needs every word and every letter
        self.ask_all(self.cases.for_every_letter)
        if twin and self._all_right:
            for word in self._words_it_may_lose(twin):
                self.ask_all(self.cases.that_need(word))

    @property
    def _all_right(self) -> bool:
        return all(trial.is_right for trial in self.trials())

    def _trial_on(self, twin: Twin, part: list[str]) -> Trial:
        return self.trial(twin.case(part), self.program.patience)

    def _words_it_may_lose(self, twin: Twin) -> list[str]:
        """Find where the twin's long ladder breaks, by binary search.

        This is only a hint of what to ask on the real list, which alone decides.
        """

        def breaks(part: list[str]) -> bool:
            return self._trial_on(twin, part).loses_a_step

        broken = twin.ladder if breaks(twin.ladder) else []
        while len(broken) > 3:
            middle = len(broken) // 2
            halves = (broken[: middle + 1], broken[middle - 1 :])  # each word is inside one
            broken = next(filter(breaks, halves), [])
        return [twin.real_word[word] for word in broken]

    def judge(self, case: Case, output: Output) -> Trial:
        answer = self._answer(case, output)
        return Trial(case, output, self._fault(case, output, answer), answer.ladder, answer)

    def case_in(self, file: WordFile, start: str, goal: str) -> Case:
        ladder = breadth_first(start, WordList(file.entries).successors(), goal.__eq__)
        return Case(file, start, goal, tuple(ladder or ()))

    def steps_taken(self, trial: Trial) -> list[Step]:
        """A bare verdict shows that each of the goal's new letters was put in its place."""
        if not trial.says_yes or not trial.case.right:
            return []
        if trial.printed and is_chain(trial.printed):
            return steps_of(trial.printed)
        start, goal = trial.case.start, trial.case.right[-1]
        return [Step(start, start[:i] + goal[i] + start[i + 1 :]) for i in differences(start, goal)]

    def could_explain(self, trial: Trial, is_lost: Callable[[Step], bool]) -> bool:
        def children(word: str) -> Iterator[str]:
            near = self.cases.graph.near(word)
            return (child for child in near if not is_lost(Step(word, child)))

        case = trial.case
        without_them = breadth_first(case.start, children, lambda word: word == case.goal)
        return without_them is None or len(without_them) - 1 >= self._steps_claimed(trial.answer)

    def parts_of(self, case: Case) -> Iterator[Case]:
        graph = self.cases.graph
        for steps in range(1, case.steps):
            for start, goal in zip(case.right, case.right[steps:], strict=False):
                if start in graph.ends and goal in graph.ends:
                    yield from graph.first_case([(start, goal)])

    def _learn_to_read(self) -> Reader:
        transcripts = {case: transcript_of(case, output) for case, output in self.outputs.items()}
        return Reader(
            solvable=[transcript for case, transcript in transcripts.items() if case.right],
            unsolvable=[transcript for case, transcript in transcripts.items() if not case.right],
        )

    def _answer(self, case: Case, output: Output) -> Answer:
        return self._reader.answer(transcript_of(case, output))

    def _fault(self, case: Case, output: Output, answer: Answer) -> Fault | None:
        if output.is_endless:
            return Fault.ENDLESS
        owes_ladder = answer.kind == "yes" and case.steps > 1 and self._reader.prints_ladders
        if self._crashed_before_the_end(output, answer, owes_ladder):
            return Fault.CRASH
        if answer.kind == "silent":
            return Fault.MISSED if case.right and self._says_no_by_silence() else Fault.SILENT
        if answer.kind == "both":
            return Fault.TWO_MINDS
        if answer.found is None or owes_ladder:
            return Fault.UNCLEAR
        if answer.ladder and not _is_valid(answer.ladder, case):
            return Fault.INVALID
        if answer.found != bool(case.right):
            return Fault.INVENTED if answer.found else Fault.MISSED
        return self._fault_of_length(case, answer)

    def _says_no_by_silence(self) -> bool:
        kinds = {case: self._answer(case, output).kind for case, output in self.outputs.items()}
        ever_says_yes = any(kind in ("ladder", "yes") for kind in kinds.values())
        return ever_says_yes and kinds.get(self.cases.island) == "silent"

    def _crashed_before_the_end(self, output: Output, answer: Answer, owes_ladder: bool) -> bool:
        """The lab suggests leaving the search by an exception, so not every one is a crash."""
        if not output.crashed:
            return False
        if output.error.startswith("EOFError"):  # it may have answered, and asked for more
            return all(self._answer(*run).found is None for run in self.outputs.items())
        while_writing_ladder = answer.kind == "yes" and A_BUG.match(output.error)
        return answer.found is None or owes_ladder or bool(while_writing_ladder)

    def _fault_of_length(self, case: Case, answer: Answer) -> Fault | None:
        if answer.ladder and len(answer.ladder) - 1 > case.steps:
            return Fault.LONGER
        if answer.length and not answer.ladder and self._counted_beyond_steps() in (0, 1):
            # A number alone must count the same thing in every run, or a step too many would pass.
            steps = self._steps_claimed(answer)
            if steps != case.steps:
                return Fault.LONGER if steps > case.steps else Fault.MISCOUNTED
        return None if answer.fits_length(case.steps) else Fault.MISCOUNTED

    def _counted_beyond_steps(self) -> int | None:
        """0 for a program that counts a ladder's steps, and 1 for one that counts its words."""
        case = self.cases.one_step
        length = self._answer(case, self.outputs[case]).length
        return None if length is None else length - case.steps

    def _steps_claimed(self, answer: Answer | None) -> float:
        """Saying that there is no ladder is to claim infinitely many."""
        if answer and answer.ladder:
            return len(answer.ladder) - 1
        if answer and answer.length:
            return answer.length - (self._counted_beyond_steps() or 0)
        return inf


def _is_valid(ladder: list[str], case: Case) -> bool:
    is_whole = (ladder[0], ladder[-1]) == (case.start, case.goal)
    return is_whole and is_chain(ladder) and case.file.words.issuperset(ladder[1:-1])
