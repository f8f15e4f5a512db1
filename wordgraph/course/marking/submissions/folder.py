"""Which of a folder's files are copied for a run. A program may lie in a home directory."""

import os
import shutil
import unicodedata
from collections import deque
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple, TypeVar

MAX_FILES = 1000
MAX_BYTES = 32 * 2**20
_MAX_LOOKED_AT = 5000
_CLUTTER = ("__MACOSX", "__pycache__", "venv", "site-packages")

T = TypeVar("T")


class Listing(NamedTuple):
    files: list[Path]
    """Relative to the folder."""
    is_whole: bool


def is_clutter(path: PurePath) -> bool:
    """Whether a path is hidden, or is among what editors and operating systems leave behind."""
    return any(part.startswith(".") or part in _CLUTTER for part in path.parts)


def list_files(folder: Path, wanted: Collection[str] = ()) -> Listing:
    """The files in and below a folder, breadth first. Folders with `wanted` names go first."""
    files: list[Path] = []
    queue = deque([Path()])
    seen: set[str] = set()  # links may lead in a circle
    while queue and len(files) + len(seen) < _MAX_LOOKED_AT:
        inner = queue.popleft()
        if (real := os.path.realpath(folder / inner)) in seen:
            continue
        seen.add(real)
        subfolders, names = _entries(folder / inner)
        files += (inner / name for name in names)
        queue.extend(inner / name for name in subfolders if name not in wanted)
        queue.extendleft(inner / name for name in subfolders if name in wanted)
    return Listing(files, is_whole=not queue)


def _entries(folder: Path) -> tuple[list[str], list[str]]:
    """The names of the folders and of the ordinary files in a folder."""
    try:
        paths = sorted(path for path in folder.iterdir() if not is_clutter(PurePath(path.name)))
        return [p.name for p in paths if p.is_dir()], [p.name for p in paths if p.is_file()]
    except OSError:
        return [], []


def within_limits(sizes: Mapping[T, int]) -> list[T]:
    """As many of the files as there is room for, taken in the order given."""
    chosen: list[T] = []
    room = MAX_BYTES
    for file, size in sizes.items():
        if size <= room and len(chosen) < MAX_FILES:
            chosen.append(file)
            room -= size
    return chosen


def likeliest_files(folder: Path, program: Path | None, names: Collection[str]) -> Listing:
    """The files that fit: the program, those that it `names`, those of its kind, the nearest."""
    listing = list_files(folder, wanted=names)

    def rank(file: Path) -> tuple[bool, bool, int]:
        is_named = any(PurePath(part).stem in names for part in file.parts)
        is_alike = program is not None and file.suffix == program.suffix
        return not is_named, not is_alike, len(file.parts)

    ranked = sorted(listing.files, key=rank)
    if program is not None:
        ranked.insert(0, program)
    sizes = {}
    for file in ranked:
        with suppress(OSError):
            sizes[file] = (folder / file).stat().st_size
    chosen = within_limits(sizes)
    return Listing(chosen, listing.is_whole and len(chosen) == len(sizes))


def copy_files(folder: Path, files: Iterable[Path], target: Path) -> None:
    """Links become files, so that nothing in the copy leads back to the originals."""
    target.mkdir(parents=True, exist_ok=True)
    for file in files:
        copy = target / composed(file)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError, PermissionError):
            shutil.copy(folder / file, copy)


def composed(path: PurePath) -> Path:
    """macOS writes the ö of kö.py as o and two dots, which `import kö` finds only on macOS."""
    return Path(unicodedata.normalize("NFC", str(path)))
