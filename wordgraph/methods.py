"""The different ways to search for a ladder, each with what it took."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .errors import require_choice
from .ladders.ladder import Ladder, Leg, joined, legs
from .ladders.shortest import shortest_path
from .ladders.textbook import child_maker
from .search import Effort, breadth_first, depth_first
from .words.moves import Moves, parse_moves
from .words.wordlist import WordList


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
    method: str = "bidirectional",
    moves: Moves = "change",
    via: Iterable[str] = (),
) -> Search:
    """Search by "bfs", "bidirectional" or "graph", which find a shortest ladder, or by "dfs".

    >>> search_ladder(WordList(["fil", "fur"]), "ful", "fin", method="bfs")
    Search(ladder=Ladder(['ful', 'fil', 'fin']), visited=2, largest_queue=2)
    """
    require_choice(method, METHODS, "--method")
    chosen, effort = parse_moves(moves), Effort()
    paths = (METHODS[method](leg, chosen, effort) for leg in legs(words, start, goal, via, chosen))
    return Search(
        joined(paths), effort.visited, None if method == "graph" else effort.largest_queue
    )


def _bfs(leg: Leg, moves: frozenset[str], effort: Effort) -> list[str] | None:
    return breadth_first(leg.start, child_maker(leg, moves), leg.goal.__eq__, effort)


def _dfs(leg: Leg, moves: frozenset[str], effort: Effort) -> list[str] | None:
    return depth_first(leg.start, child_maker(leg, moves), leg.goal.__eq__, effort)


def _graph(leg: Leg, moves: frozenset[str], effort: Effort) -> list[str] | None:
    import networkx as nx

    from .graph.network import build_graph

    words = leg.words if "resize" in moves else leg.words.of_length(len(leg.start))
    graph = build_graph(words, moves=moves)
    effort.visited += len(graph)
    try:
        return list(nx.shortest_path(graph, leg.start, leg.goal))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None


METHODS: dict[str, Callable[[Leg, frozenset[str], Effort], Sequence[str] | None]] = {
    "bfs": _bfs,
    "bidirectional": shortest_path,
    "graph": _graph,
    "dfs": _dfs,
}
