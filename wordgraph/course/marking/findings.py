"""What marking comes to."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from ...phrases import Phrases
from .cases import Case

Prints = Literal["ladder", "verdict", "children"]


@dataclass(frozen=True)
class Finding:
    """One kind of mistake, shown on the smallest case that was found for it."""

    code: str
    """What went wrong, such as "not-shortest"."""
    message: str
    """The right answer, the program's, and the likely cause."""
    start: str | None = None
    goal: str | None = None
    cause: str | None = None
    """The likely cause as a key, such as "stack", where the runs point to one."""


@dataclass(frozen=True)
class Marking:
    """How one program did."""

    program: str
    findings: list[Finding]
    remarks: list[Finding]
    """On what the lab leaves open, and what could not be judged. They fail nobody."""
    prints: Prints | None
    """Which version of the lab it is, if any answer could be read."""
    runs: int
    list_name: str

    @property
    def passed(self) -> bool:
        return not self.findings


@dataclass(frozen=True)
class Report:
    """The findings so far, put in words as they are added."""

    phrases: Phrases
    findings: list[Finding]
    remarks: list[Finding]

    def finding(self, code: str, case: Case, did: str, cause: str | None, **values: object) -> None:
        """Only the first with each cause is kept, or without one, with each code."""
        if all((cause or code) != (other.cause or other.code) for other in self.findings):
            self.findings.append(self.worded(code, case, did, cause, **values))

    def missing_positions(
        self, positions: Collection[int], case: Case, did: str, **values: object
    ) -> None:
        places = self._listed([str(position + 1) for position in positions])
        values |= {"places": places, "count": len(positions)}
        self.finding("missing-position", case, did, "position", **values)

    def missing_letters(
        self, letters: Collection[str], case: Case, did: str, **values: object
    ) -> None:
        values |= {"letters": self._listed(list(letters)), "count": len(letters)}
        foreign = len(letters) > 2 and not any(map(str.isascii, letters))
        self.finding(
            "missing-letter", case, did, "swedish-letters" if foreign else "letter", **values
        )

    def _listed(self, items: list[str]) -> str:
        *most, last = items
        return self.phrases("and", most=", ".join(most), last=last) if most else last

    def remark(self, code: str, **values: object) -> None:
        self.remarks.append(Finding(code, self.phrases(f"remark_{code}", **values)))

    def worded(
        self, code: str, case: Case, did: str, cause: str | None, **values: object
    ) -> Finding:
        """`did` is the phrase for what the program did. A case without a goal asks for children."""
        say, right = self.phrases, case.ladder or ()
        key = "children" if not case.goal else "ladder" if right else "no_ladder"
        ends = {"start": case.start, "goal": case.goal}
        count = case.steps if case.goal else len(right)
        expected = say(f"has_{key}", **ends, count=count, words=" ".join(right))
        message = say("but", expected=expected, did=say(did, **ends, **values))
        message += f" {say(f'cause_{cause}', **ends, **values)}" if cause else ""
        return Finding(code, message, case.start, case.goal or None, cause)
