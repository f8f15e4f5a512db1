"""What a table's first rows show: its title and header, its words, and how common they are."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from ...errors import WordGraphError
from ..spelling import alphabetical, normalize
from .entries import holds_word, unwrap
from .numbers import as_number, is_numbering, is_ranking

Row = Sequence[str]

WORD_NAMES = {
    *("word", "words", "wordlist", "lemma", "headword", "term", "token", "entry"),
    *("ord", "ordlista", "uppslagsord", "grundform", "wort", "wörter", "mot", "palabra"),
}
_COUNT_NAMES = {
    *("count", "counts", "freq", "frequency", "occurrences", "zipf", "antal", "frekvens"),
    *("anzahl", "häufigkeit", "frequenz", "fréquence", "frecuencia"),
}
_RANK_NAMES = {"rank", "level", "rang", "nivå"}  # here a small number is a common word
_OTHER_NAMES = {
    *("id", "nr", "no", "index", "length", "längd", "score", "pos", "ordklass", "definition"),
    *("meaning", "translation", "betydelse", "översättning"),
    *("english", "swedish", "svenska", "engelska"),
}
COLUMN_NAMES = WORD_NAMES | _COUNT_NAMES | _RANK_NAMES | _OTHER_NAMES


def one_length(entries: Sequence[str]) -> bool:
    return len({len(normalize(unwrap(entry))) for entry in entries}) == 1


def is_sorted(entries: Sequence[str]) -> bool:
    words = [normalize(unwrap(entry)) for entry in entries]
    return words in (sorted(words), alphabetical(words))


def without_remark(cell: str) -> str:
    """A cell such as "och (förk. o.)" lists the word "och"."""
    return cell.partition(" (")[0]


def columns_of(rows: Sequence[Row]) -> list[list[str]]:
    """Each column's filled cells."""
    return [[cell for cell in cells if cell] for cells in zip_longest(*rows)]


def _are_words(cells: list[str]) -> bool:
    return 2 * sum(holds_word(without_remark(cell)) for cell in cells) > len(cells)


def _are_numbers(cells: list[str]) -> bool:
    return 2 * sum(as_number(cell) is not None for cell in cells) > len(cells)


def is_title(rows: list[list[str]], column: str | None) -> bool:
    """Whether the first row is text above the header, or a lone cell that is not a word."""
    filled = [cell for cell in rows[0] if cell]
    if not filled or max(map(len, rows[1:4])) < 2:
        return not filled
    header = next((i for i in range(len(rows[:5])) if _names_the_words(rows[i:], column)), 0)
    if header and all(as_number(cell) is None for cell in filled):
        return True
    if len(filled) > 1:
        return False
    return not holds_word(filled[0]) or (len(rows[0]) == 1 and is_header(rows[1:], column))


def _names_the_words(rows: list[list[str]], column: str | None) -> bool:
    """Whether the first row is surely a header: it has a name for the words, and more signs."""
    names = {normalize(unwrap(cell)) for cell in rows[0] if cell}
    if len(names) < 2 or not names & {*WORD_NAMES, normalize(column or "")}:
        return False
    pairs = zip(rows[0], columns_of(rows[1:]), strict=False)
    return names <= COLUMN_NAMES or any(holds_word(a) and _are_numbers(b) for a, b in pairs)


def is_header(rows: list[list[str]], column: str | None) -> bool:
    names = [normalize(unwrap(cell)) for cell in rows[0]]
    if column and not column.isdecimal() and normalize(column) in names:
        return True
    below = columns_of(rows[1:])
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


def find_column(column: str, labels: list[str]) -> int:
    names = [normalize(label) for label in labels]
    if normalize(column) in names:
        return names.index(normalize(column))
    if re.fullmatch(r"[0-9]{1,6}", column) and 1 <= int(column) <= len(labels):
        return int(column) - 1
    raise WordGraphError(f"there is no column {column!r}; give `column` one of {_some(labels)}")


def _some(labels: Sequence[str]) -> str:
    return ", ".join(" ".join(label.split())[:30] for label in labels[:12])


def word_column(labels: list[str], columns: list[list[str]], rows: Sequence[Row]) -> int | None:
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
        raise WordGraphError(f"no column holds words; give `column` one of {_some(labels)}")
    if not named and len(wordy) == sum(map(bool, columns)):
        cells = [cell for row in rows for cell in row if cell]
        headed = all(re.search(r"\d", label) and not label.isdecimal() for label in labels)
        by_length = (headed or len(rows) > 4) and all(one_length(columns[i]) for i in wordy)
        wrapped = len(columns) > 2 and (len(set(map(len, rows))) > 1 or len(columns) > 5)
        if len(rows) == 1 or by_length or wrapped or one_length(cells) or is_sorted(cells):
            return None
    raise WordGraphError(
        f"several columns hold words; give `column` one of {_some([labels[i] for i in varied])},"
        " or take them all with `format='text'`"
    )


def commonness_column(
    labels: list[str], columns: list[list[str]], words: int
) -> tuple[int | None, int]:
    """The column of counts, with sign 1, or of ranks, with sign -1."""
    numeric = [i for i, cells in enumerate(columns) if _are_numbers(cells)]
    for names, sign in ((_COUNT_NAMES, 1), (_RANK_NAMES, -1)):
        fitting = [i for i in numeric if names & {*re.findall(r"[^\W_]+", normalize(labels[i]))}]
        if fitting:
            return max(fitting, key=lambda i: len(columns[i])), sign
    unnamed = {i: [*map(as_number, columns[i])] for i in numeric if labels[i].isdecimal()}
    unnamed = {i: cells for i, cells in unnamed.items() if not (i < words and is_numbering(cells))}
    if len(unnamed) > 1:  # an id before the word, and a count after it
        unnamed = {i: cells for i, cells in unnamed.items() if i > words}
    if len(unnamed) != 1:
        return None, 1
    [(found, cells)] = unnamed.items()
    return found, -1 if is_ranking(cells) else 1
