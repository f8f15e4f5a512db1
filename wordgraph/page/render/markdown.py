"""Text and tables in Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence


def escaped(text: str) -> str:
    r"""The text on one line, with a backslash before each sign that Markdown might obey.

    >>> print(escaped("*Week* <b>1</b>"))
    \*Week\* \<b>1\</b>
    """
    return re.sub(r"[\\`*_\[\]<#|&~$]", r"\\\g<0>", " ".join(text.split()))


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The lines of a table."""
    yield _line(header)
    yield _line(["---"] * len(header))
    yield from map(_line, rows)


def _line(cells: Sequence[object]) -> str:
    return "| " + " | ".join(escaped(str(cell)) for cell in cells) + " |"
