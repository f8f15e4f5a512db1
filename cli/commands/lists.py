"""`wordgraph lists`: the bundled lists, or how a file is read."""

from typing import Annotated

from typer import Argument

from wordgraph import WordGraphError, WordList
from wordgraph.words.bundled import BUNDLED

from ..options import Json
from ..options.source import Source
from ..show import reading
from ..show.tables import table
from ..show.terminal import say_json, say_lines


def lists(
    source: Source,
    file: Annotated[str | None, Argument(metavar="[FILE]", show_default=False)] = None,
    json: Json = False,
) -> None:
    """Show the bundled lists, or how a file is read.

    \b
    wordgraph lists
    wordgraph lists english
    """
    if file is not None:
        if source.chosen is not None:
            raise WordGraphError("FILE does not go with --words; give just one list")
        source.chosen = file
    if source.chosen is None:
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


def _show_reading(source: Source, json: bool) -> None:
    words = source.load()
    assert words.report is not None
    if json:
        source.credit.say_json(reading.as_json(words, words.report))
    else:
        say_lines(reading.as_lines(words, words.report, source.frequencies))
