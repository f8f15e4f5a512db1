"""Running a search ahead of time, and writing down its turns for a page to replay.

A page cannot call `successors`, so it gets the turns themselves. They speak of nodes, which are the
numbered entries of the search's tree. A search with a memory has one node for each state that it
has seen. A recursion has one for each call, so there a state may have several.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Generic, Literal, NamedTuple

from ...errors import WordGraphError
from ...search import IsGoal, State, Successors, Visit, breadth_first_visits, depth_first_visits

MAX_NODES = 50_000
MAX_SUCCESSORS = 1_000

Method = Literal["bfs", "dfs", "recursion"]
Ending = Literal["found", "exhausted", "all visited", "too deep", "cut"]
"""A search that runs out of states is "exhausted" if it has a goal, and else has "all visited".
It is "too deep" if `max_depth` left something untried, and "cut" if it met the page's limit."""
Node = int


class RecordedTurn(NamedTuple):
    node: Node
    children: list[Node]
    skipped: list[Node]


@dataclass(frozen=True)
class Recording(Generic[State]):
    method: Method
    states: list[State]
    """The state of each node. Node 0 is the start."""
    turns: list[RecordedTurn]
    path: list[Node] | None
    ending: Ending
    max_depth: int | None


@dataclass(frozen=True)
class Problem(Generic[State]):
    start: State
    successors: Successors[State]
    goal: State | IsGoal[State] | None

    def is_goal(self, state: State) -> bool:
        if callable(self.goal):
            return bool(self.goal(state))
        return self.goal is not None and state == self.goal

    def after(self, state: State) -> list[State]:
        given = self.successors(state)
        if not isinstance(given, Iterable):
            raise WordGraphError(
                f"what `successors` gives for {state!r} is no collection; let it return a list"
            )
        found = list(islice(given, MAX_SUCCESSORS + 1))
        if len(found) > MAX_SUCCESSORS:
            raise WordGraphError(
                f"a page shows at most {MAX_SUCCESSORS:,} successors of a state,"
                f" and {state!r} has more; let `successors` give fewer"
            )
        return found


class _StateNodes(Generic[State]):
    """The nodes of a search that remembers: a state keeps the number that it first got."""

    def __init__(self, problem: Problem[State]) -> None:
        self.problem = problem
        self.states: list[State] = []
        self._numbers: dict[State, Node] = {}
        self._node_of(problem.start)

    def children(self, node: Node) -> list[Node]:
        return [self._node_of(state) for state in self.problem.after(self.states[node])]

    def _node_of(self, state: State) -> Node:
        try:
            node = self._numbers.setdefault(state, len(self.states))
        except TypeError:
            raise WordGraphError(
                f"the state {state!r} cannot be hashed; use a tuple in place of a list"
            ) from None
        if node == len(self.states):
            self.states.append(state)
        return node


class _CallNodes(Generic[State]):
    """The nodes of a recursion: each call is a new one, so no state seems to have been seen."""

    def __init__(self, problem: Problem[State], max_depth: int | None) -> None:
        self.problem = problem
        self.states = [problem.start]
        self.met_the_limit = False
        self._depths = [0]
        self._max_depth = max_depth

    def children(self, node: Node) -> range:
        found = self.problem.after(self.states[node])
        if found and self._depths[node] == self._max_depth:
            self.met_the_limit = True
            return range(0)
        first = len(self.states)
        self.states += found
        self._depths += [self._depths[node] + 1] * len(found)
        return range(first, len(self.states))


def record(
    problem: Problem[State], method: Method, limit: int, max_depth: int | None
) -> Recording[State]:
    """The search's turns, up to `limit` of them."""
    nodes = _CallNodes(problem, max_depth) if method == "recursion" else _StateNodes(problem)
    search = breadth_first_visits if method == "bfs" else depth_first_visits
    visits = search(0, nodes.children, lambda node: problem.is_goal(nodes.states[node]))
    turns, path, ending = _first_turns(visits, limit, nodes.states)
    if ending == "exhausted" and isinstance(nodes, _CallNodes) and nodes.met_the_limit:
        ending = "too deep"
    elif ending == "exhausted" and problem.goal is None:
        ending = "all visited"
    return Recording(method, nodes.states, turns, path, ending, max_depth)


def _first_turns(
    visits: Iterator[Visit[Node]], limit: int, states: list[State]
) -> tuple[list[RecordedTurn], list[Node] | None, Ending]:
    """Follow a search until it ends or is cut off. `states` grows as it goes."""
    turns: list[RecordedTurn] = []
    for visit in visits:
        if len(turns) == limit or len(states) > MAX_NODES:
            return turns, None, "cut"
        turns.append(RecordedTurn(visit.state, visit.children, visit.skipped))
        if visit.path:
            return turns, visit.path, "found"
    return turns, None, "exhausted"
