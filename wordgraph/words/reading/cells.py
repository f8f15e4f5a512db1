"""What a cell holds (a word, a number or other text), and what the cells of a column share."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, zip_longest
from typing import Literal

from ..spelling import is_word, normalize

Row = list[str]
"""A row's cells, from the left."""
Column = list[str]
"""A column's filled cells, from the top."""

SAMPLE = 1000
"""So many of the first rows decide how the whole file is read."""
RULE = "---"
"""Stands for any line that is drawn with signs, such as the one under a heading."""
MISSING = "NA N/A n/a NaN null NULL None - – ? #N/A #DIV/0! #VALUE! #REF! #NUM!".split()
"""What programs and people write where a number is not known."""
BULLET = r"(?:[-*+>–—·]|\[(?:[ xX]|\d+)\]|\d+\.|\(?(?:\d+|[a-z])\))\s+|[•◦▪‣●→✓☐☑\uf0b7]\s*"

_BULLETS_AND_LINK = rf"^(?:{BULLET})*+(?:\[\[(\w+)]]|\[(\w+)]\(\S+\))?"
_QUOTES = {'""', "''", "“”", "””", "„“", "‘’", "«»", "``", "**", "__"}
_MOST_QUOTES = 8
_REMARK = r" (?:[(\[/#]|[-–=|:]+>? )|[—→\t]"
_NUMBER = {
    point: rf"-?(\d{{1,30}}|[1-9]\d?\d?([ {other}]\d\d\d)+)(\{point}\d*)?([eE][-+]?\d{{1,3}})?%?"
    for point, other in (".,", ",.")
}


class Stored(str):
    """A number that a workbook or JSON holds as a number, so its point is surely a decimal one."""


class Truth(str):
    """A workbook's TRUE or FALSE. That is no word, as what was typed may be true, or sant."""

    place: str
    """Such as B7."""


def word_in(cell: str) -> str:
    """The word that a cell holds, or "" if it holds none.

    >>> [word_in(cell) for cell in ("Söt", '- "sur",', "ice cream", "12")]
    ['söt', 'sur', '', '']
    """
    word = normalize(unwrap(cell))
    return word if is_word(word) and not isinstance(cell, Truth) else ""


def unwrap(cell: str) -> str:
    """The cell without its bullet, a comma at its end, and the quotes or emphasis around it."""
    if cell.isalpha():
        return cell
    cell = cell.strip().rstrip(",; \t")
    if not (cell[:2].isalpha() or cell.startswith('"')):  # the usual cases need no pattern
        cell = re.sub(_BULLETS_AND_LINK, r"\1\2", cell)
    for _ in range(_MOST_QUOTES):
        if cell[:1] + cell[-1:] not in _QUOTES:
            break
        cell = cell[1:-1].strip()
    return cell


def without_remark(cell: str) -> str:
    """What follows a bracket or a dash is no part of the entry.

    >>> without_remark("och (förk. o.)"), without_remark("1. owl - a hunter")
    ('och', 'owl')
    """
    if cell.isalpha() or not re.search(_REMARK, cell):
        return cell
    return re.split(_REMARK, unwrap(cell), maxsplit=1)[0]


def without_remarks(cells: list[str]) -> list[str]:
    """Few lists have any, and one look at all the cells is much quicker."""
    text = "\n".join(cells)
    return list(map(without_remark, cells)) if any(sign in text for sign in " —→\t") else cells


def has_word(cell: str) -> bool:
    return bool(word_in(without_remark(cell)))


def value_of(cell: str, point: str) -> float | None:
    """The number in a cell, if `point` is the decimal sign and the other one marks thousands.

    >>> [value_of(cell, ".") for cell in ("1 234", "1,234", "1.234", "12,5", "many")]
    [1234.0, 1234.0, 1.234, None, None]
    """
    if not re.fullmatch(_NUMBER[point], cell):
        return None
    thousands = ",.".replace(point, "")
    value = float(cell.replace(thousands, "").replace(" ", "").replace(",", ".").rstrip("%"))
    return value if math.isfinite(value) else None


@lru_cache(4 * SAMPLE)
def is_number(cell: str) -> bool:
    """Whether the cell belongs in a column of numbers, as NA does too."""
    if cell.isdecimal():  # the usual case, which needs no pattern
        return True
    bare = without_remark(cell).strip()
    return cell in MISSING or any(value_of(bare, point) is not None for point in ".,")


def is_text(cell: str) -> bool:
    """Whether it has letters, and is no number. A date or a bullet is neither."""
    return bool(re.search(r"[^\W\d_]", cell)) and not is_number(cell)


def style_of(cell: str) -> Literal["lower", "Capitalised", "UPPER"]:
    """How the cell uses capitals. A script without any counts as lower case."""
    text = unwrap(cell)
    if text.isupper():
        return "UPPER"
    return "Capitalised" if text[:1].isupper() else "lower"


def printable(cell: str) -> str:
    """The cell on one line, and without any sign that a terminal would take for an order."""
    return "".join(sign if sign.isprintable() else " " for sign in cell)


def stripped(cell: str) -> str:
    return cell if isinstance(cell, Stored | Truth) else cell.strip()


def filled(row: Iterable[str]) -> Row:
    return [cell for cell in row if cell]


def cell_at(row: Sequence[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def columns_of(rows: Iterable[Row]) -> list[Column]:
    return [filled(cells) for cells in islice(zip_longest(*rows, fillvalue=""), SAMPLE)]


def most(answers: Iterable[object]) -> bool:
    """Whether more than half are true."""
    votes = [bool(answer) for answer in answers]
    return 2 * sum(votes) > len(votes)


def nearly_all(answers: Iterable[object]) -> bool:
    """Whether most are true, and no more than one, or one in ten, is false."""
    votes = [bool(answer) for answer in answers]
    return most(votes) and votes.count(False) <= max(1, len(votes) / 10)


def holds_words(column: Column) -> bool:
    return most(has_word(cell) and cell not in MISSING for cell in column)


def holds_numbers(column: Column) -> bool:
    return most(map(is_number, column))
