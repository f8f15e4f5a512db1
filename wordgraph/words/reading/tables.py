"""Tables: which column holds the words, and which says how common they are."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, islice, zip_longest

from ...errors import WordGraphError
from ..spelling import alphabetical, normalize
from .entries import Parsed, as_number, batched, holds_word, unwrap
from .lines import all_content, sample
from .plain import is_numbering

Row = Sequence[str]

WORD_NAMES = {
    *("word", "words", "wordlist", "lemma", "headword", "term", "token", "entry"),
    *("ord", "ordlista", "uppslagsord", "grundform", "wort", "wörter", "mot", "palabra"),
}
_COUNT_NAMES = {"count", "counts", "freq", "frequency", "occurrences", "antal", "frekvens", "zipf"}
_RANK_NAMES = {"rank", "level", "rang", "nivå"}  # here a small number is a common word
_OTHER_NAMES = {
    *("id", "nr", "no", "index", "length", "längd", "score", "pos", "ordklass", "definition"),
    *("meaning", "translation", "betydelse", "översättning"),
    *("english", "swedish", "svenska", "engelska"),
}
COLUMN_NAMES = WORD_NAMES | _COUNT_NAMES | _RANK_NAMES | _OTHER_NAMES

_SAMPLE_ROWS = 1000


def one_length(entries: Sequence[str]) -> bool:
    return len({len(normalize(unwrap(entry))) for entry in entries}) == 1


def is_sorted(entries: Sequence[str]) -> bool:
    words = [normalize(unwrap(entry)) for entry in entries]
    return words in (sorted(words), alphabetical(words))


def find_delimiter(lines: list[str]) -> str | None:
    """The sign that splits nearly every line after the title, the most evenly."""
    evenness = {}
    for sign in "\t;,|":
        body = list(dropwhile(lambda line: sign not in line, lines[:3])) + lines[3:]  # noqa: B023
        split = [line for line in body if sign in line]
        if len(split) * 2 > len(lines) - 2 and len(split) >= 0.9 * (len(body) - 1) and split:
            rows = list(_rows(iter(split), sign, strict=False))
            if any(len([cell for cell in row if cell.strip()]) > 1 for row in rows):
                evenness[sign] = max(Counter(map(len, rows)).values())
    return max(evenness, key=evenness.__getitem__, default=None)


def parse_csv(text: str, column: str | None) -> Parsed:
    some = sample(text)
    lines = (line for line in all_content(text) if not re.fullmatch("sep=.", line))
    if delimiter := find_delimiter(some):
        return parse_table(_rows(lines, delimiter), column, "csv")
    return parse_table((line.split() for line in lines), column, "csv")


def _rows(lines: Iterator[str], delimiter: str, strict: bool = True) -> Iterator[Row]:
    if delimiter in "\t|":  # such files seldom quote, and a stray quote must not swallow lines
        yield from (line.split(delimiter) for line in lines)
        return
    try:
        ended = (line + "\n" for line in lines)
        yield from csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=strict)
    except csv.Error as error:
        raise WordGraphError(f"the CSV is broken ({error}); check its quotes") from error


def parse_table(
    rows: Iterator[Row], column: str | None, format: str, named: bool = False
) -> Parsed:
    """The entries of a table. If it is `named`, its first row is known to be a header."""
    body = [[cell.strip() for cell in row] for row in islice(rows, _SAMPLE_ROWS)]
    title = None
    while not named and len(body) > 1 and _is_title(body, column):
        title = title or next(filter(None, body[0]), None)
        del body[0]
    has_header = bool(body) and (named or _is_header(body, column))
    header = [unwrap(cell) for cell in body.pop(0)] if has_header else []
    if not body:
        return Parsed(format, [])
    columns = _columns(body)
    columns += [[]] * (len(header) - len(columns))
    labels = [name or str(i + 1) for i, (name, _) in enumerate(zip_longest(header, columns))]
    shown = ", ".join(header) or title
    chosen = _find_column(column, labels) if column else _word_column(labels, columns, body)
    everything = chain(body, rows)
    if chosen is None:
        cells = ((cell, None) for row in everything for cell in row)
        return Parsed(format, batched(cells), shown, "all")
    counted, sign = _commonness_column(labels, columns, chosen)
    source = None if counted is None else f"the column {labels[counted]}"
    rated = _rated(everything, chosen, counted, sign)
    return Parsed(format, batched(rated), shown, labels[chosen], source)


def _rated(
    rows: Iterator[Row], words: int, numbers: int | None, sign: int
) -> Iterator[tuple[str, float | None]]:
    for row in rows:
        if words < len(row):
            number = as_number(row[numbers]) if numbers is not None and numbers < len(row) else None
            yield _without_remark(row[words]), number and sign * number


def _without_remark(cell: str) -> str:
    """A cell such as "och (förk. o.)" lists the word "och"."""
    return cell.partition(" (")[0]


def _columns(rows: Sequence[Row]) -> list[list[str]]:
    """Each column's filled cells."""
    return [[cell for cell in cells if cell] for cells in zip_longest(*rows)]


def _are_words(cells: list[str]) -> bool:
    return 2 * sum(holds_word(_without_remark(cell)) for cell in cells) > len(cells)


def _are_numbers(cells: list[str]) -> bool:
    return 2 * sum(as_number(cell) is not None for cell in cells) > len(cells)


def _is_title(rows: list[list[str]], column: str | None) -> bool:
    """A lone cell, above the header or not a word."""
    filled = [cell for cell in rows[0] if cell]
    if len(filled) > 1 or len(rows[0]) > 1 or max(map(len, rows[1:4])) < 2:
        return not filled
    return not filled or not holds_word(filled[0]) or _is_header(rows[1:], column)


def _is_header(rows: list[list[str]], column: str | None) -> bool:
    names = [normalize(unwrap(cell)) for cell in rows[0]]
    if column and not column.isdecimal() and normalize(column) in names:
        return True
    below = _columns(rows[1:])
    pairs = [(cell, cells) for cell, cells in zip(rows[0], below, strict=False) if cell and cells]
    if any(as_number(cell) is not None and _are_numbers(cells) for cell, cells in pairs):
        return False
    if any(_are_numbers(cells) for _, cells in pairs):
        return True
    known = sum(name in COLUMN_NAMES for name in names)
    if known == len(names) or (known > 1 and 3 * known > len(names)):
        return True
    if known and len(names) <= 3 and not one_length([cell for row in rows for cell in row if cell]):
        return len(set(map(len, rows))) == 1 and len(rows) > 1
    above_words = [(cell, cells) for cell, cells in pairs if _are_words(cells)]
    return bool(above_words) and all(
        (len(above_words) > 1 and not holds_word(cell))
        or (cell[0].isupper() and all(word.islower() for word in cells))
        for cell, cells in above_words
    )


def _find_column(column: str, labels: list[str]) -> int:
    names = [normalize(label) for label in labels]
    if normalize(column) in names:
        return names.index(normalize(column))
    if re.fullmatch(r"[0-9]{1,6}", column) and 1 <= int(column) <= len(labels):
        return int(column) - 1
    raise WordGraphError(f"there is no column {column!r}; give --column one of {_some(labels)}")


def _some(labels: Sequence[str]) -> str:
    return ", ".join(" ".join(label.split())[:30] for label in labels[:12])


def _word_column(labels: list[str], columns: list[list[str]], rows: Sequence[Row]) -> int | None:
    """The column of words, or None where every cell is one."""
    named = [i for i, label in enumerate(labels) if normalize(label) in WORD_NAMES]
    if len(named) == 1:
        return named[0]
    wordy = [i for i, cells in enumerate(columns) if _are_words(cells)]
    # A column of few different words holds categories: noun, verb, noun.
    varied = named or [i for i in wordy if 2 * len(set(columns[i])) > len(columns[i])] or wordy
    if len(varied) == 1:
        return varied[0]
    if not varied:
        raise WordGraphError(f"no column holds words; give --column one of {_some(labels)}")
    if not named and len(wordy) == sum(map(bool, columns)):
        cells = [cell for row in rows for cell in row if cell]
        headed = all(re.search(r"\d", label) and not label.isdecimal() for label in labels)
        by_length = (headed or len(rows) > 4) and all(one_length(columns[i]) for i in wordy)
        wrapped = len(columns) > 2 and (len(set(map(len, rows))) > 1 or len(columns) > 5)
        if len(rows) == 1 or by_length or wrapped or one_length(cells) or is_sorted(cells):
            return None
    raise WordGraphError(
        f"several columns hold words; give --column one of {_some([labels[i] for i in varied])},"
        " or take them all with --format text"
    )


def _commonness_column(
    labels: list[str], columns: list[list[str]], words: int
) -> tuple[int | None, int]:
    """The column of counts, with sign 1, or of ranks, with sign -1."""
    numeric = [i for i, cells in enumerate(columns) if _are_numbers(cells)]
    for names, sign in ((_COUNT_NAMES, 1), (_RANK_NAMES, -1)):
        fitting = [i for i in numeric if names & {*re.findall(r"[^\W_]+", normalize(labels[i]))}]
        if fitting:
            return max(fitting, key=lambda i: len(columns[i])), sign
    unnamed = [
        i
        for i in numeric
        if labels[i].isdecimal() and not (i < words and is_numbering([*map(as_number, columns[i])]))
    ]
    return (unnamed[0] if len(unnamed) == 1 else None), 1
