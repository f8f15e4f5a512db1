"""The result of marking one program: whether it passed, and the faults and remarks found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Prints = Literal["ladder", "verdict", "children"]

_IN_DOUBT = ("unreadable", "other-input", "other-list", "missing-module", "which-program")


@dataclass(frozen=True)
class Finding:
    """One kind of mistake, shown on the smallest case that was found for it."""

    code: str
    """What went wrong, such as "not-shortest"."""
    message: str
    """The right answer, the program's, and the cause if there is proof of one."""
    start: str | None = None
    goal: str | None = None
    cause: str | None = None
    """The cause as a key, such as "stack"."""
    input: str | None = None
    """What the program was given, as it would be typed."""
    output: str | None = None
    """What it printed, errors last. Of a long text, only the beginning and the end."""


@dataclass(frozen=True)
class Run:
    """One run of a program."""

    input: str
    output: str
    small_list: list[str] | None
    """The words that it had instead of the whole list, in a run on made-up words."""


@dataclass(frozen=True)
class Marking:
    """How one program did."""

    program: str
    findings: list[Finding]
    remarks: list[Finding]
    """What is worth knowing, but fails nobody."""
    prints: Prints | None
    """Which version of the lab it is, if any answer could be read."""
    runs: int
    list_name: str
    main: str | None = None
    """The file that was chosen as the main program of a folder or a zip."""
    log: list[Run] = field(default_factory=list)
    """Every run, if the marking was `verbose`."""

    @property
    def passed(self) -> bool:
        return not self.findings


def result_of(marking: Marking) -> Literal["passed", "unclear", "failed"]:
    """Unclear is no pass, but it blames nobody."""
    if marking.passed:
        return "passed"
    return "unclear" if all(x.code in _IN_DOUBT for x in marking.findings) else "failed"


class UnusableError(Exception):
    """A submission cannot be run. `phrase` is the key of the sentence that says why."""

    def __init__(self, phrase: str, code: str = "no-program", **values: str) -> None:
        super().__init__(phrase)
        self.phrase = phrase
        self.code = code
        self.values = values

    @staticmethod
    def of_several(files: Sequence[Path]) -> "UnusableError":
        names = ", ".join(file.as_posix() for file in files[:8])
        return UnusableError("several_programs", code="which-program", names=names)
