"""`wordgraph puzzle elevator`."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError, puzzles
from wordgraph.phrases import Phrases
from wordgraph.puzzles.elevator import DEPTH, Method, Stop, Trip

from ..options import Json, refuse_together
from ..options.groups import group
from ..options.lecture import Lang, check_page
from ..options.outputs import AlsoPage
from ..show.terminal import give_up, say, say_json, say_lines
from ..show.traces import elevator_descent_lines, elevator_queue_lines

_LECTURE_FLOOR = 35


@group
class HouseOptions:
    floors: Annotated[int, Option(metavar="N", help="The floors of the house.")] = 78
    up: Annotated[int, Option(metavar="N", help="How many floors the up button goes.")] = 15
    down: Annotated[int, Option(metavar="N", help="How many floors the down button goes.")] = 8
    to: Annotated[
        int | None,
        Option(
            metavar="N", help=f"The floor to reach from floor 1; {_LECTURE_FLOOR} if not given."
        ),
    ] = None

    @property
    def goal(self) -> int:
        if self.to is None and 1 <= self.floors < _LECTURE_FLOOR:
            raise WordGraphError(f"--to is missing; give a floor from 1 to {self.floors}")
        return _LECTURE_FLOOR if self.to is None else self.to

    @property
    def numbers(self) -> tuple[int, int, int, int]:
        """The first arguments of each of the library's calls."""
        return self.floors, self.up, self.down, self.goal


@group
class SearchOptions:
    method: Annotated[Method | None, Option(help="How to search; bfs if not given.")] = None
    depth: Annotated[
        int | None,
        Option(
            metavar="N", help=f"The most rides that --method recursive tries; {DEPTH} if not given."
        ),
    ] = None
    max_depth: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Use the lecture's recursion, which remembers no floors and turns back after N"
            " rides.",
        ),
    ] = None
    trace: Annotated[bool, Option("--trace", help="Show the search turn by turn.")] = False

    @property
    def chosen(self) -> Method:
        return self.method or ("bfs" if self.max_depth is None else "recursive")

    def solve(self, house: HouseOptions) -> Trip:
        return puzzles.solve_elevator(
            *house.numbers, method=self.chosen, depth=self.depth, max_depth=self.max_depth
        )

    def stops(self, house: HouseOptions) -> Iterator[Stop]:
        return puzzles.trace_elevator(
            *house.numbers, method=self.chosen, depth=self.depth, max_depth=self.max_depth
        )


def elevator(
    page: AlsoPage,
    search: SearchOptions,
    house: HouseOptions,
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Reach a floor in the fewest rides.

    \b
    wordgraph puzzle elevator --floors 78 --up 15 --down 8 --to 35
    wordgraph puzzle elevator --floors 7 --up 3 --down 1 --to 2 --max-depth 7 --trace
    """
    check_page(page)
    refuse_together({"--depth": search.depth}, {"--html": page.html})
    trip = search.solve(house)
    page.save(
        lambda: wordgraph.draw_elevator(
            *house.numbers, max_depth=search.max_depth, language=language
        )
    )
    if json:
        _say_json(trip, search.stops(house) if search.trace else None)
    else:
        phrases = Phrases(language, "traces", "puzzles")
        if search.trace:
            say_lines(_trace_lines(search, house, phrases))
        say(_outcome(trip, search, house.goal, phrases))
        say(phrases("states visited", method=search.chosen, count=trip.visited))
    if trip.floors is None:
        give_up()


def _say_json(trip: Trip, stops: Iterator[Stop] | None) -> None:
    rides = None if trip.moves is None else len(trip.moves)
    answer = {"solved": rides is not None, "moves": trip.moves, "count": rides, **asdict(trip)}
    if stops is not None:
        answer["trace"] = map(vars, stops)
    say_json(answer)


def _trace_lines(search: SearchOptions, house: HouseOptions, phrases: Phrases) -> Iterator[str]:
    if search.chosen == "bfs":
        return elevator_queue_lines(search.stops(house), house.goal, phrases)
    return elevator_descent_lines(search.stops(house), house.goal, search.max_depth, phrases)


def _outcome(trip: Trip, search: SearchOptions, goal: int, phrases: Phrases) -> str:
    if trip.floors:
        rides = phrases("rides", count=len(trip.floors) - 1)
        return f"{rides}: {' -> '.join(map(str, trip.floors))}"
    if not trip.stopped_by_limit:
        return phrases("floor unreached", floor=str(goal))
    if search.max_depth is not None:
        rides = phrases("rides", count=search.max_depth)
        return phrases("too deep", rides=rides, option="--max-depth")
    rides = phrases("rides", count=DEPTH if search.depth is None else search.depth)
    return phrases("too deep", rides=rides, option="--depth")
