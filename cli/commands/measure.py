"""`wordgraph measure`: a row of measures for each word."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from wordgraph import WordGraphError
from wordgraph.safe_writing import check_target, writing
from wordgraph.wording import counted
from wordgraph.words.choosing import usual_list
from wordgraph.words.credits import credit_for

from ..options import Json, check_format, format_option
from ..options.groups import group
from ..options.items import Item, ItemFile, Sheet
from ..options.lists import ListOptions
from ..options.loading import Loaded, load, typed_words
from ..options.outputs import check_output, is_standard_output, output_option, tell_written
from ..show.credit import Credit
from ..show.measures import measures_table
from ..show.tables import notes_on_formulas, table
from ..show.terminal import json_pieces, say_lines, use_utf8

_BOM = "\ufeff"  # without it, Excel does not read a file as UTF-8

Columns = Mapping[str, Sequence[Any]]


@group
class Lexicon(ListOptions):
    length: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Give rows only for words of N letters. Their neighbours may have any length.",
            rich_help_panel="Word list",
            show_default=False,
        ),
    ] = None


def measure(
    source: Lexicon,
    item_file: ItemFile,
    typed: Annotated[list[str] | None, Argument(metavar="[WORD...]", show_default=False)] = None,
    closeness: Annotated[
        bool,
        Option(
            "--closeness",
            help="Add closeness: 1 divided by the mean steps to the words that a word reaches.",
        ),
    ] = False,
    old20: Annotated[
        bool, Option("--old20", help="Add OLD20: the mean edit distance to the 20 nearest words.")
    ] = False,
    output: Annotated[str | None, output_option("Write a .csv or .json; - prints CSV.")] = None,
    style: Annotated[Literal["csv"] | None, format_option("Print CSV.")] = None,
    json: Json = False,
) -> None:
    """Measure each word: its neighbours, clustering, OLD20 and more.

    Without words it measures the whole list.

    A word that is not listed is measured as if it alone were added.

    \b
    wordgraph measure cat blick -w english --moves change,resize --old20
    wordgraph measure -w english --length 4 --closeness -o measures.csv
    """
    # Imported here, so that --help does not wait for numpy.
    from wordgraph.graph.measures import measure_columns, rows_of, with_real_frequencies

    check_format(style, json)
    as_csv = style is not None
    if output is not None and is_standard_output(output):
        as_csv, output = True, None
    if output is not None:
        _check_output(source, output, item_file, as_csv)

    sheet, notes = item_file.read(source)
    sheet = sheet._replace(items=[*map(Item, typed_words(source, typed)), *sheet.items])
    if typed and not sheet.words:
        raise WordGraphError("no word was given; type some, or none to measure the whole list")
    words, credit = _whole_lexicon(source, sheet.words)
    words = with_real_frequencies(words)
    credit.notes += notes
    credit.owners = credit_for(words._origin, with_commonness=True)
    if source.length is not None:
        sheet = sheet._replace(items=_of_length(sheet.items or map(Item, words), source))
    columns = measure_columns(words, sheet.words or None, source.moves, closeness, old20)
    if None in columns.get("old20", ()):
        credit.notes.append("OLD20 is left empty where the list has no 20 other words")

    if output is not None:
        _write(output, columns, sheet, credit)
    if json:
        written = {} if output is None else {"file": output}
        credit.say_json({"measures": rows_of(columns), **written})
        return
    if output is not None:
        tell_written(output)
    elif as_csv:
        use_utf8()
        say_lines(_csv(columns, sheet, credit))
    else:
        say_lines(measures_table(columns))
    credit.say(_summary(columns["listed"]))


def _whole_lexicon(source: ListOptions, items: list[str]) -> Loaded:
    """--length picks the rows, so it narrows nothing. It may still tell which list is meant."""
    if not items and not source.named:
        source = replace(source, lists=[usual_list([], source.length, source.spelling).name])
    return load(replace(source, length=None), around=items, every_length=True)


def _of_length(items: Iterable[Item], source: ListOptions) -> list[Item]:
    length = source.spelling.length
    picked = [item for item in items if item.word and length(item.word) == source.length]
    if not picked:
        raise WordGraphError(f"no word to measure has --length {source.length}; try another")
    return picked


def _check_output(source: ListOptions, output: str, item_file: ItemFile, as_csv: bool) -> None:
    check_output(source, output)
    check_target(output, item_file.inputs)
    endings = [".csv"] if as_csv else [".csv", ".json"]
    if Path(output).suffix.lower() not in endings:
        raise WordGraphError(f"cannot write {output}; end the name in {' or '.join(endings)}")


def _write(output: str, columns: Columns, sheet: Sheet, credit: Credit) -> None:
    from wordgraph.graph.measures import rows_of

    pieces: Iterable[str]
    if output.lower().endswith(".json"):
        pieces = json_pieces(credit.added_to({"measures": rows_of(columns)}))
    else:
        pieces = chain([_BOM], (f"{line}\n" for line in _csv(columns, sheet, credit)))
    with writing(output) as file:
        file.writelines(pieces)


def _csv(columns: Columns, sheet: Sheet, credit: Credit) -> Iterable[str]:
    """Our columns and then the user's own, with every row of the user's file."""
    cells = (cell for item in sheet.items for cell in item.cells)
    credit.notes += notes_on_formulas(dict.fromkeys(chain(columns["word"], cells)))
    measured = zip(*columns.values(), strict=True)
    if not sheet.header:
        return table(list(columns), measured, "csv")
    rows = []
    for word, own in sheet.items:
        ours = next(measured) if word else [None] * len(columns)
        rows.append([*ours, *own] + [""] * (len(sheet.header) - len(own)))
    return table([*columns, *sheet.header], rows, "csv")


def _summary(listed: Sequence[bool]) -> str:
    summary = counted(len(listed), "word")
    if unlisted := listed.count(False):
        summary += f", {unlisted:,} not listed"
    return summary
