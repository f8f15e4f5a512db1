"""The searches turn by turn, for watching.

In the lab's terms, `svenska` is the `WordList` and `makechildren` its `successors`. The queue,
`gamla` (the words seen) and the parent pointers are in `search.visits`.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from ..errors import require_choice
from ..ladders.ladder import Leg, legs
from ..search import Successors, bidirectional, depth_first, visits
from ..words.moves import Moves
from ..words.wordlist import WordList
from .methods import best_first

Side = Literal["start", "goal"]
TracedMethod = Literal["bfs", "bidirectional", "dfs", "astar"]


@dataclass(frozen=True)
class Turn:
    """One word leaving the queue or, depth first, going on the stack."""

    word: str
    children: list[str]
    skipped: list[str]
    """The children that had been seen before, which the lab calls dumbarn."""
    queue: list[str]
    """What waits after the turn, the next word first. Depth first: the stack, from the bottom."""
    side: Side = "start"
    """The end that this turn's search began at."""


def trace_search(
    words: WordList,
    start: str,
    goal: str,
    *,
    moves: Moves = "change",
    method: TracedMethod = "bfs",
) -> Iterator[Turn]:
    """The turns of `search_ladder`, one for each word that it visits.

    >>> for turn in trace_search(WordList(["fil"]), "ful", "fin"):
    ...     print(turn)
    Turn(word='ful', children=['fil'], skipped=[], queue=['fil'], side='start')
    Turn(word='fil', children=['fin'], skipped=['ful'], queue=['fin'], side='start')
    """
    require_choice(method, TRACES, "`method`")
    [leg] = legs(words, start, goal, (), moves)
    return iter(()) if leg.start == leg.goal else TRACES[method](leg)


def _bfs(leg: Leg) -> Iterator[Turn]:
    for visit in visits(leg.start, leg.successors):
        yield Turn(visit.state, visit.children, visit.skipped, list(visit.queue))
        if leg.goal in visit.children:
            return


def _bidirectional(leg: Leg) -> Iterator[Turn]:
    """Two breadth-first searches, which take their turns in the order that `bidirectional` did."""
    sides: dict[str, Side] = {leg.start: "start", leg.goal: "goal"}
    searches = {side: visits(end, leg.successors) for end, side in sides.items()}
    for word in _visited(leg, lambda successors: bidirectional(leg.start, leg.goal, successors)):
        visit = next(searches[sides[word]])
        sides |= dict.fromkeys(visit.children, sides[word])
        yield Turn(word, visit.children, visit.skipped, list(visit.queue), sides[word])


def _dfs(leg: Leg) -> Iterator[Turn]:
    successors, stack, seen = leg.successors, list[str](), set[str]()
    entered = _visited(leg, lambda logged: depth_first(leg.start, logged, leg.goal.__eq__))
    found = leg.goal in {child for word in entered for child in successors(word)}
    for word in entered + [leg.goal] * found:
        while stack and word not in successors(stack[-1]):
            stack.pop()
        stack.append(word)
        seen.add(word)
        yield Turn(word, *_new_and_old(successors(word), seen.__contains__), stack.copy())


def _astar(leg: Leg) -> Iterator[Turn]:
    successors = leg.successors
    waiting: dict[str, tuple[int, int]] = {}
    for word, steps, parents in best_first(leg):
        if word == leg.goal:
            return
        waiting.pop(word, None)
        new, old = _new_and_old(successors(word), lambda child: parents[child] != word)  # noqa: B023
        for child in new:
            waiting.pop(child, None)  # one that is found again, by a shorter way, queues again
            left = leg.moves.least_steps(child, leg.goal)
            waiting[child] = steps + 1 + left, left
        yield Turn(word, new, old, sorted(waiting, key=waiting.__getitem__))


def _visited(leg: Leg, search: Callable[[Successors[str]], object]) -> list[str]:
    """The words whose children a search asks for, in order."""
    successors, asked = leg.successors, []

    def logged(word: str) -> Iterable[str]:
        asked.append(word)
        return successors(word)

    search(logged)
    return asked


def _new_and_old(
    children: Iterable[str], is_old: Callable[[str], bool]
) -> tuple[list[str], list[str]]:
    return [child for child in children if not is_old(child)], list(filter(is_old, children))


TRACES: dict[TracedMethod, Callable[[Leg], Iterator[Turn]]] = {
    "bfs": _bfs,
    "bidirectional": _bidirectional,
    "dfs": _dfs,
    "astar": _astar,
}
