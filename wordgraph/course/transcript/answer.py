"""What the reader is given, a `Transcript`, and what it gives back, an `Answer`."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from .plain import plain_output

Kind = Literal["ladder", "yes", "no", "unclear"]
Doubt = Literal[
    "silent",  # there is nothing but what the program prints in every run
    "wording",  # there is more, but it was not understood
    "both",  # it says that there is a ladder, and also that there is none
]


@dataclass(frozen=True)
class Transcript:
    """One run of a program: what it printed, and the ends that it was asked about, if known."""

    out: str
    start: str | None = None
    goal: str | None = None
    err: str = ""

    @cached_property
    def text(self) -> str:
        """The output as a person reads it."""
        return plain_output(self.out)

    @property
    def ends(self) -> tuple[str, str] | None:
        return (self.start, self.goal) if self.start and self.goal else None


@dataclass(frozen=True)
class Shown:
    """Words that a program set out as a ladder. They may break any of the rules."""

    words: list[str]
    """In lower case. If the ends are known, they are turned to run from the start."""
    backwards: bool = False
    """They were printed in the opposite order."""
    completed: list[str] | None = None
    """The whole ladder, if the words only lack their start or their goal."""


@dataclass(frozen=True)
class Answer:
    """What one run says. Whether it is true is for the caller to judge."""

    kind: Kind
    shown: list[Shown] = field(default_factory=list)
    """All the ladders that it shows. If the ends are known, the best one comes first."""
    length: int | None = None
    """How long it says that the ladder is."""
    doubt: Doubt | None = None
    quote: str = ""
    """If it is unclear: the piece that was not understood, or that says no. In lower case."""

    @property
    def found(self) -> bool | None:
        """Whether it says that there is a ladder. None if that is unclear."""
        return None if self.kind == "unclear" else self.kind != "no"

    @property
    def ladder(self) -> list[str]:
        """The first ladder, with an end that was left out put back. Empty if there is none."""
        if not self.shown:
            return []
        return self.shown[0].completed or self.shown[0].words

    @property
    def backwards(self) -> bool:
        return bool(self.shown) and self.shown[0].backwards

    @property
    def lacks_end(self) -> bool:
        return bool(self.shown) and self.shown[0].completed is not None

    def fits_length(self, steps: int) -> bool:
        """Whether any length that it states is right. Some count steps, and some words."""
        return self.length in (None, steps, steps + 1)
