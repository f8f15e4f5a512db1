"""`wordgraph lists`."""

from collections import Counter
from typing import Annotated

from typer import Argument

from wordgraph import WordGraphError, WordList
from wordgraph.wording import some
from wordgraph.words.bundled import BUNDLED

from ..options import Json
from ..options.source import Source
from ..show.flags import flagged
from ..show.tables import labelled, table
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
    if file is not None and source.chosen is not None:
        raise WordGraphError("FILE does not go with --words; give just one list")
    if file is None and source.chosen is None:
        source.refuse_options("needs a list to work on")
        _bundled(json)
        return
    source.chosen = source.chosen if file is None else file
    words = source.load()
    report = words.report
    assert report is not None
    lengths = dict(sorted(Counter(map(len, words)).items()))
    if json:
        details = {"alphabet": words.alphabet, "words_by_length": lengths}
        source.credit.say_json({"words": len(words), **vars(report), **details})
        return
    examples = ", ".join(map(repr, report.skipped_examples))
    origin = source.frequencies or report.commonness_from
    origin = origin or ("wordfreq" if words.name in BUNDLED else None)
    unrated = len(words) - len(words.commonness)
    if origin and unrated:
        origin += f" ({unrated:,} without a number, which count as the rarest)"
    rows = {
        "list": words.name,
        "words": len(words),
        "skipped": f"{report.skipped:,}" + (f", such as {examples}" if examples else ""),
        "encoding": report.encoding + ", gzipped" * report.gzipped,
        "format": report.format,
        "header": report.header and repr(report.header[:200]),
        "column": report.column,
        "commonness": origin or "unknown",
        "lengths": f"{min(lengths)} to {max(lengths)}" if len(lengths) > 1 else min(lengths or [0]),
        "letters": some(words.alphabet, 60),
        "begins": some(list(words), 8),
    }
    found = [(label, value) for label, value in rows.items() if value is not None]
    guesses = [("guessed", flagged(x.removeprefix(f"{words.name}: "))) for x in report.guesses]
    say_lines(labelled([*found, *guesses]))


def _bundled(json: bool) -> None:
    header = ["name", "words", "licence", "description"]
    rows = [
        [name, len(WordList.load(name)), x.licence, x.description] for name, x in BUNDLED.items()
    ]
    if json:
        say_json({"lists": [dict(zip(header, row, strict=True)) for row in rows]})
    else:
        say_lines(table(header, rows))
