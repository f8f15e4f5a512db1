"""The view of all the best ladders between two words."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice, pairwise

from ...errors import WordGraphError
from ...ladders.around import why_no_ladder
from ...ladders.costs import Cost, ladder_cost
from ...ladders.shortest import Route, find_routes, shortest_ladder
from ...layout.layered import Link, layered
from ...layout.routes import edge_along
from ...layout.shapes import SIGN_SIZE, Box, Text
from ...layout.text_sizes import text_width
from ...phrases import Phrases
from ...search import backtrack
from ...wording import Language
from ...words.moves import MoveSet
from ...words.wordlist import WordList, origin_of
from ..colors import ramp
from ..limits import MAX_LISTED, require_drawable
from ..picture import Drawing, Key, Label, Listed, Picture, label_box
from .captions import credit, licence, list_title
from .embedded_words import carried


class _Ladders:
    """The best ladders as one graph, with a place for each word in each leg that passes it.

    Places are numbered so that every step leads to a later one.
    """

    def __init__(self, routes: list[Route]) -> None:
        self.words, self.depths, self.stops = [routes[0].leg.start], [0], {0}
        self.onwards: list[list[int]] = [[]]
        self.count = 1
        for route in routes:
            ways = route.ways()
            self.count *= ways[route.leg.goal]
            passed = [word for word in reversed(route.remaining) if word in ways]
            place = {word: i for i, word in enumerate(passed, len(self.words) - 1)}
            self.words += passed[1:]
            require_drawable(len(self.words))
            self.depths += [0] * len(passed[1:])
            self.onwards += [[] for _ in passed[1:]]
            self.stops.add(place[route.leg.goal])
            for word, i in place.items():
                self.onwards[i] = [place[step] for step, _ in route.steps_from(word)]
                for j in self.onwards[i]:
                    self.depths[j] = max(self.depths[j], self.depths[i] + 1)

    def __iter__(self) -> Iterator[list[int]]:
        """From a to ö."""
        paths = backtrack(0, lambda path: self.onwards[path[-1]], lambda i: not self.onwards[i])
        return map(list, paths)

    def places_of(self, ladder: Sequence[str]) -> list[int]:
        path: list[int] = []
        choices = [0]
        for word in ladder:
            path += [i for i in choices if self.words[i] == word]
            choices = self.onwards[path[-1]] if path else []
        if len(path) != len(ladder) or choices:
            raise WordGraphError("`picked` is not one of the best ladders; leave it out")
        return path


def ladders_picture(
    words: WordList,
    start: str,
    goal: str,
    moves: MoveSet,
    via: Sequence[str] = (),
    cost: Cost | None = None,
    language: Language = "en",
    picked: Sequence[str] | None = None,
) -> Picture:
    say = Phrases(language, "views")
    picked = picked or shortest_ladder(words, start, goal, moves=moves, via=via, cost=cost)
    routes = find_routes(words, start, goal, moves, via, cost)
    if not routes or not picked:
        reason = why_no_ladder(words, start, goal, moves=moves, via=via)
        raise WordGraphError(f"there is no ladder from {start} to {goal}: {reason}")
    ladders = _Ladders(routes)
    path = ladders.places_of(picked)
    others = (other for other in ladders if other != path)
    price = ladder_cost(words, picked, cost) if cost else len(path) - 1
    best = say(f"cost {cost}", cost=price) if cost else say("steps", count=price)
    end, _, between = ramp(3)
    colors = [end if i in ladders.stops else between for i in range(len(ladders.words))]
    legend = [Key(say("stops" if via else "ends"), end)]
    legend += [Key(say("between"), between)] * (between in colors)
    if ladders.count > 1:
        legend += [Key(say("picked"), kind="picked"), Key(say("the rest"), kind="plain")]
    summary = [
        say("ladders of", ladders=_how_many(ladders.count, say), best=best),
        say("words", count=len(set(ladders.words))),
        list_title(words, language, moves),
    ]
    return Picture(
        view="ladders",
        language=language,
        title=say("from to via" if via else "from to", start=start, goal=goal, via=", ".join(via)),
        summary=" · ".join(summary),
        drawing=_drawing(ladders, colors, path, moves, downwards=False),
        tall=_drawing(ladders, colors, path, moves, downwards=True),
        legend=legend,
        carried=carried(words, ladders.words, moves, language),
        credit=credit(words, language),
        licence=licence(words),
        ends=[start, goal],
        ladders=[Listed(each, price) for each in [path, *islice(others, MAX_LISTED - 1)]],
        ladder_count=ladders.count,
        cost=cost,
        inputs=origin_of(words).inputs,
    )


def _how_many(count: int, say: Phrases) -> str:
    if count < 10**15:
        return say("ladders", count=count)
    return say("about ladders", count=say.number(Decimal(count), ".1e"))


def _drawing(
    ladders: _Ladders, colors: list[str], path: list[int], moves: MoveSet, *, downwards: bool
) -> Drawing:
    words, picked = ladders.words, set(pairwise(path))
    steps = [(a, b) for a, onwards in enumerate(ladders.onwards) for b in onwards]
    require_drawable(len(words), len(steps))
    signs = [moves.sign(words[a], words[b]) or "" for a, b in steps]
    links = [
        Link(a, b, Box(0, 0, text_width(sign, SIGN_SIZE) + 4, SIGN_SIZE + 2))
        for (a, b), sign in zip(steps, signs, strict=True)
    ]
    layout = layered([*map(label_box, words)], ladders.depths, links, downwards=downwards)
    edges = [
        edge_along(line, *step, "picked" if step in picked else "plain", arrow=True, sign=sign)
        for step, line, sign in zip(
            steps, layout.lines, map(Text, signs, layout.signs), strict=True
        )
    ]
    return Drawing([*map(Label, words, layout.boxes, colors)], edges)
