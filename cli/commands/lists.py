"""`wordgraph lists`: the bundled lists, or how a file is read."""

from dataclasses import replace
from typing import Annotated

from typer import Argument

from wordgraph import WordList
from wordgraph.words.bundled import BUNDLED

from ..options import Json, refuse_together
from ..options.lists import ListOptions
from ..options.loading import load
from ..show import reading
from ..show.tables import table
from ..show.terminal import say_json, say_lines


def lists(
    source: ListOptions,
    file: Annotated[str | None, Argument(metavar="[FILE]", show_default=False)] = None,
    json: Json = False,
) -> None:
    """Show the bundled lists, or how a file is read.

    \b
    wordgraph lists
    wordgraph lists english
    """
    if file is not None:
        refuse_together({"FILE": file}, {"--words": source.lists})
        source = replace(source, lists=[file])
    if not source.lists:
        source.refuse_options("needs a list to work on")
        _show_bundled(json)
    else:
        _show_reading(source, json)


def _show_bundled(json: bool) -> None:
    header = ["name", "words", "licence", "description"]
    rows = [
        [name, len(WordList.load(name)), about.licence, about.description]
        for name, about in BUNDLED.items()
    ]
    if json:
        say_json({"lists": [dict(zip(header, row, strict=True)) for row in rows]})
    else:
        say_lines(table(header, rows))


def _show_reading(source: ListOptions, json: bool) -> None:
    words, credit = load(source)
    assert words.report is not None
    if json:
        credit.say_json(reading.as_json(words, words.report))
    else:
        say_lines(reading.as_lines(words, words.report, source.frequencies))
