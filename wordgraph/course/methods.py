"""The ways to search for a ladder that the course compares, and how much work each one does.

A ladder that must pass certain words (`via`) is searched for in *legs*, from each stop to the next.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from ..errors import require_choice
from ..ladders.ladder import Ladder, Leg, joined, legs
from ..search import (
    Visit,
    bidirectional_visits,
    breadth_first_visits,
    depth_first_visits,
    dijkstra_visits,
)
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words

Method = Literal["bfs", "bidirectional", "graph", "dfs", "astar"]
TracedMethod = Literal["bfs", "bidirectional", "dfs", "astar"]
"""The methods that go turn by turn. "graph" builds the whole graph, and asks networkx."""

METHODS: tuple[Method, ...] = get_args(Method)


@dataclass(frozen=True)
class Search:
    """A search's ladder, if it found one, and how much work it was."""

    ladder: Ladder | None
    visited: int
    """The words that had a turn. For "graph" that is all of them."""
    largest_queue: int | None
    """The most words that waited at once (for "dfs", on its stack). Unknown for "graph"."""


@dataclass
class _Effort:
    """What the legs of a search have taken so far."""

    visited: int = 0
    largest_queue: int = 0


def search_ladder(
    words: Words,
    start: str,
    goal: str,
    *,
    method: Method = "bidirectional",
    moves: Moves = DEFAULT_MOVES,
    via: Iterable[str] = (),
) -> Search:
    """Search from `start` to `goal`, and tell how much work it was.

    `method` is "bfs" (breadth first), "bidirectional" (from both ends), "dfs" (depth first),
    "astar" or "graph" (networkx, on the whole graph). All but "dfs" find a shortest ladder.

    >>> search_ladder(["fil", "fur"], "ful", "fin", method="bfs")
    Search(ladder=Ladder(['ful', 'fil', 'fin']), visited=2, largest_queue=2)
    """
    require_choice(method, METHODS, "`method`")
    stretches = legs(words, start, goal, via, moves)
    effort = _Effort()
    if method == "graph":
        ladder = joined(_through_whole_graph(leg, effort) for leg in stretches)
        return Search(ladder, effort.visited, largest_queue=None)
    ladder = joined(_turn_by_turn(leg, method, effort) for leg in stretches)
    return Search(ladder, effort.visited, effort.largest_queue)


def visits_of(leg: Leg, method: TracedMethod) -> Iterator[Visit[str]]:
    """A method's turns on one leg of a ladder."""

    def is_goal(word: str) -> bool:
        return word == leg.goal

    match method:
        case "bfs":
            return breadth_first_visits(leg.start, leg.successors, is_goal)
        case "bidirectional":
            return bidirectional_visits(leg.start, leg.goal, leg.successors)
        case "dfs":
            return depth_first_visits(leg.start, leg.successors, is_goal)
        case "astar":
            return dijkstra_visits(
                leg.start,
                leg.successors,
                is_goal,
                cost=lambda word, child: 1,
                estimate=lambda word: leg.moves.least_steps(word, leg.goal),
            )


def is_a_turn(visit: Visit[str], method: TracedMethod) -> bool:
    """Whether it counts as visiting a word. Only finding the goal in the queue does not."""
    if method == "dfs":
        return True  # even the goal's turn, as it must go on the stack to complete the ladder
    only_found_the_goal = visit.path is not None and not visit.children
    return not only_found_the_goal


def _turn_by_turn(leg: Leg, method: TracedMethod, effort: _Effort) -> list[str] | None:
    """Search one leg, and add the work to `effort`."""
    waiting = {"start": 1, "goal": 1}  # in the queue of each end, when the search has two
    for visit in visits_of(leg, method):
        if is_a_turn(visit, method):
            effort.visited += 1
            at_once = sum(waiting.values()) if method == "bidirectional" else len(visit.queue)
            effort.largest_queue = max(effort.largest_queue, at_once)
            waiting[visit.side] = len(visit.queue)
        if visit.path:
            return visit.path
    return None


def _through_whole_graph(leg: Leg, effort: _Effort) -> list[str] | None:
    import networkx as nx

    from ..graph.network import build_graph

    words = leg.words
    if leg.moves.keeps_length:
        words = words.of_length(leg.moves.spelling.length(leg.start))
    graph = build_graph(words, moves=leg.moves)
    effort.visited += len(graph)
    try:
        return list(nx.shortest_path(graph, leg.start, leg.goal))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None
