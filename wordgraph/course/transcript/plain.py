"""Output as a person reads it: without colour codes, escapes and the names of Python's types."""

import re

_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_TYPE_NAME = re.compile(r"\b(?:deque|[A-Z]\w\w+)\((?!\d)([^()\n]+)\)")  # Node(söt)
_BYTES_PREFIX = re.compile(r"\bb(?='[^'\s]+')")  # b'sur'
_BYTE_ESCAPES = re.compile(r"(?:\\x[89a-f][0-9a-f])+")
_JSON_ESCAPE = re.compile(r"\\u([0-9a-cA-C][0-9a-fA-F]{3})")


def plain_output(text: str) -> str:
    r"""The text with its words written out, and with nothing glued to them.

    >>> plain_output("\x1b[32mNode(söt)\x1b[0m -> b'sur'")
    "söt -> 'sur'"
    """
    text = _TERMINAL_CODE.sub("", text)
    text = _TYPE_NAME.sub(r"\1", text)
    return unescaped(_BYTES_PREFIX.sub("", text))


def unescaped(text: str) -> str:
    r"""The text with the letters that JSON and Python write as escapes put back.

    >>> unescaped(r"s\u00f6t s\xf6t s\xc3\xb6t")
    'söt söt söt'
    """
    text = _JSON_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return _BYTE_ESCAPES.sub(_letters_of_bytes, text)


def _letters_of_bytes(escapes: re.Match[str]) -> str:
    """Printed bytes are UTF-8, but Python's `ascii` gives each letter one escape, as in Latin-1."""
    data = bytes.fromhex(escapes[0].replace("\\x", ""))
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")
