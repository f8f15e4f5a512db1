"""From a text to the lines that say something: comments and Markdown's frames come off."""

import re
from collections.abc import Iterator
from itertools import islice

from ... import progress
from ...errors import WordGraphError
from .cells import RULE, most, nearly_all

MAX_LINE = 2**24

_BLOCK = 2**18
_SAMPLE_LINES = 500
_SAMPLE_WIDTH = 4000
_COMMENT = r"#(?![,;\t]\w)|//|% |;;? |```"  # but "#,Word" is a header
_FRONT_MATTER = r"(?s)\s*(---|\+\+\+)\n[\w-]+ ?[:=].{0,9999}?\n(\1|\.\.\.)\n|sep=.\n"
_LONG_COMMENT = r"(?ms)^ *(/\*|<!--)(?:(?!/\*|<!--).){0,9999}?(\*/|-->)"
_DOUBTFUL_BULLET = r"""(?mx) ^[ ]* (
      ( [-*+–] | \d+[.)] | ([a-zA-Z]|[ivx]+)\.[ \t]+ ) (?=[^\W\d_])  # -cold, 1.cold, a. cold
    | \d+ ([ ]?[-–:])? [ ]+ (?=\w+ ((:|[ ][-–—=]) [ ]+ | \t) \D)     # 1 cold - icy
    | [o§] \t (?=[^\W\d_])                                           # Word's inner bullets
)"""


def without_long_comments(text: str) -> str:
    """The text without its front matter, and without comments that span several lines."""
    if front_matter := re.match(_FRONT_MATTER, text):
        text = text[front_matter.end() :]
    if "*" in text or "<" in text:  # much quicker than the pattern
        text = re.sub(_LONG_COMMENT, "", text)
    return text


def with_plain_lines(text: str) -> str:
    """The text with a line for each record, and without the bullets that only a whole list shows.

    Alone, "-ing" is a suffix. Where nearly every line begins so, the dash is a bullet.
    """
    lines = sample(text)
    if len(lines) == 1 and _has_cards(lines[0]):
        return text.replace(";", "\n")
    if nearly_all(re.match(_DOUBTFUL_BULLET, line) for line in lines):
        return re.sub(_DOUBTFUL_BULLET, "", text)
    return text


def _has_cards(line: str) -> bool:
    """Flash-card programs can end each card with a semicolon: "cold,icy;warm,tepid;"."""
    cards = line.rstrip(";").split(";")
    return len(cards) > 2 and most(re.search(r"\t|,| - ", card) for card in cards)


def blocks(text: str, start: int = 0) -> Iterator[str]:
    """The text in pieces of whole lines, so that a huge list is never split all at once."""
    while start < len(text):
        progress.report("Reading the list", start, len(text))
        line_end = text.find("\n", start + _BLOCK)
        end = len(text) if line_end == -1 else line_end + 1
        if end - start > MAX_LINE + _BLOCK:
            raise WordGraphError(f"a line is over the limit of {MAX_LINE:,} characters; split it")
        yield text[start:end]
        start = end


def end_of_lines(text: str, count: int) -> int:
    """Where the first `count` lines end."""
    ends = [match.end() for match in islice(re.finditer("\n", text), count)]
    return ends[-1] if len(ends) == count else len(text)


def lines_of(text: str) -> Iterator[str]:
    """The lines that are no comments. A blank line is "", and a drawn one is RULE."""
    for block in blocks(text):
        lines = block.removesuffix("\n").split("\n")
        if _may_be_untidy(block):
            yield from (_tidied(line) for line in lines if not _is_comment(line))
        else:
            yield from lines


def _is_comment(line: str) -> bool:
    return not line[:1].isalpha() and bool(re.match(_COMMENT, line.lstrip()))


def _may_be_untidy(block: str) -> bool:
    """Whether a line begins with a sign, ends with a space, or may have a comment. Few do."""
    lines = f"\n{block}\n"
    has_mark = any(mark in lines for mark in ("#", "//", " \n"))
    return has_mark or bool(re.search(r'\n(?!"?[^\W_]|\n|\Z)', lines))


def _tidied(line: str) -> str:
    """Tabs stay, since a row's first cell may be empty."""
    if not line.strip('-=+_*~|:,;" \t') and line.count('"') % 2 == 0:
        return RULE if re.search(r"[-=_*~]{3}|\|[ :]*-", line) else ""
    if "#" in line or "//" in line:
        before_comment = re.split(r"\s(?:#(?!N/A)|//)", line)[0]
        is_inside_quotes = before_comment.count('"') % 2 == 1
        if not is_inside_quotes:
            line = before_comment
    line = line.strip(" ")
    is_framed = line.startswith("|") and line.endswith("|")
    return line[1:-1] if is_framed else line


def sample(text: str) -> list[str]:
    """Filled lines from the start, and from the middle of a long text, to tell its format by."""
    lines = _first_filled(text)
    if len(lines) == _SAMPLE_LINES and len(text) > 2 * _BLOCK:
        middle = len(text) // 2
        lines += _first_filled(text[middle : middle + _BLOCK // 8])[1:-1]
    return lines


def _first_filled(text: str) -> list[str]:
    filled = (line[:_SAMPLE_WIDTH] for line in lines_of(text) if line not in ("", RULE))
    return list(islice(filled, _SAMPLE_LINES))
