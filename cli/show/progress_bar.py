"""A progress bar that appears only when work has gone on for a while."""

import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 0.7  # seconds


class ProgressBar:
    """The first `update` starts a timer, and the bar is shown if that runs out before `clear`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self._shown: Progress | None = None
        self._task = ""
        self._amount: tuple[int, int | None] = (0, None)

    def update(self, task: str, done: int, total: int | None) -> None:
        with self._lock:
            self._task = task
            self._amount = (done, total)
            if self._shown:
                self._refresh(self._shown)
            elif not self._timer:
                self._timer = threading.Timer(PATIENCE, self._show)
                self._timer.daemon = True
                self._timer.start()

    def clear(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._shown:
                self._shown.stop()
            self._timer = None
            self._shown = None

    def _show(self) -> None:
        with self._lock:
            if self._timer is not threading.current_thread():  # cleared at the last moment
                return
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TimeElapsedColumn

            self._shown = Progress(
                "{task.description}",
                BarColumn(),
                TimeElapsedColumn(),
                console=Console(stderr=True),
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._refresh(self._shown)
            self._shown.start()

    def _refresh(self, shown: "Progress") -> None:
        done, total = self._amount
        if shown.tasks and shown.tasks[0].description != self._task:
            shown.remove_task(shown.task_ids[0])
        task = shown.task_ids[0] if shown.tasks else shown.add_task(self._task, total=total)
        shown.update(task, completed=done, total=total)
