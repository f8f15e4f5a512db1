"""Cutting output into pieces, and a piece into words.

A piece is a line, or a part of one: a prompt, a label or a sentence. Input that is piped in is not
echoed, so a program's prompts and the beginning of its answer often share a line.
"""

import re
import unicodedata

_AFTER_LABEL = r"(?<=[:?])(?![:?]| [^\W\d]+\))"  # but not within "(förälder: söt)"
_BEFORE_KEY = r""",\s(?=["']\w+["']:)"""  # in a dictionary
_AFTER_SENTENCE = r"(?<=[^\W\d][.!])\s"
_BOUNDARY = re.compile(f"{_AFTER_LABEL}|{_BEFORE_KEY}|{_AFTER_SENTENCE}")

_ARROW_SIGNS = r"\u2190-\u21ff\u2794-\u27ff\u2b05-\u2b07\u25b6\u25ba»"
ARROW = re.compile(rf"[-=]>|<[-=]|>>|[{_ARROW_SIGNS}]")

_DASHES_AND_QUOTES = r"\u2013-\u2026«"
_BOXES_AND_SYMBOLS = r"\u2500-\u27bf\ufe0f\U0001f300-\U0001faff"
_PUNCTUATION = r""",;:.!?'"()\[\]{}<>|=*#~/+-"""
_IN_WORD = rf"[^\s{_ARROW_SIGNS}{_DASHES_AND_QUOTES}{_BOXES_AND_SYMBOLS}{_PUNCTUATION}]"
_TOKEN = re.compile(rf"{_IN_WORD}+(?:(?<!\d)['.]{_IN_WORD}+)*")


def cut(text: str) -> list[str]:
    r"""The pieces of a text. A blank line gives an empty piece.

    >>> cut("Startord: Slutord: Klart! söt\n\nsåt")
    ['Startord:', 'Slutord:', 'Klart!', 'söt', '', 'såt']
    """
    pieces = []
    for line in unicodedata.normalize("NFC", text).splitlines():
        parts = [part.strip() for part in _BOUNDARY.split(line)]
        pieces += [part for part in parts if part] or [""]
    return pieces


def is_label(piece: str) -> bool:
    """Whether a piece is a prompt or a heading, which only leads up to what follows."""
    return piece.endswith((":", "?"))


def find_words(piece: str) -> list[re.Match[str]]:
    """Where a piece's words are. A misspelt one, such as s3t, is kept whole. A number is none."""
    return [token for token in _TOKEN.finditer(piece) if any(map(str.isalpha, token[0]))]


def words_in(piece: str) -> list[str]:
    """The words of a piece.

    >>> words_in("2. ['söt', 's3t'] isn't in bfs.py")
    ['söt', 's3t', "isn't", 'in', 'bfs.py']
    """
    return [word[0] for word in find_words(piece)]
