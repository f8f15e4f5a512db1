"""Numbers as people write them, with a point or a comma for decimals or for thousands."""

import math
import re
from collections.abc import Iterable
from itertools import pairwise

NUMBER = r"-?\d[\d.,]{0,30}(?:[eE][-+]?\d{1,3})?"

_GROUPED = {
    ",": re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?"),
    ".": re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?"),
}


def as_number(text: str, thousands: str = ",") -> float | None:
    """The value of 1234, 1 234, 12.5, 12,5 or 1,234 (by `thousands`); None for what is no number.

    >>> as_number("1,234"), as_number("1,234", "."), as_number("1.234,5")
    (1234.0, 1.234, 1234.5)
    """
    if text.isdecimal() and len(text) < 30:
        return float(text)
    text = "".join(text.split())
    if not re.fullmatch(NUMBER, text):
        return None
    in_doubt = text.count(".") + text.count(",") == 1
    for sign, grouped in _GROUPED.items():
        if grouped.fullmatch(text) and (sign in thousands or not in_doubt):
            text = text.replace(sign, "")
            break
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def thousands_signs(column: Iterable[str]) -> str:
    """The signs that these numbers never use for decimals.

    One number cannot tell whether 1.200 is more than 3, but its column can.

    >>> thousands_signs(["1.200", "3"]), thousands_signs(["1.200", "3.5"])
    (',.', ',')
    """
    numbers = [text for text in column if re.fullmatch(NUMBER, text)]
    return "".join(
        sign
        for sign, grouped in _GROUPED.items()
        if all(grouped.fullmatch(text) for text in numbers if sign in text)
    )


def is_numbering(numbers: list[float | None]) -> bool:
    """Whether the numbers merely count the lines: 1, 2, 3, ..."""
    return len(numbers) >= 3 and any(numbers == [*range(n, len(numbers) + n)] for n in (0, 1))


def is_ranking(numbers: list[float | None]) -> bool:
    """Whether they climb from 1 without a tie for long. Ranks do, and counts never do."""
    known = [number for number in numbers if number is not None]
    long_enough = len(known) >= (5 if is_numbering(numbers) else 10)
    return long_enough and known[0] == 1 and all(a < b for a, b in pairwise(known))
