"""From a file, however it was saved, to text with plain line ends."""

import codecs
import io
import re
import sys
import zlib
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .errors import WordGraphError
from .output import StrPath

MAX_BYTES = 256 * 2**20

_MARKS = {  # UTF-32's marks come first, as one of them begins like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an office document; unpack it, or save it as text or CSV",
    b"\xd0\xcf\x11\xe0": "an office document; save it as text or CSV",
    b"%PDF-": "a PDF; save it as plain text",
    b"{\\rtf": "rich text; save it as plain text",
    b"\xfd7zXZ": "packed with xz; unpack it first",
    b"BZh91AY": "packed with bzip2; unpack it first",
    b"\x28\xb5\x2f\xfd": "packed with zstd; unpack it first",
}
_CONTROLS = "[\0-\x08\x0e-\x19\x1b-\x1f]"
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_INVISIBLE = "\ufeff\u200b\u00ad\x1a"  # byte order mark, zero-width space, soft hyphen, DOS's end
_SAMPLE = 2**16


class Text(NamedTuple):
    """A file's text, and how it was stored."""

    content: str
    encoding: str
    gzipped: bool


def read_text(source: StrPath, encoding: str | None = None, max_bytes: int = MAX_BYTES) -> Text:
    """Read a file, or standard input for "-". Unless given, the encoding is detected."""
    data, gzipped = read_bytes(source, max_bytes)
    return Text(*decode(data, display_name(source), encoding), gzipped)


def display_name(source: StrPath) -> str:
    return "standard input" if source == "-" else str(source)


def read_bytes(source: StrPath, max_bytes: int = MAX_BYTES) -> tuple[bytes, bool]:
    """The file's bytes, unzipped, and whether it was gzipped."""
    name = display_name(source)
    try:
        if source == "-":
            data = _read_at_most(sys.stdin.buffer if sys.stdin else io.BytesIO(), max_bytes, name)
        elif Path(source).is_dir():
            raise WordGraphError(f"{name} is a folder; give a file inside it")
        elif Path(source).stat().st_size > max_bytes:
            raise _too_large(name, max_bytes)
        else:
            with Path(source).open("rb") as stream:
                data = _read_at_most(stream, max_bytes, name)
    except FileNotFoundError:
        raise WordGraphError(f"there is no file {name}; check the name and the folder") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordGraphError(f"cannot read {name}: {cause}; check the file's rights") from error
    if not data.startswith(b"\x1f\x8b"):
        return data, False
    import gzip

    try:
        return _read_at_most(gzip.GzipFile(fileobj=io.BytesIO(data)), max_bytes, name), True
    except (OSError, EOFError, zlib.error) as error:
        raise WordGraphError(f"{name} is a damaged gzip file; fetch or pack it again") from error


def _read_at_most(stream: BinaryIO | io.BufferedIOBase, max_bytes: int, name: str) -> bytes:
    data = io.BytesIO()
    while block := stream.read(2**20):
        data.write(block)
        if data.tell() > max_bytes:
            raise _too_large(name, max_bytes)
    return data.getvalue()


def _too_large(name: str, max_bytes: int) -> WordGraphError:
    return WordGraphError(f"{name} holds more than the limit of {max_bytes >> 20} MB; use a part")


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text in `data`, with plain line ends, and its encoding."""
    for start, advice in _OTHER_FILES.items():
        if data.startswith(start):
            raise WordGraphError(f"{name} is {advice}")
    chosen = encoding or _unicode_encoding(data)
    try:
        text = data.decode(chosen)
    except LookupError:
        raise WordGraphError(f"--encoding {chosen!r} is unknown; try utf-8 or latin-1") from None
    except ValueError as error:
        _refuse_binary(data.decode("latin-1") if chosen == "utf-8" else "", name)
        if encoding or chosen != "utf-8":
            raise WordGraphError(f"{name} is not valid {chosen}; try another --encoding") from error
        text, chosen = _decode_western(data, name)
    _refuse_binary(text, name)
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for end in _LINE_ENDS:
        if end[0] in text:
            text = text.replace(end, "\n")
    if not encoding and re.search("Ã[¥¤¶©¼]", text[:_SAMPLE]):
        raise WordGraphError(
            f"{name} was converted to UTF-8 twice (å shows as Ã¥); save it again from its source,"
            f" or read it as it is with --encoding {chosen}"
        )
    return text, chosen


def _refuse_binary(text: str, name: str) -> None:
    if "\0" in text or re.search(_CONTROLS, text[:_SAMPLE]):
        raise WordGraphError(f"{name} is not text; give a text file, or name its --encoding")


def _unicode_encoding(data: bytes) -> str:
    """UTF-8, unless a byte order mark or the zero bytes of UTF-16 say otherwise."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > 8 * min(even, odd):
        encoding = "utf-16-be" if even > odd else "utf-16-le"
        text = sample.decode(encoding, "replace")
        # Any bytes decode to something. Real text also has line ends, or is mostly Latin.
        breaks = text.count("\n") + text.count("\r")
        if breaks * 100 >= len(text) > 0 or max(even, odd) * 2 > len(text):
            return encoding
    return "utf-8"


def _decode_western(data: bytes, name: str) -> tuple[str, str]:
    """Decode as cp1252, of which Latin-1 is a part, unless the result would be garbage."""
    high = data.translate(None, bytes(range(128)))
    if re.search(rb"\xc3[\xa0-\xbf]", data):
        raise WordGraphError(
            f"{name} is UTF-8 with some bytes that are not; save it again, or name its --encoding"
        )
    # Western text has few high bytes, and they are letters, œ, or typographer's marks.
    usual = bytes(range(0xC0, 0x100)) + "œ‘’“”–—…•«»°§©€\xa0\xad".encode("cp1252")
    odd = high.translate(None, usual)
    in_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{4,}", data[:_SAMPLE])))
    no_latin = len(high) > 5 and not re.search(rb"[a-zA-Z]", data)
    other_script = no_latin or in_runs * 4 > min(len(data), _SAMPLE)
    dos = re.search(rb"[a-z][\x84\x86\x94][a-z]", data)  # ä, å and ö in cp850
    if len(odd) * 10 > len(high) or other_script or dos:
        raise WordGraphError(
            f"{name} is neither UTF-8 nor Latin-1; name its --encoding"
            " (such as cp1251, iso-8859-2, mac-roman or cp850)"
        )
    if re.search(rb"[\x80-\x9f]", high):
        return data.decode("cp1252", "replace"), "cp1252"
    return data.decode("latin-1"), "latin-1"
