"""The view of all the best ladders between two words, with one of them picked out."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from ...errors import WordGraphError
from ...ladders.around import why_no_ladder
from ...ladders.costs import AnyCost, ladder_cost
from ...ladders.routes import find_routes
from ...ladders.shortest import shortest_ladder
from ...layout.layered import Link, layered
from ...layout.routes import edge_along
from ...layout.shapes import EdgeKind, Text
from ...layout.text_sizes import label_box, sign_box
from ...phrases import Phrases
from ...wording import Language
from ...words.moves import MoveSet
from ...words.wordlist import WordList
from ..colors import ramp
from ..picture import Drawing, Key, Label, PickedLadder, Picture
from .captions import credited, list_title
from .embedded_words import embed_around
from .ladder_graph import LadderGraph

_STOP_COLOR, _, _BETWEEN_COLOR = ramp(3)
_MOST_WRITTEN_OUT = 10**15  # a greater number of ladders is rounded


def ladders_picture(
    words: WordList,
    start: str,
    goal: str,
    moves: MoveSet,
    via: Sequence[str] = (),
    cost: AnyCost | None = None,
    language: Language = "en",
    picked: Sequence[str] | None = None,
) -> Picture:
    """If no ladder is `picked`, that of `shortest_ladder` is."""
    say = Phrases(language, "views")
    picked = picked or shortest_ladder(words, start, goal, moves=moves, via=via, cost=cost)
    routes = find_routes(words, start, goal, moves, via, cost)
    if not routes or not picked:
        reason = why_no_ladder(words, start, goal, moves=moves, via=via)
        raise WordGraphError(f"there is no ladder from {start} to {goal}: {reason}")
    graph = LadderGraph(routes)
    path = graph.path_of(picked)

    total = len(path) - 1 if cost is None else ladder_cost(words, picked, cost, moves=moves)
    summary = [
        say(
            "ladders of",
            ladders=_how_many(graph.ladder_count, say),
            best=_how_good(total, cost, say),
        ),
        say("words", count=len(set(graph.words))),
        list_title(words, language, moves),
    ]
    picture = Picture(
        view="ladders",
        language=language,
        title=say("from to via" if via else "from to", start=start, goal=goal, via=", ".join(via)),
        summary=" · ".join(summary),
        drawing=_drawing(graph, path, moves, downwards=False),
        tall=_drawing(graph, path, moves, downwards=True),
        legend=_legend(graph, via, say),
        embedded=embed_around(words, graph.words, moves, language),
        ends=[start, goal],
        picked=PickedLadder(path, total, priced=cost is not None, via=via),
    )
    return credited(picture, words)


def _how_many(count: int, say: Phrases) -> str:
    if count < _MOST_WRITTEN_OUT:
        return say("ladders", count=count)
    return say("about ladders", count=say.number(Decimal(count), ".1e"))  # a float could overflow


def _how_good(total: float, cost: AnyCost | None, say: Phrases) -> str:
    if cost is None:
        return say("steps", count=total)
    if callable(cost):
        return say("cost own", cost=say.number(total, ",.10g"))
    return say(f"cost {cost}", cost=total)


def _legend(graph: LadderGraph, via: Sequence[str], say: Phrases) -> list[Key]:
    legend = [Key(say("stops" if via else "ends"), _STOP_COLOR)]
    if len(graph.words) > len(graph.stops):
        legend.append(Key(say("between"), _BETWEEN_COLOR))
    if graph.ladder_count > 1:
        legend += [Key(say("picked"), kind="picked"), Key(say("the rest"), kind="plain")]
    return legend


def _drawing(graph: LadderGraph, picked: list[int], moves: MoveSet, *, downwards: bool) -> Drawing:
    words = graph.words
    steps = graph.steps()
    signs = [moves.sign(words[a], words[b]) or "" for a, b in steps]
    links = [Link(a, b, sign_box(sign)) for (a, b), sign in zip(steps, signs, strict=True)]
    layout = layered([*map(label_box, words)], graph.depths(), links, downwards=downwards)

    labels = [
        Label(words[node], box, _STOP_COLOR if node in graph.stops else _BETWEEN_COLOR)
        for node, box in enumerate(layout.boxes)
    ]
    picked_steps = set(pairwise(picked))
    edges = []
    for (a, b), line, sign, box in zip(steps, layout.lines, signs, layout.signs, strict=True):
        kind: EdgeKind = "picked" if (a, b) in picked_steps else "plain"
        edges.append(edge_along(line, a, b, kind, arrow=True, sign=Text(sign, box)))
    return Drawing(labels, edges)
