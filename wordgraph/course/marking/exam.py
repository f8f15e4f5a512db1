"""Putting cases to a program, and judging each answer by itself."""

import re
from functools import cached_property
from typing import Literal

from ...ladders.claims import fits_length
from ...ladders.printed import is_chain, pieces, said
from .cases import Case, Cases
from .reading import Answer, Reader
from .running import MAX_OUTPUT, Output, Runner

Fault = Literal[
    "endless",  # stopped by a limit
    "crash",
    "silent",
    "unreadable",
    "invalid",  # the ladder breaks a rule
    "longer",
    "miscounted",  # states a length that is not a shortest ladder's
    "missed",  # says that there is no ladder, but there is
    "invented",  # says that there is one, but there is none
    "retracted",  # says both
]

_SHORT_OUTPUT = 2**17
_IN_WRITECHAIN = re.compile(  # signs that a ladder was to follow the verdict
    r", in \w*(chain|kedja|write|print|skriv)|\.parent|\.förälder|(Recursion|Key)Error", re.I
)


class Exam:
    def __init__(self, cases: Cases, run: Runner, seconds: float) -> None:
        self.cases, self.seconds = cases, seconds
        self.outputs: dict[Case, Output] = {}
        """Of the cases that the lab settles."""
        self.runs = 0
        self.keeps_asking = False
        """Whether it answers, and then prompts for ever because it ignores the end of input."""
        self._run, self._max_output = run, _SHORT_OUTPUT

    def run(self, *words: str, seconds: float | None = None) -> Output:
        """The full limit of output is only for a program that has more to say than its prompts."""
        self.runs += 1
        output = self._run(words, seconds or self.seconds, self._max_output)
        if output.stopped_by != "output" or self.keeps_asking or self._max_output == MAX_OUTPUT:
            return output
        probe = self._run(self.cases.island[:2], self.seconds, self._max_output)
        lines = pieces(probe.out)
        answered = any(said(line) is False for line in lines[:5000])
        self.keeps_asking = bool(probe.stopped_by) and answered and len(set(lines[-200:])) < 10
        if self.keeps_asking:
            return output
        self._max_output = MAX_OUTPUT
        return self.run(*words, seconds=seconds)

    def ask(self, case: Case) -> Output:
        if case not in self.outputs:
            self.outputs[case] = self.run(case.start, case.goal)
        return self.outputs[case]

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.outputs, self.cases.words)

    def read_afresh(self) -> None:
        """Learn the program's manner again, from all the runs so far."""
        self.reader = Reader(self.outputs, self.cases.words)

    def answer(self, case: Case, output: Output | None = None) -> Answer:
        output = output or self.ask(case)
        return self.reader.answer(case, output)

    def never_ends(self, case: Case, output: Output | None = None) -> bool:
        output = output or self.ask(case)
        return is_endless(output) and not (output.stopped_by == "output" and self.keeps_asking)

    def fault(self, case: Case, output: Output | None = None) -> Fault | None:
        output = output or self.ask(case)
        answer = self.answer(case, output)
        if self.never_ends(case, output):
            return "endless"
        lacks_ladder = answer.found and not answer.ladder
        due = lacks_ladder and case.steps > 1 and self.reader.prints_ladders
        asks_again = "EOFError" in output.err and self.reader.answers
        if (
            crashed(output)
            and not asks_again
            and (
                answer.found is None or due or (lacks_ladder and _IN_WRITECHAIN.search(output.err))
            )
        ):
            return "crash"
        if answer.found is None or due:
            return "unreadable" if answer.last_words else "silent"
        if answer.ladder and not self._is_valid(answer.ladder, case):
            return "invalid"
        if answer.found != bool(case.ladder):
            return "invented" if answer.found else "missed"
        if answer.ladder and len(answer.ladder) - 1 > case.steps:
            return "longer"
        if not fits_length(answer.length, case.steps):
            return "miscounted"
        return "retracted" if answer.retracted else None

    def unlisted(self, ladder: list[str]) -> list[str]:
        return [word for word in ladder[1:-1] if word not in self.cases.words]

    def _is_valid(self, ladder: list[str], case: Case) -> bool:
        whole = (ladder[0], ladder[-1]) == (case.start, case.goal)
        return whole and is_chain(ladder) and not self.unlisted(ladder)


def is_endless(output: Output) -> bool:
    return output.stopped_by is not None or error_of(output).startswith("MemoryError")


def crashed(output: Output) -> bool:
    """An exit code alone is no crash: many programs end with 1 when there is no ladder."""
    failed = output.status != 0 and (output.err.strip() or not 0 < output.status < 126)
    return bool(failed) and output.stopped_by is None


def error_of(output: Output) -> str:
    """The line that names the error, and in Python also its place."""
    lines = [line.strip() for line in output.err[-4000:].splitlines() if line.strip()]
    places = re.findall(r'File "(?:\./)?([^"/<][^"]*)", line (\d+)', output.err[-4000:])
    named = [line for line in lines if re.search(r"(?i)(error|exception|panic\w*)\b", line)]
    line = (lines[-1:] if places else named[:1] or lines[-1:]) or [f"exit {output.status}"]
    return quoted(line[0]) + (" ({}:{})".format(*map(quoted, places[-1])) if places else "")


def quoted(text: str, most: int = 120) -> str:
    """A program's words, made fit for a terminal and one line."""
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:most])
    return shown + "..." * (len(text) > most)
