"""JSON: an array of words or of records, an object's keys, or such an array under a key."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ...errors import WordGraphError
from ..spelling import normalize
from .columns import WORD_NAMES, Row
from .entries import Parsed, batched, holds_word
from .numbers import as_number
from .tables import parse_table

_WRAPPER_KEYS = WORD_NAMES | {"data", "list", "items", "entries"}
_FEW_KEYS = 10


def parse_json(text: str, column: str | None) -> Parsed:
    try:
        # Numbers stay text: all cells are then alike, and no endless integer is converted.
        data = json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        raise WordGraphError("the JSON is nested too deeply; give a flat array of words") from None
    except json.JSONDecodeError as error:
        raise WordGraphError(
            f"the JSON is broken at line {error.lineno} ({error.msg});"
            " mend it, or name another `format`"
        ) from error
    if isinstance(data, dict):
        return _from_object(data, column)
    if isinstance(data, list):
        return _from_array(data, column)
    raise WordGraphError("the JSON is neither an array nor an object; give an array of words")


def _from_object(data: dict[str, Any], column: str | None) -> Parsed:
    if column is not None and isinstance(inner := data.get(column), list | dict):
        found = _from_array(inner, None) if isinstance(inner, list) else _from_keys(inner)
        return found._replace(column=column)
    if column == "keys":
        return _from_keys(data)
    nested = [key for key, value in data.items() if isinstance(value, list | dict)]
    if nested and (column == "values" or all(map(_is_heading, data))):
        items = [item for key in nested for item in data[key]]
        return _from_array(items, None if column == "values" else column)
    if nested and len(data) <= _FEW_KEYS:
        wrappers = [key for key in nested if normalize(key) in _WRAPPER_KEYS]
        if len(wrappers) == 1 and (len(nested) == 1 or len(data[wrappers[0]]) > _FEW_KEYS):
            inner = data[wrappers[0]]
            return _from_array(inner, column) if isinstance(inner, list) else _from_keys(inner)
        if column or len(data) == 1 or any(_may_be_the_words(data[key], data) for key in nested):
            keys = ", ".join(repr(key[:30]) for key in nested)
            raise WordGraphError(
                f"the words may be under a key; give `column` one of {keys},"
                " or 'values' for all of those, or 'keys' for the keys themselves"
            )
    if column is not None:
        raise WordGraphError(f"there is no array under the key {column!r}; leave out `column`")
    return _from_keys(data)


def _is_heading(key: str) -> bool:
    """Such as the keys of {"3": [...], "4": [...]} and {"a": [...], "b": [...]}."""
    return (len(key) == 1 and key.lower() != key.upper()) or not holds_word(key)


def _may_be_the_words(inner: list[Any] | dict[str, Any], outer: dict[str, Any]) -> bool:
    """A key's definitions are no words, and its neighbours are keys themselves."""
    if len(inner) > _FEW_KEYS:
        return True
    return isinstance(inner, list) and any(
        holds_word(w) and w not in outer for w in map(_cell, inner)
    )


def _from_keys(data: dict[str, Any]) -> Parsed:
    rated = ((key, as_number(_cell(value))) for key, value in data.items())
    return Parsed("json", batched(rated), commonness="the values")


def _from_array(items: list[Any], column: str | None) -> Parsed:
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items[:1000] for key in item))[:100]
        records: Iterator[Row] = ([_cell(item.get(key)) for key in keys] for item in items)
        return parse_table(chain([keys], records), column, "json", named=True)
    if items and all(isinstance(item, list) for item in items):
        return parse_table(([*map(_cell, item)] for item in items), column, "json")
    if column is not None:
        raise WordGraphError("a plain JSON array has no columns; leave out `column`")
    return Parsed("json", batched((_cell(item), None) for item in items))


def _cell(value: object) -> str:
    """Text for any value. One that is not text becomes an entry that is skipped."""
    if value is None:
        return ""
    return value if isinstance(value, str) else f"<{type(value).__name__}>"
