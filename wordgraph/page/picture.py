"""What a view decides, and how that becomes the data of a page."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import WordGraphError
from ..graph.arrays import ArrayGraph
from ..search import visits
from ..words.moves import MoveSet
from ..words.wordlist import WordList
from .document import Page, render
from .layouts import Places

MAX_NODES = 25_000
MAX_EDGES = 300_000
MAX_CARRIED = 60_000

# From light to dark, so that the order shows without any colour vision.
_RAMP = np.array([[250, 214, 92], [150, 214, 160], [84, 180, 199], [66, 122, 196], [88, 72, 160]])


def require_drawable(nodes: int, edges: int = 0) -> None:
    for count, limit, things in ((nodes, MAX_NODES, "words"), (edges, MAX_EDGES, "edges")):
        if count > limit:
            raise WordGraphError(
                f"the picture has more than the limit of {limit:,} {things};"
                " draw less, with a word and a small `radius`, or with `length` or `top`"
            )


def ramp(count: int) -> list[str]:
    """That many colours, in order."""
    stops = np.linspace(0, min(len(_RAMP), count) - 1, count)
    channels = [np.interp(stops, range(len(_RAMP)), channel) for channel in _RAMP.T]
    return ["#{:02x}{:02x}{:02x}".format(*map(round, rgb)) for rgb in zip(*channels, strict=True)]


@dataclass
class Picture:
    view: str
    title: str
    summary: str
    places: Places
    colors: Mapping[str, str]
    """Each drawn word's colour."""
    legend: Sequence[tuple[str, str]]
    """What each colour means. In place of a colour may stand a kind of edge."""
    edges: Mapping[tuple[str, str], str]
    """The edges that stand out, and their kinds. The page draws the others faintly."""
    adjacency: Mapping[str, Sequence[str]]
    """All that the page carries: the drawn words, and those that it can grow to."""
    ends: Sequence[str] = ()
    directed: bool = False
    exercise: dict[str, Any] | None = None
    wandering: dict[str, Any] = field(default_factory=dict)
    """From `carried`."""
    file: Path | None = None

    def page(self) -> Page:
        number = {word: i for i, word in enumerate(self.adjacency)}
        nodes = [
            {"id": number[word], "x": round(x), "y": round(y), "color": self.colors[word]}
            for word, (x, y) in self.places.items()
        ]
        edges = [
            {"from": number[a], "to": number[b], "kind": k} for (a, b), k in self.edges.items()
        ]
        data = {
            "view": self.view,
            "words": list(self.adjacency),
            "links": [[number[word] for word in linked] for linked in self.adjacency.values()],
            "legend": self.legend,
            "ends": self.ends,
            "directed": self.directed,
            **self.wandering,
        }
        html = render(self.title, self.summary, nodes, edges, data, self.exercise)
        return Page(self.title, self.summary, html, _inputs=(self.file,) if self.file else ())


def carried(
    words: WordList, drawn: Iterable[str], moves: MoveSet
) -> tuple[dict[str, list[str]], dict[str, Any]]:
    """The graph that a page needs for growing and for ladders, and what it must say about it."""
    shown = list(drawn)
    notes: dict[str, Any] = {
        "moves": sorted(moves),
        "unlisted": [w for w in shown if w not in words],
    }
    if moves.keeps_length and len(same := words.of_length(len(shown[0]))) < len(words):
        words = same
    whole = len(words) <= MAX_CARRIED
    kept = list(words) if whole else _nearest(words, shown, moves)
    halved = False
    while True:
        graph = ArrayGraph.of(WordList([*shown, *kept]), moves)
        if graph.edge_count <= MAX_EDGES or not kept:
            break
        kept = (_nearest(words, shown, moves) if whole else kept)[: len(kept) // 2]
        whole, halved = False, True
    require_drawable(len(shown), graph.edge_count)
    if not whole:
        notes["cut"] = (
            f"A size limit cuts this page off at {len(graph):,} of {len(words):,} words. "
            + (
                "Far out, words may lack neighbours and ladders may be too long or missing."
                if halved or len(kept) == MAX_CARRIED
                else "It has all that the picture's words can reach, and no others."
            )
        )
    return graph.adjacency(), notes


def _nearest(words: WordList, shown: list[str], moves: MoveSet) -> list[str]:
    """The words closest to those shown: a search from a made-up word that leads to them all."""
    successors = words.successors(moves)
    found: list[str] = []
    for visit in visits("", lambda word: successors(word) if word else shown):
        found += visit.children
        if len(found) >= MAX_CARRIED:
            break
    return found[:MAX_CARRIED]
