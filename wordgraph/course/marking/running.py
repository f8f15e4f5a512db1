"""Running a program once, within limits. This guards against accidents, and is no sandbox."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import IO, Literal, Protocol

from ...errors import WordGraphError
from .folder import Folder

MAX_OUTPUT = 8 * 2**20
MAX_MEMORY = 2**30
_MOST_STRETCH = 6  # times the limit, however busy the machine is
_NOT_FOUND = 127  # the shell's exit code
_ENVIRONMENT = {
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONUNBUFFERED": "1",  # or what it had printed would be lost when it is stopped
    "PYTHONHASHSEED": "0",
    "PYTHONSAFEPATH": "",
    "NO_COLOR": "1",
}

Limit = Literal["time", "output"]


@dataclass(frozen=True)
class Output:
    """What one run left behind."""

    out: str
    err: str = ""
    status: int = 0
    seconds: float = 0
    stopped_by: Limit | None = None


class Runner(Protocol):
    def __call__(self, words: Sequence[str], seconds: float, max_output: int, /) -> Output:
        """Give a program the words, a line each."""


class CancelledError(Exception):
    """The marking was interrupted, in another thread."""


@dataclass(frozen=True)
class Process:
    """A `Runner` of a real program. `command` is for the shell; without one it is Python."""

    program: Path
    command: str | None
    folder: Folder
    cancelled: Event

    def __call__(self, words: Sequence[str], seconds: float, max_output: int, /) -> Output:
        with (
            self.folder.copy() as home,
            tempfile.TemporaryFile() as typed,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as err,
        ):
            typed.write("".join(f"{word}\n" for word in words).encode())
            typed.seek(0)
            began = time.monotonic()
            process = subprocess.Popen(
                self._arguments(words),
                shell=self.command is not None,
                stdin=typed,
                stdout=out,
                stderr=err,
                cwd=home,
                env=os.environ | _ENVIRONMENT | {"PWD": str(home)},
                start_new_session=True,
            )
            try:
                if self.command is None:  # other languages reserve more than they use
                    _limit_memory(process.pid)
                stopped_by = self._watch(process, home, [out, err], seconds, max_output)
            finally:
                _end(process, home)
            texts = [_text(file, max_output).replace(f"{home}{os.sep}", "") for file in (out, err)]
        if process.returncode == _NOT_FOUND and self.command:
            _require_tool(self.command)
        return Output(texts[0], texts[1], process.returncode, time.monotonic() - began, stopped_by)

    def _arguments(self, words: Sequence[str]) -> str | list[str]:
        if self.command is None:
            return [sys.executable, os.path.join(os.curdir, self.program.name)]  # noqa: PTH118
        start, goal, *_ = *words, ""
        return self.command.replace("{start}", start).replace("{goal}", goal)

    def _watch(
        self,
        process: subprocess.Popen[bytes],
        home: Path,
        files: Sequence[IO[bytes]],
        seconds: float,
        max_output: int,
    ) -> Limit | None:
        """Wait for the end, or a limit. Time spent waiting for a processor does not count."""
        began, allowed = time.monotonic(), seconds
        while not self.cancelled.is_set():
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.02)
            if sum(os.fstat(file.fileno()).st_size for file in files) > max_output:
                return "output"
            if process.returncode is not None:
                return None
            if (passed := time.monotonic() - began) > allowed:
                allowed = min(seconds + _kept_waiting(home), seconds * _MOST_STRETCH)
                if passed > allowed - 0.02:
                    return "time"
        raise CancelledError


def command_for(typed: Path, program: Path, run: str | None) -> str | None:
    """The shell command for a program in its own folder, or None to give it to Python."""
    name = shlex.quote(os.path.join(os.curdir, program.name))  # noqa: PTH118
    if run is None:
        if program.is_dir():
            raise WordGraphError(f"{typed} is a folder; name the program in it, or give `run`")
        if program.suffix.lower() == ".py":
            return None
        if os.access(program, os.X_OK):
            return name
        raise WordGraphError(f"{typed} is no .py file; say how to start it with `run`")
    if program.is_dir():
        return run
    # The way to the original would lead past the copy.
    paths = "|".join(re.escape(str(path)) for path in (typed, program) if path.parent != Path())
    command = re.sub(rf"\{{program\}}|\{{\}}|(?<!\S)(?:{paths})(?!\S)", lambda _: name, run)
    named = command != run or re.search(rf"(?<!\w){re.escape(program.stem)}(?!\w)", run)
    return command if named or "{start}" in run else f"{run} {name}"


def _require_tool(command: str) -> None:
    tool = command.split()[0]
    if re.fullmatch(r"[\w+-][\w.+-]*", tool) and tool != "cd" and not shutil.which(tool):
        raise WordGraphError(f"there is no command {tool}; install it, or correct `run`")


def _text(file: IO[bytes], most: int) -> str:
    file.seek(0)
    return file.read(most).decode(errors="replace")


def _limit_memory(pid: int) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def _end(process: subprocess.Popen[bytes], home: Path) -> None:
    """End the program and all that it started, also what has left its process group."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        for stray in _working_in(home):
            with suppress(OSError):
                os.kill(int(stray.name), signal.SIGKILL)
    process.wait()


def _working_in(home: Path) -> Iterator[Path]:
    """The processes whose working folder is in the copy. Only Linux says."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink().is_relative_to(home.parent):
                yield process


def _kept_waiting(home: Path) -> float:
    """The most seconds that any of the program's threads has stood in line for a processor."""
    nanoseconds = [0]
    for process in _working_in(home):
        with suppress(OSError):
            files = process.glob("task/*/schedstat")
            nanoseconds += [int(file.read_text("ascii").split()[1]) for file in files]
    return max(nanoseconds) / 1e9
