"""Which of a folder's files are copied for a run. A program may lie in a home directory."""

import os
import shutil
import unicodedata
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple, TypeVar

SOURCE_CODE = ".c .cc .cpp .cs .go .hs .java .js .kt .mjs .php .pl .py .rb .rs .sh .ts".split()
MAX_FILES = 1000
MAX_BYTES = 32 * 2**20
_MAX_LOOKED_AT = 5000
_CLUTTER = ("__MACOSX", "__pycache__", "venv", "site-packages")

T = TypeVar("T")


class Listing(NamedTuple):
    files: list[Path]
    """Relative to the folder."""
    is_whole: bool


class Entries(NamedTuple):
    folders: list[Path]
    files: list[Path]


def is_clutter(path: PurePath) -> bool:
    """Whether a path is hidden, or is among what editors and operating systems leave behind."""
    return any(part.startswith(".") or part in _CLUTTER for part in path.parts)


def list_files(folder: Path) -> Listing:
    """The files in and below a folder, breadth first."""
    files: list[Path] = []
    queue = deque([Path()])
    seen: set[str] = set()  # links may lead in a circle
    while queue and len(files) + len(seen) < _MAX_LOOKED_AT:
        inner = queue.popleft()
        if (real := os.path.realpath(folder / inner)) in seen:
            continue
        seen.add(real)
        subfolders, names = entries(folder / inner)
        files += (inner / name for name in names)
        queue += (inner / name for name in subfolders)
    return Listing(files, is_whole=not queue)


def entries(folder: Path) -> Entries:
    """The names of the folders and of the ordinary files in a folder."""
    try:
        names = sorted(Path(path.name) for path in folder.iterdir())
        names = [name for name in names if not is_clutter(name)]
        folders = [name for name in names if (folder / name).is_dir()]
        return Entries(folders, [name for name in names if (folder / name).is_file()])
    except OSError:
        return Entries([], [])


def within_limits(sizes: Mapping[T, int]) -> list[T]:
    """As many of the files as there is room for, taken in the order given."""
    chosen: list[T] = []
    room = MAX_BYTES
    for file, size in sizes.items():
        if size <= room and len(chosen) < MAX_FILES:
            chosen.append(file)
            room -= size
    return chosen


def copy_files(folder: Path, files: Mapping[Path, Path], target: Path) -> bool:
    """Copy files, given by new name and old, and say whether there was room for them all.

    Links become files, so that nothing in the copy leads back to the originals.
    """
    sizes = {}
    for new, old in files.items():
        with suppress(OSError):
            sizes[new] = (folder / old).stat().st_size
    chosen = within_limits(sizes)
    target.mkdir(parents=True, exist_ok=True)
    for new in chosen:
        copy = target / composed(new)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError, PermissionError):
            shutil.copy(folder / files[new], copy)
    return len(chosen) == len(sizes)


def composed(path: PurePath) -> Path:
    """macOS writes the ö of kö.py as o and two dots, which `import kö` finds only on macOS."""
    return Path(unicodedata.normalize("NFC", str(path)))
