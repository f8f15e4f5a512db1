"""The arrays of quoted words in JavaScript, TypeScript or Python. The program is never run."""

import re
from collections import defaultdict
from typing import NamedTuple

from ..cells import word_in
from ..headings import WORD_NAMES

_STRING = r"""\"{3}.*?\"{3}|'{3}.*?'{3}|`[^`]*`?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""
_TOKEN = rf"""(?xs)
      (?:\#|//)[^\n]* | /\*.*?(?:\*/|\Z)                # a comment, which gives no token
    | ([\w$]+) \s*:[^=\n"'{{}}]{{1,60}}(?==)            # a name, without the type after it
    | u?({_STRING}) (\.split(?=\((?!["']{{2}})))?       # a string, perhaps one that is split
    | ([\w$]+|\S)                                       # any other name or sign
"""
_QUOTES = ("'", '"', "`")
_OPENING = ("(", "[", "{")
_CLOSING = (")", "]", "}")
_BEFORE_ARRAY = ("=", ":", ",", "(", "[", "default", "return")


class _Bracket(NamedTuple):
    name: str
    is_array: bool
    """It is not one after a name, as in a call or d["key"]."""


def arrays_in(source: str) -> dict[str, list[str]]:
    """The strings in a program's arrays, by the name that each array is given.

    >>> arrays_in('const easy = ["cat", "dog"]; log("done")')
    {'easy': ['cat', 'dog']}
    """
    tokens = list(filter(None, map("".join, re.findall(_TOKEN, source))))
    arrays: dict[str, list[str]] = defaultdict(list)
    name = ""  # what the value that is being read is assigned to
    brackets = [_Bracket("array", is_array=False)]
    for before, token, after in zip(["=", *tokens], tokens, [*tokens[1:], ";"], strict=False):
        if token in _OPENING:
            brackets.append(_Bracket(name or brackets[-1].name, before in _BEFORE_ARRAY))
        elif token in _CLOSING and len(brackets) > 1:
            brackets.pop()
        elif token.endswith(".split"):
            arrays[name] = re.findall(r"[^\s,;|\"'`]+", token.removesuffix(".split"))
        elif token.startswith(_QUOTES) and after != ":":
            if brackets[-1].is_array and _is_item(before, after):
                arrays[brackets[-1].name].append(_text_of(token))
            elif before == ":" and name in WORD_NAMES:  # a record, such as {word: "cat"}
                arrays[name].append(_text_of(token))
        name = _name_after(token, before, name)
    return {name: entries for name, entries in arrays.items() if _may_be_words(name, entries)}


def _is_item(before: str, after: str) -> bool:
    """Whether a string between these tokens is a whole item. A comma may have been forgotten."""
    return before[-1] in "([{,\"'" and after[0] in ")]},\"'"


def _text_of(string: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), string[1:-1])


def _name_after(token: str, before: str, name: str) -> str:
    if token in ("=", ":"):
        return before.strip("\"'")
    return "" if token in (*_OPENING, ",", ";") else name


def _may_be_words(name: str, entries: list[str]) -> bool:
    """Python's __all__ is no list of words, and nor is an alphabet."""
    return not name.startswith("__") and any(len(word_in(entry)) > 1 for entry in entries)
