"""Which word list a program reads, under which names, and in which encoding."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ....errors import WordGraphError
from ....files import decode
from ....words.choosing import COURSE_FILE
from ....words.wordlist import WordList
from ..cases.case import require_ladders
from ..cases.word_file import WordFile
from .folder import composed
from .opening import Submission
from .sources import Source, with_helpers


class OwnList(NamedTuple):
    """A list that was handed in with the program."""

    path: Path
    """Relative to the submission's folder, unless the program names it in full."""
    words: WordList
    file: WordFile
    encoding: str


class ListUse:
    """What a submission's source code and files tell about its list."""

    def __init__(self, submission: Submission, files: Sequence[Path]) -> None:
        self._submission = submission
        self._files = files
        self._sources = _sources(submission, files)
        self._named = [name for source in self._sources for name in source.data_files]
        self._names_course_file = COURSE_FILE in map(_base_name, self._named)

    @cached_property
    def own(self) -> OwnList | None:
        """The word3.txt that it names, or else the largest list that it names, or its word3.txt."""
        lists = self._handed_in.copy()
        course_file = lists.pop(COURSE_FILE, None)
        if self._names_course_file:
            return course_file
        return max(lists.values(), key=lambda own: len(own.words), default=course_file)

    @cached_property
    def missing(self) -> list[str]:
        """The files that it names but came without, if one of them must be its list."""
        if self._names_course_file or self._handed_in.keys() - {COURSE_FILE}:
            return []
        home = self._submission.folder / self._submission.home
        return [name for name in self._named if not os.path.lexists(home / name)]

    def places(self) -> Iterator[Path]:
        """Wherever it may look for its list, relative to the submission's folder."""
        lists = {COURSE_FILE, *self._handed_in}
        named = [name for name in self._named if _base_name(name) in lists]
        for name in (COURSE_FILE, f"../{COURSE_FILE}", *named, *self.missing):
            yield self._submission.home / name
        yield from (file for file in self._files if _base_name(file) in lists)

    @cached_property
    def open_without_encoding(self) -> str | None:
        """Such as "bfs.py:12", if it reads text in whatever encoding its computer has."""
        for source in self._sources:
            if lines := list(source.lines_without_encoding()):
                return f"{source.path.name}:{min(lines)}"
        return None

    @property
    def encoding(self) -> str:
        """That of its own list. But where `open` names none, the runs here read UTF-8."""
        if self.own is None or self.own.encoding == "ascii":
            return "utf-8"
        if self.open_without_encoding and not self.own.encoding.startswith("utf-8"):
            return "utf-8"
        return self.own.encoding

    @cached_property
    def _handed_in(self) -> dict[str, OwnList]:
        """The lists that it names and its word3.txt, by name. Of two alike, the one beside it."""
        home = self._submission.home
        names = set(map(_base_name, self._named))
        paths = [Path(name) for name in self._named if Path(name).is_absolute()]
        paths += [file for file in self._files if _base_name(file) in names]
        paths.append(home / COURSE_FILE)
        lists = {}
        for path in sorted(paths, key=lambda path: path.parent != home):
            if _base_name(path) not in lists and (own := _load(self._submission.folder, path)):
                lists[_base_name(path)] = own
        return lists


def _sources(submission: Submission, files: Sequence[Path]) -> list[Source]:
    """The program and its helpers. Without a program, any file that could be source code."""
    folder, program = submission.folder, submission.program
    if program is None:
        return [Source(folder / file) for file in files if file.suffix != ".txt"]
    alike = [file for file in files if file.suffix == program.suffix and file != program]
    return with_helpers(Source(folder / program), [Source(folder / file) for file in alike])


def _load(folder: Path, path: Path) -> OwnList | None:
    """None if the file is no list of the lab's kind, such as a text in English."""
    if not os.path.isfile(folder / path):  # noqa: PTH113 (this one never raises)
        return None
    try:
        return OwnList(path, *_read((folder / path).read_bytes()))
    except (WordGraphError, OSError, ValueError):
        return None


@lru_cache(maxsize=8)  # most of a class hands in the same file
def _read(data: bytes) -> tuple[WordList, WordFile, str]:
    """Every entry counts, as it does for the student's program: there is no title or header."""
    _, encoding = decode(data, "the list")
    file = WordFile(data.decode(encoding))
    if len(file.entries) > 2 * len(set(file.entries)):
        raise WordGraphError("it repeats its words as prose does")
    words = WordList(file.entries)
    require_ladders(words)
    return words, file, encoding


def _base_name(path: str | Path) -> str:
    """The last part, in lower case, of a path that may have either kind of slash."""
    return PureWindowsPath(composed(Path(path))).name.lower()
