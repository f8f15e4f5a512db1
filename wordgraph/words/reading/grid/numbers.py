"""From the numbers beside the words to how common each word is."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice, pairwise
from typing import Literal

from ...spelling import PART
from ..cells import GROUPED, NUMBER, as_number
from ..entries import Harvest
from ..names import TOTALS, names_counts, names_ranks

Meaning = Literal["counts", "ranks"]
Rated = tuple[str, float | None]
"""An entry and its number."""

_STUDIED = 1000


def add_rated(
    pairs: Iterable[tuple[str, str]],
    harvest: Harvest,
    name: str = "",
    *,
    before_words: bool = False,
    typed: bool = True,
) -> Meaning | None:
    """Add entries, each with the text of its number, and tell what the numbers mean.

    `name` is their column's. Numbers that were not `typed` come from JSON or a workbook, where a
    point never marks thousands.
    """
    pairs = iter(pairs)
    first = list(islice(pairs, _STUDIED))
    may_end_in_sum = bool(first) and first[-1][0].lower() in TOTALS
    texts = [text for _, text in (first[:-1] if may_end_in_sum else first)]
    thousands = thousands_signs(texts) if typed else ","
    value_of = lru_cache(PART)(partial(as_number, thousands=thousands))
    numbers = [number for number in map(value_of, texts) if number is not None]

    meaning = meaning_by_name(name)
    if meaning is None:
        meaning = meaning_by_order(numbers, before_words)
        if meaning and len(set(numbers)) > 1:
            fix = "a header 'count' or 'rank' settles it"
            harvest.say(f"unnamed numbers were taken as {meaning}", fix)

    rated = _without_sum(((entry, value_of(text)) for entry, text in chain(first, pairs)), harvest)
    while part := list(islice(rated, PART)):
        entries = [entry for entry, _ in part]
        harvest.add(entries, _commonness([number for _, number in part], meaning))
    return meaning


def thousands_signs(texts: Sequence[str]) -> str:
    """The signs that never mark decimals here. Only its column tells if 1.200 is more than 3.

    >>> thousands_signs(["1.200", "35"]), thousands_signs(["1.200", "3.5"])
    (',.', ',')
    """
    numbers = [text for text in texts if re.fullmatch(NUMBER, text)]
    signs = ""
    for sign, grouped in GROUPED.items():
        if all(re.fullmatch(grouped, text) for text in numbers if sign in text):
            signs += sign
    return signs


def meaning_by_name(name: str) -> Meaning | None:
    if names_ranks(name):
        return "ranks"
    return "counts" if names_counts(name) else None


def meaning_by_order(numbers: Sequence[float], before_words: bool) -> Meaning | None:
    """What unnamed numbers are. Before the words, 1, 2, 3 only number the lines."""
    if not numbers or (before_words and _are_consecutive(numbers)):
        return None
    return "ranks" if _are_rising(numbers) else "counts"


def _are_consecutive(numbers: Sequence[float]) -> bool:
    are_enough = len(numbers) > 2 or numbers == [1, 2]
    return are_enough and all(a + 1 == b for a, b in pairwise(numbers))


def _are_rising(numbers: Sequence[float]) -> bool:
    """Ranks rise without a tie, wherever they start. Among ten or more, one may be out of place."""
    falls = [a for a, b in pairwise(numbers) if a > b]
    allowed = 1 if len(numbers) >= 10 else 0
    return len(set(numbers)) == len(numbers) > 2 and len(falls) <= allowed


def _commonness(numbers: list[float | None], meaning: Meaning | None) -> list[float | None] | None:
    """The numbers, turned so that a greater one marks a commoner word."""
    if meaning == "ranks":
        return [None if number is None else -number for number in numbers]
    return numbers if meaning == "counts" else None


def _without_sum(rated: Iterable[Rated], harvest: Harvest) -> Iterator[Rated]:
    """Leave out a row such as "Total", if its number is the last and is the sum of the others."""
    total = 0.0
    count = 0
    held: Rated | None = None  # a likely sum, until it is known to be last
    for entry, number in rated:
        if number is None:
            yield entry, number
            continue
        if held:
            yield held
            held = None
        if count > 1 and entry.lower() in TOTALS and math.isclose(number, total, rel_tol=1e-6):
            held = (entry, number)
        else:
            yield entry, number
        total += number
        count += 1
    if held:
        harvest.skip([held[0]])
        harvest.say(f"{held[0]!r} was taken for a sum", "if it is a word, move it up")
