"""The temporary copy of a submission, in which its program runs."""

import os
from contextlib import suppress
from pathlib import Path

from ....words.choosing import COURSE_FILE
from ..cases.word_file import WordFile
from ..submissions.folder import composed, copy_files, likeliest_files
from ..submissions.opening import Submission
from ..submissions.own_list import ListUse
from ..submissions.sources import Source


class Workspace:
    """Before each run, the list for that run is written wherever the program may look for it."""

    def __init__(self, submission: Submission, scratch: Path) -> None:
        folder, program = submission.folder, submission.program
        self.root = scratch / composed(Path(folder.name or "root"))
        self.home = self.root / composed(submission.home)
        """The working folder of each run."""

        names = Source(folder / program).words if program else set()
        files, all_fit = likeliest_files(folder, program, names | {Path(COURSE_FILE).stem})
        copy_files(folder, files, self.root)
        self.is_whole = submission.is_whole and all_fit

        self.list_use = ListUse(submission, files)
        places = {Path(os.path.normpath(self.root / composed(x))) for x in self.list_use.places()}
        self._places = [place for place in places if place.is_relative_to(scratch)]

    def write_list(self, file: WordFile) -> None:
        try:
            data = file.text.encode(self.list_use.encoding)
        except UnicodeEncodeError:
            data = file.text.encode("utf-8")
        for place in self._places:
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError, PermissionError):
                place.parent.mkdir(parents=True, exist_ok=True)
                place.unlink(missing_ok=True)  # it may be read-only, or have become a link
                place.write_bytes(data)
