"""Paper cannot scroll, so a table that is too wide for it is cut into several."""

from collections.abc import Iterator

_COLUMN_PADDING = 2.5  # in letters


def cut_to_width(cells: list[list[str]], letters: int) -> Iterator[list[list[str]]]:
    """Tables that are at most that many letters wide, and that each have the first column.

    >>> list(cut_to_width([["x", "a", "b", "c"]], letters=11))
    [[['x', 'a', 'b']], [['x', 'c']]]
    """
    for columns in _column_groups(cells, letters):
        yield [[row[0], *row[columns.start : columns.stop]] for row in cells]


def _column_groups(cells: list[list[str]], widest: int) -> Iterator[range]:
    """Divide the columns after the first into groups that each fit beside the first."""
    widths = [max(map(len, column)) + _COLUMN_PADDING for column in zip(*cells, strict=True)]
    start = 1
    used = widths[0]
    for column in range(1, len(widths)):
        if used + widths[column] > widest and column > start:
            yield range(start, column)
            start = column
            used = widths[0]
        used += widths[column]
    yield range(start, len(widths))
