"""Unpacking a zip file, within the limits of a folder and never outside it."""

import errno
import lzma
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from ..findings import UnusableError
from .folder import composed, is_clutter, within_limits

_NAME_IS_UTF8 = 0x800  # a flag of the zip format
_DAMAGE = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def files_in(archive: Path) -> list[Path]:
    with _opened(archive) as zipped:
        return list(_members(zipped))


def unpack(archive: Path, target: Path, only: Mapping[Path, Path] | None = None) -> bool:
    """Write the archive's files into `target`, and say whether there was room for them all.

    `only` has the new name and the old one of each file that is wanted.
    """
    with _opened(archive) as zipped:
        members = _members(zipped)
        if only is not None:
            members = {new: members[old] for new, old in only.items()}
        ranked = sorted(members, key=lambda path: (path.suffix != ".py", len(path.parts)))
        # zipfile never gives more bytes than the size that the archive states.
        chosen = within_limits({path: members[path].file_size for path in ranked})
        for path in chosen:
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            with zipped.open(members[path]) as packed, (target / path).open("wb") as file:
                shutil.copyfileobj(packed, file)
    return len(chosen) == len(members)


@contextmanager
def _opened(archive: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(archive) as zipped:
            yield zipped
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise  # a full disk is no fault of the student's
        raise UnusableError("bad_zip", name=archive.name) from error


def _members(zipped: ZipFile) -> dict[Path, ZipInfo]:
    return {path: info for info in zipped.infolist() if (path := _safe_path(info))}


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
