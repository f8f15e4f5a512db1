"""From a table to a list: its words, how common they are, and the report on what was guessed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from ...errors import WordGraphError
from ...files import StrPath, display_name
from . import Reading
from .asking import no_words, notes_on_top, question
from .cells import (
    MISSING,
    RULE,
    SAMPLE,
    Row,
    cell_at,
    filled,
    most,
    value_of,
    without_remark,
    word_in,
)
from .columns import chosen_column, entries_in
from .cutting import TYPED_FORMATS
from .entries import MAX_WORDS, Harvest, has_dotted_capital_i
from .lines import COMMENT_SIGNS, lines_of
from .numbers import Numbers, number_column, numbers_in
from .opening import File, opened, table_in
from .report import Guess, Preview, Report, listing, shown
from .table import Table

_ROWS_SHOWN = 5


def read_list(source: StrPath, reading: Reading) -> tuple[Harvest, Report]:
    """The words in a file, and how they were found."""
    with opened(source, reading) as file:
        table = table_in(file, reading)
        harvest, report = _read(file, table, reading)
        if reading.skip_names and not harvest.read:  # if all entries have capitals, none is a name
            table = table_in(file, reading)
            harvest, report = _read(file, table, reading._replace(skip_names=False))
        if not harvest.read:
            raise no_words(table, reading)
    return harvest, report


def _read(file: File, table: Table, reading: Reading) -> tuple[Harvest, Report]:
    words = chosen_column(table, reading)
    rated_by = number_column(table, words, reading.frequency_column)
    table.guesses += notes_on_top(table, words, any_text=reading.spelling.verbatim)
    if table.separator and words != 0:  # in the column of words, "#hen" is skipped as no word
        table.body = _unless_struck_out(table.body, table, reading)
    entries, cells = _cells_in(table, words, rated_by)
    entries = entries_in(entries, table, reading)
    numbers = numbers_in(cells, table, words, rated_by)
    if _may_end_in_sum(entries, cells):
        doubt = f"the last entry, {entries[-1]!r}, may be the sum of the others"
        raise question(table, doubt, "remove it", "move it up if it is a word")

    harvest = Harvest(reading.length, reading.skip_names, reading.spelling)
    harvest.is_turkish = bool(table.more_lines) and has_dotted_capital_i(file.text)
    harvest.skip(table.left_out)
    harvest.add(entries, numbers.values, numbers.meaning == "counts")
    for block in table.more_lines:
        if not harvest.add_if_all_letters(block):
            lines = [line for line in lines_of(block) if line != RULE]
            harvest.add(entries_in(lines, table, reading))
    harvest.finish()

    name = display_name(file.source)
    harvest.question = numbers.question and f"{name}: {numbers.question}"
    guesses = [*table.guesses, *_notes_on_entries(table, entries[:SAMPLE], harvest, reading)]
    last_title = filled(table.titles[-1]) if table.titles else []
    if not harvest.commonness:
        rated_by = None
    elif rated_by is not None and cell_at(table.header, rated_by):
        harvest.number_column = table.labels[rated_by]
    return harvest, Report(
        encoding=file.encoding.replace("ascii", "utf-8"),
        gzipped=file.gzipped,
        format=table.format,
        header=", ".join(table.header or last_title) or None,
        column=table.key or _column_name(table, words),
        commonness_from=None if rated_by is None else _rating_name(table, rated_by, numbers),
        skipped=harvest.skipped,
        skipped_examples=tuple(harvest.examples),
        guesses=tuple(f"{name}: {reading.advised(*guess)}" for guess in guesses),
        sheet=table.sheet,
        preview=_preview(table, words, rated_by),
    )


def _unless_struck_out(rows: Iterable[Row], table: Table, reading: Reading) -> Iterator[Row]:
    """Ask about a row such as "#3,hen", unless that is how most of them begin."""
    are_numbered = most(row[0].startswith("#") for row in table.sample)
    is_settled = are_numbered or reading.format == "csv" or reading.spelling.verbatim
    for row in rows:
        if not is_settled and row and row[0].startswith(COMMENT_SIGNS) and row[0] not in MISSING:
            doubt = f"{shown(row)!r} may be a comment"
            raise question(table, doubt, "remove it", "keep it with `format='csv'`")
        yield row


def _cells_in(table: Table, words: int | None, numbers: int | None) -> tuple[list[str], list[str]]:
    """The entries, and the cells with their numbers. Rows that are no entries are left out."""
    entries: list[str] = []
    cells = []
    repeated_header = table.header if len(filled(table.header)) > 1 else None
    for row in table.body:
        if words is None:
            entries += [cell for cell in row if cell != RULE]
        elif words >= len(row) or row == repeated_header:
            table.left_out += [shown(row)] if any(row) and row != [RULE] else []
        elif row[words] not in ("", RULE):
            entries.append(row[words])
            if numbers is not None:
                cells.append(cell_at(row, numbers))
        if len(entries) > MAX_WORDS:
            raise WordGraphError(f"over the limit of {MAX_WORDS:,} entries; use a part")
    return entries, cells


def _may_end_in_sum(entries: list[str], cells: list[str]) -> bool:
    """Whether the last entry is Total or the like, and has the greatest number."""
    if len(cells) < 3 or word_in(entries[-1]) not in ("total", "totalt", "sum", "summa"):
        return False
    for point in ".,":
        *others, last = (value_of(cell.strip(), point) or 0 for cell in cells)
        if last > max(others):
            return True
    return False


def _notes_on_entries(
    table: Table, first: Sequence[str], harvest: Harvest, reading: Reading
) -> Iterator[Guess]:
    """Signs that the file was misread, among its `first` entries and in what came of them all."""
    if harvest.skipped >= 2 * harvest.read > 0 and not reading.skip_names:
        total = harvest.read + harvest.skipped
        what = f"only {harvest.read:,} of {total:,} entries could be read as words"
        fix = "a word is letters only, unless you give `verbatim`"
        yield Guess(f"{what}, and the others are like {harvest.examples[0]!r}", fix)
    if reading.spelling.verbatim:
        return
    if reading.format is None and table.format in TYPED_FORMATS:
        yield from _notes_on_typed_lines(table)
    mixed = [entry for entry in first if _has_inner_capital(entry) and word_in(entry)]
    if len(mixed) > len(first) / 5:
        what = f"capitals inside words were made small, as in {mixed[0][:40]!r}"
        yield Guess(what, "`verbatim` keeps them")
    if harvest.is_turkish and not most(map(str.isupper, filter(None, first))):
        what = "the list has İ, so I was read as the capital of ı"
        yield Guess(what, "if it is not Turkish, write İ as I")


def _notes_on_typed_lines(table: Table) -> Iterator[Guess]:
    whole = (without_remark(row[0]) for row in table.sample if len(row) == 1)
    if labels := [line for line in whole if re.match(r"\W*[^\W\d]+(: |[,;=|]\s*\w|\s+\d)", line)]:
        fix = "`format='definitions'` takes the first word"
        yield Guess(f"left out as no entries: {listing(labels)}", fix)
    if table.format == "definitions" and table.sample:
        have_groups = most(re.fullmatch(r"\w+((, ?| -+> | → )\D\w*)+", r[-1]) for r in table.sample)
        if have_groups or 2 * len(set(table.columns[0])) <= len(table.sample):
            yield Guess("only the first word of each line was taken", "`format='text'` takes all")


def _has_inner_capital(cell: str) -> bool:
    """As in kIt, which is the mark of a transcription."""
    return not cell.islower() and any(a.islower() and b.isupper() for a, b in pairwise(cell))


def _column_name(table: Table, place: int | None) -> str | None:
    if table.is_exact or table.format in TYPED_FORMATS:
        return None
    return "all" if place is None else cell_at(table.labels, place)


def _rating_name(table: Table, place: int, numbers: Numbers) -> str:
    if _column_name(table, place) is None and not table.header:
        return table.rating or f"the {numbers.meaning}"
    as_ranks = ", as ranks" if numbers.meaning == "ranks" else ""
    return f"the column {table.labels[place]}{as_ranks}"


def _preview(table: Table, words: int | None, numbers: int | None) -> Preview | None:
    """The titles, the header and a few rows below those."""
    if table.is_exact and table.cut is None:
        return None
    top = [*table.titles, *filter(None, [table.header])]
    return Preview(
        table.cut,
        rows=tuple(tuple(map(str, row)) for row in [*top, *islice(table.sample, _ROWS_SHOWN)]),
        title_rows=tuple(range(len(table.titles))),
        header_row=len(table.titles) if table.header else None,
        word_columns=tuple(range(len(table.labels))) if words is None else (words,),
        number_column=numbers,
    )
