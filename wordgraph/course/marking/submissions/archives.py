"""Unpacking a student's zip file, within the limits of a folder and never outside it."""

import errno
import lzma
import shutil
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from ..findings import UnusableError
from .folder import composed, is_clutter, within_limits

_NAME_IS_UTF8 = 0x800  # a flag of the zip format
_DAMAGE = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


def unpack(archive: Path, target: Path) -> bool:
    """Write the archive's files into `target`, and say whether there was room for them all."""
    try:
        with ZipFile(archive) as zipped:
            members = {path: info for info in zipped.infolist() if (path := _safe_path(info))}
            ranked = sorted(members, key=_code_and_lists_first)
            # zipfile never gives more bytes than the size that the archive states.
            chosen = within_limits({path: members[path].file_size for path in ranked})
            for path in chosen:
                (target / path).parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(members[path]) as packed, (target / path).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise  # a full disk is no fault of the student's
        raise UnusableError("bad_zip", name=archive.name) from error
    return len(chosen) == len(members)


def _code_and_lists_first(path: Path) -> tuple[bool, int]:
    return path.suffix.lower() not in (".py", ".txt"), len(path.parts)


def _safe_path(info: ZipInfo) -> Path | None:
    """Where a member belongs. None for folders, clutter, and paths that could lead outside."""
    name = _name(info).replace("\\", "/")  # as some tools on Windows write it
    path = PurePosixPath(name)
    leads_outside = path.is_absolute() or ".." in path.parts or ":" in name
    if leads_outside or name.endswith("/") or not path.parts or is_clutter(path):
        return None
    return composed(path)


def _name(info: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and zipfile then takes them for cp437."""
    if not info.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode("utf-8")
    return info.filename
