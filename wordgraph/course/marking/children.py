"""Marking the lab's first version, which asks for one word and lists its children."""

from collections import Counter
from itertools import chain

from ...ladders.ladder import Ladder
from ...ladders.printed import TOKEN
from ...words.moves import CHANGE
from .cases import PROSE, Case, Step
from .exam import Exam, crashed, error_of, is_endless, quoted
from .findings import Report
from .routine import common, lower_pieces, opening, without


class ChildrenExam:
    def __init__(self, exam: Exam, *more: str) -> None:
        """`more` is for a program that already asks for the goal, though it has no use for it."""
        self._exam, self._cases, self._more = exam, exam.cases, more
        self._outputs = {start: exam.run(start, *more) for start in exam.cases.parents[:2]}
        self._opening = opening([output.out for output in self._outputs.values()])
        self._fixed = common([self._pieces(start) for start in self._outputs])

    def applies(self) -> bool:
        """Whether the words that the program prints are mostly one letter from the start."""
        near = Counter(
            CHANGE.sign(start, word) is not None
            for start in self._outputs
            for word in {*self._printed(start)} - {start}
        )
        return near[True] > near[False]

    def mark(self, report: Report) -> None:
        for start in self._cases.parents[2:]:
            if not any(output.stopped_by == "time" for output in self._outputs.values()):
                self._outputs[start] = self._exam.run(start, *self._more)
        given: list[Step] = []
        missed: list[Step] = []
        for start in sorted(self._outputs, key=lambda word: len(self._cases.near(word))):
            output, printed, case = self._outputs[start], self._printed(start), self._case(start)
            steps = self._cases.steps_from(start)
            lacking = [step for step in steps if step.goal not in printed]
            if output.stopped_by == "time" or (lacking and is_endless(output)):
                seconds = report.phrases.number(self._exam.seconds, "g")
                did = f"over_{output.stopped_by or 'memory'}"
                report.finding("timeout", case, did, "slow", seconds=seconds)
            elif lacking and crashed(output) and "EOFError" not in output.err:
                report.finding("crash", case, "crashed", None, error=error_of(output))
            else:
                given += [step for step in steps if step not in lacking]
                missed += lacking
                self._extras(case, printed, report)
        self._missing(given, missed, report)

    def _case(self, start: str) -> Case:
        return Case(start, "", Ladder(self._cases.words.successors()(start)))

    def _pieces(self, start: str) -> list[str]:
        return lower_pieces(self._outputs[start].out, self._opening, len(start))

    def _printed(self, start: str) -> list[str]:
        """The words of the start's length. Those in sentences count only if none stand alone."""
        lines = [TOKEN.findall(p) for p in without(self._pieces(start), self._fixed)]
        lines = [[word for word in line if not word.isdecimal()] for line in lines]
        children = set(self._cases.near(start))
        bare = [line for line in lines if all(len(word) == len(start) for word in line)]
        if len(children.intersection(chain(*bare))) > 1:  # the first may have lost its label
            first = next(line for line in lines if children.intersection(line))
            lines = bare if first in bare else [[w for w in first if w in children], *bare]
        words = [word for line in lines for word in line if len(word) == len(start)]
        everywhere = {word for word in words if words.count(word) >= len(children) > 3}
        return [w for w in words if w in children or (w not in PROSE and w not in everywhere)]

    def _extras(self, case: Case, printed: list[str], report: Report) -> None:
        start, children = case.start, case.ladder or ()
        places = [i for i, word in enumerate(printed) if word in children]
        listing = printed[places[0] : places[-1] + 1] if places else []
        strangers = [word for word in printed if word not in (*children, start, *self._more)]
        if unlisted := [word for word in strangers if CHANGE.sign(start, word)]:
            report.finding("invalid-step", case, "listed_unlisted", "unlisted", word=unlisted[0])
        elif far := [w for w in strangers if w in listing or w in self._cases.words]:
            cause = "double-letter" if len(set(start)) < len(start) else None
            report.finding("invalid-step", case, "listed_stranger", cause, word=quoted(far[0]))
        if start in listing:  # before or after the children, it may be an echo
            cause = "start-not-in-gamla" if printed.count(start) < len(start) else "no-gamla"
            if not any(finding.cause and "gamla" in finding.cause for finding in report.findings):
                report.finding("invalid-step", case, "listed_itself", cause)

    def _missing(self, given: list[Step], missed: list[Step], report: Report) -> None:
        positions = sorted({s.position for s in missed} - {s.position for s in given})
        if step := next((s for s in missed if s.position in positions), None):
            report.missing_positions(positions, self._case(step.start), "left_out", word=step.goal)
        missed = [step for step in missed if step.position not in positions]
        doubled = [step for step in missed if step.start.count(step.start[step.position]) > 1]
        lacking = {s.letter for s in missed if s not in doubled} - {s.letter for s in given}
        letters = [letter for letter in self._cases.words.alphabet if letter in lacking]
        if step := next((s for s in missed if s.letter in letters), None):
            report.missing_letters(letters, self._case(step.start), "left_out", word=step.goal)
        if step := next((s for s in missed if s.letter not in letters), None):
            cause = "double-letter" if step in doubled else None
            report.finding(
                "missing-child", self._case(step.start), "left_out", cause, word=step.goal
            )
