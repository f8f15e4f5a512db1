"""The searches turn by turn, for watching.

The lab's queue, `gamla` (the words seen) and parent pointers are in search.py, which yields these
turns.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from ..errors import require_choice
from ..ladders.ladder import legs
from ..search import Side
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words
from .methods import TracedMethod as TracedMethod, is_a_turn, visits_of


@dataclass(frozen=True)
class Turn:
    """One word leaving the queue or, depth first, going on the stack."""

    word: str
    children: list[str]
    skipped: list[str]
    """The children that had been seen before, which the lab calls dumbarn."""
    queue: list[str]
    """What waits after the turn, the next word first. Depth first: the stack, from the bottom."""
    side: Side = "start"
    """The end that this turn's search began at."""


def trace_search(
    words: Words,
    start: str,
    goal: str,
    *,
    moves: Moves = DEFAULT_MOVES,
    method: TracedMethod = "bfs",
) -> Iterator[Turn]:
    """A search from `start` to `goal`, with a `Turn` for each word that it visits.

    `method` is "bfs" (breadth first), "bidirectional" (from both ends), "dfs" (depth first) or
    "astar".

    >>> for turn in trace_search(["fil"], "ful", "fin"):
    ...     print(turn)
    Turn(word='ful', children=['fil'], skipped=[], queue=['fil'], side='start')
    Turn(word='fil', children=['fin'], skipped=['ful'], queue=['fin'], side='start')
    """
    require_choice(method, get_args(TracedMethod), "`method`")
    [leg] = legs(words, start, goal, (), moves)
    if leg.start == leg.goal:
        return iter(())
    return (
        Turn(visit.state, visit.children, visit.skipped, list(visit.queue), visit.side)
        for visit in visits_of(leg, method)
        if is_a_turn(visit, method)
    )
