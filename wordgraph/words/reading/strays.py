"""Rows among the entries that are about the list: section headings, labels, the header again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from .cells import Row, filled, has_other_capitals, style_of, word_in
from .headings import is_gap
from .names import LABELS


def has_sections(rows: Sequence[Row]) -> bool:
    """Whether the entries are in lower case, and capitals come only after a gap.

    >>> has_sections([["cat"], ["dog"], [], ["Fruit"], ["fig"], ["pear"]])
    True
    """
    pairs = [(above, row) for above, row in pairwise(rows) if not is_gap(row)]
    openers = [row for above, row in pairs if is_gap(above)]
    others = [row for above, row in pairs if not is_gap(above)]
    is_lower_case = not any(map(_may_be_heading, others))
    return is_lower_case and len(others) >= len(openers) and any(map(_may_be_heading, openers))


def _may_be_heading(row: Row) -> bool:
    cells = filled(row)
    return len(cells) == 1 and bool(word_in(cells[0])) and style_of(cells[0]) != "lower"


def mark_strays(
    rows: Iterable[Row], first_rows: Sequence[Row], header: Sequence[str]
) -> Iterator[tuple[Row, bool]]:
    """Each filled row, and whether it is a stray. `first_rows` show what entries look like."""
    in_sections = has_sections(first_rows)
    openings = [_opening(row) for row in first_rows if not is_gap(row)]
    entries = [cell for cell in openings if cell and word_in(cell) not in LABELS]
    is_after_gap = True
    for row in rows:
        if is_gap(row):
            is_after_gap = True
            continue
        is_heading = in_sections and is_after_gap and _may_be_heading(row)
        is_header_again = len(header) > 1 and row == header
        yield row, is_heading or is_header_again or _is_label(row, entries)
        is_after_gap = False


def _is_label(row: Row, entries: Sequence[str]) -> bool:
    """Such as "Page 2" or "Total 731", where other capitals show that these are not the words."""
    if len(row) < 2:
        return False
    opening = _opening(row)
    is_usual_label = opening.lower() in LABELS and style_of(opening) != "lower"
    return is_usual_label and len(filled(row)) > 1 and has_other_capitals(opening, entries)


def _opening(row: Row) -> str:
    """The row's first cell that begins with a letter."""
    for cell in row:
        if cell[:1].isalpha():
            return cell
    return ""
