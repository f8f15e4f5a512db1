"""Knuth's words.dat, from the Stanford GraphBase: five letters, a class, and up to seven counts."""

import re

from ..cells import RULE
from ..entries import Harvest
from ..report import Layout
from ..text import lines_of

_ENTRY = r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?"
_CLASSES = {"*": 2, "+": 1}  # common and advanced; the others are unusual


def add_knuths(text: str, harvest: Harvest) -> Layout:
    entries: list[str] = []
    numbers: list[float | None] = []
    for line in lines_of(text):
        if match := re.fullmatch(_ENTRY, line):
            entries.append(match[1])
            numbers.append(_commonness(match[2], match[3] or ""))
        elif line != RULE and not line.startswith("*"):  # a star opens a comment
            entries.append(line)
            numbers.append(None)
    harvest.add(entries, numbers)
    return Layout("knuth", commonness_from="the classes and counts")


def _commonness(mark: str, counts: str) -> float:
    """The class weighs most. The counts add a fraction below 1, which orders words within it."""
    uses = sum(map(int, re.findall(r"\d+", counts)))
    return _CLASSES.get(mark, 0) + uses / (uses + 1)
