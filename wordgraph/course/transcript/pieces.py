"""Cutting output into pieces, and a piece into words.

A piece is a line, or a part of one: a prompt, a label or a sentence. Input that is piped in is not
echoed, so a program's prompts and the beginning of its answer often share a line.
"""

import re
import unicodedata

_COLOR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_TYPE_NAME = re.compile(r"\b(?:deque|[A-Z]\w\w+)(?=\([^\d)])")  # as in Node(söt)
_JSON_ESCAPE = re.compile(r"\\u([0-9a-cA-C][0-9a-fA-F]{3})")

_ARROW_SIGNS = r"\u2190-\u21ff\u2794-\u27ff\u2b05-\u2b07\u25b6\u25ba»"
ARROW = re.compile(rf"(?<![-=])[-=]+>|<[-=]+|>>|[{_ARROW_SIGNS}]")
_HANGING_LINK = re.compile(rf"\n(?=[ \t]*(?:{ARROW.pattern}) *\w)|(?:(?<=[,→])|(?<=->)) ?\n")
_BOUNDARY = re.compile(r"(?<=[:?])(?![:?])|(?<=[^\W\d][.!])\s")

_SYMBOLS = r"\u2013-\u2026\u2190-\u21ff\u2500-\u27ff\u2b05-\u2b07\ufe0f\U0001f300-\U0001faff«»"
_IN_WORD = rf"""[^\s{_SYMBOLS},;:.!?'"()\[\]{{}}<>|=*#~/+-]"""
_TOKEN = re.compile(rf"{_IN_WORD}+(?:(?<!\d)['.]{_IN_WORD}+)*")


def plain(text: str) -> str:
    r"""Output as a person reads it: without colours, escapes and the names of Python's types.

    >>> plain('\x1b[32mNode(söt)\x1b[0m -> "s\\u00e5t"')
    '(söt) -> "såt"'
    """
    text = _TYPE_NAME.sub("", _COLOR.sub("", text))
    text = _JSON_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return unicodedata.normalize("NFC", text)


def cut(text: str) -> list[str]:
    r"""The pieces of a text. An arrow or a comma between two lines makes them one.

    >>> cut("Startord: Slutord: Klart! söt ->\nsåt\n\nsur")
    ['Startord:', 'Slutord:', 'Klart!', 'söt -> såt', 'sur']
    """
    lines = _HANGING_LINK.sub(" ", text).splitlines()
    return [piece for line in lines for part in _BOUNDARY.split(line) if (piece := part.strip())]


def is_label(piece: str) -> bool:
    """Whether a piece is a prompt or a heading, which only leads up to what follows."""
    return piece.endswith((":", "?"))


def words_in(piece: str) -> list[str]:
    """The words of a piece. A misspelt one, such as s3t, is kept whole. A number is none.

    >>> words_in("2. ['söt', 's3t'] isn't in bfs.py")
    ['söt', 's3t', "isn't", 'in', 'bfs.py']
    """
    return [token for token in _TOKEN.findall(piece) if any(map(str.isalpha, token))]
