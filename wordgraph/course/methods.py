"""The different ways to search for a ladder, each with what it took."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..errors import require_choice
from ..ladders.ladder import Ladder, Leg, joined, legs
from ..search import (
    Effort,
    Parents,
    bidirectional,
    breadth_first,
    cheapest_first,
    depth_first,
    path_to,
)
from ..words.moves import Moves
from ..words.wordlist import WordList

Method = Literal["bfs", "bidirectional", "graph", "dfs", "astar"]


@dataclass(frozen=True)
class Search:
    ladder: Ladder | None
    visited: int
    """The words whose children were made. For "graph" that is all of them."""
    largest_queue: int | None
    """The most words that waited at once (for "dfs", on its stack). Unknown for "graph"."""


def search_ladder(
    words: WordList,
    start: str,
    goal: str,
    *,
    method: Method = "bidirectional",
    moves: Moves = "change",
    via: Iterable[str] = (),
) -> Search:
    """Search by one of the methods. All but "dfs" find a shortest ladder.

    >>> search_ladder(WordList(["fil", "fur"]), "ful", "fin", method="bfs")
    Search(ladder=Ladder(['ful', 'fil', 'fin']), visited=2, largest_queue=2)
    """
    require_choice(method, METHODS, "`method`")
    effort = Effort()
    paths = (METHODS[method](leg, effort) for leg in legs(words, start, goal, via, moves))
    return Search(
        joined(paths), effort.visited, None if method == "graph" else effort.largest_queue
    )


def best_first(leg: Leg) -> Iterator[tuple[str, int, Parents[str]]]:
    """A*, which takes first the words that look closest to the goal."""
    return cheapest_first(
        leg.start, leg.successors, lambda a, b: 1, lambda w: leg.moves.least_steps(w, leg.goal)
    )


def _astar(leg: Leg, effort: Effort) -> list[str] | None:
    for done, (word, _, parents) in enumerate(best_first(leg), 1):
        if word == leg.goal:
            return path_to(word, parents)
        effort.record(len(parents) - done)
    return None


def _graph(leg: Leg, effort: Effort) -> list[str] | None:
    import networkx as nx

    from ..graph.network import build_graph

    words = leg.words.of_length(len(leg.start)) if leg.moves.keeps_length else leg.words
    graph = build_graph(words, moves=leg.moves)
    effort.visited += len(graph)
    try:
        return list(nx.shortest_path(graph, leg.start, leg.goal))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None


METHODS: dict[Method, Callable[[Leg, Effort], Sequence[str] | None]] = {
    "bfs": lambda leg, effort: breadth_first(leg.start, leg.successors, leg.goal.__eq__, effort),
    "bidirectional": lambda leg, effort: bidirectional(leg.start, leg.goal, leg.successors, effort),
    "graph": _graph,
    "dfs": lambda leg, effort: depth_first(leg.start, leg.successors, leg.goal.__eq__, effort),
    "astar": _astar,
}
