"""`wordgraph matrix` and `adjacency`: a graph in the two forms that the course compares."""

import shutil
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.phrases import Phrases
from wordgraph.safe_writing import writing
from wordgraph.wording import Language
from wordgraph.words.credits import credit_for

from ..options import Json, check_format, format_option
from ..options.lists import SPELLING, ListOptions
from ..options.loading import (
    load,
)
from ..options.outputs import check_output, output_option, refuse_ending, tell_written
from ..show.credit import Credit
from ..show.tables import Style, adjacency_table, credit_lines, matrix_table
from ..show.terminal import json_pieces, note, say_lines

MAX_SHOWN = 60  # words; a wider matrix fits no terminal

_BYTES_PER_ITEM = 8  # in a Python list, which holds a pointer for each
_ENDINGS = {".md": "markdown", ".tex": "latex", ".csv": "csv", ".json": "json"}

TypedWords = Annotated[list[str] | None, Argument(metavar="[WORD...]", show_default=False)]
OutputFile = Annotated[str | None, output_option("Write a file: .csv, .md, .tex, .json or text.")]
Lang = Annotated[Language, Option("--lang", help="The language of headings and notes.")]
Format = Annotated[Style | None, format_option("Write the table in Markdown, LaTeX or CSV.")]
Graph = dict[str, list[str]]


def matrix(
    source: ListOptions,
    typed: TypedWords = None,
    output: OutputFile = None,
    named_style: Format = None,
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Print the adjacency matrix of some words, or of a whole list.

    \b
    wordgraph matrix tre öre tri tro --format latex
    wordgraph matrix -o word3.csv
    """
    style = _style(named_style, output, json)
    graph, credit = _adjacency(source, typed, output, language)
    if output is None and _is_too_wide(graph, style):
        raise WordGraphError(
            f"a matrix of {len(graph):,} words is too large for a terminal; write it with -o FILE"
            f" ({_storage_text(graph, 'en')})"
        )
    words = list(graph)
    cells = wordgraph.adjacency_matrix(graph)
    if style == "json":
        _deliver_json(credit, graph, {"words": words, "matrix": iter(cells)}, output, language)
    else:
        _deliver_lines(credit, graph, matrix_table(words, cells, style), style, output, language)


def adjacency(
    source: ListOptions,
    typed: TypedWords = None,
    output: OutputFile = None,
    named_style: Format = None,
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Print the adjacency list of some words, or of a whole list.

    \b
    wordgraph adjacency tre öre tri tro
    wordgraph adjacency --lang sv -o word3.md
    """
    style = _style(named_style, output, json)
    graph, credit = _adjacency(source, typed, output, language)
    if style == "json":
        _deliver_json(credit, graph, {"adjacency": graph}, output, language)
    else:
        say = Phrases(language, "exercise")
        lines = adjacency_table(graph, [say("word"), say("neighbors")], style)
        _deliver_lines(credit, graph, lines, style, output, language)


def _adjacency(
    source: ListOptions, typed: list[str] | None, output: str | None, language: Language
) -> tuple[Graph, Credit]:
    if output is not None:
        check_output(source, output)
        refuse_ending(output, f"{', '.join(_ENDINGS)} or .txt")
    if typed:
        source.refuse_options("is for a list, not for typed words", but=SPELLING)
        return wordgraph.adjacency_list(source.own_words(typed), moves=source.moves), Credit()
    words, credit = load(source)
    credit.owners = credit_for(words._origin, language, with_commonness=False)
    return wordgraph.adjacency_list(words, moves=source.moves), credit


def _style(style: Style | None, output: str | None, json: bool) -> str | None:
    """What --json, --format or else the file's ending asks for. None is plain text."""
    check_format(style, json)
    if json:
        return "json"
    if style is None and output is not None:
        return _ENDINGS.get(Path(output).suffix.lower())
    return style


def _is_too_wide(graph: Graph, style: str | None) -> bool:
    """Whether a person is to read the printed matrix, and could not."""
    on_terminal = sys.stdout.isatty()
    if len(graph) > MAX_SHOWN:
        return on_terminal or style is None
    width = sum(len(word) + 2 for word in graph) + max(map(len, graph), default=0)
    return on_terminal and style is None and width > shutil.get_terminal_size().columns


def _deliver_lines(
    credit: Credit,
    graph: Graph,
    lines: Iterable[str],
    style: str | None,
    output: str | None,
    language: Language,
) -> None:
    lines = chain(lines, credit_lines(credit.owners, style))
    if output is None:
        say_lines(lines)
    else:
        _write(output, (f"{line}\n" for line in lines))
    _note_storage(credit, graph, language)


def _deliver_json(
    credit: Credit, graph: Graph, data: dict[str, object], output: str | None, language: Language
) -> None:
    if credit.name:
        data = {**data, "storage": _storage(graph)._asdict()}
    if output is None:
        credit.say_json(data)
    else:
        _write(output, json_pieces(credit.added_to(data)))
        _note_storage(credit, graph, language)


def _write(output: str, pieces: Iterable[str]) -> None:
    with writing(output) as file:
        file.writelines(pieces)
    tell_written(output)


def _note_storage(credit: Credit, graph: Graph, language: Language) -> None:
    """For a whole list, say how much memory each form takes, and that the lab needs neither."""
    if credit.name:
        note(f"{_storage_text(graph, language)}; {Phrases(language, 'exercise')('no storage')}")
        credit.say()


class _Storage(NamedTuple):
    matrix_cells: int
    """One for each pair of words."""
    list_entries: int
    """One for each word, and one for each end of an edge."""


def _storage(graph: Graph) -> _Storage:
    return _Storage(len(graph) ** 2, len(graph) + sum(map(len, graph.values())))


def _storage_text(graph: Graph, language: Language) -> str:
    say = Phrases(language, "exercise")
    cells, entries = _storage(graph)
    matrix_size = _size(_BYTES_PER_ITEM * cells, say)
    list_size = _size(_BYTES_PER_ITEM * entries, say)
    return say(
        "storage", cells=cells, entries=entries, matrix_size=matrix_size, list_size=list_size
    )


def _size(count: int, say: Phrases) -> str:
    """A number of bytes, as "4.3 MB" or "4,3 MB"."""
    from rich.filesize import decimal

    number, unit = decimal(count).split()
    if unit == "bytes":
        return say("bytes", count=count)
    return f"{say.number(float(number), '.1f')} {unit}"
