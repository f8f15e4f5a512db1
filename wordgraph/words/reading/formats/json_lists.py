"""Words in JSON, JSON Lines or a program's arrays: find the part that holds them, and add it."""

import json
import re
from collections.abc import Collection
from itertools import chain
from typing import TypeAlias

from ....errors import WordGraphError
from ..cells import most, tidy, word_in
from ..entries import Harvest
from ..grid import FIRST_ROWS, Grid, add_grid
from ..grid.columns import choices
from ..grid.headings import Top
from ..grid.numbers import add_rated
from ..names import WORD_NAMES
from ..report import Layout
from .source_arrays import arrays_in, word_arrays

Value: TypeAlias = "str | bool | float | list[Value] | dict[str, Value] | None"
Container: TypeAlias = "list[Value] | dict[str, Value]"

_FEW = 10
"""An object with no more keys than this may be a wrapper, and a longer array is no definition."""
_MOST_KEYS = 100
_WRAPPERS = WORD_NAMES | {"data", "list", "items", "entries"}
_FLAT_ARRAY = r"\s*[\[{][^\[\]{}:]*[\]}];?\s*"


def add_json(text: str, column: str | None, harvest: Harvest) -> Layout:
    data = _parse(text)
    if not isinstance(data, dict | list):
        return add_source(text, column, harvest)
    return _add(data, column, harvest)


def add_source(text: str, column: str | None, harvest: Harvest) -> Layout:
    arrays = arrays_in(text)
    if not arrays:
        raise WordGraphError("there is no array of quoted words; give one, or another `format`")
    if column is not None:
        by_name: Container = {name: list(entries) for name, entries in arrays.items()}
        return _add(by_name, column, harvest)._replace(format="source")
    names = word_arrays(arrays)
    if not names:
        raise WordGraphError(f"the arrays are unalike; {choices(arrays)}, or 'values' for all")
    if len(arrays) > 1:
        harvest.say(f"the words were taken from {', '.join(names[:12])}", f"else {choices(arrays)}")
    harvest.add([entry for name in names for entry in arrays[name]])
    return Layout("source")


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
        raise WordGraphError(f"{cause}; mend it, or name another `format`") from error


def _parse_line(line: str) -> Value:
    try:
        return _loads(line)
    except json.JSONDecodeError:
        return f"{line} …"  # which is no word, and so is skipped and counted


def _loads(text: str) -> Value:
    """Numbers stay text, as in any other grid. A string may have a line end in it."""
    try:
        value: Value = json.loads(text, parse_int=str, parse_float=str, strict=False)
    except RecursionError:
        raise WordGraphError("the JSON is nested too deeply; give a flat array of words") from None
    return value


def _add(data: Container, column: str | None, harvest: Harvest) -> Layout:
    """`column` may name a key of the outer object, or else a column of the records."""
    if isinstance(data, dict) and column in (*_nested(data), "keys", "values"):
        return _add_part(_named_part(data, column), None, harvest)._replace(column=column)
    data = _numbered_as_array(data)
    if isinstance(data, dict):
        data = _part_with_words(data, has_column=column is not None)
    return _add_part(data, column, harvest)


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
    if has_column or _may_hold_entries(data, nested.values()):
        fix = f"{choices(nested)}, or 'values' for all of those, or 'keys' for the keys themselves"
        raise WordGraphError(f"the words may be under a key; {fix}")
    return data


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


def _add_part(data: Container, column: str | None, harvest: Harvest) -> Layout:
    """Add an array of records, of rows or of words, or an object's keys."""
    if isinstance(data, list) and most(isinstance(item, dict) for item in data):
        harvest.skip([_cell(item) for item in data if not isinstance(item, dict)])
        records = [item for item in data if isinstance(item, dict)]
        return add_grid(_grid_of_records(records), column, harvest)
    if isinstance(data, list) and most(isinstance(item, list) for item in data):
        harvest.skip([_cell(item) for item in data if not isinstance(item, list)])
        rows = (tidy(list(map(_cell, item))) for item in data if isinstance(item, list))
        return add_grid(Grid(rows, "json"), column, harvest)
    if column is not None:
        raise WordGraphError(f"there is no column or key {column!r}; leave out `column`")
    if isinstance(data, list):
        harvest.add([_cell(item) for item in data])
        return Layout("json")
    meaning = add_rated(((key, _cell(value)) for key, value in data.items()), harvest, typed=False)
    return Layout("json", commonness_from=f"the {meaning}")


def _grid_of_records(records: list[dict[str, Value]]) -> Grid:
    """A row for each record, under a header of their keys."""
    all_keys = dict.fromkeys(key for record in records[:FIRST_ROWS] for key in record)
    keys = list(all_keys)[:_MOST_KEYS]
    rows = (tidy([_cell(record.get(key)) for key in keys]) for record in records)
    top = Top(size=1, header_row=0, header=keys, is_sure=True)
    return Grid(chain([keys], rows), "json", top=top)


def _cell(value: Value) -> str:
    """Text for any value. One that is not text becomes an entry that is skipped."""
    if value is None:
        return ""
    return value if isinstance(value, str) else f"<{type(value).__name__}>"
