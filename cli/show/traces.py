"""A search as text, turn by turn."""

from collections.abc import Iterable, Iterator
from typing import Any

from wordgraph.wording import some

from .looks import styled

_QUEUE_SHOWN = 10


def trace_lines(turns: Iterable[dict[str, Any]], goal: str) -> Iterator[str]:
    for number, turn in enumerate(turns, 1):
        yield f"{number}. {styled(turn['word'], bold=True)} leaves the queue"
        yield f"   new children:      {' '.join(turn['children']) or '-'}"
        yield f"   skipped (dumbarn): {' '.join(turn['skipped']) or '-'}"
        yield f"   queue:             {some(turn['queue'], _QUEUE_SHOWN) or '-'}"
        if goal in turn["children"]:
            yield f"   {goal} is the goal, so its parents give the ladder"
