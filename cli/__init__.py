"""The `wordgraph` command: parse, call the library, print."""

import gc
import os
import signal
import sys
from typing import NoReturn

BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


def main() -> NoReturn:
    """Run the command line, and turn whatever goes wrong into one line and an exit code."""
    gc.set_threshold(10**6)  # the work makes millions of objects, and next to no cycles
    _exit_cleanly_on_signals()
    try:
        status = _run()
    except KeyboardInterrupt:
        status = INTERRUPTED
    gc.freeze()  # spares Python its last search for cycles, a tenth of a short command's time
    sys.exit(status)


def _exit_cleanly_on_signals() -> None:
    """Leave by an exception, as Ctrl-C does, so that drafts and child processes are removed."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number is not None and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _run() -> int:
    """Run the command, and return its exit code."""
    # Imported here, so that Ctrl-C during start-up is caught too.
    import typer

    from wordgraph.errors import NoPuzzleError, WordGraphError

    from .app import app
    from .show import terminal

    terminal.prepare()
    # The arrows of a printed ladder would pass for options.
    arguments = ["→" if argument in ("->", "-->") else argument for argument in sys.argv[1:]]
    try:
        try:
            status = app(arguments or ["--help"], "wordgraph", standalone_mode=False)
        finally:
            terminal.clear_progress()
            terminal.say(end="", flush=True)
        return status or 0
    except NoPuzzleError as error:
        terminal.note(str(error))
        return terminal.NO_ANSWER
    except WordGraphError as error:
        if isinstance(error.__cause__, BrokenPipeError):
            return CLOSED_PIPE
        terminal.complain(str(error))
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "wordgraph"
        terminal.complain(f"{error.format_message().rstrip('.')} (see {command} --help)")
    except MemoryError:
        terminal.complain("out of memory; narrow the list with --length or --top")
    except (terminal.OutputError, OSError) as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        if terminal.is_closed_pipe(cause := error.__cause__ or error):
            return CLOSED_PIPE
        terminal.complain(f"cannot write the answer: {cause}; send it somewhere else")
    return BAD_INPUT
