"""The names in a download from Canvas, which has a whole class's files side by side.

The file bfs.py is called anderssonanna_101_9001_bfs.py there, with the student's name and number
and the file's number. LATE_ follows the name if it was late, and -1 precedes the ending if it was
handed in again.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

# An answer that was typed into Canvas, or a link, has no number of its own.
_NAME = re.compile(r"(.+?)_(?:LATE_)?(\d+)_(?:(\d{3,})_|(?=(?:text|link)\.html$))(.+)", re.I)
_ATTEMPT = re.compile(r"-\d+(?=\.\w+$)")


class _Upload(NamedTuple):
    number: int
    name: str
    path: Path


def is_upload(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def is_download(files: Collection[Path]) -> bool:
    """Whether most of the files have such names. A list or feedback may lie among them."""
    others = [file for file in files if not is_upload(file) and file.suffix != ".txt"]
    return sum(map(is_upload, files)) > len(others)


def by_student(files: Iterable[Path]) -> dict[str, dict[Path, Path]]:
    """For each student, in the order of their names: each file's own name, and where it lies.

    >>> [(student, *map(str, own)) for student, own in by_student([
    ...     Path("ekbo_LATE_7_9002_kö-1.py"), Path("alanna_8_9001_bfs.py")]).items()]
    [('alanna', 'bfs.py'), ('ekbo', 'kö.py')]
    """
    uploads: dict[tuple[str, str], list[_Upload]] = defaultdict(list)
    for path in files:
        if parts := _NAME.fullmatch(path.name):
            student, student_number, number, name = parts.groups()
            uploads[student, student_number].append(_Upload(int(number or 0), name, path))
    namesakes = Counter(student for student, _ in uploads)
    return {
        student if namesakes[student] == 1 else f"{student}_{number}": _own_names(theirs)
        for (student, number), theirs in sorted(uploads.items())
    }


def _own_names(uploads: list[_Upload]) -> dict[Path, Path]:
    """A later attempt takes the place of the first. But labb-4.py and labb-5.py are two files."""
    names = [upload.name for upload in uploads]
    alike = Counter(_ATTEMPT.sub("", name) for name in names)
    files = {}
    for _, name, path in sorted(uploads):
        plain = _ATTEMPT.sub("", name)
        own = plain if alike[plain] == 1 or plain in names else name
        if own.strip("."):  # a name such as .. is no file's
            files[Path(own)] = path
    return files
