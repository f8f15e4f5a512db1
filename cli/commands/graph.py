"""`wordgraph stats`, `components`, `longest` and `export`."""

import math
from collections.abc import Iterator
from dataclasses import asdict, astuple
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph.errors import require_range
from wordgraph.wording import counted, some

from ..options import Json
from ..options.outputs import check_output, file_to_write, output_option, tell_written
from ..options.source import Source
from ..show.looks import ladder_line, styled, symbol
from ..show.tables import labelled, table
from ..show.terminal import give_up, say, say_lines

_BAR_WIDTH = 50
_BARS = 40
_WORDS_SHOWN = 12


def stats(
    source: Source,
    distances: Annotated[
        bool, Option("--distances", help="Also count the pairs of words at each distance.")
    ] = False,
    json: Json = False,
) -> None:
    """Describe the whole graph in figures.

    \b
    wordgraph stats
    wordgraph stats -w english --length 5 --distances
    """
    words = source.load()
    apart = wordgraph.distance_stats(words, moves=source.moves) if distances else None
    found = wordgraph.graph_stats(words, moves=source.moves)
    if json:
        more = vars(apart) if apart else {}
        source.credit.say_json({**asdict(found), "mean_degree": found.mean_degree, **more})
        return
    splitters = found.articulation_points
    figures = [
        ("words", found.words),
        ("edges", found.edges),
        ("mean neighbours", f"{found.mean_degree:.2f}"),
        ("fill", f"{_percent(found.fill)} of the matrix's cells"),
        ("density", f"{_percent(found.density)} of those off the diagonal"),
        ("components", found.components),
        ("largest component", found.largest_component),
        ("isolated words", found.isolated),
        ("diameter", counted(found.diameter, "step")),
        *([("mean distance", _mean_distance(apart))] if apart else []),
        ("hubs", ", ".join(f"{word} {n}" for word, n in found.hubs.items()) or "none"),
        ("splitting words", f"{len(splitters):,}: {some(splitters, _WORDS_SHOWN)}".rstrip(": ")),
    ]
    say_lines([*labelled(figures), "", *_histogram(found.degrees, "neighbours", "words")])
    if apart and apart.distance_counts:
        say_lines(["", *_histogram(apart.distance_counts, "steps", "pairs")])
    if len(found.lengths) > 1:
        header = ["length", "words", "edges", "components", "largest", "isolated", "diameter"]
        say_lines(["", *table(header, map(astuple, found.lengths))])
    source.credit.say()


def _mean_distance(apart: "wordgraph.DistanceStats") -> str:
    if apart.mean_distance is None:
        return "none: no two words have a ladder"
    pairs = counted(sum(apart.distance_counts.values()), "pair")
    return f"{apart.mean_distance:.2f} steps, over the {pairs} with a ladder"


def _percent(share: float) -> str:
    """With three digits that count, and never as a power of ten."""
    decimals = max(2 - math.floor(math.log10(100 * share)), 0) if share else 0
    return f"{100 * share:.{decimals}f} %"


def _histogram(tally: dict[int, int], of: str, things: str) -> Iterator[str]:
    if not tally:
        return
    least, most = min(tally), max(tally)
    width = (most - least) // _BARS + 1
    spans = [range(low, low + width) for low in range(least, most + 1, width)]
    counts = [sum(tally.get(value, 0) for value in span) for span in spans]
    rows = []
    for span, count in zip(spans, counts, strict=True):
        bar = symbol("█", "#") * math.ceil(_BAR_WIDTH * count / max(counts))
        label = span[0] if width == 1 else f"{span[0]}-{span[-1]}"
        rows.append([label, count, bar and styled(bar, "cyan")])
    yield from table([of, things, ""], rows)


def components(
    source: Source,
    limit: Annotated[int | None, Option(metavar="N", help="Only the N largest.")] = None,
    whole: Annotated[bool, Option("--whole", help="Print every word of the large ones.")] = False,
    json: Json = False,
) -> None:
    """List the islands: sets of words that reach each other.

    \b
    wordgraph components
    """
    if limit is not None:
        require_range(limit, 1, None, "--limit")
    islands = wordgraph.components(source.load(), moves=source.moves)
    if json:
        source.credit.say_json({"components": islands[:limit]})
        return
    width = len(f"{len(islands[0]):,}") if islands else 0
    for island in islands[:limit]:
        say(f"{len(island):{width},}  {some(island, len(island) if whole else _WORDS_SHOWN)}")
    source.credit.say(counted(len(islands), "component"))


def longest(source: Source, json: Json = False) -> None:
    """Find the longest shortest ladders, and all their pairs of ends.

    \b
    wordgraph longest
    wordgraph longest -w english --length 5
    """
    found = wordgraph.longest_ladders(source.load(), moves=source.moves)
    if json:
        source.credit.say_json(vars(found))
    elif found.ladder:
        say(ladder_line(found.ladder))
        say(f"{counted(found.steps, 'step')}, between {counted(len(found.pairs), 'pair')}:")
        say_lines(map(" ".join, found.pairs))
        source.credit.say()
    else:
        source.credit.say("no ladder: no two words are neighbours")
    if not found.ladder:
        give_up()


def export(
    source: Source,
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
    check_output(source, output)
    file_to_write(output, json=json, holds_the_answer=False)
    words = source.load()
    wordgraph.export_graph(words, output, moves=source.moves, map=with_map)
    if json:
        source.credit.say_json({"file": output, "words": len(words)})
    else:
        tell_written(output)
        source.credit.say(counted(len(words), "word"))
