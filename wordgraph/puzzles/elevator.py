"""An elevator with two buttons, each of which goes a fixed number of floors."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ..errors import WordGraphError, require_choice, require_range
from ..search import Visit, breadth_first_visits

MAX_FLOORS = {"bfs": 1_000_000, "recursive": 2_000, "backtracking": 2_000}
DEPTH = 30
"""The limit of the method "recursive", unless another is given."""
MAX_DEPTH = 2_000
MAX_STOPS = 1_000_000
"""A recursion that remembers nothing can double its work with each level, so it has a limit."""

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


@dataclass(frozen=True)
class House:
    """The floors, how far each button goes, and the floor to reach."""

    floors: int
    up: int
    down: int
    goal: Floor

    def rides_from(self, floor: Floor) -> list[Floor]:
        """Where the buttons lead, up first."""
        ends = (floor + self.up, floor - self.down)
        return [end for end in ends if 1 <= end <= self.floors]


def solve_elevator(
    floors: int,
    up: int,
    down: int,
    to: Floor,
    *,
    method: Method = "bfs",
    depth: int | None = None,
    max_depth: int | None = None,
) -> Trip:
    """Ride from floor 1 by "bfs", "backtracking", or "recursive", which has a `depth` limit.

    With `max_depth` in place of `depth`, the recursion remembers no floors, and may go in circles.

    >>> solve_elevator(floors=7, up=3, down=1, to=2).floors
    [1, 4, 3, 2]
    """
    house = _house_for(method, floors, up, down, to)
    trips = _depth_first(house, method, depth, max_depth)
    if trips is not None:
        return _best_of(trips, house)
    route = [1] if house.goal == 1 else None
    visited = 0
    for visit in _breadth_first(house):
        route = visit.path
        visited += 1
    return Trip(route, visited, stopped_by_limit=False)


def trace_elevator(
    floors: int,
    up: int,
    down: int,
    to: Floor,
    *,
    method: Method = "bfs",
    depth: int | None = None,
    max_depth: int | None = None,
) -> Iterator[Stop]:
    """The search of `solve_elevator`, with a stop for each state that it visits.

    >>> [stop.queue for stop in trace_elevator(floors=7, up=3, down=1, to=2)]
    [[4], [7, 3], [3, 6], [6, 2]]
    """
    house = _house_for(method, floors, up, down, to)
    trips = _depth_first(house, method, depth, max_depth)
    if trips is not None:
        return (Stop(trip[-1], len(trip) - 1, trip.copy()) for trip in trips)
    return (
        Stop(visit.state, int(visit.distance), list(visit.queue)) for visit in _breadth_first(house)
    )


def checked_house(floors: int, up: int, down: int, to: Floor) -> House:
    """Refuse buttons that go nowhere, and a goal outside the house."""
    return House(
        floors,
        up=require_range(up, 1, None, "`up`"),
        down=require_range(down, 1, None, "`down`"),
        goal=require_range(to, 1, floors, "`to`"),
    )


def _house_for(method: Method, floors: int, up: int, down: int, to: Floor) -> House:
    require_choice(method, MAX_FLOORS, "`method`")
    floors = require_range(floors, 1, MAX_FLOORS[method], f"with `method='{method}'`, `floors`")
    return checked_house(floors, up, down, to)


def _breadth_first(house: House) -> Iterator[Visit[Floor]]:
    if house.goal != 1:
        yield from breadth_first_visits(1, house.rides_from, house.goal.__eq__)


def _depth_first(
    house: House, method: Method, depth: int | None, max_depth: int | None
) -> Iterator[list[Floor]] | None:
    """The descent that these options ask for, or None if the method is breadth first."""
    for name, limit in {"`depth`": depth, "`max_depth`": max_depth}.items():
        if limit is not None and method != "recursive":
            raise WordGraphError(
                f"{name} limits `method='recursive'`; choose that, or leave it out"
            )
    if depth is not None and max_depth is not None:
        raise WordGraphError("`depth` does not go with `max_depth`; leave one of them out")
    if method == "bfs":
        return None
    if method == "backtracking":
        return _trips_with_memory(house, limit=house.floors)
    if max_depth is not None:
        return _every_trip(house, require_range(max_depth, 0, MAX_DEPTH, "`max_depth`"))
    limit = DEPTH if depth is None else require_range(depth, 0, None, "`depth`")
    return _trips_with_memory(house, limit)


def _descend(house: House, is_worth_it: Callable[[Floor, int], bool]) -> Iterator[list[Floor]]:
    """The trip so far at each floor that is entered, depth first. It is one list, which changes.

    `is_worth_it(floor, rides)` is asked just before each floor is entered.
    """
    trip: list[Floor] = []
    untried = [(1, 0)]  # floors with the rides that lead there, the next one last
    while untried:
        floor, rides = untried.pop()
        if is_worth_it(floor, rides):
            trip[rides:] = [floor]
            yield trip
            if floor != house.goal:
                untried += [(end, rides + 1) for end in reversed(house.rides_from(floor))]


def _every_trip(house: House, limit: int) -> Iterator[list[Floor]]:
    """The lecture's recursion. Only the limit keeps it from going up and down for ever."""
    for stops, trip in enumerate(_descend(house, lambda floor, rides: rides <= limit)):
        if stops == MAX_STOPS:
            raise WordGraphError(
                f"without a memory the recursion makes over {MAX_STOPS:,} stops; lower `max_depth`"
            )
        yield trip


def _trips_with_memory(house: House, limit: int) -> Iterator[list[Floor]]:
    """Branch and bound: a trip goes on only if it beats the best yet, to here and to the goal."""
    fewest: dict[Floor, int] = {}

    def is_best_yet(floor: Floor, rides: int) -> bool:
        return rides < fewest.get(floor, limit + 1) and rides < fewest.get(house.goal, limit + 1)

    for trip in _descend(house, is_best_yet):
        fewest[trip[-1]] = len(trip) - 1
        yield trip


def _best_of(trips: Iterator[list[Floor]], house: House) -> Trip:
    """Depth first, the first trip to the goal is seldom the shortest, so all are looked at."""
    best: list[Floor] | None = None
    entered = set()
    visited = 0
    for trip in trips:
        visited += 1
        entered.add(trip[-1])
        if trip[-1] == house.goal and (best is None or len(trip) < len(best)):
            best = trip.copy()
    more_to_try = any(end not in entered for floor in entered for end in house.rides_from(floor))
    return Trip(best, visited, stopped_by_limit=best is None and more_to_try)
