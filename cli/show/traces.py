"""A search as text, turn by turn: for a ladder, and for the elevator."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING

from wordgraph.phrases import Phrases
from wordgraph.wording import Language, side_by_side

from .looks import styled

if TYPE_CHECKING:
    from wordgraph import Turn
    from wordgraph.puzzles import Stop
    from wordgraph.words.moves import MoveSet

_WORDS_SHOWN = 10
_FLOORS_SHOWN = 12


def trace_lines(
    turns: Iterable["Turn"],
    method: str,
    start: str,
    goal: str,
    moves: "MoveSet",
    language: Language = "en",
) -> Iterator[str]:
    """A search for a ladder, with a few lines for each turn."""
    say = Phrases(language, "traces")
    if method == "dfs":
        return _stack_turns(turns, goal, say)
    return _queue_turns(turns, method, start, goal, moves, say)


def _queue_turns(
    turns: Iterable["Turn"], method: str, start: str, goal: str, moves: "MoveSet", say: Phrases
) -> Iterator[str]:
    # For each end of the search, the number of steps from it to each word that it has seen.
    steps = {"start": {start: 0}, "goal": {goal: 0}}
    for number, turn in enumerate(turns, 1):
        mine = steps[turn.side]
        theirs = steps["goal" if turn.side == "start" else "start"]
        taken = mine[turn.word]
        mine.update(dict.fromkeys(turn.children, taken + 1))

        word = styled(turn.word, bold=True)
        if method == "astar":
            left = moves.least_steps(turn.word, goal)
            yield f"{number}. {say('turn astar', word=word, count=taken, left=left)}"
        else:
            event = f"turn {turn.side}" if method == "bidirectional" else "turn bfs"
            yield f"{number}. {say(event, word=word)}"
        yield from _details(turn, "queue", _front(turn.queue, _WORDS_SHOWN, say), say)
        if met := next((child for child in turn.children if child in theirs), None):
            yield f"   {say('met' if method == 'bidirectional' else 'goal seen', word=met)}"


def _stack_turns(turns: Iterable["Turn"], goal: str, say: Phrases) -> Iterator[str]:
    stack: list[str] = []
    for number, turn in enumerate(turns, 1):
        # Depth first, `turn.queue` is the stack. Whatever has left it since the last turn is a
        # dead end.
        still_on_stack = len(turn.queue) - 1
        if dead_ends := stack[still_on_stack:]:
            given_up = _front(dead_ends[::-1], _WORDS_SHOWN, say)
            yield f"   {say('back to', word=turn.queue[-2], dead_ends=given_up)}"
        stack = turn.queue
        yield f"{number}. {say('turn dfs', word=styled(turn.word, bold=True))}"
        yield from _details(turn, "stack", _top(stack, _WORDS_SHOWN, say), say)
        if turn.word == goal:
            yield f"   {say('goal on stack', word=goal)}"


def _details(turn: "Turn", container: str, waiting: str, say: Phrases) -> Iterator[str]:
    """The turn's children, and what the queue or the stack holds, in two columns."""
    rows = {
        say("children"): side_by_side(turn.children),
        say("skipped"): side_by_side(turn.skipped),
        say(container): waiting,
    }
    width = max(map(len, rows))
    for heading, words in rows.items():
        yield f"   {heading:{width}} {words or '-'}"


def elevator_queue_lines(stops: Iterable["Stop"], goal: int, say: Phrases) -> Iterator[str]:
    """The elevator's breadth-first search, with a line for each floor that leaves the queue."""
    for number, stop in enumerate(stops, 1):
        queue = _front(stop.queue, _FLOORS_SHOWN, say) or "-"
        rides = say("rides", count=stop.rides)
        yield f"{number}. {say('floor leaves', floor=str(stop.floor), rides=rides, queue=queue)}"
        if goal in stop.queue:
            yield f"   {say('floor is goal', floor=str(goal))}"


def elevator_descent_lines(
    stops: Iterable["Stop"], goal: int, max_depth: int | None, say: Phrases
) -> Iterator[str]:
    """The elevator's depth-first search, with a line for each ride and for each retreat."""
    rides_before = -1
    fewest = inf
    for number, stop in enumerate(stops, 1):
        if stop.rides <= rides_before:
            yield f"   {say('back to floor', floor=str(stop.queue[-2]))}"
        trip = _top(stop.queue, _FLOORS_SHOWN, say)
        yield f"{number}. {say(_last_ride(stop.queue), floor=str(stop.floor), trip=trip)}"
        if stop.floor == goal:
            verdict = "goal reached" if stop.rides < fewest else "goal again"
            yield f"   {say(verdict, rides=say('rides', count=stop.rides))}"
            fewest = min(fewest, stop.rides)
        elif stop.rides == max_depth:
            yield f"   {say('at the limit')}"
        rides_before = stop.rides


def _last_ride(trip: Sequence[int]) -> str:
    if len(trip) == 1:
        return "ride start"
    return "ride up" if trip[-1] > trip[-2] else "ride down"


def _front(queue: Sequence[object], most: int, say: Phrases) -> str:
    """The first in a queue, and how many more there are."""
    shown = side_by_side([str(each) for each in queue[:most]])
    if len(queue) <= most:
        return shown
    return f"{shown} {say('more after', count=len(queue) - most)}"


def _top(stack: Sequence[object], most: int, say: Phrases) -> str:
    """The last on a stack, and how many more lie beneath them."""
    shown = side_by_side([str(each) for each in stack[-most:]])
    if len(stack) <= most:
        return shown
    return f"{say('more before', count=len(stack) - most)} {shown}"
