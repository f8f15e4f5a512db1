"""How long work tells whoever listens how far it has come. The library itself never prints."""

from collections.abc import Callable
from contextvars import ContextVar

Listener = Callable[[str, int, int | None], None]

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int = 0, total: int | None = None) -> None:
    """Say that `task` has come `done` of the way to `total`, where that is known."""
    if tell := listener.get():
        tell(task, done, total)
