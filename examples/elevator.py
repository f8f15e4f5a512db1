"""The lecture's elevator by true recursion: the call stack remembers the trip.

    python examples/elevator.py

A trip to the goal is one ride, and then a trip from there with one ride fewer to spend. That budget
is all that keeps the recursion from going up and down for ever.
"""

FLOORS, UP, DOWN, GOAL = 78, 15, 8, 35


def trip(floor: int, rides: int) -> list[int] | None:
    """The floors of some trip from `floor` to the goal in at most `rides` rides, or None."""
    if not 1 <= floor <= FLOORS or rides < 0:
        return None
    if floor == GOAL:
        return [floor]
    rest = trip(floor + UP, rides - 1) or trip(floor - DOWN, rides - 1)
    return [floor, *rest] if rest else None


def shortest_trip(most: int = 20) -> list[int] | None:
    """Depth first finds any trip, so the budget grows one ride at a time until it suffices."""
    for rides in range(most + 1):
        if floors := trip(1, rides):
            return floors
    return None


if __name__ == "__main__":
    print(" -> ".join(map(str, shortest_trip() or [])) or "no trip")
