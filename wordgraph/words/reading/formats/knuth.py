"""Knuth's words.dat, from the Stanford GraphBase: five letters, a class, and up to seven counts."""

import re

from ..cells import Stored
from ..lines import lines_of
from ..table import Table, plain_table

_ENTRY = r"([a-z]{5})(?:([*+ ])([\d,]{0,80}))?"
_CLASSES = {"*": 2, "+": 1}  # common and advanced; the others are unusual


def knuths_table(text: str) -> Table:
    rows = []
    for line in lines_of(text):
        if match := re.fullmatch(_ENTRY, line):
            rows.append([match[1], Stored(_commonness(match[2], match[3] or ""))])
        elif not line.startswith("*"):  # a star opens a comment
            rows.append([line])
    table = plain_table("knuth", rows)
    table.is_exact = True
    table.rating = "the classes and counts"
    return table


def _commonness(mark: str, counts: str) -> float:
    """The class weighs most. The counts add a fraction below 1, which orders words within it."""
    uses = sum(map(int, re.findall(r"\d+", counts)))
    return _CLASSES.get(mark, 0) + uses / (uses + 1)
