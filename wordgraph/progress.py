"""Progress reports from work that takes a long time.

The library never prints. It calls `report`, which does nothing unless a `listener` has been set.
The command sets one that draws a progress bar.
"""

from collections.abc import Callable
from contextvars import ContextVar

Listener = Callable[[str, int, int | None], None]
"""A function that takes the same arguments as `report`."""

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int = 0, total: int | None = None) -> None:
    """Say that `done` of the task's `total` parts are finished. The total may be unknown."""
    if tell := listener.get():
        tell(task, done, total)
