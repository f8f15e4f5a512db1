"""Searches over any states, given a function from a state to its successors.

Nothing here knows about words. No search recurses, so none has a depth limit, and each takes
successors in the order given, so equal input gives equal output.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)

Successors = Callable[[State], Iterable[State]]
Parents = Mapping[State, State | None]
"""Every state seen so far, pointing at the one it was reached from. The start points at None."""


@dataclass
class Effort:
    """What a search took: the states that it expanded, and the most that waited at once."""

    visited: int = 0
    largest_queue: int = 0

    def record(self, waiting: int) -> None:
        self.visited += 1
        self.largest_queue = max(self.largest_queue, waiting)


@dataclass(slots=True)
class Visit(Generic[State]):
    """One turn of a breadth-first search. `queue` and `parents` are the search's own, live."""

    state: State
    children: list[State]
    skipped: list[State]
    queue: Sequence[State]
    parents: Parents[State]


def path_to(state: State, parents: Parents[State]) -> list[State]:
    """Follow the parent pointers back to the start, and return the path from there."""
    path = [state]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]


def visits(start: State, successors: Successors[State]) -> Iterator[Visit[State]]:
    """Breadth-first search, one turn at a time.

    The queue hands states back in the order they were found, so all those n steps away leave it
    before any that is n + 1 steps away. A state is therefore first seen by a shortest path.
    """
    parents: dict[State, State | None] = {start: None}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        children, skipped = [], []
        for child in successors(state):
            if child in parents:
                skipped.append(child)
            else:
                parents[child] = state
                queue.append(child)
                children.append(child)
        yield Visit(state, children, skipped, queue, parents)


def breadth_first(
    start: State,
    successors: Successors[State],
    is_goal: Callable[[State], bool],
    effort: Effort | None = None,
) -> list[State] | None:
    """A path with the fewest steps from `start` to a goal, or None.

    >>> breadth_first(1, lambda n: [n + 1, n * 2], lambda n: n == 10)
    [1, 2, 4, 5, 10]
    """
    if is_goal(start):
        return [start]
    for visit in visits(start, successors):
        if effort:
            effort.record(len(visit.queue))
        for child in visit.children:
            if is_goal(child):
                return path_to(child, visit.parents)
    return None


def layers(start: State, successors: Successors[State]) -> Iterator[list[State]]:
    """The states 0, 1, 2, ... steps from `start`. A layer is found only when it is asked for.

    >>> list(layers(0, lambda n: [(n + 1) % 5, (n - 1) % 5]))
    [[0], [1, 4], [2, 3]]
    """
    yield [start]
    left_in_layer = 1
    for visit in visits(start, successors):
        left_in_layer -= 1
        if left_in_layer == 0 and visit.queue:  # so the queue holds the next layer, whole
            left_in_layer = len(visit.queue)
            yield list(visit.queue)


def bidirectional(
    start: State, goal: State, neighbors: Successors[State], effort: Effort | None = None
) -> list[State] | None:
    """A path with the fewest steps, where every step can also be taken backwards.

    Two searches grow from the ends, a whole layer at a time and the smaller one first. While
    they reach a and b steps and have not met, no path has a + b steps or fewer. So their first
    meeting, which has a + b + 1, is a shortest path.
    """
    if start == goal:
        return [start]
    from_start: dict[State, State | None] = {start: None}
    from_goal: dict[State, State | None] = {goal: None}
    sides = [(deque([start]), from_start), (deque([goal]), from_goal)]
    while True:
        sides.sort(key=lambda side: len(side[0]))
        (queue, parents), (other_queue, other_parents) = sides
        if not queue:
            return None
        for _ in range(len(queue)):
            if effort:
                effort.record(len(queue) + len(other_queue))
            state = queue.popleft()
            for child in neighbors(state):
                if child not in parents:
                    parents[child] = state
                    queue.append(child)
                if child in other_parents:
                    return path_to(child, from_start) + path_to(child, from_goal)[-2::-1]


def cheapest_first(
    start: State,
    successors: Successors[State],
    cost: Callable[[State, State], int],
    estimate: Callable[[State], int] = lambda state: 0,
) -> Iterator[tuple[State, int, Parents[State]]]:
    """Dijkstra's search: each state with its least total cost, the cheapest first.

    No step costs less than nothing, so no later state can offer a cheaper way to an earlier one.
    With an `estimate` of the cost that is left to a goal, it is A*: the same holds for cost plus
    estimate, as long as no step lowers the estimate by more than it costs.
    """
    parents: dict[State, State | None] = {start: None}
    best = {start: 0}
    arrival = count()  # settles ties without comparing states
    heap = [(0, 0, next(arrival), 0, start)]
    while heap:
        *_, total, state = heappop(heap)
        if total > best[state]:
            continue
        for child in successors(state):
            offer = total + cost(state, child)
            if child not in best or offer < best[child]:
                best[child], parents[child], left = offer, state, estimate(child)
                heappush(heap, (offer + left, left, next(arrival), offer, child))
        yield state, total, parents


def backtrack(
    start: State,
    extensions: Callable[[Sequence[State]], Iterable[State]],
    is_goal: Callable[[State], bool],
    effort: Effort | None = None,
) -> Iterator[list[State]]:
    """Every path from `start` to a goal, depth first.

    `extensions` gets the path so far and gives the states that may come next. It is what keeps
    the search from going in circles.

    >>> list(backtrack(0, lambda path: [n for n in (1, 2) if n > path[-1]], lambda n: n == 2))
    [[0, 1, 2], [0, 2]]
    """
    path: list[State] = []
    untried = [iter([start])]  # untried[i] holds the other candidates for path[i]
    while untried:
        for state in untried[-1]:
            path.append(state)
            if effort:
                effort.record(len(path))
            if is_goal(state):
                yield path.copy()
                path.pop()
            else:
                untried.append(iter(extensions(path)))
                break
        else:
            untried.pop()
            del path[-1:]


def depth_first(
    start: State,
    successors: Successors[State],
    is_goal: Callable[[State], bool],
    effort: Effort | None = None,
) -> list[State] | None:
    """Some path to a goal, often a long one: backtracking that never enters a state twice."""
    seen = {start}

    def unseen(path: Sequence[State]) -> Iterator[State]:
        for child in successors(path[-1]):
            if child not in seen:
                seen.add(child)
                yield child

    return next(backtrack(start, unseen, is_goal, effort), None)
