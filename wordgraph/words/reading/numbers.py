"""From the numbers beside the words to how common each word is."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ...errors import Question
from ...wording import some
from .asking import find_label, question
from .cells import (
    MISSING,
    SAMPLE,
    Stored,
    cell_at,
    holds_numbers,
    is_number,
    value_of,
    without_remark,
)
from .report import Guess
from .table import Table

Meaning = Literal["counts", "ranks", "logarithms"]

_NAMES: dict[Meaning, str] = {
    "ranks": r"(?i)(\b|_)(rank|level|rang|nivå)\b",
    "logarithms": r"(?i)zipf|(\b|_)(log|lg|ln)(\d|\b|_|fr|count)",
    "counts": r"(?i)counts?(\b|_)|fr[eé][qkc]|occurrences|antal|anzahl|häufigkeit|частот",
}
_NAMES_OF_FREQUENCIES = f"{_NAMES['counts']}|zipf"
_NAMES_OF_WHOLE_NUMBERS = r"(?i)count|occurrences|antal|anzahl|rank"


class Numbers(NamedTuple):
    values: list[float | None]
    """One for each entry, or none at all. A greater one marks a commoner word."""
    meaning: Meaning | None = None
    question: str | None = None
    """What must be settled before the numbers can be used."""


def number_column(table: Table, words: int | None, wanted: str | None) -> int | None:
    """The column that says how common the words in the column `words` are, if any does.

    That is the `wanted` one, or the fullest that is named for frequencies, or else for ranks, or
    else the only one without a name. Numbers before the words are more often an id, so those
    after them go first.
    """
    labels = table.labels
    if wanted is not None:
        place = find_label(wanted, labels, "column", "`frequency_column`")
        if words in (None, place) or not any(is_number(cell_at(r, place)) for r in table.sample):
            doubt = f"the column {labels[place]} has no numbers for the words"
            raise question(table, doubt, "give `frequency_column` another")
        return place
    if words is None:
        return None
    of_numbers = [i for i, cells in enumerate(table.columns) if holds_numbers(cells) and i != words]
    ranks = [i for i in of_numbers if _meaning_by_name(labels[i]) == "ranks"]
    frequencies = [i for i in of_numbers if re.search(_NAMES_OF_FREQUENCIES, labels[i])]
    if named := [i for i in frequencies if i not in ranks] or ranks:
        fullest = max(named, key=lambda i: len([c for c in table.columns[i] if c not in MISSING]))
        if len(named) > 1:
            others = some([labels[i] for i in named if i != fullest], 4)
            what = f"commonness is from the column {labels[fullest]}, and not {others}"
            table.guesses.append(Guess(what, "`frequency_column` picks another"))
        return fullest
    unnamed = [i for i in of_numbers if labels[i].isdecimal()]
    if after := [i for i in unnamed if i > words]:
        return after[0] if len(after) == 1 else None
    is_row_index = bool(table.header) and unnamed == [0]  # pandas and R leave that without a name
    return unnamed[-1] if unnamed and not is_row_index else None


def numbers_in(cells: Sequence[str], table: Table, words: int | None, place: int | None) -> Numbers:
    """What the `cells` of the column at `place` say about the words in the column `words`."""
    if words is None or place is None:
        return Numbers([])
    name = table.labels[place]
    try:
        values = _values(cells, name)
    except Question as unclear:
        doubt = f"in the column {name}, {unclear.doubt}"
        table.guesses.append(Guess(f"commonness is unknown, as {doubt}", *unclear.fixes))
        return Numbers([], question=f"{doubt}; {unclear.fixes[0]}")
    meaning = "logarithms" if table.rating else _meaning_by_name(name)
    if meaning is None and name.isdecimal():
        meaning = _meaning_by_order(values, before_words=place < words)
        if meaning and len(set(values[:SAMPLE]) - {None}) > 1:
            fix = "a header 'count' or 'rank' settles it"
            table.guesses.append(Guess(f"unnamed numbers were taken as {meaning}", fix))
    elif meaning is None:
        meaning = _counts_or_logarithms(values)
    if meaning == "ranks":
        values = [None if value is None else -value for value in values]
    return Numbers(values if meaning else [], meaning)


def _values(cells: Sequence[str], name: str) -> list[float | None]:
    """The numbers in a column of this name. Only the whole of it tells what 4.125 is."""
    by_point: dict[str, float | None] = {}
    by_comma: dict[str, float | None] = {}
    points = set()  # the signs that some number surely has as its decimal one
    unclear = []
    for cell in dict.fromkeys(cells):
        if cell.isdecimal() and len(cell) < 20:  # the usual case, which needs no pattern
            by_point[cell] = by_comma[cell] = float(cell)
            continue
        text = without_remark(cell).strip()
        point = value_of(text, ".")
        comma = None if isinstance(cell, Stored) else value_of(text, ",")
        if (point is None) != (comma is None):
            points.add("," if point is None else ".")
        elif point != comma:
            unclear.append(text)
        by_point[cell] = comma if point is None else point
        by_comma[cell] = point if comma is None else comma
    if unclear and not points:
        points = _points_by_name(unclear, name)
    if unclear and len(points) != 1:
        fix = "write thousands without a sign, or decimals with a fourth digit"
        raise Question(f"{unclear[0]} could have decimals or thousands", fix)
    return list(map((by_comma if points == {","} else by_point).get, cells))


def _points_by_name(unclear: Sequence[str], name: str) -> set[str]:
    """A logarithm has decimals, and a count has none."""
    signs = {number.rstrip("%")[-4] for number in unclear}
    if _meaning_by_name(name) == "logarithms":
        return signs
    return {".", ","} - signs if re.search(_NAMES_OF_WHOLE_NUMBERS, name) else set()


def _meaning_by_name(name: str) -> Meaning | None:
    return next((meaning for meaning, names in _NAMES.items() if re.search(names, name)), None)


def _meaning_by_order(values: Sequence[float | None], before_words: bool) -> Meaning | None:
    """What unnamed numbers are. Before the words, 1, 2, 3 only number the lines."""
    numbers = [number for number in values[:SAMPLE] if number is not None]
    are_enough = len(numbers) > 2 or numbers == [1, 2]
    if before_words and are_enough and all(a + 1 == b for a, b in pairwise(numbers)):
        return None
    # Ranks rise without a tie, wherever they start. Among ten or more, one may be out of place.
    falls = sum(a > b for a, b in pairwise(numbers))
    if len(set(numbers)) == len(numbers) > 2 and falls <= (len(numbers) >= 10):
        return "ranks"
    return _counts_or_logarithms(values)


def _counts_or_logarithms(values: Sequence[float | None]) -> Meaning:
    return "logarithms" if min(filter(None, values), default=0) < 0 else "counts"
