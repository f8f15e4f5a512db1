"""JSON and JSON Lines, and the arrays of quoted words in source code, which is never run."""

import json
import re
from itertools import chain
from typing import Any

from ...errors import WordGraphError
from . import guesses as guess
from .entries import Harvest
from .lines import word_in
from .tables import add_rated, choices, parse_table

_FEW_KEYS = 10
_TEXT = r"""\"{3}.*?\"{3}|'{3}.*?'{3}|`[^`]*`?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""
_TOKEN = rf"""(?xs) (?:\#|//)[^\n]* | /\*.*?(?:\*/|\Z) | ([\w$]+) \s*:[^=\n"'{{}}]{{1,60}}(?==)
    | u?({_TEXT}) (\.split(?=\((?!["']{{2}})))? | ([\w$]+|\S)"""  # without comments and types


def parse(text: str, found: Harvest) -> None:
    data, column = _load(text) if found.format == "json" else None, found.column
    if not isinstance(data, dict | list):
        found.format, data = "source", _arrays_in(text)
        if not data:
            raise WordGraphError("there is no array of quoted words; give one, or another `format`")
        if not (names := [column] if column else guess.word_arrays(data)):
            raise WordGraphError(f"the arrays are unalike; {choices(data)}, or 'values' for all")
        if len(data) > 1 and not column:
            found.say(f"the words were taken from {', '.join(names[:12])}", f"else {choices(data)}")
        data = data if column else [entry for name in names for entry in data[name]]
    _add(_part_with_words(data, found) if isinstance(data, dict) else data, found)
    found.column = found.column or column


def _load(text: str, as_line: bool = False) -> Any:
    """The JSON's value, a list for JSON Lines, or None for an array as programs write it."""
    try:  # numbers stay text: all cells are then alike, and no endless integer is converted
        return json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        raise WordGraphError("the JSON is nested too deeply; give a flat array of words") from None
    except json.JSONDecodeError as error:
        if as_line or re.fullmatch(r"\s*[\[{][^\[\]{}:]*[\]}];?\s*", text):
            return text + " …" if as_line else None  # a broken line is no word, and is counted
        if error.msg == "Extra data" and re.fullmatch(r"\s*.+\n\s*", text[: error.pos]):
            return [_load(line, as_line=True) for line in text.split("\n") if line.strip()]
        cause = f"the JSON is broken at line {error.lineno} ({error.msg})"
        raise WordGraphError(f"{cause}; mend it, or name another `format`") from error


def _arrays_in(source: str) -> dict[str, list[str]]:
    """The strings in a program's arrays, by the name that each is given. Arguments are left out."""
    tokens = [token for groups in re.findall(_TOKEN, source) if (token := "".join(groups))]
    arrays: dict[str, list[str]] = {}
    name, inside = "", [("array", False)]  # for each open bracket: its name, and if it is an array
    for before, token, after in zip(["=", *tokens], tokens, [*tokens[1:], ";"], strict=False):
        if token in "([{":
            inside.append((name or inside[-1][0], before in (*"=:,([", "default", "return")))
        elif token in ")]}" and len(inside) > 1:
            inside.pop()
        elif token.endswith(".split"):
            arrays[name] = re.findall(r"[^\s,;|\"'`]+", token.removesuffix(".split"))
        elif token[0] in "\"'`" and after != ":":
            listed = inside[-1][1] and before[-1] in "([{,\"'" and after[0] in ")]},\"'"
            if listed or (before == ":" and name in guess.WORD_NAMES):
                entry = re.sub(r"\\u([0-9a-fA-F]{4})", lambda m: chr(int(m[1], 16)), token[1:-1])
                arrays.setdefault(inside[-1][0] if listed else name, []).append(entry)
        name = before.strip("\"'") if token in "=:" else "" if token in "([{,;" else name
    return {k: v for k, v in arrays.items() if k[:2] != "__" and any(word_in(x)[1:] for x in v)}


def _add(data: dict[str, Any] | list[Any], found: Harvest) -> None:
    """Add an object's keys, or an array of words, records or rows."""
    if isinstance(data, dict) and found.column is None:
        return add_rated(((key, _cell(x)) for key, x in data.items()), found)
    for kind in (dict, list):
        if 2 * len(items := [item for item in data if isinstance(item, kind)]) > len(data):
            found.skip([_cell(item) for item in data if not isinstance(item, kind)])
            if kind is list:
                return parse_table(([*map(_cell, item)] for item in items), found)
            keys = list(dict.fromkeys(key for item in items[:1000] for key in item))[:100]
            records = ([_cell(dict(item).get(key)) for key in keys] for item in items)
            return parse_table(chain([keys], records), found, named=True)
    if found.column is not None:
        raise WordGraphError(f"there is no column or key {found.column!r}; leave out `column`")
    return add_rated(((_cell(item), "") for item in data), found)


def _part_with_words(data: dict[str, Any], found: Harvest) -> Any:
    nested = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    column, few = found.column, len(data) <= _FEW_KEYS
    found.column = None if column in (*nested, "keys", "values") else column
    if column in nested or column == "keys":
        return nested.get(column, data)
    if nested and (column == "values" or guess.are_headings(data)):
        return [item for inner in nested.values() for item in inner]
    if few and (key := guess.wrapping_key({key: len(inner) for key, inner in nested.items()})):
        return data[key]
    # A key's definitions are no words, and its neighbours are keys themselves.
    cells = (_cell(x) for inner in nested.values() if isinstance(inner, list) for x in inner)
    unclear = column or len(data) == 1 or any(len(x) > _FEW_KEYS for x in nested.values())
    if nested and few and (unclear or any(word_in(x) and x not in data for x in cells)):
        fix = f"{choices(nested)}, or 'values' for all of those, or 'keys' for the keys themselves"
        raise WordGraphError(f"the words may be under a key; {fix}")
    return data


def _cell(value: object) -> str:
    """Text for any value. One that is not text becomes an entry that is skipped."""
    return "" if value is None else value if isinstance(value, str) else f"<{type(value).__name__}>"
