"""Start a student's Python program so that the list it opens is ours, whatever it calls it.

    python launcher.py LIST LOG PROGRAM [ARGUMENT...]

For each way in which it opens the list, LOG gets a line with the name that it used, the place in
its code, and the encoding that it named. This file is run and never imported. It imports only
what every Python has loaded or built in, so a student's own queue.py is still found first.
"""

import builtins
import gc
import io
import os
import sys
from types import TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIST_ENDINGS = (".txt", ".dat", ".csv", ".lst", "word3")
STANDARD_LIBRARY = os.path.dirname(os.__file__)
LIBRARIES = tuple(folder for folder in sys.path[1:] if folder.endswith("-packages"))

real_open, real_stat = io.open, os.stat
noted: set[str] = set()


def is_list(file: object) -> bool:
    """Whether a path may be the list's. An installed package may have text files of its own."""
    name = os.fsdecode(file) if isinstance(file, str | os.PathLike) else ""
    return name.lower().endswith(LIST_ENDINGS) and not name.startswith(LIBRARIES)


def open_ours(
    file: "Any",
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    *more: "Any",
    **named: "Any",
) -> "Any":
    if not is_list(file) or "r" not in mode:
        return real_open(file, mode, buffering, encoding, *more, **named)
    is_text = "b" not in mode
    read_as = (encoding or "") if is_text else "utf-8"  # bytes come as they are
    note = f"{os.fsdecode(file)}\0{place_in_program()}\0{read_as}\n"
    if note not in noted:
        noted.add(note)
        with real_open(log, "a", encoding="utf-8", errors="replace") as notes:
            notes.write(note)
    return real_open(our_list, mode, buffering, "utf-8" if is_text else None, *more, **named)


def stat_ours(path: "Any", **named: "Any") -> os.stat_result:
    """A program may first ask whether its list exists."""
    return real_stat(our_list if is_list(path) else path, **named)


def place_in_program() -> str:
    """Such as "bfs.py:12". The call may have come by way of pathlib or another standard module."""
    frame = sys._getframe(2)
    while frame.f_back and frame.f_code.co_filename.startswith((STANDARD_LIBRARY, "<frozen")):
        frame = frame.f_back
    return f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}"


def show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Python's own report, without its first step, which is in this file."""
    inner = trace and trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(inner), inner)


if __name__ == "__main__":
    our_list, log, *sys.argv = sys.argv[1:]
    main = type(sys)("__main__")
    main.__file__ = os.path.abspath(sys.argv[0])
    sys.modules["__main__"] = main
    sys.path[0] = os.path.dirname(main.__file__)
    sys.excepthook = show_error
    vars(builtins)["open"] = vars(io)["open"] = open_ours
    vars(os)["stat"] = stat_ours
    vars(io)["text_encoding"] = lambda encoding, *_: encoding  # or pathlib would fill one in
    with real_open(main.__file__, "rb") as source:
        code = compile(source.read(), main.__file__, "exec")
    gc.freeze()  # what is loaded so far need not be searched for garbage, a tenth of a short run
    exec(code, vars(main))
