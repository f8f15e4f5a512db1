"""Running a program once, within limits of time, output and memory."""

import codecs
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import IO, Literal

from ..cases.word_file import WordFile
from ..findings import UnusableError
from .commands import Command, Python, Shell
from .workspace import Workspace

MAX_OUTPUT = 8 * 2**20
MAX_MEMORY = 2**30
_MOST_STRETCH = 6  # times the limit, however busy the machine is
_GLANCE = 0.005  # seconds between looks at a running program
_NAMES_AN_ERROR = re.compile(r"(?i)(error|exception|panic\w*)\b")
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
class Request:
    """What one run is given."""

    words: tuple[str, ...]
    """The start, and usually the goal. They are also in `typed` or in `arguments`."""
    typed: str
    arguments: tuple[str, ...]
    file: WordFile
    seconds: float
    max_output: int


@dataclass(frozen=True)
class Output:
    """What one run left behind."""

    out: str
    err: str = ""
    status: int = 0
    seconds: float = 0
    stopped_by: Limit | None = None
    read_input: bool = True
    read_list: bool = True
    """Whether it has opened the list, in this run or before. Only of Python is that known."""

    @property
    def is_endless(self) -> bool:
        return self.stopped_by is not None or self.error.startswith("MemoryError")

    @property
    def left_a_message(self) -> bool:
        """Whether it chose to end with one line, as by sys.exit("Tyvärr"). That is an answer."""
        is_one_line = len(self.err.strip().splitlines()) == 1
        return self.status == 1 and is_one_line and not _NAMES_AN_ERROR.search(self.err)

    @property
    def crashed(self) -> bool:
        """An exit code alone is no crash: many programs end with 1 when there is no ladder."""
        if self.status == 0 or self.stopped_by or self.left_a_message:
            return False
        was_killed = not 0 < self.status < 126
        return was_killed or bool(self.err.strip())

    @property
    def error(self) -> str:
        """The line that names the error. Python has it last, and gives its place too."""
        text = self.err[-4000:]
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if not lines:
            return f"exit {self.status}"
        if places := re.findall(r'File "(?:\.[/\\])?([^"/<][^"]*)", line (\d+)', text):
            file, number = places[-1]
            return f"{lines[-1]} ({file}:{number})"
        named = (line for line in lines if _NAMES_AN_ERROR.search(line))
        return next(named, lines[-1])


Runner = Callable[[Request], Output]


class CancelledError(Exception):
    """The marking was interrupted, in another thread."""


@dataclass(frozen=True)
class Process:
    """The `Runner` of a real program."""

    command: Command
    workspace: Workspace
    cancelled: Event

    def __call__(self, request: Request) -> Output:
        self.workspace.write_list(request.file)
        with (
            tempfile.TemporaryFile(buffering=0) as typed,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as err,
        ):
            typed.write(request.typed.encode())
            typed.seek(0)
            began = time.monotonic()
            process = self._start(request, typed, out, err)
            try:
                stopped_by = self._watch(process, [out, err], request)
            finally:
                _end(process, self.workspace.scratch)
            output = Output(
                out=self._text(out, request.max_output, errors="strict"),
                err=self._text(err, request.max_output, errors="replace"),
                status=process.returncode,
                seconds=time.monotonic() - began,
                stopped_by=stopped_by,
                # The program shares our position in the file, so any reading has moved it.
                read_input=typed.tell() > 0 or self._gets_words_in_command(request),
                read_list=isinstance(self.command, Shell) or self.workspace.log.exists(),
            )
        if isinstance(self.command, Shell):
            self.command.require_tools(output.status, output.err, self.workspace.home)
        return output

    def _start(
        self, request: Request, typed: IO[bytes], out: IO[bytes], err: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        home, root = self.workspace.home, self.workspace.root
        # An editor lets a program import from the top of its project.
        modules = os.pathsep.join(filter(None, [str(root), os.getenv("PYTHONPATH")]))
        process = subprocess.Popen(
            self._command_line(request),
            shell=isinstance(self.command, Shell),
            stdin=typed,
            stdout=out,
            stderr=err,
            cwd=home,
            env=os.environ | _ENVIRONMENT | {"PWD": str(home), "PYTHONPATH": modules},
            start_new_session=True,
        )
        if isinstance(self.command, Python):  # other languages reserve more than they use
            _limit_memory(process.pid)
        return process

    def _command_line(self, request: Request) -> str | list[str]:
        if isinstance(self.command, Python):
            return self.command.filled_in(self.workspace, request.arguments)
        return self.command.filled_in(request.words, request.arguments)

    def _watch(
        self, process: subprocess.Popen[bytes], files: Sequence[IO[bytes]], request: Request
    ) -> Limit | None:
        """Wait for the end, or a limit. Time spent waiting for a processor does not count."""
        began = time.monotonic()
        allowed = request.seconds
        while not self.cancelled.wait(_GLANCE):
            has_ended = process.poll() is not None
            if sum(os.fstat(file.fileno()).st_size for file in files) > request.max_output:
                return "output"
            if has_ended:
                return None
            if (passed := time.monotonic() - began) > allowed:
                stretched = request.seconds + _kept_waiting(self.workspace.scratch)
                allowed = min(stretched, request.seconds * _MOST_STRETCH)
                if passed + _GLANCE > allowed:
                    return "time"
        raise CancelledError

    def _text(self, file: IO[bytes], most: int, errors: str) -> str:
        """What was printed. A limit may have cut its last letter in two."""
        file.seek(0)
        try:
            text = codecs.getincrementaldecoder("utf-8")(errors).decode(file.read(most))
        except UnicodeDecodeError as error:
            raise UnusableError("not_utf8", code="unreadable") from error
        return self.workspace.without_own_path(text.replace("\r\n", "\n"))

    def _gets_words_in_command(self, request: Request) -> bool:
        in_line = isinstance(self.command, Shell) and "{start}" in self.command.line
        return in_line or bool(request.arguments)


def _limit_memory(pid: int) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(OSError, ValueError):
            resource.prlimit(pid, resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def _end(process: subprocess.Popen[bytes], folder: Path) -> None:
    """End the program and all that it started, also what has left its process group."""
    if sys.platform == "win32":
        if process.poll() is None:
            with suppress(OSError):
                whole_tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(whole_tree, capture_output=True)
            process.kill()
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        for stray in _working_in(folder):
            with suppress(OSError):
                os.kill(stray, signal.SIGKILL)
    process.wait()


def _working_in(folder: Path) -> Iterator[int]:
    """The processes whose working folder is in the copy. Only Linux says."""
    if sys.platform != "linux":
        return
    for pid in filter(str.isdecimal, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError):
            if os.readlink(f"/proc/{pid}/cwd").startswith(str(folder)):  # noqa: PTH115
                yield int(pid)


def _kept_waiting(folder: Path) -> float:
    """The most seconds that any of the program's threads has stood in line for a processor."""
    nanoseconds = [0]
    for pid in _working_in(folder):
        with suppress(OSError):
            files = Path(f"/proc/{pid}/task").glob("*/schedstat")
            nanoseconds += [int(file.read_text("ascii").split()[1]) for file in files]
    return max(nanoseconds) / 1e9
