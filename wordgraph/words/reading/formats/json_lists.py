"""Words in JSON, JSON Lines or a program's arrays: the part that holds them, as a table."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from typing import TypeAlias

from ....errors import Question, WordGraphError
from ..asking import choices
from ..cells import SAMPLE, Stored, most, word_in
from ..headings import WORD_NAMES, table_of
from ..report import Guess
from ..table import Table, exact_table, plain_table
from .source_arrays import arrays_in, word_arrays

Value: TypeAlias = "str | bool | float | list[Value] | dict[str, Value] | None"
Container: TypeAlias = "list[Value] | dict[str, Value]"

_FEW = 10
"""An object with no more keys than this may be a wrapper, and a longer array is no definition."""
_MOST_KEYS = 100
_WRAPPERS = WORD_NAMES | {"data", "list", "items", "entries"}
_FLAT_ARRAY = r"\s*[\[{][^\[\]{}:]*[\]}];?\s*"


def json_table(text: str, column: str | None, verbatim: bool) -> Table:
    data = _parse(text)
    if not isinstance(data, dict | list):
        return source_table(text, column)
    return _table(data, column, verbatim)


def source_table(text: str, column: str | None) -> Table:
    arrays = arrays_in(text)
    if not arrays:
        raise Question("there is no array of quoted words", "give one", "name another `format`")
    if column is not None:
        by_name: Container = {name: list(entries) for name, entries in arrays.items()}
        return replace(_table(by_name, column, verbatim=False), format="source")
    names = word_arrays(arrays)
    if not names:
        raise Question("the arrays are unalike", f"{choices(arrays)}, or 'values' for all")
    table = exact_table("source", (entry for name in names for entry in arrays[name]))
    if len(arrays) > 1:
        what = f"the words were taken from {', '.join(names[:12])}"
        table.guesses.append(Guess(what, f"else {choices(arrays)}"))
    return table


def _parse(text: str) -> Value:
    """The JSON's value, a list for JSON Lines, or None for an array as a program writes it."""
    try:
        return _loads(text)
    except json.JSONDecodeError as error:
        if re.fullmatch(_FLAT_ARRAY, text):
            return None
        is_after_one_line = re.fullmatch(r"\s*.+\n\s*", text[: error.pos])
        if error.msg == "Extra data" and is_after_one_line:
            return [_parse_line(line) for line in text.split("\n") if line.strip()]
        cause = f"the JSON is broken at line {error.lineno} ({error.msg})"
        raise Question(cause, "mend it", "name another `format`") from error


def _parse_line(line: str) -> Value:
    try:
        return _loads(line)
    except json.JSONDecodeError:
        return f"{line} …"  # which is no word, and so is skipped and counted


def _loads(text: str) -> Value:
    """Numbers stay text, as in any other table. A string may have a line end in it."""
    try:
        value: Value = json.loads(text, parse_int=Stored, parse_float=Stored, strict=False)
    except RecursionError:
        raise WordGraphError("the JSON is nested too deeply; give a flat array of words") from None
    return value


def _table(data: Container, column: str | None, verbatim: bool) -> Table:
    """`column` may name a key of the outer object, or else a column of the records."""
    if isinstance(data, dict) and column in (*_nested(data), "keys", "values"):
        return replace(_table_of_part(_named_part(data, column), None, verbatim), key=column)
    data = _numbered_as_array(data)
    if isinstance(data, dict):
        data = _part_with_words(data, has_column=column is not None)
    return _table_of_part(data, column, verbatim)


def _nested(data: dict[str, Value]) -> dict[str, Container]:
    parts = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    return {key: _numbered_as_array(part) for key, part in parts.items()}


def _numbered_as_array(data: Container) -> Container:
    """pandas writes an array as an object with the keys "0", "1", "2" and so on."""
    if isinstance(data, list) or not data:
        return data
    is_numbered = all(key.isdecimal() and not isinstance(data[key], list) for key in data)
    return list(data.values()) if is_numbered else data


def _named_part(data: dict[str, Value], column: str) -> Container:
    if column in _nested(data):
        return _nested(data)[column]
    return data if column == "keys" else _all_values(data)


def _all_values(data: dict[str, Value]) -> list[Value]:
    """The items of the object's arrays in one array, or its values if it has no arrays."""
    nested = _nested(data)
    return [item for part in nested.values() for item in part] if nested else list(data.values())


def _part_with_words(data: dict[str, Value], has_column: bool) -> Container:
    """The object itself if its keys are the words, or else what is under them."""
    nested = _nested(data)
    if nested and all(map(_is_heading, data)):
        return _all_values(data)
    if not nested or len(data) > _FEW:
        return data
    wrappers = [key for key in nested if key.lower() in _WRAPPERS]
    if len(wrappers) == 1 and (len(nested) == 1 or len(nested[wrappers[0]]) > _FEW):
        return nested[wrappers[0]]
    [first, *others] = nested.values()
    has_a_description = any(isinstance(text, str) and " " in text for text in data.values())
    if has_a_description and not others and isinstance(first, list) and _are_words(first):
        return first
    if has_column or _may_hold_entries(data, nested.values()):
        fix = f"{choices(nested)}, or 'values' for all of those, or 'keys' for the keys themselves"
        raise Question("the words may be under a key", fix)
    return data


def _are_words(items: list[Value]) -> bool:
    """Whether they are too many for a key's few synonyms, and most are words."""
    return len(items) > 2 and most(word_in(_cell(item)) for item in items)


def _is_heading(key: str) -> bool:
    """Such as the keys of {"3": [...], "4": [...]} and {"a": [...], "b": [...]}."""
    is_letter = len(key) == 1 and key.lower() != key.upper()
    return is_letter or not word_in(key)


def _may_hold_entries(data: dict[str, Value], parts: Collection[Container]) -> bool:
    """They do not if each is a key's few definitions, or its neighbours, which are keys too."""
    if len(data) == 1 or any(len(part) > _FEW for part in parts):
        return True
    items = (_cell(item) for part in parts if isinstance(part, list) for item in part)
    return any(word_in(item) and item not in data for item in items)


def _table_of_part(data: Container, column: str | None, verbatim: bool) -> Table:
    """The table of an array of records, of rows or of words, or of an object's keys."""
    if isinstance(data, list) and most(isinstance(item, dict) for item in data):
        records = [item for item in data if isinstance(item, dict)]
        keys = [*dict.fromkeys(key for record in records[:SAMPLE] for key in record)][:_MOST_KEYS]
        rows = ([_cell(record.get(key)) for key in keys] for record in records)
        table = plain_table("json", rows, header=keys)
        table.left_out = [_cell(item) for item in data if not isinstance(item, dict)]
        return table
    if isinstance(data, list) and most(isinstance(item, list) for item in data):
        rows = (list(map(_cell, item)) for item in data if isinstance(item, list))
        table = table_of("json", rows, True, column, verbatim)
        table.left_out = [_cell(item) for item in data if not isinstance(item, list)]
        return table
    if column is not None:
        raise WordGraphError(f"there is no column or key {column!r}; leave out `column`")
    if isinstance(data, list):
        return exact_table("json", map(_cell, data))
    rows = ([key, _cell(value)] for key, value in data.items())
    return replace(plain_table("json", rows), is_exact=True)


def _cell(value: Value) -> str:
    """Text for any value. One that is not text becomes an entry that is skipped."""
    if value is None:
        return ""
    return value if isinstance(value, str) else "…"
