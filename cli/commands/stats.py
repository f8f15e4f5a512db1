"""`wordgraph stats`: the whole graph in figures."""

import math
from dataclasses import asdict, astuple
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordList
from wordgraph.wording import counted, some
from wordgraph.words.moves import MoveSet

from ..options import Json
from ..options.lists import ListOptions
from ..options.loading import (
    load,
)
from ..show.histogram import histogram
from ..show.tables import labelled, table
from ..show.terminal import say_lines

_WORDS_SHOWN = 12


def stats(
    source: ListOptions,
    with_distances: Annotated[
        bool, Option("--distances", help="Also count the pairs of words at each distance.")
    ] = False,
    json: Json = False,
) -> None:
    """Describe the whole graph in figures.

    \b
    wordgraph stats
    wordgraph stats -w english --length 5 --distances
    """
    words, credit = load(source)
    found, distances = _measured(words, source.moves, with_distances)
    if json:
        more = vars(distances) if distances else {}
        credit.say_json({**asdict(found), "mean_degree": found.mean_degree, **more})
        return
    say_lines(labelled(_figures(found, distances)))
    say_lines(["", *histogram(found.degrees, "neighbours", "words")])
    if distances and distances.distance_counts:
        say_lines(["", *histogram(distances.distance_counts, "steps", "pairs")])
    if len(found.lengths) > 1:
        header = ["length", "words", "edges", "components", "largest", "isolated", "diameter"]
        say_lines(["", *table(header, map(astuple, found.lengths))])
    credit.say()


def _measured(
    words: WordList, moves: MoveSet, with_distances: bool
) -> "tuple[wordgraph.Stats, wordgraph.DistanceStats | None]":
    # Imported here, so that --help does not wait for numpy.
    from wordgraph.graph.stats import graph_stats, stats_with_distances

    if with_distances:
        return stats_with_distances(words, moves)
    return graph_stats(words, moves=moves), None


def _figures(
    found: "wordgraph.Stats", distances: "wordgraph.DistanceStats | None"
) -> list[tuple[str, str | int]]:
    """Each figure with its label."""
    figures: list[tuple[str, str | int]] = [
        ("words", found.words),
        ("edges", found.edges),
        ("mean neighbours", f"{found.mean_degree:.2f}"),
        ("fill", f"{_percent(found.fill)} of the matrix's cells"),
        ("density", f"{_percent(found.density)} of those off the diagonal"),
        ("components", found.components),
        ("largest component", found.largest_component),
        ("isolated words", found.isolated),
        ("diameter", counted(found.diameter, "step")),
    ]
    if distances:
        figures.append(("mean distance", _mean_distance(distances)))
    hubs = ", ".join(f"{word} {degree}" for word, degree in found.hubs.items())
    figures.append(("hubs", hubs or "none"))
    figures.append(("splitting words", _count_and_examples(found.articulation_points)))
    return figures


def _mean_distance(distances: "wordgraph.DistanceStats") -> str:
    if distances.mean_distance is None:
        return "none: no two words have a ladder"
    pairs = counted(sum(distances.distance_counts.values()), "pair")
    return f"{distances.mean_distance:.2f} steps, over the {pairs} with a ladder"


def _count_and_examples(words: list[str]) -> str:
    return f"{len(words):,}: {some(words, _WORDS_SHOWN)}" if words else "0"


def _percent(share: float) -> str:
    """The share with three significant digits: 0.0000123 is "0.00123 %", never "1.23e-03 %"."""
    if share == 0:
        return "0 %"
    percent = 100 * share
    first_digit = math.floor(math.log10(percent))  # 1 for tens, 0 for ones, -1 for tenths
    decimals = max(2 - first_digit, 0)
    return f"{percent:.{decimals}f} %"
