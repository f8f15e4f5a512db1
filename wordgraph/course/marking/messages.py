"""Putting a mistake in words: the right answer, what the program did, and the cause."""

from collections.abc import Sequence
from dataclasses import replace

from ...phrases import Phrases
from .cases.case import Case
from .causes.diagnosis import Mistake
from .causes.small_lists import Cause
from .exams.exam import Exam, Fault, Trial
from .findings import Finding, Run
from .running.process import Output

_WORDS_SHOWN = 8  # of a wrong ladder
_CHARACTERS_SHOWN = 2000  # of an output

_CODE_OF_FAULT = {
    Fault.ENDLESS: "timeout",
    Fault.CRASH: "crash",
    Fault.SILENT: "unreadable",
    Fault.UNCLEAR: "unreadable",
    Fault.INVALID: "invalid-step",
    Fault.LONGER: "not-shortest",
    Fault.MISCOUNTED: "wrong-verdict",
    Fault.TWO_MINDS: "wrong-verdict",
    Fault.MISSED: "wrong-verdict",
    Fault.INVENTED: "wrong-verdict",
}
_CODE_OF_CAUSE = {
    "letter": "missing-letter",
    "swedish-letters": "missing-letter",
    "position": "missing-position",
    "never-reads": "no-answer",
    "no-output": "no-answer",
    "says-nothing": "no-answer",
    "more-input": "other-input",
    "other-list": "other-list",
    "missing-module": "missing-module",
}


class Messages:
    """The findings and remarks of one exam, in one language."""

    def __init__(self, exam: Exam, phrases: Phrases) -> None:
        self._exam = exam
        self._say = phrases

    def finding(self, mistake: Mistake) -> Finding:
        trial, cause, small_list = mistake
        is_judged = cause is None or cause.key != "other-list"  # by another list it may be right
        sentences = [self.contrast(trial)] if is_judged else []
        if cause:
            sentences.append(self._cause(cause))
        if small_list:
            typed = self._listed([word for word in (trial.case.start, trial.case.goal) if word])
            sentences.append(self._say("try_it", words=", ".join(small_list), typed=typed))
        finding = self.shown_by(trial, _code(mistake), " ".join(sentences))
        return replace(finding, cause=cause.key if cause else None)

    def shown_by(self, trial: Trial, code: str, message: str) -> Finding:
        """A finding or a remark, with the run that shows it."""
        case = trial.case
        typed = self._exam.typed(case)
        return Finding(code, message, case.start, case.goal, None, typed, excerpt(trial.output))

    def log(self) -> list[Run]:
        whole_list = self._exam.cases.graph.file
        runs = []
        for (case, way), output in self._exam.program.outputs.items():
            small_list = None if case.file == whole_list else case.file.entries
            runs.append(Run(way.text(case), excerpt(output), small_list))
        return runs

    def contrast(self, trial: Trial) -> str:
        """A sentence with the right answer, and what the program did instead."""
        return self._say("but", expected=self._expected(trial.case), did=self._did(trial))

    def _expected(self, case: Case) -> str:
        words = " ".join(case.right)
        if case.goal is None:
            return self._say("has_children", start=case.start, count=len(case.right), words=words)
        key = "has_ladder" if case.right else "has_no_ladder"
        return self._say(key, start=case.start, goal=case.goal, count=case.steps, words=words)

    def _did(self, trial: Trial) -> str:
        say, answer = self._say, trial.answer
        match trial.fault:
            case Fault.ENDLESS:
                limit = trial.output.stopped_by or "memory"
                seconds = min(self._exam.program.seconds, round(trial.output.seconds, 1))
                return say(f"over_{limit}", seconds=say.number(seconds, "g"))
            case Fault.CRASH:
                return say("crashed", error=quoted(trial.output.error, 160))
            case Fault.SILENT:
                return say("said_nothing")
            case Fault.TWO_MINDS:
                return say("said_both")
            case Fault.UNCLEAR if answer and answer.kind == "unclear":
                return say("said_this", text=quoted(answer.quote, 80))
            case Fault.UNCLEAR:
                return say("gave_no_ladder")
            case Fault.INVALID:
                return self._invalid_ladder(trial) if answer else self._invalid_child(trial)
            case Fault.LONGER if trial.printed:
                return say("found_longer", count=len(trial.printed) - 1, words=_some(trial.printed))
            case Fault.LONGER | Fault.MISCOUNTED if answer:
                return say("stated_length", length=answer.length)
            case Fault.MISSED if answer is None:
                left_out = [child for child in trial.case.right if child not in trial.printed]
                return say("left_out", word=_some(left_out))
            case Fault.MISSED:
                return say("found_none")
            case _:
                return say("found_one")

    def _invalid_ladder(self, trial: Trial) -> str:
        words = _some(trial.printed)
        if trial.leap:
            return self._say("leapt", words=words, a=quoted(trial.leap[0]), b=quoted(trial.leap[1]))
        if trial.unlisted:
            return self._say("went_by", words=words, word=quoted(trial.unlisted[0]))
        return self._say("missed_ends", words=words, start=trial.case.start, goal=trial.case.goal)

    def _invalid_child(self, trial: Trial) -> str:
        start = trial.case.start
        if trial.leap:
            return self._say("listed_stranger", word=quoted(trial.leap[1]), start=start)
        if trial.unlisted:
            return self._say("listed_unlisted", word=quoted(trial.unlisted[0]))
        return self._say("listed_itself", start=start)

    def _cause(self, cause: Cause) -> str:
        values: dict[str, object] = {name: self._listed(x) for name, x in cause.values.items()}
        count = max(map(len, cause.values.values()), default=0)
        return self._say(f"cause_{cause.key}", count=count, **values)

    def _listed(self, items: Sequence[str]) -> str:
        *most, last = items
        return self._say("and", most=", ".join(most), last=last) if most else last


def _code(mistake: Mistake) -> str:
    trial, cause, _ = mistake
    assert trial.fault is not None
    if cause and cause.key in _CODE_OF_CAUSE:
        return _CODE_OF_CAUSE[cause.key]
    if trial.fault is Fault.MISSED and trial.case.goal is None:
        return "missing-child"
    return _CODE_OF_FAULT[trial.fault]


def _some(words: Sequence[str]) -> str:
    shown = " ".join(map(quoted, words[:_WORDS_SHOWN]))
    return f"{shown} ..." if len(words) > _WORDS_SHOWN else shown


def quoted(text: str, most: int = 120) -> str:
    """A program's words, made fit for a terminal and for one line."""
    shown = "".join(sign if sign.isprintable() else " " for sign in text[:most])
    return f"{shown}..." if len(text) > most else shown


def excerpt(output: Output) -> str:
    """What a run printed, errors last. Of a long text, the beginning and the end."""
    text = output.out
    if text and output.err and not text.endswith("\n"):
        text += "\n"
    text += output.err
    if len(text) <= _CHARACTERS_SHOWN:
        return text
    return f"{text[: _CHARACTERS_SHOWN // 2]}\n[...]\n{text[-_CHARACTERS_SHOWN // 2 :]}"
