"""An elevator with two buttons, each of which goes a fixed number of floors."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ..errors import WordGraphError, require_choice, require_range
from ..search import Effort, Successors, backtrack, breadth_first, visits

MAX_FLOORS = {"bfs": 1_000_000, "recursive": 2_000, "backtracking": 2_000}
DEPTH = 30

Floor = int
Method = Literal["bfs", "recursive", "backtracking"]


@dataclass(frozen=True)
class Trip:
    floors: list[Floor] | None
    """From floor 1 to the goal, in the fewest rides. None if none was found."""
    visited: int
    """The states that the search went through."""
    stopped_by_limit: bool
    """Whether there were floors left to try beyond the depth limit."""

    @property
    def moves(self) -> list[str] | None:
        if self.floors is None:
            return None
        return ["up" if b > a else "down" for a, b in pairwise(self.floors)]


@dataclass(frozen=True)
class Stop:
    """A floor that the search visits."""

    floor: Floor
    rides: int
    queue: list[Floor]
    """The floors that wait after this one. Depth first: the trip so far, from floor 1."""


def solve_elevator(
    floors: int, up: int, down: int, to: Floor, *, method: Method = "bfs", depth: int | None = None
) -> Trip:
    """Ride from floor 1 by "bfs", "backtracking", or "recursive", which has a `depth` limit.

    >>> solve_elevator(floors=7, up=3, down=1, to=2).floors
    [1, 4, 3, 2]
    """
    rides, to, limit = _house(floors, up, down, to, method, depth)
    if method == "bfs":
        effort = Effort()
        return Trip(breadth_first(1, rides, to.__eq__, effort), effort.visited, False)
    return _depth_first(rides, to, limit)


def trace_elevator(
    floors: int, up: int, down: int, to: Floor, *, method: Method = "bfs", depth: int | None = None
) -> Iterator[Stop]:
    """The search of `solve_elevator`, with a stop for each state that it visits.

    >>> [stop.queue for stop in trace_elevator(floors=7, up=3, down=1, to=2)]
    [[4], [7, 3], [3, 6], [6, 2]]
    """
    rides, to, limit = _house(floors, up, down, to, method, depth)
    return _queue_stops(rides, to) if method == "bfs" else _descent(rides, to, limit)


def _house(
    floors: int, up: int, down: int, to: Floor, method: Method, depth: int | None
) -> tuple[Successors[Floor], Floor, int]:
    """Where the buttons lead from a floor, the goal, and the depth limit."""
    require_choice(method, MAX_FLOORS, "`method`")
    floors = require_range(floors, 1, MAX_FLOORS[method], f"with `method='{method}'`, `floors`")
    up = require_range(up, 1, None, "`up`")
    down = require_range(down, 1, None, "`down`")
    to = require_range(to, 1, floors, "`to`")
    if depth is not None and method != "recursive":
        raise WordGraphError("`depth` limits `method='recursive'`; choose that, or leave it out")

    def rides(floor: Floor) -> list[Floor]:
        return [other for other in (floor + up, floor - down) if 1 <= other <= floors]

    limit = floors if method == "backtracking" else DEPTH if depth is None else depth
    return rides, to, require_range(limit, 0, None, "`depth`")


def _depth_first(
    rides: Successors[Floor],
    to: Floor,
    limit: int,
    log: Callable[[tuple[Floor, int]], None] = lambda arrival: None,
) -> Trip:
    """Depth first, the first trip found is seldom the best, so the search goes on for better."""
    fewest = {1: 0}  # the fewest rides to each floor so far

    def promising(trip: Sequence[Floor]) -> Iterator[Floor]:
        for floor in rides(trip[-1]):
            if len(trip) < min(fewest.get(floor, limit + 1), fewest.get(to, limit + 1)):
                fewest[floor] = len(trip)
                log((floor, len(trip)))
                yield floor

    effort, best = Effort(), None
    for trip in backtrack(1, promising, to.__eq__, effort):
        best = trip
    more_to_try = any(other not in fewest for floor in fewest for other in rides(floor))
    return Trip(best, effort.visited, best is None and more_to_try)


def _queue_stops(rides: Successors[Floor], to: Floor) -> Iterator[Stop]:
    needed = {1: 0}
    for visit in visits(1, rides):
        if to in needed:
            return
        needed |= dict.fromkeys(visit.children, needed[visit.state] + 1)
        yield Stop(visit.state, needed[visit.state], list(visit.queue))


def _descent(rides: Successors[Floor], to: Floor, limit: int) -> Iterator[Stop]:
    entered, trip = [(1, 0)], list[Floor]()
    _depth_first(rides, to, limit, entered.append)
    for floor, taken in entered:
        trip[taken:] = [floor]
        yield Stop(floor, taken, trip.copy())
