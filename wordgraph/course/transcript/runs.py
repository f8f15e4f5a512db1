"""The runs of one program, and what is routine in them: prompts, banners, echoes and timings."""

import operator
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce

from ...words.spelling import normalize
from .phrases import COMMON_WORDS
from .pieces import cut, plain

_EXCERPT = 50_000  # characters from the beginning of a flood, and from its end
_POSITIVE_NUMBER = re.compile(r"\d+[.,]\d+(?:e-\d+)?|(?<!-)[1-9]\d*")


@dataclass(frozen=True)
class Transcript:
    """One run of a program: what it printed, and the ends that it was asked about, if known."""

    out: str
    start: str | None = None
    goal: str | None = None

    @property
    def ends(self) -> tuple[str, str] | None:
        return (self.start, self.goal) if self.start and self.goal else None

    def template(self, piece: str) -> str:
        """A piece with names for the ends and for numbers. But 0 and -1 may be the answer.

        >>> Transcript("", "söt", "sur").template("3 steg från söt till sur")
        'N steg från START till GOAL'
        """
        for word, name in [(self.start, "START"), (self.goal, "GOAL")]:
            if word and word in piece and word not in COMMON_WORDS:
                piece = re.sub(rf"\b{re.escape(word)}\b", name, piece)
        return _POSITIVE_NUMBER.sub("N", piece)


class Routine:
    """What some runs have in common. Without two runs to compare, there is no routine."""

    def __init__(self, runs: Sequence[Transcript]) -> None:
        self.is_known = len(runs) > 1
        self.pieces = cache(self._cut)
        """All the pieces of a run, in lower case."""
        self.rest = cache(self._rest)
        """The pieces that are particular to a run."""
        self._opening = ""
        self._templates: Counter[str] = Counter()
        if self.is_known:
            beginnings = [normalize(plain(run.out[:_EXCERPT])) for run in runs]
            self._opening = os.path.commonprefix(beginnings)  # noqa: RUF071
            counts = (Counter(map(run.template, self.pieces(run))) for run in runs)
            self._templates = reduce(operator.and_, counts) | Counter(cut(self._opening))

    def _rest(self, run: Transcript) -> list[str]:
        routine = self._templates.copy()
        rest = []
        for piece in self.pieces(run):
            template = run.template(piece)
            if routine[template]:
                routine[template] -= 1
            else:
                rest.append(piece)
        return rest

    def _cut(self, run: Transcript) -> list[str]:
        text = run.out
        if self.is_known and len(text) > 2 * _EXCERPT:
            text = f"{text[:_EXCERPT]}\n{text[-_EXCERPT:]}"
        text = normalize(plain(text))
        # Prompts may also end as in "ord> söt" or "slutordsöt". Answers seldom begin so alike.
        if re.search(r"(\w{3}|> ?)\Z", self._opening) and text.startswith(self._opening):
            text = f"{self._opening}\n{text.removeprefix(self._opening)}"
        return cut(text)
