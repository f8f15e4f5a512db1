"""From the names that were typed to each student's work: a file, a folder or a zip."""

import glob
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ....errors import WordGraphError
from ....files import StrPath, require_path
from ..findings import UnusableError
from . import canvas
from .archives import files_in, is_zip, unpack
from .folder import SOURCE_CODE, copy_files, entries, list_files

_MAX_NESTED_ZIPS = 3


class HandIn(NamedTuple):
    """One student's work, where it lies."""

    name: str
    path: Path
    files: Mapping[Path, Path] | None = None
    """If `path` is a Canvas download: the student's files by their own names."""
    program: Path | None = None
    """The one of those that was asked for."""

    @property
    def is_single_file(self) -> bool:
        return not self.path.is_dir() and not is_zip(self.path)


class Submission(NamedTuple):
    """One student's work, in a folder."""

    folder: Path
    program: Path | None
    """Relative to the folder. None if no file has been chosen."""
    is_whole: bool = True
    """False if a zip was too large to be unpacked in full."""


def find_hand_ins(names: Iterable[StrPath]) -> list[HandIn]:
    """One for each name, except that a Canvas download gives one for each student in it."""
    typed = _expanded(names)
    uploads = {
        Path(name) for name in typed if canvas.is_upload(Path(name)) and Path(name).is_file()
    }
    hand_ins = []
    for name in typed:
        if Path(name) not in uploads:
            hand_ins += _students_in(Path(name)) or [HandIn(name, Path(name))]
    for folder in sorted({path.parent for path in uploads}):
        hand_ins += _owners(folder, {Path(path.name) for path in uploads if path.parent == folder})
    return hand_ins


def _expanded(names: Iterable[StrPath]) -> list[str]:
    """The names, with patterns such as */bfs.py filled in. Windows leaves that to the program."""
    expanded = []
    for name in names:
        require_path(name, "an entry of `programs`")
        text = os.fspath(name)
        matches = [text] if os.path.lexists(text) else sorted(glob.glob(text))  # noqa: PTH207
        if not matches:
            raise WordGraphError(f"there is no program {text}; check the name and the folder")
        expanded += matches
    return expanded


def _students_in(path: Path) -> list[HandIn]:
    """Nobody, unless the folder or the zip is a Canvas download."""
    files = entries(path).files
    if is_zip(path) and path.is_file():
        with suppress(UnusableError):  # a damaged zip gets its own row later
            files = files_in(path)
    students = canvas.by_student(files) if canvas.is_download(files) else {}
    return [HandIn(student, path, theirs) for student, theirs in students.items()]


def _owners(folder: Path, typed: set[Path]) -> Iterator[HandIn]:
    """The students of some files of a download. One program of several is marked by itself."""
    for student, files in canvas.by_student(entries(folder).files).items():
        named = [own for own, stored in files.items() if stored in typed]
        is_one_of_several = len(named) == 1 < len(files) and named[0].suffix in SOURCE_CODE
        if named:
            yield HandIn(student, folder, files, named[0] if is_one_of_several else None)


def as_folder(hand_in: HandIn, scratch: Path) -> Submission:
    """The work as a folder. What must be unpacked or renamed is put in `scratch`."""
    # Python looks for modules beside a file, and not beside a link to it.
    path = Path(os.path.realpath(hand_in.path))
    if not os.access(path, os.R_OK) or not (path.is_file() or path.is_dir()):
        raise UnusableError("cannot_read")
    if hand_in.is_single_file:
        return Submission(path.parent, Path(path.name))
    folder, is_whole = scratch / "submission", True
    if is_zip(path):
        is_whole = unpack(path, folder, hand_in.files)
    elif hand_in.files is not None:
        is_whole = copy_files(path, hand_in.files, folder)
    else:
        folder = path
    for depth in range(1, _MAX_NESTED_ZIPS):  # Moodle puts each student's zip in a folder
        if archive := _only_zip(folder):
            folder = scratch / str(depth) / "submission"
            is_whole &= unpack(archive, folder)
    return Submission(folder, hand_in.program, is_whole)


def _only_zip(folder: Path) -> Path | None:
    """The zip in a folder that has no source code of its own."""
    files = list_files(folder).files
    zips = [file for file in files if is_zip(folder / file)]
    if not zips or any(file.suffix.lower() in SOURCE_CODE for file in files):
        return None
    if len(zips) > 1:
        raise UnusableError.of_several(zips)
    return folder / zips[0]
