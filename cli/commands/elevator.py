"""`wordgraph puzzle elevator`."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from typer import Option

from wordgraph import WordGraphError, puzzles
from wordgraph.puzzles.elevator import DEPTH, Method, Stop
from wordgraph.wording import counted, some

from ..options import Json
from ..show.terminal import give_up, say, say_json, say_lines

_LECTURE_FLOOR = 35
_SHOWN = 12


def elevator(
    floors: Annotated[int, Option(metavar="N", help="The floors of the house.")] = 78,
    up: Annotated[int, Option(metavar="N", help="How far one button goes up.")] = 15,
    down: Annotated[int, Option(metavar="N", help="How far the other goes down.")] = 8,
    to: Annotated[
        int | None,
        Option(
            metavar="N", help=f"The floor to reach from floor 1; {_LECTURE_FLOOR} if not given."
        ),
    ] = None,
    method: Annotated[Method, Option(help="How to search.")] = "bfs",
    depth: Annotated[
        int | None,
        Option(metavar="N", help=f"The limit of --method recursive; {DEPTH} if not given."),
    ] = None,
    trace: Annotated[bool, Option("--trace", help="Show the queue, or the descent.")] = False,
    json: Json = False,
) -> None:
    """Reach a floor in the fewest rides.

    \b
    wordgraph puzzle elevator --floors 78 --up 15 --down 8 --to 35
    wordgraph puzzle elevator --floors 9 --up 3 --down 1 --to 5 --method recursive --trace
    """
    if to is None and 1 <= floors < _LECTURE_FLOOR:
        raise WordGraphError(f"--to is missing; give a floor from 1 to {floors}")
    to = _LECTURE_FLOOR if to is None else to
    trip = puzzles.solve_elevator(floors, up, down, to, method=method, depth=depth)
    rides = None if trip.floors is None else len(trip.floors) - 1
    stops = puzzles.trace_elevator(floors, up, down, to, method=method, depth=depth)
    if json:
        answer = {"solved": rides is not None, "moves": trip.moves, "count": rides, **vars(trip)}
        say_json(answer | ({"trace": map(vars, stops)} if trace else {}))
    else:
        if trace:
            say_lines((_queue_lines if method == "bfs" else _descent_lines)(stops, to))
        if trip.floors and rides is not None:
            say(f"{counted(rides, 'ride')}: {' -> '.join(map(str, trip.floors))}")
        elif trip.stopped_by_limit:
            limit = counted(DEPTH if depth is None else depth, "ride")
            say(f"The depth limit of {limit} stopped the search; raise it with --depth.")
        else:
            say(f"Floor {to} cannot be reached.")
        say(f"{method} visited {counted(trip.visited, 'state')}.")
    if rides is None:
        give_up()


def _queue_lines(stops: Iterable[Stop], to: int) -> Iterator[str]:
    for number, stop in enumerate(stops, 1):
        queue = some([*map(str, stop.queue)], _SHOWN) or "-"
        away = counted(stop.rides, "ride")
        yield f"{number}. floor {stop.floor} leaves the queue, {away} away; queue: {queue}"
        if to in stop.queue:
            yield f"   floor {to} is the goal, so its parents give the trip"


def _descent_lines(stops: Iterable[Stop], to: int) -> Iterator[str]:
    depth = 0
    for number, stop in enumerate(stops, 1):
        trip, hidden = stop.queue, len(stop.queue) - _SHOWN
        if stop.rides < depth:
            yield f"   back to floor {trip[-2]}"
        ride = "start on" if not stop.rides else "up to" if stop.floor > trip[-2] else "down to"
        floors = f"({hidden:,} more) " * (hidden > 0) + " ".join(map(str, trip[-_SHOWN:]))
        yield f"{number}. {ride} floor {stop.floor}; trip: {floors}"
        if stop.floor == to:
            yield f"   the goal in {counted(stop.rides, 'ride')}; now only a shorter trip will do"
        depth = len(trip)
