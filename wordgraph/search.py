"""Searches over any states, given a function from a state to its successors.

A state is any hashable value but None. Each search comes in two forms: `breadth_first` returns a
path, and `breadth_first_visits` yields the same search one turn at a time, to watch or to count.

No search recurses, so none has a depth limit, and each takes successors in the order given, so
equal input gives equal output.
"""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush
from itertools import count, pairwise
from math import inf
from typing import Generic, Literal, TypeVar

from .errors import WordGraphError, require_type

__all__ = [
    "Visit",
    "backtrack",
    "bidirectional",
    "bidirectional_visits",
    "breadth_first",
    "breadth_first_visits",
    "depth_first",
    "depth_first_visits",
    "dijkstra",
    "dijkstra_visits",
    "layers",
    "path_to",
]

State = TypeVar("State", bound=Hashable)

Successors = Callable[[State], Iterable[State]]
IsGoal = Callable[[State], bool]
Parents = Mapping[State, State | None]
"""Every state seen so far, pointing at the one it was reached from. The start points at None."""
Side = Literal["start", "goal"]


@dataclass(slots=True)
class Visit(Generic[State]):
    """One turn of a search, in which it looks at the successors of one state.

    `queue` and `parents` are the search's own and change at the next turn, so copy what you keep.
    """

    state: State
    distance: float
    """The steps that the search took to get here or, for `dijkstra`, what they cost."""
    children: list[State]
    """The successors that are new to the search, or that it now has a cheaper way to."""
    skipped: list[State]
    """The other successors."""
    queue: Collection[State] = field(repr=False)
    """What waits after the turn, the next state first. Depth first: the stack, from the bottom."""
    parents: Parents[State] = field(repr=False)
    side: Side = "start"
    """The end that this turn's search began at."""
    path: list[State] | None = None
    """From the start to a goal, if this turn found one. It is then the last."""


def path_to(state: State, parents: Parents[State]) -> list[State]:
    """Follow the parent pointers back to the start, and return the path from there."""
    if None in parents:
        raise WordGraphError("None cannot be a state, as it means no parent; use another value")
    path = [state]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]


def _path_found(visits: Iterable[Visit[State]]) -> list[State] | None:
    """Run a search to its end."""
    for visit in visits:
        if visit.path:
            return visit.path
    return None


def _never(state: object) -> bool:
    """The goal of a search that is to go everywhere."""
    return False


def _require_function(is_goal: object) -> None:
    """Refuse the goal itself in place of a test for it, which is an easy slip."""
    require_type(is_goal, Callable, "`is_goal`", "give a function, such as lambda x: x == goal")


# Breadth first


class _Wave(Generic[State]):
    """A breadth-first search as it spreads from one state.

    The queue hands states back in the order they were found, so all those n steps away leave it
    before any that is n + 1 steps away. A state is therefore first seen by a shortest path.
    """

    def __init__(self, root: State, side: Side) -> None:
        self.parents: dict[State, State | None] = {root: None}
        self.queue = deque([root])
        self.distance = 0
        self.side = side

    def visit_layer(self, successors: Successors[State]) -> Iterator[Visit[State]]:
        """Visit the states that wait now. After that, the queue holds the next layer."""
        queue, parents = self.queue, self.parents
        for _ in range(len(queue)):
            state = queue.popleft()
            children, skipped = [], []
            for child in successors(state):
                if child in parents:
                    skipped.append(child)
                else:
                    parents[child] = state
                    queue.append(child)
                    children.append(child)
            yield Visit(state, self.distance, children, skipped, queue, parents, self.side)
        self.distance += 1


def breadth_first(
    start: State, successors: Successors[State], is_goal: IsGoal[State]
) -> list[State] | None:
    """A path with the fewest steps from `start` to a goal, or None.

    >>> breadth_first(1, lambda n: [n + 1, n * 2], lambda n: n == 10)
    [1, 2, 4, 5, 10]
    """
    return _path_found(breadth_first_visits(start, successors, is_goal))


def breadth_first_visits(
    start: State, successors: Successors[State], is_goal: IsGoal[State] = _never
) -> Iterator[Visit[State]]:
    """The turns of `breadth_first`, which ends as soon as a goal is put in the queue."""
    _require_function(is_goal)
    if is_goal(start):
        yield _already_there(start)
        return
    wave = _Wave(start, "start")
    while wave.queue:
        for visit in wave.visit_layer(successors):
            for child in visit.children:
                if is_goal(child):
                    yield replace(visit, path=path_to(child, wave.parents))
                    return
            yield visit


def _already_there(start: State) -> Visit[State]:
    """The only turn of a search that starts at its goal."""
    return Visit(start, 0, children=[], skipped=[], queue=[], parents={start: None}, path=[start])


def layers(start: State, successors: Successors[State]) -> Iterator[list[State]]:
    """The states 0, 1, 2, ... steps from `start`. A layer is found only when it is asked for.

    >>> list(layers(0, lambda n: [(n + 1) % 5, (n - 1) % 5]))
    [[0], [1, 4], [2, 3]]
    """
    seen = {start}
    layer = [start]
    while layer:
        yield layer.copy()
        previous, layer = layer, []
        for state in previous:
            for child in successors(state):
                if child not in seen:
                    seen.add(child)
                    layer.append(child)


# From both ends


def bidirectional(start: State, goal: State, neighbors: Successors[State]) -> list[State] | None:
    """A path with the fewest steps, or None. Every step must be possible backwards too.

    >>> bidirectional(0, 7, lambda n: [n + 1, n - 1, n + 4, n - 4])
    [0, 4, 8, 7]
    """
    return _path_found(bidirectional_visits(start, goal, neighbors))


def bidirectional_visits(
    start: State, goal: State, neighbors: Successors[State]
) -> Iterator[Visit[State]]:
    """The turns of `bidirectional`.

    Two searches grow from the ends, a whole layer at a time and the smaller one first. While
    they reach a and b steps and have not met, no path has a + b steps or fewer. So their first
    meeting, which has a + b + 1, is a shortest path.
    """
    if start == goal:
        yield _already_there(start)
        return
    from_start, from_goal = _Wave(start, "start"), _Wave(goal, "goal")
    growing, resting = from_start, from_goal
    while growing.queue:
        for visit in growing.visit_layer(neighbors):
            for child in visit.children:
                if child in resting.parents:
                    there = path_to(child, from_start.parents)
                    onwards = path_to(child, from_goal.parents)[::-1]
                    _require_steps(onwards, neighbors)
                    yield replace(visit, path=there + onwards[1:])
                    return
            yield visit
        if len(resting.queue) < len(growing.queue):
            growing, resting = resting, growing


def _require_steps(path: list[State], neighbors: Successors[State]) -> None:
    """The search from the goal found this path backwards, so see that it can be taken forwards."""
    for state, child in pairwise(path):
        if child not in neighbors(state):
            raise WordGraphError(
                f"`neighbors` leads from {child!r} to {state!r}, but not back; use breadth_first"
            )


# Cheapest first


class _PriorityQueue(Collection[State]):
    """States, the one of the lowest priority first. Equal ones leave in the order they came.

    A heap cannot move an entry. So a state that is put in again gets a second entry, and the
    outdated one is thrown away when it comes to the top.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[float, float, int, State]] = []
        self._latest: dict[State, tuple[float, float, int, State]] = {}
        self._arrivals = count()

    def put(self, state: State, priority: float, tiebreak: float) -> None:
        entry = self._latest[state] = (priority, tiebreak, next(self._arrivals), state)
        heappush(self._heap, entry)

    def take(self) -> State:
        while True:
            entry = heappop(self._heap)
            state = entry[-1]
            if self._latest.get(state) is entry:
                del self._latest[state]
                return state

    def __iter__(self) -> Iterator[State]:
        return (entry[-1] for entry in sorted(self._latest.values()))

    def __len__(self) -> int:
        return len(self._latest)

    def __contains__(self, state: object) -> bool:
        return state in self._latest


def dijkstra(
    start: State,
    successors: Successors[State],
    is_goal: IsGoal[State],
    *,
    cost: Callable[[State, State], float],
    estimate: Callable[[State], float] | None = None,
) -> list[State] | None:
    """The cheapest path to a goal, or None. With an `estimate` of the cost that is left, it is A*.

    >>> dijkstra(0, lambda n: [n + 3, n + 1], lambda n: n == 3, cost=lambda a, b: (b - a) ** 2)
    [0, 1, 2, 3]
    """
    return _path_found(dijkstra_visits(start, successors, is_goal, cost=cost, estimate=estimate))


def dijkstra_visits(
    start: State,
    successors: Successors[State],
    is_goal: IsGoal[State] = _never,
    *,
    cost: Callable[[State, State], float],
    estimate: Callable[[State], float] | None = None,
) -> Iterator[Visit[State]]:
    """The turns of `dijkstra`, which ends when a goal leaves the queue.

    The cheapest state goes first. No step may cost less than nothing, so no later state can offer
    a cheaper way to an earlier one. In A* the same holds for cost plus estimate, as long as no
    step lowers the estimate by more than it costs.
    """
    _require_function(is_goal)
    parents: dict[State, State | None] = {start: None}
    least: dict[State, float] = {start: 0}
    queue = _PriorityQueue[State]()
    queue.put(start, 0, 0)
    while queue:
        state = queue.take()
        distance = least[state]
        if is_goal(state):
            yield Visit(state, distance, [], [], queue, parents, path=path_to(state, parents))
            return
        children, skipped = [], []
        for child in successors(state):
            offer = distance + cost(state, child)
            if offer >= least.get(child, inf):
                skipped.append(child)
            elif offer >= distance:
                least[child] = offer
                parents[child] = state
                left = estimate(child) if estimate else 0
                queue.put(child, offer + left, tiebreak=left)
                children.append(child)
            else:
                raise WordGraphError(
                    f"the step from {state!r} to {child!r} costs {cost(state, child)};"
                    " give 0 or more"
                )
        yield Visit(state, distance, children, skipped, queue, parents)


# Depth first


def depth_first(
    start: State, successors: Successors[State], is_goal: IsGoal[State]
) -> list[State] | None:
    """Some path to a goal, often a long one, or None. No state is entered twice.

    >>> depth_first(0, lambda n: [(n + 1) % 5, (n - 1) % 5], lambda n: n == 4)
    [0, 1, 2, 3, 4]
    """
    return _path_found(depth_first_visits(start, successors, is_goal))


def depth_first_visits(
    start: State, successors: Successors[State], is_goal: IsGoal[State] = _never
) -> Iterator[Visit[State]]:
    """The turns of `depth_first`. Each puts a state on the stack, which is the path to it."""
    _require_function(is_goal)
    parents: dict[State, State | None] = {}
    stack: list[State] = []
    untried = [(start, 0)]  # each with its depth, and the next one last
    while untried:
        state, depth = untried.pop()
        if state in parents:
            continue  # it was entered by another way while it waited
        del stack[depth:]  # back out of the dead ends
        parents[state] = stack[-1] if stack else None
        stack.append(state)
        if is_goal(state):
            yield Visit(state, depth, [], [], stack, parents, path=stack.copy())
            return
        children, skipped = [], []
        for child in successors(state):
            if child in parents:
                skipped.append(child)
            else:
                children.append(child)
        for child in reversed(children):
            untried.append((child, depth + 1))
        yield Visit(state, depth, children, skipped, stack, parents)


def backtrack(
    start: State, extensions: Callable[[Sequence[State]], Iterable[State]], is_goal: IsGoal[State]
) -> Iterator[list[State]]:
    """Every path from `start` to a goal, depth first, remembering nothing but the path.

    `extensions` gets the path so far and gives the states that may come next. It is what keeps
    the search from going in circles.

    >>> list(backtrack(0, lambda path: [n for n in (1, 2) if n > path[-1]], lambda n: n == 2))
    [[0, 1, 2], [0, 2]]
    """
    _require_function(is_goal)
    path: list[State] = []
    untried = [iter([start])]  # untried[i] holds the other candidates for path[i]
    while untried:
        for state in untried[-1]:
            path.append(state)
            if is_goal(state):
                yield path.copy()
                path.pop()
            else:
                untried.append(iter(extensions(path)))
                break
        else:  # all have been tried, so take the last step back
            untried.pop()
            del path[-1:]
