"""Talking to the user: answers on stdout; notes, errors and progress on stderr."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

import typer

from wordgraph import WordGraphError, progress
from wordgraph.files import decode_utf8

from .flags import flagged

if TYPE_CHECKING:
    from .progress_bar import ProgressBar

NO_ANSWER = 1

KEEP_BYTES = "surrogateescape"  # how Python keeps bytes that the locale could not decode
_has_bytes = re.compile("[\udc80-\udcff]").search

OWN_ESCAPE = "\ud800"
"""Stands for the escape that begins a colour of ours, until it is printed. No text holds one."""

_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # any but a tab and a line end

_bar: "ProgressBar | None" = None


class OutputError(Exception):
    """The answer could not be written. Not an OSError, which typer would turn into exit 1."""


def prepare() -> None:
    """Make the streams safe for any text, and show progress if there is a terminal for it."""
    global _bar
    for name in ("stdin", "stdout", "stderr"):
        _prepare_stream(name)
    sys.set_int_max_str_digits(0)  # counts are exact, however long
    if sys.stderr.isatty():
        from .progress_bar import ProgressBar

        _bar = ProgressBar()
        progress.listener.set(_bar.update)


def _prepare_stream(name: str) -> None:
    if getattr(sys, name) is None:  # closed by the shell
        setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
    stream = getattr(sys, name)
    if not isinstance(stream, io.TextIOWrapper):
        return
    stream.reconfigure(
        encoding=_encoding_for(stream, name),
        errors=KEEP_BYTES if name == "stdin" else "backslashreplace",
    )


def _encoding_for(stream: io.TextIOWrapper, name: str) -> str:
    """A pipe or a file gets UTF-8, as the code page that Windows would give it has few letters."""
    is_chosen = "PYTHONIOENCODING" in os.environ
    if not stream.isatty():
        return stream.encoding if is_chosen and name != "stdin" else "utf-8"
    # The C locale says ASCII only because it says nothing.
    return stream.encoding if is_chosen or encoding_of(stream) != "ascii" else "utf-8"


def use_utf8() -> None:
    """For Markdown, LaTeX, CSV and JSON, whose readers expect it whatever the locale is."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def is_closed_pipe(error: BaseException | None) -> bool:
    """Whether the reader has left, as `head` does. Unix reports EPIPE, and Windows EINVAL."""
    return isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL)


def encoding_of(stream: io.TextIOBase | object) -> str:
    return codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name


def clear_progress() -> None:
    if _bar:
        _bar.clear()


def typed(text: str, encoding: str | None = None) -> str:
    """What the user typed or piped. Bytes that the locale could not decode are decoded here."""
    if _has_bytes(text):
        if "\0" in text:  # the lines were cut at single bytes, so no encoding can mend this
            raise WordGraphError("the input is UTF-16, or is not text; give it as UTF-8")
        text = decode_utf8(text.encode("utf-8", KEEP_BYTES), f"'{shown(text)[:60]}'", encoding)
    return text.lstrip("\ufeff").strip()


def shown(text: str) -> str:
    r"""A text, such as a file's name, with any byte that is not UTF-8 written like \xf6."""
    if _has_bytes(text):
        return text.encode("utf-8", KEEP_BYTES).decode("utf-8", "backslashreplace")
    return text


def _harmless(text: str) -> str:
    r"""The text with its control codes written out, as a terminal would obey them.

    A file's name, a query or a student's output may hold any. They are written as JSON writes
    them, so an answer in JSON stays valid.

    >>> print(_harmless("a\x1b[2Jb.txt"))
    a\u001b[2Jb.txt
    """
    written_out = _CONTROL_CODE.sub(lambda code: f"\\u{ord(code[0]):04x}", text)
    return written_out.replace(OWN_ESCAPE, "\x1b")


def say(text: str = "", end: str = "\n", flush: bool = False) -> None:
    """Print a part of the answer, on standard output."""
    clear_progress()
    try:
        print(_harmless(text), end=end, flush=flush)
    except OSError as error:
        raise OutputError from error


def say_lines(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


def note(text: str) -> None:
    """Print a remark about the answer, on standard error."""
    say(end="", flush=True)  # keeps the order where both streams go to one place
    with suppress(OSError):
        print(_harmless(flagged(text)), file=sys.stderr)


def complain(message: str) -> None:
    """Print an error. It is one line, even if the message quotes a name with a line end in it."""
    line = "".join(sign if sign.isprintable() else repr(sign)[1:-1] for sign in shown(message))
    with suppress(OSError):
        print(f"error: {flagged(line)}", file=sys.stderr)


def give_up(reason: str | None = None) -> NoReturn:
    """End with the exit code for no ladder, an invalid one, or an unsolvable puzzle."""
    if reason:
        note(reason)
    raise typer.Exit(NO_ANSWER)


def json_pieces(data: Mapping[str, object]) -> Iterator[str]:
    """One JSON object. A value that is an iterator is streamed as an array."""
    import json

    dump = json.JSONEncoder(ensure_ascii=False).encode
    yield "{"
    for number, (key, value) in enumerate(data.items()):
        if number > 0:
            yield ", "
        yield f"{dump(key)}: "
        if isinstance(value, Iterator):
            yield from _array_pieces(map(dump, value))
        else:
            yield dump(value)
    yield "}\n"


def _array_pieces(items: Iterable[str]) -> Iterator[str]:
    yield "["
    for number, item in enumerate(items):
        yield f", {item}" if number > 0 else item
    yield "]"


def say_json(data: Mapping[str, object]) -> None:
    use_utf8()
    for piece in json_pieces(data):
        say(piece, end="")


def ask(prompt: str, encoding: str | None = None) -> str | None:
    """The user's answer, or None at the end of input. Piped answers are echoed."""
    clear_progress()
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (gives `input` its editing keys)
        try:
            return typed(input(_harmless(prompt)), encoding)
        except EOFError:
            line = ""
    else:
        say(prompt, end="", flush=True)
        line = sys.stdin.readline(10_000)
    answer = typed(line, encoding)
    say(answer)
    return answer if line else None
