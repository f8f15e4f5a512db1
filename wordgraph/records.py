"""How results show themselves: briefly at a prompt, and as tables in a notebook."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, ClassVar

MAX_ITEMS = 5  # of a list or a dict in a repr
MAX_ROWS = 40  # of a table


class Record:
    """A base for results that can be long. Declare them with `@dataclass(repr=False)`.

    >>> @dataclasses.dataclass(repr=False)
    ... class Squares(Record):
    ...     numbers: list[int]
    >>> Squares([n * n for n in range(1000)])
    Squares(numbers=[0, 1, 4, 9, 16, ... 995 more])
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={brief(value)}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"

    def _repr_html_(self) -> str:
        """What Jupyter shows: a row for each field, and then the result's own tables."""
        return "".join(self._tables())

    def _tables(self) -> list[str]:
        return [html_table([type(self).__name__, ""], self._fields().items())]

    def _fields(self) -> dict[str, object]:
        shown = [field.name for field in dataclasses.fields(self) if field.repr]
        return {name: getattr(self, name) for name in shown}


def brief(value: object) -> str:
    """Like `repr`, but with the beginning only of a long list or dict, and few decimals."""
    if isinstance(value, float):
        return repr(float(f"{value:.4g}"))
    if isinstance(value, list):
        return "[" + _first_few(map(brief, value), len(value)) + "]"
    if isinstance(value, dict):
        items = (f"{key!r}: {brief(item)}" for key, item in value.items())
        return "{" + _first_few(items, len(value)) + "}"
    return repr(value)


def html_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table of the first rows, which says how many more there are."""
    rows = list(rows)
    lines = [_html_row("th", header)]
    lines += [_html_row("td", row) for row in rows[:MAX_ROWS]]
    if len(rows) > MAX_ROWS:
        lines.append(_html_row("td", [f"... {len(rows) - MAX_ROWS:,} more"]))
    return f"<table>{''.join(lines)}</table>"


def _html_row(tag: str, cells: Sequence[object]) -> str:
    from html import escape  # slow to import, and only a notebook needs it

    return "<tr>" + "".join(f"<{tag}>{escape(_as_text(x))}</{tag}>" for x in cells) + "</tr>"


def _as_text(value: object) -> str:
    """A value as a person would write it in a table: without quotes or brackets."""
    if isinstance(value, float):
        return brief(value)
    if isinstance(value, list):
        return _first_few(map(_as_text, value), len(value))
    if isinstance(value, Mapping):
        return _first_few((f"{key}: {_as_text(item)}" for key, item in value.items()), len(value))
    if type(value) is tuple:
        return " ".join(map(_as_text, value))
    return str(value)


def _first_few(items: Iterable[str], count: int) -> str:
    shown = list(islice(items, MAX_ITEMS))
    if count > MAX_ITEMS:
        shown.append(f"... {count - MAX_ITEMS:,} more")
    return ", ".join(shown)
