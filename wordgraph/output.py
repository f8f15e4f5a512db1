"""Writing a file so that nothing is lost: all of it or none, and never over an input."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from .errors import WordGraphError

StrPath = str | os.PathLike[str]


def check_target(path: StrPath, inputs: Iterable[StrPath] = ()) -> None:
    """Refuse a file that cannot or must not be written. Call it before long work, too."""
    target = Path(path)
    try:
        if target.is_dir():
            raise WordGraphError(f"{path} is a folder; give the name of a file to write")
        if not target.parent.is_dir():
            raise WordGraphError(f"there is no folder {target.parent}; create it or pick another")
        if not target.exists():
            return
        if any(Path(source).exists() and target.samefile(source) for source in inputs):
            raise WordGraphError(f"{path} is an input; write to another file")
        if not os.access(target, os.W_OK):
            raise WordGraphError(f"{path} is read-only; write to another file")
    except OSError as error:
        raise _cannot_write(path, error) from error


@contextmanager
def writing(path: StrPath, inputs: Iterable[StrPath] = ()) -> Iterator[TextIO]:
    """Open a UTF-8 file that takes the place of `path` only once the block has ended well."""
    check_target(path, inputs)
    try:
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe: keep it
            with Path(path).open("w", encoding="utf-8", newline="") as stream:
                yield stream
        else:
            with _replacing(Path(os.path.realpath(path))) as stream:
                yield stream
    except OSError as error:
        raise _cannot_write(path, error) from error


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    draft = target.with_name(f".wordgraph-{os.urandom(6).hex()}.tmp")
    try:
        # A file name that is not UTF-8 may be quoted in the text; "replace" lets it through.
        with draft.open("x", encoding="utf-8", errors="replace", newline="") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _cannot_write(path: StrPath, error: OSError) -> WordGraphError:
    return WordGraphError(f"cannot write {path}: {error.strerror}; fix that or write elsewhere")
