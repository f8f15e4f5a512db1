"""A histogram as lines of text."""

import math
from collections.abc import Iterator, Mapping

from .looks import styled, symbol
from .tables import table

_MOST_BARS = 40
_LONGEST_BAR = 50  # characters


def histogram(counts: Mapping[int, int], value_name: str, count_name: str) -> Iterator[str]:
    """A bar for each value. If that would be too many, each bar stands for a range of values."""
    if not counts:
        return
    least, most = min(counts), max(counts)
    bin_width = (most - least) // _MOST_BARS + 1
    bins = [range(low, low + bin_width) for low in range(least, most + 1, bin_width)]
    totals = [sum(counts.get(value, 0) for value in values) for values in bins]
    rows = []
    for values, total in zip(bins, totals, strict=True):
        label = values[0] if bin_width == 1 else f"{values[0]}-{values[-1]}"
        rows.append([label, total, _bar(total, max(totals))])
    yield from table([value_name, count_name, ""], rows)


def _bar(total: int, largest: int) -> str:
    """The length is rounded up, so that only an empty bin has no bar."""
    length = math.ceil(_LONGEST_BAR * total / largest)
    return styled(symbol("█", "#") * length, "cyan") if length else ""
