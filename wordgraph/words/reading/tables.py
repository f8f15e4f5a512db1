"""Tables: from delimited lines to rows, and from rows to entries and how common they are."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from ...errors import WordGraphError
from ..spelling import PART, normalize
from . import guesses as guess
from .entries import Harvest
from .guesses import WORD_NAMES, File, Lines, Row, Table
from .lines import all_content, as_number, split, unwrap, word_in

Pairs = Iterator[tuple[str, str]]  # of an entry and the text of its number


def delimiter(file: File) -> str | None:
    """The sign that splits the lines the most evenly, if they are a table."""
    signs = [x for x in "\t;,|" if file.is_split_by(x) and not file.has_prose_around(x)]
    signs = [sign for sign in signs if sign == "\t" or not file.has_mark_before(sign)]
    widths = {x: Counter(len(row) for row in _rows(file.lines, x, False) if row[1:]) for x in signs}
    return max(signs, key=lambda sign: max(widths[sign].values(), default=0), default=None)


def parse_csv(text: str, file: File, found: Harvest) -> None:
    lines, sign = all_content(text), delimiter(file)
    if sign:
        return parse_table(_rows(lines, sign), found, sign == "|" and file.has_underlined_top())
    # In an even table, "ice cream 5 12" is one odd line, and has no cell "ice".
    even = Lines([*map(split, file.lines)]).are_columns()
    width = len(file.lines[len(file.lines) // 2].split()) if even else None
    rows = (row if width in (None, len(row := line.split())) else [line] for line in lines)
    return parse_table(rows, found)


def _rows(lines: Iterable[str], sign: str, strict: bool = True) -> Iterator[Row]:
    try:
        if sign in "\t|":  # such files seldom quote, and a stray quote must not swallow lines
            yield from ([*map(unwrap, x.split(sign))] if '"' in x else x.split(sign) for x in lines)
        else:
            ended = (line + "\n" for line in lines)
            yield from csv.reader(ended, delimiter=sign, skipinitialspace=True, strict=strict)
    except csv.Error as error:
        raise WordGraphError(f"the CSV is broken ({error}); check its quotes") from error


def parse_table(rows: Iterator[Row], found: Harvest, named: bool = False) -> None:
    """Add the entries of a table. If it is `named`, its first row is known to be a header."""
    body = [cells for row in islice(rows, 1000) if any(cells := [cell.strip() for cell in row])]
    top, sure = (1, True) if named else _header_rows(body[:200], found.column)
    table = Table(body[top:], [unwrap(cell) for row in body[top - 1 : top] for cell in row])
    if not table.rows:
        return None
    labels = [x or str(i + 1) for i, (x, _) in enumerate(zip_longest(table.above, table.columns))]
    chosen = _find(found.column, labels) if found.column else _word_column(table, labels)
    if chosen != 0 and not found.column:
        taken = "every cell" if chosen is None else f"the column {labels[chosen]}"
        found.say(f"the words were taken from {taken}", "`column` picks another")
    for row in body[: top - sure]:
        if any(map(word_in, row if chosen is None else row[chosen : chosen + 1])):
            found.say(f"{', '.join(row)[:40]!r} was taken for a header", "if not, add one above it")
    found.header, rows = ", ".join(table.above), chain(table.rows, rows)
    found.column = "all" if chosen is None else labels[chosen]
    if chosen is None:
        return add_rated(((cell, "") for row in rows for cell in row), found)
    rated = _number_column(table, labels, chosen)
    found.rated_by = f"the column {labels[rated]}"
    # "och (förk. o.)" lists och. A row that is too short gives no word, and so is counted.
    full = (row if chosen < len(row) else [f"{row[0]} …"] * (chosen + 1) for row in rows if row)
    pairs = ((x[chosen].partition(" (")[0], x[rated] if 0 <= rated < len(x) else "") for x in full)
    return add_rated(pairs, found, labels[rated], leading=rated < chosen)


def _header_rows(rows: list[list[str]], column: str | None) -> tuple[int, bool]:
    """How many rows are titles and header, and whether the last of them is surely a header."""
    tables = [Table(rows[i + 1 :], row) for i, row in enumerate(rows[:5])]
    for i, table in enumerate(tables):
        names = {normalize(unwrap(cell)) for cell in table.above if not cell.isdecimal()}
        usual = table.has_usual_names() and not (i and names <= WORD_NAMES)
        usual |= bool(names & WORD_NAMES and table.has_text_above_numbers())
        if usual or (column and normalize(column) in names):
            return i + 1, True
    titles = next((i for i, row in enumerate(rows[:5]) if sum(map(bool, row)) > 1), 0)
    likely = [x.has_text_above_numbers() or x.has_odd_top() for x in tables]
    return next((i + 1 for i in (titles, 0) if rows and likely[i]), 0), False


def _find(column: str, labels: Row) -> int:
    for names in ([*map(normalize, labels)], [str(i + 1) for i in range(len(labels))]):
        if normalize(column) in names:
            return names.index(normalize(column))
    raise WordGraphError(f"there is no column {column!r}; {choices(labels)}")


def choices(labels: Iterable[str]) -> str:
    return "give `column` one of " + ", ".join(" ".join(x.split())[:30] for x in islice(labels, 12))


def _word_column(table: Table, labels: Row) -> int | None:
    """The column of words, or None where every cell is one."""
    named = [i for i, label in enumerate(labels) if normalize(label) in WORD_NAMES]
    fitting = named or [i for i in table.wordy if not table.is_about_entries(i)] or table.wordy
    if len(fitting) == 1:
        return fitting[0]
    if not fitting:
        raise WordGraphError(f"no column holds words; {choices(labels)}")
    only_words = not named and len(table.wordy) == sum(map(bool, table.columns))
    if only_words and (table.is_one_list() or table.is_too_wide() or table.is_by_length()):
        return None
    fix = f"{choices(labels[i] for i in fitting)}, or take them all with `format='text'`"
    raise WordGraphError(f"several columns hold words; {fix}")


def _number_column(table: Table, labels: Row, words: int) -> int:
    """The fullest column that is named for commonness, or the only unnamed one; -1 for none."""
    if named := [i for i in table.numeric if guess.sign_by_name(labels[i])]:
        return max(named, key=lambda i: (guess.sign_by_name(labels[i]), len(table.columns[i])))
    unnamed = [i for i in table.numeric if labels[i].isdecimal()]
    unnamed = [i for i in unnamed if i > words] or unnamed[-1:]  # an id comes before the word
    return unnamed[0] if len(unnamed) == 1 else -1


def add_rated(pairs: Pairs, found: Harvest, name: str = "", leading: bool = False) -> None:
    """Add entries with their numbers, which may have a `name` and be `leading` their lines."""
    some, sign, total = list(islice(pairs, PART)), guess.sign_by_name(name), 0.0
    texts = [text.strip() for entry, text in some[:1000] if entry.lower() not in guess.TOTALS]
    thousands = "," if found.format == "json" else guess.thousands_signs(texts)
    known = [number for text in texts if (number := as_number(text, thousands)) is not None]
    unnamed = not sign and known and not (leading and guess.count_the_lines(known))
    sign = (-1 if guess.are_ranks(known) else 1) if unnamed else sign
    kind = "ranks" if sign < 0 else "counts"
    if unnamed and len({*known}) > 1:
        found.say(f"unnamed numbers were taken as {kind}", "a header 'count' or 'rank' settles it")
    found.rated_by += ", as ranks" * (sign < 0) if found.rated_by else f"the {kind}"
    while some:
        values = {text: as_number(text, thousands) for text in {text for _, text in some}}
        entries, numbers = [entry for entry, _ in some], [values[text] for _, text in some]
        some, total = list(islice(pairs, PART)), total + sum(filter(None, numbers))
        for i, number in [(i, n) for i, n in enumerate(numbers) if n][2:][-1:] if not some else ():
            if guess.is_sum(entries[i], number, total):
                found.say(f"{entries[i]!r} was taken for a sum", "if it is a word, move it up")
                entries[i] += f" {number:.0f}"  # no word, so skipped and counted
        found.add(entries, [n and sign * n for n in numbers] if sign else None)
