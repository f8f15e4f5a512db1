"""A text's lines, the decoration that comes off them, and the words and numbers in them."""

import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ... import progress
from ...errors import WordGraphError
from ..spelling import is_word, normalize

MAX_LINE = 2**24
NUMBER = r"-?\d[\d.,]{0,30}(?:[eE][-+]?\d{1,3})?%?"
MISSING = {"NA", "N/A", "n/a", "#N/A", "NaN", "null", "NULL", "None", "-", "–", "?"}
GROUPED = {",": r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", ".": r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?"}
_BLOCK = 2**18
_COMMENTS = ("#", "//", "% ", "; ", ";; ", "```")
_FRONT_MATTER = r"(?s)\s*(---|\+\+\+)\n[\w-]+ ?[:=].{0,9999}?\n(\1|\.\.\.)\n|sep=.\n"
_LONG_COMMENT = r"(?ms)^ *(/\*|<!--)(?:(?!/\*|<!--).){0,9999}?(\*/|-->)"
_BULLET = r"(?:[-*+>–—·]|\[(?:[ xX]|\d+)\]|\d+\.|\(?(?:\d+|[a-z])\))\s+|[•◦▪‣●→✓☐☑]\s*"
_DRESS = rf"^(?:{_BULLET})*(?:\[\[(\w+)]]|\[(\w+)]\(\S+\))?"  # bullets, and a link around the word
_QUOTES = {'""', "''", "“”", "””", "„“", "‘’", "«»", "``", "**", "__"}
_MARK = r"\s+[-–=|:]+>?\s+|\s*[—→\t]\s*|[:=]\s+|\s+(?=[(\[/])|(?<=[*_`])\s+"
_ENTRY_FIRST = rf"([^\s,;:=|—→]+)(?:({_MARK})|([:=|])|([\s,;]+))(.+)"
_COUNT = rf"\(?{NUMBER}( \d{{3}})*\)?"
_COUNT_FIRST = rf"({NUMBER})(?<![.,])(?:\s*[-–:])?\s+(\S+)"


class Line(NamedTuple):
    text: str
    entry: str
    kind: str  # bare, count, count first, phrase, tight (cold:icy), or a mark such as - and (
    rest: str

    def cells(self) -> list[str]:
        return [cell for cell in re.split(r"[\s,;]+", self.text) if cell.strip("-–—=:")]


def split(line: str) -> Line:
    """What comes first on a line, what follows, and how the two are kept apart."""
    if line.isalpha():
        return Line(line, line, "bare", "")
    text = _undress(line)
    if text[:1].isdigit() and (match := re.fullmatch(_COUNT_FIRST, text)):
        return Line(text, match[2], "count first", match[1])
    match = re.fullmatch(_ENTRY_FIRST, text)
    entry, mark, tight, gap, rest = match.groups("") if match else (text, "", "", "", "")
    if not gap.strip() and (rest in MISSING or re.fullmatch(_COUNT, rest)):
        return Line(text, entry, "count", rest.strip("()"))
    kind = "phrase" if gap else "tight" if tight else mark.strip(" ") or "("
    return Line(text, entry, kind if rest else "bare", rest)


def _undress(text: str) -> str:
    text = text.strip().rstrip(",; \t").replace(":**", "**:")
    return text if text[:2].isalpha() or text[:1] == '"' else re.sub(_DRESS, r"\1\2", text)


def unwrap(entry: str) -> str:
    """The entry without the bullet, number, quotes, emphasis and comma around it."""
    entry = _undress(entry)
    while entry[:1] + entry[-1:] in _QUOTES and len(entry) < 999:
        entry = entry[1:-1].strip()
    return entry


def word_in(entry: str) -> str:
    """The word that an entry holds, or "" if it holds none."""
    return word if is_word(word := normalize(entry if entry.isalpha() else unwrap(entry))) else ""


def as_number(text: str, thousands: str = ",") -> float | None:
    """The value of 1234, 1 234, 12.5, 12,5 or 1,234 (by `thousands`), or None for no number."""
    if not text.isdecimal() and not re.fullmatch(NUMBER, text := "".join(text.split())):
        return None
    for sign in "" if text.isdecimal() else ",.":  # with a second sign, there is no doubt
        if re.fullmatch(GROUPED[sign], text) and (sign in thousands or not text[:-4].isdecimal()):
            text = text.replace(sign, "")
    text = text.replace(",", ".").rstrip("%")
    return value if text.count(".") < 2 and math.isfinite(value := float(text)) else None


def without_long_comments(text: str) -> str:
    text = text[front.end() :] if (front := re.match(_FRONT_MATTER, text)) else text
    return re.sub(_LONG_COMMENT, "", text) if "*" in text or "<" in text else text


def blocks(text: str) -> Iterator[str]:
    """The text in pieces of whole lines. Pieces keep a huge list from being split all at once."""
    start = 0
    while start < len(text):
        progress.report("Reading the list", start, len(text))
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        if end - start > MAX_LINE + _BLOCK:
            raise WordGraphError(f"a line is over the limit of {MAX_LINE:,} characters; split it")
        yield text[start:end]
        start = end


def content(block: str) -> list[str]:
    """The lines that say something. Tabs stay, since a table's first cell may be empty."""
    if not any(sign in block for sign in (*" \t#/|=`", "---")):
        return block.split()
    lines = [line.strip(" ") for line in block.split("\n") if line.strip("-=+|: \t")]
    lines = [line for line in lines if not line.lstrip().startswith(_COMMENTS)]
    if "#" in block or "//" in block:  # a comment at the end, unless it is inside quotes
        cut = ((line, re.split(r"\s(?:#|//)", line)[0]) for line in lines)
        lines = [line if start.count('"') % 2 else start for line, start in cut]
    return [re.sub(r"^\|(.*)\|$", r"\1", line) for line in lines] if "|" in block else lines


def all_content(text: str) -> Iterator[str]:
    return chain.from_iterable(map(content, blocks(text)))


def sample(text: str) -> list[str]:
    """The first lines and some from the middle, cut to a length that is quick to study."""
    lines = list(islice(all_content(text), 500))
    if len(lines) == 500 and len(text) > 2 * _BLOCK:
        middle = content(text[len(text) // 2 : len(text) // 2 + _BLOCK // 8])[1:-1][:500]
        lines += middle if set(lines).isdisjoint(middle) else []
    return [line[:4000] for line in lines]
