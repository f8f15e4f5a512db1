"""What a student handed in: a file, a folder or a zip. Which file in it is the main program?"""

import glob
import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ....errors import WordGraphError
from ....files import StrPath, require_path
from ..findings import UnusableError
from .archives import unpack
from .folder import list_files
from .sources import Source, with_helpers

_SOURCE_CODE = ".c .cc .cpp .cs .go .hs .java .js .kt .mjs .php .pl .py .rb .rs .sh .ts".split()
_USUAL_NAMES = ("bfs", "main")
_TEST_FILE = re.compile(r"(?i)^test|tests?$")
_MAX_NESTED_ZIPS = 3


class Submission(NamedTuple):
    folder: Path
    program: Path | None
    """Relative to the folder. None if the teacher's command knows what to start."""
    is_whole: bool = True
    """False if a zip was too large to be unpacked in full."""
    rivals: tuple[Path, ...] = ()
    """Other files that could be the main program, but for their names."""

    @property
    def home(self) -> Path:
        """The folder that the program lies in, relative to the submission's."""
        return self.program.parent if self.program else Path()


def expand(names: Iterable[StrPath]) -> list[str]:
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


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def is_single_file(path: Path) -> bool:
    return not path.is_dir() and not is_zip(path)


def open_submission(name: str, scratch: Path, run: str | None, lab: int | None) -> Submission:
    """Find the program. A zip is unpacked in `scratch`; `run` is the teacher's command, if any."""
    path = Path(os.path.realpath(name))  # Python looks for modules beside a file, not its link
    if not os.access(path, os.R_OK) or not (path.is_file() or path.is_dir()):
        raise UnusableError("cannot_read")
    if is_single_file(path):
        return Submission(path.parent, Path(path.name))
    folder, is_whole = _unpacked(path, scratch)
    files = list_files(folder).files
    if run is not None and "{program}" not in run and "{}" not in run:
        return Submission(folder / _common_folder(files), None, is_whole)
    candidates = _could_be_main(folder, files, [".py"] if run is None else _SOURCE_CODE)
    program = _chosen_by_name(candidates, lab)
    rivals = tuple(file for file in candidates if file != program)
    return Submission(folder, program, is_whole, rivals)


def _unpacked(path: Path, scratch: Path) -> tuple[Path, bool]:
    """The folder with the work, and whether it is whole. Moodle puts each zip in a folder."""
    is_whole = True
    for depth in range(_MAX_NESTED_ZIPS):
        archive = path if is_zip(path) else _only_zip(path)
        if archive is None:
            break
        path = scratch / str(depth) / "submission"
        if not unpack(archive, path):
            is_whole = False
    return path, is_whole


def _only_zip(folder: Path) -> Path | None:
    """The zip in a folder that has no source code of its own."""
    files = list_files(folder).files
    zips = [file for file in files if is_zip(folder / file)]
    if not zips or any(file.suffix.lower() in _SOURCE_CODE for file in files):
        return None
    return folder / _the_only(zips)


def _common_folder(files: Sequence[Path]) -> Path:
    """The innermost folder that holds all the files."""
    return Path(os.path.commonpath([file.parent for file in files])) if files else Path()


def _could_be_main(folder: Path, files: Sequence[Path], suffixes: Sequence[str]) -> list[Path]:
    """Narrow the source files down by one sign after another, skipping signs that none shows."""
    sources = [Source(folder / file) for file in files if file.suffix.lower() in suffixes]
    if not sources:
        raise UnusableError("no_source")
    signs: list[Callable[[Source], bool]] = [
        lambda source: not _TEST_FILE.search(source.path.stem),
        lambda source: any(part.reads_input for part in with_helpers(source, sources)),
        lambda source: any(part.data_files for part in with_helpers(source, sources)),
        lambda source: source.starts_something,
        lambda source: source.reads_input,
        lambda source: not any(other.uses(source) for other in candidates),
    ]
    candidates = sources
    for sign in signs:
        candidates = [source for source in candidates if sign(source)] or candidates
    return [source.path.relative_to(folder) for source in candidates]


def _chosen_by_name(files: list[Path], lab: int | None) -> Path:
    """Students hand in their earlier labs too, so labb5.py goes before bfs.py for lab 5."""
    if lab is not None:
        files = [file for file in files if re.search(rf"(?i)lab+[ _-]?{lab}", str(file))] or files
    return _the_only([file for file in files if file.stem.lower() in _USUAL_NAMES] or files)


def _the_only(files: Sequence[Path]) -> Path:
    if len(files) > 1:
        names = ", ".join(file.as_posix() for file in files[:8])
        raise UnusableError("several_programs", code="which-program", names=names)
    return files[0]
