"""A list in lines of text: choose the cut, and hand the grid on."""

import re
from collections.abc import Iterator, Sequence

from ....errors import WordGraphError
from ..cells import Row, most, tidy, word_in
from ..entries import Harvest
from ..grid import FIRST_ROWS, Grid, add_grid
from ..grid.headings import Top
from ..grid.strays import Strays
from ..grid.telling import listing
from ..report import Layout
from ..text import blocks, end_of_lines, lines_of, sample, with_plain_lines
from . import cuts
from .choosing import choose_cut, cut_for_format, cut_into_columns
from .cuts import Cut

_CHOICES = "`format='text'` takes all, `format='definitions'` the first, `format='lines'` none"


def add_lines(
    text: str, suffix: str, format: str | None, column: str | None, harvest: Harvest
) -> Layout:
    """Add the words of a text. If the user has named a typed `format`, no line is a heading."""
    is_told = format not in (None, "csv")
    text = with_plain_lines(text)
    lines = sample(text)
    if not lines:
        return Layout(format or "lines")
    cut = _cut_for(lines, format, column)
    if not is_told and column is None:
        _say_what_the_cut_leaves(cut, lines, text, harvest)

    # Where lines are not cut and have no headings among them, only the first need to be a grid.
    # The rest go in by the block, which is what makes a list of millions of words quick.
    end = end_of_lines(text, FIRST_ROWS)
    if cut != cuts.WHOLE_LINES or Strays(list(_rows(cut, text[:end]))).may_have_headings:
        end = len(text)
    grid = Grid(
        _rows(cut, text[:end]),
        format="csv" if column is not None else cut.format,
        cut=cut.where,
        is_table=cut.format == "csv" or column is not None or _is_exported(lines, suffix),
        top=Top() if is_told else None,
    )
    layout = add_grid(grid, column, harvest)
    for block in blocks(text, start=end):
        harvest.add_lines(block)
    return layout


def _cut_for(lines: Sequence[str], format: str | None, column: str | None) -> Cut:
    if format is not None:
        return cut_for_format(format, lines)
    if column is not None:
        return cut_into_columns(lines)
    cut = choose_cut(lines)
    if cut is None:
        example = max(lines, key=lambda line: " " in line)[:40]
        fix = f"`column` picks a word, {_CHOICES}"
        raise WordGraphError(f"cannot tell what {example!r} holds; {fix}")
    return cut


def _is_exported(lines: Sequence[str], suffix: str) -> bool:
    """Whether a program saved the lines as a table, though they may have only one column."""
    return suffix in (".csv", ".tsv") or bool(re.fullmatch(r'"\w+"', lines[0]))


def _rows(cut: Cut, text: str) -> Iterator[Row]:
    return map(tidy, cut.rows(lines_of(text)))


def _say_what_the_cut_leaves(cut: Cut, lines: Sequence[str], text: str, harvest: Harvest) -> None:
    """Say so where the lines hold words that were left out, or taken, by a guess."""
    rows = list(cut.rows(lines)) if cut.format != "csv" else []
    if cut.format == "text":
        harvest.say("every word of each line was taken", _CHOICES)
    elif cut.where == cuts.FIRST_WORDS.where or (cut.format == "definitions" and _are_groups(rows)):
        harvest.say("only the first word of each line was taken", _CHOICES)
    elif labels := [row[0][:40] for row in rows if len(row) == 1 and _is_word_and_more(row[0])]:
        fix = "`format='definitions'` takes the first word"
        harvest.say(f"left out as no entries: {listing(labels)}", fix)
    if cut.format != "csv" and _has_sublists(text):
        harvest.say("indented lines were taken as entries too", "if they are meanings, remove them")


def _are_groups(rows: Sequence[Row]) -> bool:
    """Whether the entries may follow the first word, as in "Animals: cat, dog" or "pet: cat"."""
    first_words_repeat = 2 * len({row[0] for row in rows}) <= len(rows)
    several_words = r"\w+((, ?| -+> | → )\D\w*)+"
    return first_words_repeat or most(re.fullmatch(several_words, row[-1]) for row in rows)


def _is_word_and_more(line: str) -> bool:
    """Such as "Page 2" and "Source: the web", which could be a word with its number or meaning."""
    match = re.fullmatch(r"(\w+)(: .+| \d+)", line)
    return match is not None and bool(word_in(match[1]))


def _has_sublists(text: str) -> bool:
    """Whether indented lines follow an entry in several places near the start."""
    return len(re.findall(r"(?m)^[^\s#].*[^:\n]\n  +[^\s\d]", text[:4000])) > 1
