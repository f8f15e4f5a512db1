"""Writing files without losing any. All that wordgraph writes goes through here.

- A file is written whole or not at all: first as a draft, which is then renamed (an atomic write).
  Files that belong together are renamed only when all their drafts are complete.
- No input is written over.
- A name that the user did not type is a plain name, and never replaces a file of the user's. Such
  a file ends in a signature, a checksum of its text. A file with the right signature is just as
  wordgraph left it, and so a command can be run again.

The name "-" stands for standard output.
"""

import os
import re
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple, TextIO

from .errors import WordGraphError
from .files import MAX_BYTES, StrPath, require_path

_MAX_LINKS = 40  # symbolic links that are followed, as they may form a loop
_LONGEST_NAME = 60  # characters, which may take four bytes each
_NOT_IN_A_NAME = r'[\x00-\x1f/\\:*?"<>|]+'  # on some system
_WINDOWS_DEVICE = r"(?i)con|prn|aux|nul|(com|lpt)\d"
_COMMENTS = {".html": "<!-- {} -->", ".svg": "<!-- {} -->", ".md": "<!-- {} -->", ".tex": "% {}"}


class File(NamedTuple):
    """A file that is to be written."""

    path: StrPath
    text: str


@contextmanager
def writing(path: StrPath, inputs: Iterable[StrPath] = ()) -> Iterator[TextIO]:
    """Open a UTF-8 file that takes the place of `path` only once the block has ended well."""
    check_target(path, inputs)
    with _Drafts() as drafts, drafts.open(path) as stream:
        yield stream


def write_together(
    files: Sequence[File], typed: Collection[StrPath | None], inputs: Collection[StrPath] = ()
) -> None:
    """Write all the files or none. `typed` are those of their paths that the user gave."""
    check_together([file.path for file in files], typed, inputs)
    with _Drafts() as drafts:
        for path, text in files:
            with drafts.open(path) as stream:
                stream.write(text)
                if path not in typed:
                    stream.write(_signature(path, text.encode("utf-8", "replace")))


def plain_name(text: str) -> str:
    """The text as the stem of a file's name, which stays in its folder and is not hidden.

    >>> plain_name("blå-röd"), plain_name("../x"), plain_name("/kat/-/bat/"), plain_name("..")
    ('blå-röd', 'x', 'kat-bat', 'wordgraph')
    """
    name = re.sub(_NOT_IN_A_NAME, "", text).strip(".- ")[:_LONGEST_NAME] or "wordgraph"
    if os.name == "nt" and re.fullmatch(_WINDOWS_DEVICE, name):
        return f"{name}_"
    # It goes by way of bytes, as under the C locale a name with å or ö cannot be given as text.
    return os.fsdecode(name.encode("utf-8", "surrogateescape"))


def check_together(
    paths: Iterable[StrPath], typed: Collection[StrPath | None], inputs: Collection[StrPath] = ()
) -> None:
    """Refuse what `write_together` would. Call it before long work, too."""
    places = set()
    for path in paths:
        check_target(path, inputs)
        place = os.path.normcase(os.path.realpath(path))
        if place in places:
            raise WordGraphError(f"{path} would be written twice; give each file a name of its own")
        places.add(place)
        if path not in typed and os.path.lexists(path) and not _is_signed(Path(path)):
            raise WordGraphError(
                f"{path} is in the way, and may hold your own work; move it, or choose another name"
            )


def _signature(path: StrPath, content: bytes) -> str:
    """A last line for the file. It is a comment, where the format has any."""
    comment = _COMMENTS.get(Path(path).suffix.lower(), "[{}]")
    return "\n" + comment.format(f"Written by wordgraph, {zlib.crc32(content):08x}") + "\n"


def _is_signed(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_BYTES:
        return False
    with _naming_failures(path):
        data = path.read_bytes()
    content = data[: -len(_signature(path, b""))]
    return data == content + _signature(path, content).encode()


def descriptor(path: StrPath) -> int | None:
    """The number of the open stream that a name stands for, or None for an ordinary file.

    Standard output is number 1. It can be named as "-", or as /dev/stdout, which is a symbolic link
    that leads to /dev/fd/1 or /proc/self/fd/1.
    """
    place = Path(path).absolute()
    for _ in range(_MAX_LINKS):
        if match := re.fullmatch(r"/(?:dev|proc/[^/]+)/fd/(\d+)", str(place)):
            return int(match[1])
        if not os.path.islink(place):  # noqa: PTH114 (`is_symlink` fails in a closed folder)
            break
        place = place.parent.resolve() / place.readlink()
    return 1 if path == "-" else None


def check_target(path: StrPath, inputs: Iterable[StrPath] = ()) -> None:
    """Refuse a file that cannot or must not be written. Call it before long work, too."""
    require_path(path, "`path`")
    target = Path("/dev/stdout" if path == "-" else path)
    with _naming_failures(path):
        if path == "-" and not target.is_file():  # the shell has not sent it to a file
            return
        if target.is_dir():
            raise WordGraphError(f"{path} is a folder; give the name of a file to write")
        if not target.parent.is_dir():
            raise WordGraphError(f"there is no folder {target.parent}; create it or pick another")
        if not target.exists():
            return
        if any(Path(source).is_file() and target.samefile(source) for source in inputs):
            raise WordGraphError(f"{path} is an input; write to another file")
        if descriptor(path) is None and not os.access(target, os.W_OK):
            raise WordGraphError(f"{path} is read-only; write to another file")


class _Drafts:
    """Drafts that replace their targets if the `with` block ends well, and are removed if not."""

    def __init__(self) -> None:
        self._targets: dict[Path, Path] = {}  # by their drafts

    def __enter__(self) -> "_Drafts":
        return self

    @contextmanager
    def open(self, path: StrPath) -> Iterator[TextIO]:
        with _naming_failures(path):
            number = descriptor(path)
            is_device_or_pipe = Path(path).exists() and not Path(path).is_file()
            if number is not None or is_device_or_pipe:  # these can be written to, not replaced
                sys.stdout.flush()
                with _open_text(path if number is None else os.dup(number), "w") as stream:
                    yield stream
                return
            target = Path(os.path.realpath(path))
            draft = target.with_name(f".wordgraph-{os.urandom(6).hex()}.tmp")
            self._targets[draft] = target
            with _open_text(draft, "x") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                for draft, target in self._targets.items():
                    with _naming_failures(target):
                        draft.replace(target)
        finally:
            for draft in self._targets:
                with suppress(OSError):
                    draft.unlink()


def _open_text(file: StrPath | int, mode: Literal["w", "x"]) -> TextIO:
    # A file name that is not UTF-8 may be quoted in the text; "replace" lets it through.
    return open(file, mode, encoding="utf-8", errors="replace", newline="")  # noqa: PTH123


@contextmanager
def _naming_failures(path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WordGraphError(
            f"cannot write {path}: {error.strerror}; fix that or write elsewhere"
        ) from error
