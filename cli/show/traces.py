"""A search as text, turn by turn."""

from collections.abc import Iterable, Iterator

from wordgraph import Turn
from wordgraph.wording import counted, some
from wordgraph.words.moves import MoveSet

from .looks import styled

_SHOWN = 10


def trace_lines(
    turns: Iterable[Turn], method: str, start: str, goal: str, moves: MoveSet
) -> Iterator[str]:
    steps = {"start": {start: 0}, "goal": {goal: 0}}  # of each word that a side has seen
    stack: list[str] = []
    for number, turn in enumerate(turns, 1):
        mine, theirs = steps[turn.side], steps["goal" if turn.side == "start" else "start"]
        mine |= dict.fromkeys(turn.children, mine[turn.word] + 1)
        event, waiting = "leaves the queue", f"queue:             {some(turn.queue, _SHOWN) or '-'}"
        if method == "bidirectional":
            event = f"leaves the {turn.side}'s queue"
        elif method == "astar":
            left = moves.least_steps(turn.word, goal)
            event += f": {counted(mine[turn.word], 'step')} taken, at least {left} to go"
        elif method == "dfs":
            if dead_ends := stack[len(turn.queue) - 1 :]:
                yield f"   back to {turn.queue[-2]}, giving up {some(dead_ends[::-1], _SHOWN)}"
            stack, hidden = turn.queue, len(turn.queue) - _SHOWN
            event, waiting = "goes on the stack", "stack:             "
            waiting += f"({hidden:,} more) " * (hidden > 0) + " ".join(stack[-_SHOWN:])
        yield f"{number}. {styled(turn.word, bold=True)} {event}"
        yield f"   new children:      {' '.join(turn.children) or '-'}"
        yield f"   skipped (dumbarn): {' '.join(turn.skipped) or '-'}"
        yield f"   {waiting}"
        met = next((child for child in turn.children if child in theirs), None)
        if method == "dfs":
            yield from [f"   {goal} is the goal, so the stack is the ladder"] * (turn.word == goal)
        elif met and method == "bidirectional":
            yield f"   both searches have seen {met}, so its parents each way give the ladder"
        elif met:
            yield f"   {goal} is the goal, so its parents give the ladder"
