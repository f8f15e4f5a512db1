"""The table of measures as a person reads it. CSV and JSON have the numbers in full."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .tables import aligned

_DECIMALS = {"clustering": 3, "closeness": 4, "old20": 2}


def measures_table(columns: Mapping[str, Sequence[Any]]) -> Iterator[str]:
    """The lines of a table that is kept narrow.

    A name such as component_size takes two lines, and a column without any value is left out.
    """
    shown = []
    for name, values in columns.items():
        if name == "word" or any(value is not None for value in values):
            first, _, last = name.rpartition("_")
            shown.append([first, last, *(_cell(name, value) for value in values)])
    rows = list(zip(*shown, strict=True))
    return aligned(rows, to_the_right=[place > 0 for place in range(len(shown))])


def _cell(name: str, value: str | bool | float | None) -> str:
    if value is None:
        return "-"
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if name in _DECIMALS:
        return f"{value:.{_DECIMALS[name]}f}"
    # Commonness may be a count of millions, or a share of a millionth.
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
