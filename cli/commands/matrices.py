"""`wordgraph matrix` and `adjacency`."""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument

import wordgraph
from wordgraph import WordGraphError
from wordgraph.files import writing

from .. import options
from ..options import Json
from ..options.groups import group
from ..options.lists import style_option
from ..options.outputs import check_output, output_option, refuse_ending, tell_written
from ..options.source import Source
from ..show.tables import STYLES, adjacency_table, matrix_table
from ..show.terminal import json_pieces, note, say_lines

MAX_SHOWN = 60  # words; a wider matrix fits no terminal

_ENDINGS = {".md": "markdown", ".tex": "latex", ".csv": "csv", ".json": "json"}

Words = Annotated[list[str] | None, Argument(metavar="[WORD...]", show_default=False)]
Output = Annotated[str | None, output_option("Write a file: .csv, .md, .tex, .json or text.")]


@group
class TableSource(Source):
    formats: Annotated[list[str] | None, style_option(*STYLES)] = None


def matrix(
    source: TableSource, typed: Words = None, output: Output = None, json: Json = False
) -> None:
    """Print the adjacency matrix of some words, or of a whole list.

    \b
    wordgraph matrix tre öre tri tro --format latex
    wordgraph matrix -o word3.csv
    """
    style, graph = _style(source, output, json), _adjacency(source, typed, output)
    for_the_eye = output is None and (style is None or sys.stdout.isatty())
    width = sum(len(word) + 2 for word in graph) + max(map(len, graph), default=0)
    wraps = sys.stdout.isatty() and style is None and width > shutil.get_terminal_size().columns
    if for_the_eye and (len(graph) > MAX_SHOWN or wraps):
        raise WordGraphError(
            f"a matrix of {len(graph):,} words is too large for a terminal; write it with -o FILE"
            f" ({_storage_text(graph)})"
        )
    words, cells = list(graph), wordgraph.adjacency_matrix(graph)
    answer = {"words": words, "matrix": iter(cells)}
    _deliver(
        source, graph, answer if style == "json" else matrix_table(words, cells, style), output
    )


def adjacency(
    source: TableSource, typed: Words = None, output: Output = None, json: Json = False
) -> None:
    """Print the adjacency list of some words, or of a whole list.

    \b
    wordgraph adjacency tre öre tri tro
    wordgraph adjacency -o word3.md
    """
    style, graph = _style(source, output, json), _adjacency(source, typed, output)
    lines = adjacency_table(graph, ["Word", "Neighbours"], style) if style != "json" else None
    _deliver(source, graph, lines or {"adjacency": graph}, output)


def _adjacency(source: Source, typed: list[str] | None, output: str | None) -> dict[str, list[str]]:
    if output is not None:
        check_output(source, output)
        refuse_ending(output, f"{', '.join(_ENDINGS)} or .txt")
    if typed:
        source.refuse_options("is for a list, not for typed words")
    return wordgraph.adjacency_list(options.words(typed) or source.load(), moves=source.moves)


def _style(source: Source, output: str | None, json: bool) -> str | None:
    style = source.take_style(STYLES, json)
    return "json" if json else style or _ENDINGS.get(Path(output or "").suffix.lower())


def _deliver(
    source: Source,
    graph: dict[str, list[str]],
    answer: dict[str, object] | Iterable[str],
    output: str | None,
) -> None:
    """Print or write the answer, which is JSON data or lines."""
    if isinstance(answer, dict) and source.credit.name:
        answer = {**answer, "storage": _storage(graph), "list": source.credit.name}
    if output is not None:
        with writing(output) as file:
            lines = (f"{line}\n" for line in answer)
            file.writelines(json_pieces(answer) if isinstance(answer, dict) else lines)
        tell_written(output)
    elif isinstance(answer, dict):
        source.credit.say_json(answer)
        return
    else:
        say_lines(answer)
    if source.credit.name:
        note(f"{_storage_text(graph)}; a search that makes children as it goes stores neither")
        source.credit.say()


def _storage(graph: dict[str, list[str]]) -> dict[str, int]:
    """What each form takes: a cell for each pair, or an entry for each word and edge end."""
    entries = len(graph) + sum(map(len, graph.values()))
    return {"matrix_cells": len(graph) ** 2, "list_entries": entries}


def _storage_text(graph: dict[str, list[str]]) -> str:
    from rich.filesize import decimal

    cells, entries = _storage(graph).values()
    return (
        f"a matrix stores {cells:,} cells, {decimal(8 * cells)} at 8 bytes each;"
        f" an adjacency list stores {entries:,} entries, {decimal(8 * entries)}"
    )
