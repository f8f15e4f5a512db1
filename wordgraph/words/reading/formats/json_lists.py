"""Words in JSON, JSON Lines or a program's arrays: the part that holds them, as a table."""

import json
import re
from dataclasses import replace
from typing import TypeAlias

from ....errors import Question, WordGraphError
from ..asking import choices
from ..cells import SAMPLE, Stored, most, word_in
from ..headings import WORD_NAMES, table_of
from ..report import Guess
from ..table import Table, exact_table, plain_table
from .source_arrays import arrays_in

Value: TypeAlias = "str | bool | float | list[Value] | dict[str, Value] | None"
Container: TypeAlias = "list[Value] | dict[str, Value]"

_FEW = 10
"""An object with no more keys than this may be a wrapper, and not a word for each key."""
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
    lengths = {len(entry) for entries in arrays.values() for entry in entries}
    if column is None and len(arrays) > 1 and len(lengths) > 1:  # unlike a game's two lists
        raise Question("there are several arrays", f"{choices(arrays)}, or 'values' for all")
    by_name: Container = {name: list(entries) for name, entries in arrays.items()}
    table = replace(_table(by_name, column or "values", False), format="source", key=column)
    if column is None and len(arrays) > 1:
        what = f"the words were taken from {', '.join(list(arrays)[:12])}"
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
            lines = filter(str.strip, text.split("\n"))
            return _parse("[" + ",\n".join(lines) + "]")
        cause = f"the JSON is broken at line {error.lineno} ({error.msg})"
        raise Question(cause, "mend it", "name another `format`") from error


def _loads(text: str) -> Value:
    try:
        value: Value = _DECODER.decode(text)
    except RecursionError:
        raise WordGraphError("the JSON is nested too deeply; give a flat array of words") from None
    return value


def _numbered_as_array(data: dict[str, Value]) -> Container:
    """pandas writes an array as an object with the keys "0", "1", "2" and so on."""
    is_numbered = all(key.isdecimal() and not isinstance(data[key], list) for key in data)
    return list(data.values()) if is_numbered else data


# Numbers stay text, as in any other table. A string may have a line end in it.
_DECODER = json.JSONDecoder(
    object_hook=_numbered_as_array, parse_int=Stored, parse_float=Stored, strict=False
)


def _table(data: Container, column: str | None, verbatim: bool) -> Table:
    """`column` may name a key of the outer object, or else a column of the records."""
    if isinstance(data, list):
        return _table_of_part(data, column, verbatim)
    nested = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    values: list[Value] = [item for part in nested.values() for item in part]
    parts: dict[str, Container] = {"keys": data, "values": values or [*data.values()], **nested}
    if column in parts:
        return replace(_table_of_part(parts[column], None, verbatim), key=column)
    return _table_of_part(parts[_part_with_words(data, nested)], column, verbatim)


def _part_with_words(data: dict[str, Value], nested: dict[str, Container]) -> str:
    """Where an object has its words: "keys", "values", or one of its `nested` keys."""
    if nested and all(map(_is_heading, data)):
        return "values"
    if not nested or (len(data) > _FEW and not most(map(_are_words, nested.values()))):
        return "keys"
    key, *others = nested
    has_a_description = any(isinstance(text, str) and " " in text for text in data.values())
    if not others and (key.lower() in _WRAPPERS or (has_a_description and _are_words(nested[key]))):
        return key
    fix = f"{choices(nested)}, or 'values' for all of those, or 'keys' for the keys themselves"
    raise Question("the words may be under a key", fix)


def _are_words(part: Container) -> bool:
    return isinstance(part, list) and most(word_in(_cell(item)) for item in part)


def _is_heading(key: str) -> bool:
    """Such as the keys of {"3": [...], "4": [...]} and {"a": [...], "b": [...]}."""
    is_letter = len(key) == 1 and key.lower() != key.upper()
    return is_letter or not word_in(key)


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
