"""Reading a file's text in any common encoding.

`read_text` reads the bytes, unzips them if need be, and decodes them. The name "-" stands for
standard input.
"""

import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .errors import Question, WordGraphError, require_type

StrPath = str | os.PathLike[str]

MAX_BYTES = 256 * 2**20

# With more code pages to choose from, short Western lists are misread.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
_ENCODINGS += ["ascii", "cp1252", "cp1251", "cp1254"]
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
        import chardet

        guess = chardet.detect(
            data, max_bytes=MAX_BYTES, compat_names=False, include_encodings=_ENCODINGS
        )
        encoding = guess["encoding"]
    if encoding is None:
        doubt = f"{name} is not text, or its encoding is unknown"
        raise Question(doubt, "save it as UTF-8 text", "name its `encoding`")
    return plain_text(_decoded(data, name, encoding)), encoding


def decode_utf8(data: bytes, name: str, encoding: str | None = None) -> str:
    """An argument or what a pipe gave, which is too short to tell its encoding by.

    It is UTF-8, or else in the `encoding` that the user has named.
    """
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    if encoding is None:
        raise WordGraphError(f"{name} is not UTF-8; name its `encoding`, such as cp1252")
    return _decoded(data, name, encoding)


def require_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise WordGraphError(f"`encoding` {encoding!r} is unknown; try utf-8 or latin-1") from None


def _decoded(data: bytes, name: str, encoding: str) -> str:
    require_encoding(encoding)
    try:
        return data.decode(encoding)
    except ValueError as error:
        raise WordGraphError(f"{name} is not valid {encoding}; name its `encoding`") from error


def plain_text(text: str) -> str:
    """The text with one kind of line end, and without the marks that nobody sees."""
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for end in _LINE_ENDS:
        if end[0] in text:  # much quicker than looking for two characters
            text = text.replace(end, "\n")
    return text
