"""The temporary copy in which a program runs, and the word list that it finds there."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ...errors import WordGraphError
from ...words.choosing import COURSE_FILE
from ...words.wordlist import WordList
from .cases import require_ladders
from .folder import composed, copy_files, likeliest_files
from .sources import Source, with_helpers
from .submissions import Submission
from .word_file import WordFile


class OwnList(NamedTuple):
    """A list that was handed in with the program."""

    path: Path
    """Relative to the submission's folder, unless the program names it in full."""
    words: WordList
    file: WordFile
    encoding: str


class Workspace:
    """A copy of a submission. Before each run, the list is written wherever it may be read."""

    def __init__(self, submission: Submission, scratch: Path) -> None:
        self._original = submission.folder
        self._program = submission.program
        self._scratch = scratch
        self.root = scratch / composed(Path(submission.folder.name or "root"))
        inner = submission.program.parent if submission.program else Path()
        self.home = self.root / composed(inner)
        """The working folder of each run: the one that the program lies in."""

        names = Source(self._original / self._program).words if self._program else set()
        self._files, all_fit = likeliest_files(
            self._original, self._program, {*names, Path(COURSE_FILE).stem}
        )
        self.is_whole = submission.is_whole and all_fit
        copy_files(self._original, self._files, self.root)

        self._sources = self._read_sources()
        self._data_files = [name for source in self._sources for name in source.data_files]
        self._own_lists = list(self._find_own_lists(inner))
        self.own_list = self._own_lists[0] if self._own_lists else None
        self.missing_lists = self._find_missing_lists()
        """Lists that the program names but did not come with. It is given one by those names."""
        self.open_without_encoding = next(self._opens_without_encoding(), None)
        """Such as "bfs.py:12", if it reads text in the computer's own encoding."""
        self._places = self._places_for_list()
        self._encoding = self._encoding_for_list()

    def write_list(self, file: WordFile) -> None:
        try:
            data = file.text.encode(self._encoding)
        except UnicodeEncodeError:
            data = file.text.encode("utf-8")
        for place in self._places:
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError, PermissionError):
                place.parent.mkdir(parents=True, exist_ok=True)
                place.unlink(missing_ok=True)  # it may be read-only, or have become a link
                place.write_bytes(data)

    def _read_sources(self) -> list[Source]:
        """The program and its helpers. Without a program, any file that could be source code."""
        if self._program is None:
            return [Source(self._original / file) for file in self._files if file.suffix != ".txt"]
        alike = [file for file in self._files if file.suffix == self._program.suffix]
        others = [Source(self._original / file) for file in alike if file != self._program]
        return with_helpers(Source(self._original / self._program), others)

    def _find_own_lists(self, inner: Path) -> Iterator[OwnList]:
        """The lists that the program names, or else its word3.txt. The likeliest comes first."""
        names = {_base_name(name) for name in self._data_files}
        named = [file for file in self._files if composed(file).name.lower() in names]
        named += [Path(name) for name in self._data_files if Path(name).is_absolute()]
        named.sort(key=lambda file: (file.name.lower() != COURSE_FILE, file.parent != inner))
        for path in dict.fromkeys([*named, inner / COURSE_FILE]):
            if own := self._load(path):
                yield own

    def _load(self, path: Path) -> OwnList | None:
        """None if the file is no list of the lab's kind, such as the English text of lab 3."""
        if not (self._original / path).is_file():
            return None
        try:
            words = WordList.load(self._original / path)
            require_ladders(words)
            assert words.report is not None
            encoding = words.report.encoding
            text = (self._original / path).read_bytes().decode(encoding)
        except (WordGraphError, ValueError):
            return None
        file = WordFile(text)
        is_prose = len(file.entries) > 2 * len(set(file.entries))
        return None if is_prose else OwnList(path, words, file, encoding)

    def _find_missing_lists(self) -> list[str]:
        has_a_list = any(_base_name(name) == COURSE_FILE for name in self._data_files) or any(
            own.path.name != COURSE_FILE for own in self._own_lists
        )
        if has_a_list:
            return []
        return [name for name in self._data_files if not os.path.lexists(self.home / name)]

    def _places_for_list(self) -> list[Path]:
        lists = {COURSE_FILE, *(own.path.name.lower() for own in self._own_lists)}
        named = [name for name in self._data_files if _base_name(name) in lists]
        places = [self.home / name for name in (COURSE_FILE, *named, *self.missing_lists)]
        places.append(self.home.parent / COURSE_FILE)
        places += [self.root / composed(file) for file in self._files if file.name.lower() in lists]
        resolved = dict.fromkeys(Path(os.path.normpath(place)) for place in places)
        return [place for place in resolved if _is_inside(place, self._scratch)]

    def _encoding_for_list(self) -> str:
        """That of its own list. But where `open` names none, the runs here read UTF-8."""
        if self.own_list is None or self.own_list.encoding == "ascii":
            return "utf-8"
        if self.open_without_encoding and not self.own_list.encoding.startswith("utf-8"):
            return "utf-8"
        return self.own_list.encoding

    def _opens_without_encoding(self) -> Iterator[str]:
        for source in self._sources:
            for line in source.lines_without_encoding():
                yield f"{source.path.name}:{line}"


def _base_name(name: str) -> str:
    """The last part of a path that may have either kind of slash."""
    return PureWindowsPath(name).name.lower()


def _is_inside(place: Path, folder: Path) -> bool:
    """A colon would be part of a drive's name, such as C:, which no copy has."""
    return place.is_relative_to(folder) and ":" not in str(place.relative_to(folder))
