"""The command that starts a program, on Unix and on Windows."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ....errors import WordGraphError
from ..findings import UnusableError
from ..submissions.folder import composed
from .workspace import Workspace

WINDOWS = sys.platform == "win32"

_LAUNCHER = Path(__file__).with_name("launcher.py")
_WINDOWS_PROGRAMS = (".exe", ".com", ".bat", ".cmd")
_BUILT_INTO_SHELLS = ("cd", "echo", "exec", "exit", "export", "set", "type")
_UNIX_NOT_FOUND = 127  # the shell's exit code
_WINDOWS_NOT_FOUND = 9009  # cmd's, though it often ends with 1 instead


@dataclass(frozen=True)
class Python:
    """A program for the Python that runs wordgraph."""

    file: str

    def filled_in(self, workspace: Workspace, arguments: Sequence[str]) -> list[str]:
        launcher = [sys.executable, _LAUNCHER, workspace.our_list, workspace.log]
        return [*map(str, launcher), self.file, *arguments]


@dataclass(frozen=True)
class Shell:
    """A line for the shell, in which {start} and {goal} stand for the words."""

    line: str

    def filled_in(self, words: Sequence[str], arguments: Sequence[str]) -> str:
        start = _word(words[0])
        goal = _word(words[1]) if len(words) > 1 else ""
        line = self.line.replace("{start}", start).replace("{goal}", goal)
        return " ".join([line, *map(_word, arguments)])

    def require_tools(self, status: int, errors: str, home: Path) -> None:
        """A run that failed for want of java or node is no fault of the student's."""
        if status not in ((1, _WINDOWS_NOT_FOUND) if WINDOWS else (_UNIX_NOT_FOUND,)):
            return
        for quoted, bare in re.findall(r'(?:^|&&|[;|])\s*(?:"([^"]+)"|([^\s;|&]+))', self.line):
            tool = quoted or bare
            is_missing = _is_missing(tool, home) or _only_points_to_the_store(tool, status)
            if is_missing and _is_complained_of(tool, status, errors):
                raise WordGraphError(f"there is no command {tool}; install it, or correct `run`")


Command = Python | Shell


def can_start(program: Path) -> bool:
    """Whether a file can be started without a command of the teacher's."""
    suffix = program.suffix.lower()
    if WINDOWS:
        return suffix in (".py", *_WINDOWS_PROGRAMS)
    return suffix == ".py" or os.access(program, os.X_OK)


def command_for(program: Path | None, typed: str, run: str | None) -> Command:
    """How to start a program from its own folder. `typed` is the name that it was given by."""
    if program is None:
        assert run is not None
        return Shell(run)
    file = f".{os.sep}{composed(program).name}"
    if run is not None:
        return Shell(_with_program(run, program, typed, _quoted(file)))
    if not can_start(program):
        raise UnusableError("not_python")
    return Python(file) if program.suffix.lower() == ".py" else Shell(_quoted(file))


def _with_program(run: str, program: Path, typed: str, file: str) -> str:
    """Put the file where the command asks for it, or last if the command never mentions it."""
    places = [r"""(["']?)\{(?:program)?\}\1"""]  # the file brings its own quotes
    for original in (Path(typed), program):  # the way to the original would lead past the copy
        if original.parent != Path():
            places.append(rf"(?<!\S){re.escape(str(original))}(?!\S)")
    line = re.sub("|".join(places), lambda _: file, run)
    is_named = line != run or re.search(rf"(?<!\w){re.escape(program.stem)}(?!\w)", run)
    return line if is_named or "{start}" in run else f"{run} {file}"


def _quoted(text: str) -> str:
    """cmd knows only double quotes, which no file's name can hold there."""
    return f'"{text}"' if WINDOWS else shlex.quote(text)


def _word(word: str) -> str:
    return word if word.isalpha() else _quoted(word)


def _is_missing(tool: str, home: Path) -> bool:
    """A relative path, such as ./a.out, is the student's own file and no tool."""
    if Path(tool).name != tool and not Path(tool).is_absolute():
        return False
    return not (tool in _BUILT_INTO_SHELLS or shutil.which(tool) or (home / tool).exists())


def _only_points_to_the_store(tool: str, status: int) -> bool:
    """Windows without Python still has a python.exe, which says where to get one."""
    return status == _WINDOWS_NOT_FOUND and "WindowsApps" in (shutil.which(tool) or "")


def _is_complained_of(tool: str, status: int, errors: str) -> bool:
    """Exit code 1 alone may be the program's own, so then the shell must have named the tool."""
    return status != 1 or tool in errors
