"""Reading a file's text in any common encoding, and writing a file without harming another.

`read_text` reads the bytes, unzips them if need be, and decodes them. `writing` writes a draft and
then renames it, so that a failure never leaves half a file. The name "-" stands for standard input
or standard output.
"""

import io
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from .errors import WordGraphError, require_type

StrPath = str | os.PathLike[str]

MAX_BYTES = 256 * 2**20

# With more code pages to choose from, short Western lists are misread.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
_ENCODINGS += ["ascii", "cp1252", "cp1251", "cp1254"]
_MAX_LINKS = 40  # symbolic links that are followed, as they may form a loop
_PIECE = 2**20  # bytes that are read at a time
# A file's first bytes tell its kind.
_GZIP = b"\x1f\x8b"
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an office document; unpack it, or save it as text or CSV",
    b"\xd0\xcf\x11\xe0": "an office document; save it as text or CSV",
    b"%PDF-": "a PDF; save it as plain text",
    b"{\\rtf": "rich text; save it as plain text",
    b"\xfd7zXZ": "packed with xz; unpack it first",
    b"BZh91AY": "packed with bzip2; unpack it first",
    b"\x28\xb5\x2f\xfd": "packed with zstd; unpack it first",
}
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_INVISIBLE = "\ufeff\u200b\u00ad\x1a"  # byte order mark, zero-width space, soft hyphen, DOS's end


def require_path(path: StrPath, name: str) -> None:
    require_type(path, str | os.PathLike, name, "give a file's name")


def read_text(source: StrPath, max_bytes: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input for "-"."""
    data, _ = read_bytes(source, max_bytes)
    text, _ = decode(data, display_name(source))
    return text


def display_name(source: StrPath) -> str:
    return "standard input" if source == "-" else str(source)


@contextmanager
def errors_naming(name: str) -> Iterator[None]:
    """Begin the message of any error in the block with the file's name."""
    try:
        yield
    except WordGraphError as error:
        raise WordGraphError(f"{name}: {error}") from error


def read_bytes(source: StrPath, max_bytes: int = MAX_BYTES) -> tuple[bytes, bool]:
    """The file's bytes, unzipped, and whether it was gzipped."""
    require_path(source, "`source`")
    name = display_name(source)
    try:
        data = _read_source(source, max_bytes)
    except FileNotFoundError:
        raise WordGraphError(f"there is no file {name}; check the name and the folder") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordGraphError(f"cannot read {name}: {cause}; check the file's rights") from error
    gzipped = data.startswith(_GZIP)
    if gzipped:
        data = _unzipped(data, name, max_bytes)
    if len(data) > max_bytes:
        raise WordGraphError(f"{name} is over the limit of {max_bytes >> 20} MB; use a part")
    return data, gzipped


def _read_source(source: StrPath, max_bytes: int) -> bytes:
    if source == "-":
        return _read_until_over(sys.stdin.buffer, max_bytes)
    if Path(source).is_dir():
        raise WordGraphError(f"{source} is a folder; give a file inside it")
    with Path(source).open("rb") as stream:
        return _read_until_over(stream, max_bytes)


def _unzipped(data: bytes, name: str, max_bytes: int) -> bytes:
    import gzip

    try:
        return _read_until_over(gzip.GzipFile(fileobj=io.BytesIO(data)), max_bytes)
    except (OSError, EOFError, zlib.error) as error:
        raise WordGraphError(f"{name} is a damaged gzip file; fetch it again") from error


def _read_until_over(stream: BinaryIO | io.BufferedIOBase, max_bytes: int) -> bytes:
    """Read in pieces, since `read(max_bytes)` would set that much memory aside for any file."""
    data = io.BytesIO()
    while data.tell() <= max_bytes:
        piece = stream.read(_PIECE)
        data.write(piece)
        if len(piece) < _PIECE:
            break
    return data.getvalue()


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text in `data`, with plain line ends, and its encoding."""
    for start, advice in _OTHER_FILES.items():
        if data.startswith(start):
            raise WordGraphError(f"{name} is {advice}")
    if encoding is None:
        encoding = _encoding_of(data)
    if encoding is None:
        raise WordGraphError(f"{name} is not text; give a text file, or name its `encoding`")
    try:
        text = data.decode(encoding)
    except (LookupError, TypeError):
        raise WordGraphError(f"`encoding` {encoding!r} is unknown; try utf-8 or latin-1") from None
    except ValueError as error:
        raise WordGraphError(f"{name} is not valid {encoding}; name its `encoding`") from error
    return plain_text(text), encoding


def _encoding_of(data: bytes) -> str | None:
    import chardet

    shown = _for_chardet(data)
    guess = chardet.detect(
        shown, max_bytes=max(len(shown), 1), compat_names=False, include_encodings=_ENCODINGS
    )
    return guess["encoding"]


def _for_chardet(data: bytes) -> bytes:
    """The bytes as chardet should see them, since it does two things that are not wanted here."""
    if data.isascii() and b"\0" not in data:
        return b""  # it would spend a tenth of a second on guessing the language of plain ASCII
    if re.match(rb"[ -~]{2}|\xff\n", data):
        return b"\n" + data  # it would take the word BMI, or я, for the signature of a picture
    return data


def plain_text(text: str) -> str:
    """The text with one kind of line end, and without the marks that nobody sees."""
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for end in _LINE_ENDS:
        if end[0] in text:  # much quicker than looking for two characters
            text = text.replace(end, "\n")
    return text


def descriptor(path: StrPath) -> int | None:
    """The number of the open stream that a name stands for, or None for an ordinary file.

    Standard output is number 1. It can be named as "-", or as /dev/stdout, which is a symbolic link
    that leads to /dev/fd/1 or /proc/self/fd/1.
    """
    place = Path(path).absolute()
    for _ in range(_MAX_LINKS):
        if match := re.fullmatch(r"/(?:dev|proc/[^/]+)/fd/(\d+)", str(place)):
            return int(match[1])
        if not place.is_symlink():
            break
        place = place.parent.resolve() / place.readlink()
    return 1 if path == "-" else None


def check_target(path: StrPath, inputs: Iterable[StrPath] = ()) -> None:
    """Refuse a file that cannot or must not be written. Call it before long work, too."""
    require_path(path, "`path`")
    target = Path("/dev/stdout" if path == "-" else path)
    try:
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
    except OSError as error:
        raise _cannot_write(path, error) from error


@contextmanager
def writing(path: StrPath, inputs: Iterable[StrPath] = ()) -> Iterator[TextIO]:
    """Open a UTF-8 file that takes the place of `path` only once the block has ended well."""
    check_target(path, inputs)
    try:
        stream = descriptor(path)
        is_device_or_pipe = Path(path).exists() and not Path(path).is_file()
        if stream is not None or is_device_or_pipe:  # these cannot be replaced, only written to
            sys.stdout.flush()
            target = path if stream is None else os.dup(stream)
            with open(target, "w", encoding="utf-8", errors="replace", newline="") as file:  # noqa: PTH123
                yield file
        else:
            with _replacing(Path(os.path.realpath(path))) as file:
                yield file
    except OSError as error:
        raise _cannot_write(path, error) from error


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    """Write a draft beside the target, and rename it at the end (an atomic write)."""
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
