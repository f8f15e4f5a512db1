"""A program's folder, and temporary copies of it to run in."""

import heapq
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...errors import WordGraphError
from ...words.choosing import COURSE_FILE
from ...words.wordlist import WordList

MAX_FILES = 1000
MAX_BYTES = 32 * 2**20
_MAX_LOOKED_AT = 5000
_NEVER = ("__pycache__", "venv")


class Folder:
    """The files that a program may need, and the word list that it is to find among them."""

    def __init__(self, program: Path, words: WordList, text: str) -> None:
        self.path = program if program.is_dir() else program.parent
        self.whole = True
        """Whether the folder was small enough to be copied in full."""
        files = list(self._files(program))
        lists = [file for file in files if file.name.lower() == COURSE_FILE]
        self.replaced = [file for file in lists if not _holds(self.path / file, words)]
        """Its own files of that name that have other words."""
        self._copied = [file for file in files if file not in self.replaced]
        self._given = [*self.replaced, Path(COURSE_FILE), Path("..", COURSE_FILE)]
        self._text = text

    @contextmanager
    def copy(self) -> Iterator[Path]:
        """A fresh copy. Links become files, so nothing in it leads back to the originals."""
        with tempfile.TemporaryDirectory(prefix=".wordgraph-", ignore_cleanup_errors=True) as name:
            home = Path(name).resolve() / (self.path.name or "root")
            for folder in {Path(), *(file.parent for file in self._copied + self.replaced)}:
                (home / folder).mkdir(parents=True, exist_ok=True)
            for file in self._copied:
                with suppress(FileNotFoundError, PermissionError):
                    shutil.copy(self.path / file, home / file)
            for file in self._given:
                if not (home / file).exists():
                    (home / file).write_text(self._text, encoding="utf-8")
            yield home

    def _files(self, program: Path) -> Iterator[Path]:
        """A program may lie in a home directory, so the likeliest files come first.

        Those are the ones that it names, and then the nearest, of its own kind before others.
        """
        named = {program.stem, Path(COURSE_FILE).stem}
        if program.is_file():
            with program.open(encoding="utf-8", errors="replace") as source:
                named.update(re.findall(r"\w+", source.read(2**20)))
            yield Path(program.name)
        waiting = [(False, 0, False, Path())]
        seen, files, room = set[str](), 1, MAX_BYTES
        for _ in range(_MAX_LOOKED_AT):
            if not waiting or files == MAX_FILES:
                break
            unnamed, depth, _, entry = heapq.heappop(waiting)
            path = self.path / entry
            with suppress(OSError):
                if path.is_dir() and (real := os.path.realpath(path)) not in seen:
                    seen.add(real)
                    for child in _children(path):
                        stranger = child.stem not in named and (unnamed or not depth)
                        rank = stranger, depth + 1, child.suffix != program.suffix
                        heapq.heappush(waiting, (*rank, entry / child.name))
                elif path.is_file() and path != program:
                    if (size := path.stat().st_size) <= room:
                        files, room = files + 1, room - size
                        yield entry
                    else:
                        self.whole = False
        self.whole &= not waiting


def _children(folder: Path) -> Iterator[Path]:
    return (x for x in folder.iterdir() if not x.name.startswith(".") and x.name not in _NEVER)


def _holds(file: Path, words: WordList) -> bool:
    try:
        return WordList.load(file, length=len(next(iter(words)))) == words
    except WordGraphError:
        return False
