"""The temporary copy of a submission, in which its program runs."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ....words.choosing import COURSE_FILE
from ..cases.word_file import WordFile
from ..submissions.folder import composed, copy_files, list_files
from ..submissions.hand_ins import Submission


class Opening(NamedTuple):
    """How a Python program opened its list."""

    name: str
    place: str
    encoding: str
    """Empty if it named none."""

    @property
    def is_authors_path(self) -> bool:
        """Whether it begins at the top of a disk. Unix's paths count as Windows's do."""
        return bool(PureWindowsPath(self.name).root)


class Workspace:
    """Before each run, the list for that run takes the place of any that was handed in."""

    def __init__(self, submission: Submission, scratch: Path) -> None:
        folder, program = submission.folder, submission.program
        self.scratch = scratch
        self.root = scratch / "copy" / composed(Path(folder.name or "root"))
        self.home = self.root / composed(program.parent) if program else self.root
        """The working folder of each run."""
        self.our_list = scratch / COURSE_FILE
        self.log = scratch / "openings"
        """These two are for launcher.py."""

        files, all_listed = list_files(folder)
        if program:  # if there is no room for all, its kind of file is likeliest to be needed
            files = [program, *sorted(files, key=lambda file: file.suffix != program.suffix)]
        all_fit = copy_files(folder, {file: file for file in files}, self.root)
        self.is_whole = submission.is_whole and all_listed and all_fit

        handed_in = [self.root / composed(file) for file in files if file.name == COURSE_FILE]
        self._places = {self.our_list, self.home / COURSE_FILE, *handed_in}

    def write_list(self, file: WordFile) -> None:
        for place in self._places:
            with suppress(FileNotFoundError, IsADirectoryError, PermissionError):
                place.unlink(missing_ok=True)  # it may be read-only, or have become a link
                place.write_bytes(file.text.encode())

    def openings(self) -> list[Opening]:
        """From all runs so far. A path that the program built from its own folder is relative."""
        text = self.log.read_text("utf-8") if self.log.exists() else ""
        rows = [line.split("\0") for line in self.without_own_path(text).splitlines()]
        return [Opening(*row) for row in rows if len(row) == 3]

    def without_own_path(self, text: str) -> str:
        """The text without the temporary folder's name."""
        for folder in (self.home, self.root, self.root.parent, self.scratch):
            text = text.replace(f"{folder}/", "").replace(f"{folder}\\", "")
        return text
