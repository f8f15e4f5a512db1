"""Which format a text is in. Where the evidence is split, it asks instead of guessing."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, get_args

from ...errors import WordGraphError
from ..spelling import normalize
from .columns import COLUMN_NAMES, WORD_NAMES, is_sorted, one_length
from .entries import holds_word, unwrap
from .lines import sample
from .numbers import as_number
from .plain import COUNT_AFTER, COUNT_BEFORE, KNUTH_LINE, has_definition_mark, tokens
from .tables import find_delimiter

Format = Literal["lines", "text", "counts", "definitions", "csv", "json", "knuth", "hunspell"]
FORMATS: tuple[Format, ...] = get_args(Format)

_MOST = 0.9


def detect(text: str, suffix: str, has_columns: bool) -> tuple[str, str | None]:
    """The format, and the first line where that is a title or a header."""
    start = text[:4000].lstrip()
    if re.match(r"""\[\s*(["'\[{\]\d]|$)|\{""", start) or suffix == ".json":
        return "json", None
    if re.match(r"<[?!a-zA-Z]", start):
        raise WordGraphError("this is HTML or XML; save the words as plain text or CSV")
    if has_columns:
        return "csv", None
    lines = [line.strip() for line in sample(text)]
    if not lines:
        return "lines", None
    if lines[0].isdecimal() and (suffix == ".dic" or any("/" in line for line in lines)):
        return "hunspell", None
    if _is_knuth(lines):
        return "knuth", None
    titled = _is_title(lines[0], lines[1:], suffix)
    body = lines[1:] if titled else lines
    if find_delimiter(sample(text)) and not _has_stray_commas(body):
        return "csv", None
    return _format_of(body), lines[0] if titled else None


def _share(lines: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(1 for line in lines if test(line)) / max(len(lines), 1)


def _is_knuth(lines: list[str]) -> bool:
    entries = [line for line in lines if not line.startswith("*")]
    classed = any(re.match(r".{5}[*+]", line) for line in entries)
    return classed and _share(entries, KNUTH_LINE.match) >= _MOST


def _has_stray_commas(lines: list[str]) -> bool:
    """The commas in "söt: sweet, cute" and "söt 1,200" make no table, though a tab does."""
    untabbed = ["" if "\t" in line else line for line in lines]
    return max(_share(untabbed, test) for test in (has_definition_mark, _has_one_count)) >= _MOST


def _is_title(first: str, rest: list[str], suffix: str) -> bool:
    if not rest:
        return False
    if re.fullmatch(r"[-=_*~]{3,}", rest[0]) or re.fullmatch(r"\[.*\]|.*:", first):
        return True
    parts = re.findall(r"\w+", normalize(first))
    stands_out = first != first.lower() and _share(rest, lambda x: x[:1].islower()) >= _MOST
    stands_out |= first != first.upper() and _share(rest, str.isupper) >= _MOST
    if len(parts) != 1:
        return stands_out or (len(parts) > 1 and set(parts) <= COLUMN_NAMES)
    # "ord" and "word" are words too, so they are headers only when something sets them apart.
    return parts[0] in WORD_NAMES and (
        stands_out
        or suffix in (".csv", ".tsv")
        or (len(rest) > 1 and one_length(rest) and not one_length([first, *rest]))
        or (len(rest) > 4 and is_sorted(rest) and not is_sorted([first, rest[0]]))
    )


def _format_of(lines: list[str]) -> str:
    """The format of lines that are no table."""
    several = [line for line in lines if len(tokens(unwrap(line))) > 1]
    if not several:
        return "lines"
    if _share(several, _has_one_count) >= _MOST:
        return "counts"
    if _share(several, has_definition_mark) >= _MOST:
        return "definitions"
    rows = [row for line in lines if (row := tokens(line))]
    every = [token for row in rows for token in row]
    words = [token for token in every if holds_word(token)]
    if len(words) >= _MOST * len(every) and one_length(words):
        return "text"
    if 3 * len(several) <= len(lines):
        return "lines"  # the few phrases are skipped, and counted
    numeric = _share(several, lambda line: any(as_number(t) is not None for t in tokens(line)))
    if numeric >= _MOST and len({len(row) for row in rows}) == 1:
        return "csv"  # columns with spaces between
    if _are_definitions(rows):
        return "definitions"
    if len(words) >= 0.8 * len(every) and _are_listed(words, rows):
        return "text"
    raise WordGraphError(
        f"cannot tell what a line like {several[0][:40]!r} holds; use `format='text'` (all words),"
        " `format='definitions'` (the first word) or `format='lines'` (skip such lines)"
    )


def _has_one_count(line: str) -> bool:
    before, after = COUNT_BEFORE.match(line), COUNT_AFTER.match(line)
    entry = before[3] if before else after[1] if after else None
    return entry is not None and not re.search(r"[\s,;|]", entry)


def _are_definitions(rows: list[list[str]]) -> bool:
    """Different first words, and after them prose: small words that keep coming back."""
    heads = [row[0] for row in rows]
    rest = [token for row in rows for token in row[1:]]
    if len(rows) < 2 or _share(heads, holds_word) < 0.8 or len(set(heads)) < _MOST * len(heads):
        return False
    if _share(heads, str.isupper) >= _MOST and _share(rest, str.isupper) < 0.5:
        return True
    [(_, repeats)] = Counter(rest).most_common(1)
    return repeats >= max(3, len(rows) / 10)


def _are_listed(words: list[str], rows: list[list[str]]) -> bool:
    """Whether lines of several words are just a list, wrapped."""
    if len(rows) == 1 or is_sorted(words):
        return True
    widths = {len(row) for row in rows[:-1]}
    [(_, repeats)] = Counter(words).most_common(1)
    even = len(widths) == 1 and len(rows) > 2 and len(rows[-1]) <= max(widths)
    return repeats <= 2 and min(widths) > 2 and (even or len(words) >= 30)
