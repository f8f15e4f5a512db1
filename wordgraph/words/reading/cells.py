"""What a cell holds (a word, a number or other text), and what a column of cells has in common."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import Literal, get_args

from ..spelling import alphabetical, is_word, normalize

Row = list[str]
"""A row's cells, from the left. A blank row has none."""
Column = list[str]
"""A column's filled cells, from the top."""
Style = Literal["lower", "Capitalised", "UPPER"]

RULE = "---"
"""Stands for any line that is drawn with signs, such as the one under a heading."""
NUMBER = r"-?\d[\d.,]{0,30}(?:[eE][-+]?\d{1,3})?%?"
MISSING = ("NA", "N/A", "n/a", "#N/A", "NaN", "null", "NULL", "None", "-", "–", "?")
"""What programs and people write where a number is not known."""
GROUPED = {",": r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", ".": r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?"}
"""For each sign, the pattern of a number in which it marks thousands."""

_BULLET = r"(?:[-*+>–—·]|\[(?:[ xX]|\d+)\]|\d+\.|\(?(?:\d+|[a-z])\))\s+|[•◦▪‣●→✓☐☑\uf0b7]\s*"
_LINK = r"\[\[(\w+)]]|\[(\w+)]\(\S+\)"
_BULLETS_AND_LINK = rf"^(?:{_BULLET})*(?:{_LINK})?"
_QUOTES = {'""', "''", "“”", "””", "„“", "‘’", "«»", "``", "**", "__"}
_MOST_QUOTES = 8


def word_in(cell: str) -> str:
    """The word that a cell holds, or "" if it holds none. Nothing else here decides that.

    >>> [word_in(cell) for cell in ("Söt", '- "sur",', "ice cream", "12")]
    ['söt', 'sur', '', '']
    """
    word = normalize(unwrap(cell))
    return word if is_word(word) else ""


def has_bullet(text: str) -> bool:
    """Whether a bullet or a number such as "3." stands before the text."""
    return bool(re.match(_BULLET, text))


def without_bullet(text: str) -> str:
    """The text without the bullet or number before it, and without a comma at its end."""
    text = text.strip().rstrip(",; \t").replace(":**", "**:")
    if text[:2].isalpha() or text.startswith('"'):  # the usual cases, which need no pattern
        return text
    return re.sub(_BULLETS_AND_LINK, r"\1\2", text)


def unwrap(cell: str) -> str:
    """The cell without its bullet, and without the quotes or emphasis around it."""
    if cell.isalpha():
        return cell
    cell = without_bullet(cell)
    for _ in range(_MOST_QUOTES):
        if cell[:1] + cell[-1:] not in _QUOTES:
            break
        cell = cell[1:-1].strip()
    return cell


def without_remark(cell: str) -> str:
    """A remark in brackets is no part of the entry: "och (förk. o.)" lists och."""
    return cell.partition(" (")[0]


def as_number(text: str, thousands: str = ",") -> float | None:
    """The value of a cell, or None if it is no number.

    `thousands` has the signs that mark thousands where it could be either way, as in 1,234.

    >>> [as_number(text) for text in ("1 234", "1,234", "12,5", "1.234", "1.234,5", "many")]
    [1234.0, 1234.0, 12.5, 1.234, 1234.5, None]
    """
    if text.isdecimal() and len(text) < 20:  # the usual case, which needs no pattern
        return float(text)
    text = "".join(text.split())
    if not re.fullmatch(NUMBER, text):
        return None
    has_one_sign = text.count(",") + text.count(".") == 1
    for sign, grouped in GROUPED.items():
        if (sign in thousands or not has_one_sign) and re.fullmatch(grouped, text):
            text = text.replace(sign, "")
    text = text.replace(",", ".").rstrip("%")
    if text.count(".") > 1:
        return None
    value = float(text)
    return value if math.isfinite(value) else None


def is_number(cell: str) -> bool:
    """Whether the cell belongs in a column of numbers, as NA does too."""
    return cell in MISSING or as_number(cell) is not None


def is_phrase(cell: str) -> bool:
    return " " in unwrap(cell)


def style_of(cell: str) -> Style:
    """How the cell uses capitals. A script without any counts as lower case."""
    text = unwrap(cell)
    if text.isupper():
        return "UPPER"
    return "Capitalised" if text[:1].isupper() else "lower"


def has_inner_capital(cell: str) -> bool:
    """Whether a capital follows a small letter, as in kIt."""
    return not cell.islower() and any(a.islower() and b.isupper() for a, b in pairwise(cell))


def has_other_capitals(cell: str, column: Sequence[str]) -> bool:
    """Whether nearly all of the column's words use capitals in one way, and the cell in another."""
    styles = [style_of(other) for other in column]
    usual = max(get_args(Style), key=styles.count)
    return style_of(cell) != usual and nearly_all(style == usual for style in styles)


def printable(cell: str) -> str:
    """The cell on one line, and without any sign that a terminal would take for an order."""
    return "".join(sign if sign.isprintable() else " " for sign in cell)


def tidy(row: Row) -> Row:
    """The row without spaces around its cells, and without any cells if all are empty."""
    cells = [cell.strip() for cell in row]
    return cells if any(cells) else []


def is_gap(row: Row) -> bool:
    """Whether the row is blank, or only a drawn line."""
    return row in ([], [RULE])


def filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell]


def cell_at(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def columns_of(rows: Iterable[Row]) -> list[Column]:
    return [[cell for cell in cells if cell] for cells in zip_longest(*rows)]


def most(tests: Iterable[object]) -> bool:
    """Whether more than half are true."""
    results = [bool(test) for test in tests]
    return results.count(True) > results.count(False)


def nearly_all(tests: Iterable[object]) -> bool:
    """Whether most are true, and no more than one, or one in ten, is false."""
    results = [bool(test) for test in tests]
    return most(results) and results.count(False) <= max(1, len(results) / 10)


def holds_words(column: Column) -> bool:
    return most(word_in(without_remark(cell)) and cell not in MISSING for cell in column)


def holds_numbers(column: Column) -> bool:
    return most(map(is_number, column))


def words_in(cells: Iterable[str]) -> list[str]:
    return [word for word in map(word_in, cells) if word]


def have_one_length(cells: Iterable[str]) -> bool:
    return len({len(word) for word in words_in(cells)}) == 1


def are_in_order(cells: Iterable[str], at_least: int = 5) -> bool:
    """Whether the words are sorted, and `at_least` so many that this is no accident."""
    words = words_in(cells)
    return len(words) >= at_least and words in (sorted(words), alphabetical(words))


def are_one_list(rows: Sequence[Row]) -> bool:
    """Whether the rows read on from one to the next: one row, one length, or one order."""
    cells = [cell for row in rows for cell in row]
    return len(rows) == 1 or have_one_length(cells) or are_in_order(cells)
