"""`wordgraph export`: the graph as a file for other tools."""

from typing import Annotated

from typer import Option

from wordgraph.wording import counted

from ..options import Json
from ..options.lists import ListOptions
from ..options.loading import (
    load,
)
from ..options.outputs import check_output, file_to_write, output_option, tell_written
from ..show.tables import notes_on_formulas


def export(
    source: ListOptions,
    output: Annotated[
        str,
        output_option(
            "A .graphml, .gexf, .dot, .csv, .json or .mtx; - prints CSV (JSON with --map)."
        ),
    ],
    with_map: Annotated[
        bool, Option("--map", help="Add each word's x, y and family on the map that draw makes.")
    ] = False,
    json: Json = False,
) -> None:
    """Write the graph for Gephi, Graphviz and other tools.

    \b
    wordgraph export -o words.gexf --map
    """
    from wordgraph.export import format_of, write_graph  # so that --help is quick

    check_output(source, output)
    file_to_write(output, json=json, holds_the_answer=False)  # refuses `-o -` with --json
    words, credit = load(source)
    written = write_graph(words, output, source.moves, with_map)
    if left_out := len(words) - len(written):
        alone = counted(left_out, "word")
        credit.notes.append(f"CSV holds only edges, so it lacks {alone} with no neighbour")
    if format_of(output, with_map) == ".csv":
        credit.notes += notes_on_formulas(written)
    if json:
        credit.say_json({"file": output, "words": len(written)})
    else:
        tell_written(output)
        credit.say(counted(len(written), "word"))
