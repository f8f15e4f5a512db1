"""The views: a neighbourhood, the ladders between two words, a whole graph, and an exercise."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from ..course.answers import answers, heading, phrases
from ..course.exercise import Exercise
from ..errors import WordGraphError, require_range, require_type
from ..files import StrPath, writing
from ..graph.arrays import ArrayGraph
from ..ladders.around import why_no_ladder
from ..ladders.costs import Cost
from ..ladders.shortest import count_shortest_ladders, find_routes, shortest_ladder
from ..search import visits
from ..wording import Language, counted
from ..words.moves import Moves, MoveSet
from ..words.spelling import alphabetical, as_word, as_words
from ..words.wordlist import WordList, require_list
from . import layouts
from .document import Page
from .picture import Picture, carried, ramp, require_drawable

if TYPE_CHECKING:
    import networkx as nx


def write_html(graph: nx.Graph[Any] | Page, path: StrPath, *, title: str | None = None) -> None:
    """Save a page, or a networkx graph of words with a `title`, as one UTF-8 file."""
    if isinstance(graph, Page) and title is not None:
        raise WordGraphError("a page already has its title; leave out title=")
    page = graph if isinstance(graph, Page) else draw_graph(graph, title=title)
    with writing(path, page._inputs) as file:
        file.write(page.html)


def draw(
    words: WordList,
    word: str | None = None,
    goal: str | None = None,
    *,
    radius: int | None = None,
    moves: Moves = "change",
    via: Iterable[str] = (),
    cost: Cost | None = None,
) -> Page:
    """The whole list, the words within `radius` (2) of `word`, or its best ladders to `goal`."""
    require_list(words)
    if radius is not None and (word is None or goal is not None):
        raise WordGraphError("`radius` goes with one word; give just one, or leave it out")
    chosen, via = MoveSet.of(moves), as_words(via, "`via`")
    if goal is not None and word is not None:
        picture = _ladders(words, as_word(word), as_word(goal, "`goal`"), chosen, via, cost)
    elif goal is not None or via or cost is not None:
        raise WordGraphError("goal, via and cost are for ladders; give both a word and a goal")
    elif word is not None:
        picture = _neighbourhood(words, as_word(word), 2 if radius is None else radius, chosen)
    else:
        require_drawable(len(words))
        picture = _whole(ArrayGraph.of(words, chosen), f"The graph of {_name(words)}")
        picture.wandering = {"moves": sorted(chosen)}
    picture.file = words.file
    return picture.page()


def draw_graph(graph: nx.Graph[Any], *, title: str | None = None) -> Page:
    """Any networkx graph whose nodes are words. The graph is only read."""
    if not hasattr(graph, "edges"):  # asking by type would import networkx
        raise WordGraphError("`graph` is not from networkx; use build_graph(words), or draw(words)")
    require_type(title, str | None, "`title`", "give a string")
    require_drawable(len(graph), graph.number_of_edges())
    words = alphabetical({str(node) for node in graph})
    number = {word: i for i, word in enumerate(words)}
    arrows = sorted(
        {(number[str(a)], number[str(b)]) for a, b in graph.edges() if str(a) != str(b)}
    )
    ends = np.array(sorted({(min(pair), max(pair)) for pair in arrows}), np.intp).reshape(-1, 2)
    edges = len(arrows) if graph.is_directed() else len(ends)
    picture = _whole(ArrayGraph(words, (ends[:, 0], ends[:, 1])), title or "Word graph", edges)
    if graph.is_directed():
        picture.directed = True
        picture.edges = {(words[a], words[b]): "plain" for a, b in arrows}
        picture.adjacency = adjacency = {word: list[str]() for word in words}
        for a, b in picture.edges:
            adjacency[a].append(b)
    return picture.page()


def draw_exercise(exercise: Exercise, *, language: Language = "en") -> Page:
    """An exercise's graph, beside its matrix, its list and its answers."""
    require_type(exercise, Exercise, "`exercise`", "make one with solve_exercise(words)")
    text, [_, _, color] = phrases(language), ramp(3)
    words = exercise.words
    pairs = [(a, b) for a, neighbors in exercise.adjacency.items() for b in neighbors]
    drawn = [(a, b) for a, b in pairs if exercise.directed or words.index(a) < words.index(b)]
    return Picture(
        view="exercise",
        title=heading(exercise, language),
        summary=f"{text['nodes']}: {exercise.nodes} · {text['edges']}: {exercise.edges}",
        places=layouts.circle(words),
        colors=dict.fromkeys(words, color),
        legend=[(text["word"], color), (text["edges"], "plain")],
        edges=dict.fromkeys(drawn, "plain"),
        adjacency=exercise.adjacency,
        directed=exercise.directed,
        exercise={
            "language": language,
            "text": text,
            "matrix": exercise.matrix,
            "answers": answers(exercise, language),
        },
    ).page()


def _name(words: WordList) -> str:
    """Without its folder: a page is passed on, and is the same wherever the list lies."""
    return words.file.name if words.file and words.file.stem != words.name else words.name


def _neighbourhood(words: WordList, centre: str, radius: int, moves: MoveSet) -> Picture:
    radius = require_range(radius, 1, None, "`radius`")
    distance, parents = {centre: 0}, dict[str, str | None]({centre: None})
    for visit in visits(centre, words.successors(moves)):
        if distance[visit.state] == radius:
            break
        distance |= dict.fromkeys(visit.children, distance[visit.state] + 1)
        parents |= dict.fromkeys(visit.children, visit.state)
        require_drawable(len(parents))
    layers = _layers(distance)
    adjacency, wandering = carried(words, distance, moves)
    edges = sum(other in distance for word in distance for other in adjacency[word]) // 2
    colors = ramp(len(layers))
    named = [
        (f"{counted(d, 'step')} ({len(layers[d]):,})", colors[d]) for d in range(1, len(layers))
    ]
    return Picture(
        view="rings",
        title=f"Within {counted(radius, 'step')} of {centre}",
        summary=f"{counted(len(distance), 'word')} · {counted(edges, 'edge')} · {_name(words)}",
        places=layouts.rings(layers, parents),
        colors={word: colors[steps] for word, steps in distance.items()},
        legend=[
            (centre, colors[0]),
            *named[:: len(named) // 13 + 1],
            ("search tree", "plain"),
            ("other edges", "faint"),
        ],
        edges={(parent, word): "plain" for word, parent in parents.items() if parent},
        adjacency=adjacency,
        ends=[centre],
        wandering=wandering,
    )


def _ladders(
    words: WordList,
    start: str,
    goal: str,
    moves: MoveSet,
    stops: list[str],
    cost: Cost | None,
) -> Picture:
    picked = shortest_ladder(words, start, goal, moves=moves, via=stops, cost=cost)
    if picked is None:
        reason = why_no_ladder(words, start, goal, moves=moves, via=stops)
        raise WordGraphError(f"there is no ladder from {start} to {goal}: {reason}")
    column, edges = {start: 0}, {}
    for route in find_routes(words, start, goal, moves, stops, cost):
        ways = route.ways()
        require_drawable(len(column) + len(ways) - 1)
        here = {route.leg.start: column[route.leg.start]}
        for word in (w for w in reversed(route.remaining) if w in ways):
            for step, _ in route.steps_from(word):
                here[step] = max(here.get(step, 0), here[word] + 1)
                edges[word, step] = "step"
        column = here | column  # a word that an earlier leg has stays where it is
    for a, b in pairwise(picked):
        edges.pop((b, a), None)  # another leg's step the other way would be drawn over it
        edges[a, b] = "picked"
    count = count_shortest_ladders(words, start, goal, moves=moves, via=stops, cost=cost)
    ladders = counted(count, "ladder") if count < 10**15 else f"about {Decimal(count):.1e} ladders"
    best = f"least cost ({cost})" if cost else counted(picked.steps, "step")
    end, _, other = ramp(3)
    adjacency, wandering = carried(words, column, moves)
    return Picture(
        view="ladders",
        title=f"From {start} to {goal}" + (f" via {', '.join(stops)}" if stops else ""),
        summary=f"{ladders} of {best} · {counted(len(column), 'word')} · {_name(words)}",
        places=layouts.columns(_layers(column), edges),
        colors=dict.fromkeys(column, other) | dict.fromkeys((start, *stops, goal), end),
        legend=[
            ("stops" if stops else "ends", end),
            ("between", other),
            ("one ladder", "picked"),
            ("the rest", "plain"),
        ],
        edges=edges,
        adjacency=adjacency,
        ends=[start, goal],
        wandering=wandering,
    )


def _whole(graph: ArrayGraph, title: str, edges: int | None = None) -> Picture:
    if not len(graph):
        raise WordGraphError("there are no words to draw; give a list or a graph that has some")
    require_drawable(len(graph), graph.edge_count)
    # Five classes by the number of neighbours, of which the last two hold the hubs.
    floors = np.unique([0, *np.ceil(np.quantile(graph.degrees, [0.2, 0.45, 0.7, 0.9]))]).astype(int)
    tops = [*(floors[1:] - 1).tolist(), int(graph.degrees.max())]
    labels = [f"{a}–{b}" if a < b else str(a) for a, b in zip(floors.tolist(), tops, strict=True)]
    labels[-1] += " neighbours"
    colors = ramp(len(floors))
    classes = np.searchsorted(floors, graph.degrees, "right") - 1
    counts = {
        "word": len(graph),
        "edge": graph.edge_count if edges is None else edges,
        "component": len(graph.roots),
    }
    return Picture(
        view="whole",
        title=title,
        summary=" · ".join(counted(count, noun) for noun, count in counts.items()),
        places=layouts.islands(graph),
        colors={word: colors[i] for word, i in zip(graph.words, classes.tolist(), strict=True)},
        legend=list(zip(labels, colors, strict=True)),
        edges={},
        adjacency=graph.adjacency(),
    )


def _layers(distance: Mapping[str, int]) -> Sequence[Sequence[str]]:
    layers: list[list[str]] = [[] for _ in range(max(distance.values()) + 1)]
    for word, steps in distance.items():
        layers[steps].append(word)
    return layers
