"""Tells the few formats that have a parser of their own from lists in lines."""

import re
from collections.abc import Sequence

from ....errors import WordGraphError
from ..cells import nearly_all
from ..lines import lines_of, sample_of

_START = 4000
_MARKUP = r"<[?!a-zA-Z]"
_JSON = r"""(?x) \{ | \[ (?! ([ ]|\d+)\][ ] | \[\w+\]\]\n )  # not "[ ] a", "[1] a" or "[[a]]"
    \s* ["'\[{\]\d/]"""
_ARRAY = r"""(?m)^(export default|[\w$. :\[\]]{1,80}=[\w. ]{0,20})\s*[\[({]+\s*["']"""
_STEM_WITH_FLAGS = r"\w+/(?![a-zåäö]+$)\S"  # hen/MS, but not km/h
_KNUTHS_LINE = r"[a-z]{5}([*+ ][\d,]*)?"


def own_format(text: str, suffix: str, verbatim: bool) -> str | None:
    """The format, if it is "json", "source", "hunspell" or "knuth".

    A verbatim entry may begin with any sign, as "{t" does in SAMPA. So in such a list a bracket at
    the start means nothing, unless one closes the text as well.
    """
    start = text[:_START].lstrip()
    brackets_count = not verbatim or start[:1] + text[-_START:].rstrip()[-1:] in ("[]", "{}", "<>")
    if brackets_count and re.match(_MARKUP, start):
        raise WordGraphError("this is HTML or XML; save the words as plain text or CSV")
    if suffix == ".json" or (brackets_count and re.match(_JSON, start)):
        return "json"
    if suffix in (".js", ".mjs", ".ts", ".py") or re.search(_ARRAY, start):
        return "source"
    lines = [line.strip() for line in sample_of(lines_of(text))]
    if lines and _is_hunspell(lines, suffix):
        return "hunspell"
    return "knuth" if _is_knuth(lines) else None


def _is_hunspell(lines: Sequence[str], suffix: str) -> bool:
    """It takes two of three signs: the file's name, a count on the first line, and flags."""
    flagged = [line for line in lines if re.match(_STEM_WITH_FLAGS, line)]
    signs = [suffix == ".dic", lines[0].isdecimal(), len(flagged) > len(lines) / 4]
    return signs.count(True) >= 2


def _is_knuth(lines: Sequence[str]) -> bool:
    """Nearly all lines but the comments have his form, and some have a class."""
    entries = [line for line in lines if not line.startswith("*")]
    has_classes = any(line[5:6] in ("*", "+") for line in entries)
    return has_classes and nearly_all(re.fullmatch(_KNUTHS_LINE, line) for line in entries)
