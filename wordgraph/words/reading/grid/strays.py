"""Rows among the entries that are about the list: section headings, labels, the header again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..cells import (
    Row,
    Style,
    filled,
    has_bullet,
    has_other_capitals,
    is_gap,
    most,
    style_of,
    word_in,
)
from ..names import LABELS

_ROWS_COMPARED = 200


class Strays:
    """Learns from a grid's first rows what its entries look like, and tells other rows from them.

    >>> rows = [["cat"], ["dog"], [], ["Fruit"], ["fig"], ["pear"]]
    >>> [row for row, is_stray in Strays(rows).mark(rows) if is_stray]
    [['Fruit']]
    """

    def __init__(self, first_rows: Sequence[Row], header: Sequence[str] = ()) -> None:
        rows = [row for row in first_rows if not is_gap(row)][:_ROWS_COMPARED]
        self._header = header
        openings = filter(None, map(_opening, rows))
        self._entries = [cell for cell in openings if cell.lower() not in LABELS]
        self._are_bulleted = most(has_bullet(row[0]) for row in rows)
        self._style = _style_within_sections(first_rows)

    @property
    def may_have_headings(self) -> bool:
        return self._are_bulleted or self._style is not None

    def mark(self, rows: Iterable[Row]) -> Iterator[tuple[Row, bool]]:
        """Each filled row, and whether it is a stray."""
        is_after_gap = True
        for row in rows:
            if is_gap(row):
                is_after_gap = True
                continue
            is_header_again = len(row) > 1 and row == self._header
            yield row, is_header_again or self._is_label(row) or self._is_heading(row, is_after_gap)
            is_after_gap = False

    def _is_heading(self, row: Row, is_after_gap: bool) -> bool:
        """A heading lacks the bullet that entries have, or has other capitals after a gap."""
        if self._are_bulleted:
            return not has_bullet(row[0]) and _is_heading_among("lower", row)
        return is_after_gap and self._style is not None and _is_heading_among(self._style, row)

    def _is_label(self, row: Row) -> bool:
        """Such as "Page 2" or "Total 731", where other capitals show that these are not entries."""
        opening = _opening(row)
        if opening.lower() not in LABELS or style_of(opening) == "lower":
            return False
        return len(filled(row)) > 1 and has_other_capitals(opening, self._entries)


def _style_within_sections(rows: Sequence[Row]) -> Style | None:
    """The one way that the entries use capitals, if only lone words after a gap use another."""
    pairs = [(above, row) for above, row in pairwise(rows) if not is_gap(row)]
    openers = [row for above, row in pairs if is_gap(above)]
    entries = [row for above, row in pairs if not is_gap(above)]
    if not 0 < len(openers) <= len(entries):
        return None
    styles = {style_of(cell) for cell in map(_opening, entries) if word_in(cell)}
    if len(styles) != 1:
        return None
    [style] = styles
    return style if any(_is_heading_among(style, row) for row in openers) else None


def _is_heading_among(style: Style, row: Row) -> bool:
    """Whether the row is a lone word with capitals, and those are not of the entries' style."""
    cells = filled(row)
    is_lone_word = len(cells) == 1 and bool(word_in(cells[0]))
    return is_lone_word and style_of(cells[0]) not in ("lower", style)


def _opening(row: Row) -> str:
    """The row's first cell that begins with a letter."""
    for cell in row:
        if cell[:1].isalpha():
            return cell
    return ""
