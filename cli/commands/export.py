"""`wordgraph export`: the graph as a file for other tools."""

from typing import Annotated

from typer import Option

import wordgraph
from wordgraph.wording import counted

from ..options import Json
from ..options.lists import ListOptions
from ..options.loading import (
    load,
)
from ..options.outputs import check_output, file_to_write, output_option, tell_written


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

    For Gephi write .gexf, as it shows a .graphml map upside down.

    \b
    wordgraph export -o words.gexf --map
    """
    check_output(source, output)
    file_to_write(output, json=json, holds_the_answer=False)  # refuses `-o -` with --json
    words, credit = load(source)
    wordgraph.export_graph(words, output, moves=source.moves, map=with_map)
    if with_map and output.lower().endswith(".graphml"):
        credit.notes.append("Gephi shows this map upside down; for Gephi, write .gexf")
    if json:
        credit.say_json({"file": output, "words": len(words)})
    else:
        tell_written(output)
        credit.say(counted(len(words), "word"))
