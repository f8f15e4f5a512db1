"""Which file in a student's folder is the main program?"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ....search import layers
from ..findings import UnusableError
from ..running.process import Output
from .folder import composed

_MOST_CHARACTERS = 2**20
_MOST_TRIED = 8
_USUAL_NAMES = ("bfs", "main")
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t][^#\n]*", re.MULTILINE)
_TAKES_INPUT = re.compile(r"\binput\s*\(|stdin|argv|argparse|System\.in|scanf|\bcin\b", re.I)
_OPENS_A_FILE = re.compile(r"\bopen\s*\(|read_text|\.txt", re.I)


class _Source:
    """One file of source code."""

    def __init__(self, folder: Path, path: Path) -> None:
        self.path = path
        self.text = ""
        with suppress(OSError), (folder / path).open(encoding="utf-8-sig", errors="ignore") as file:
            self.text = file.read(_MOST_CHARACTERS)
        # In Java, for one, a file needs no import to use another.
        imports = _IMPORT.findall(self.text) if path.suffix.lower() == ".py" else [self.text]
        self._modules = {name for line in imports for name in re.findall(r"\w+", line)}

    def imports(self, other: "_Source") -> bool:
        path = composed(other.path)
        name = path.parent.name if path.stem == "__init__" else path.stem
        return other is not self and name in self._modules


def main_programs(
    folder: Path, files: Sequence[Path], try_out: Callable[[Path], Output]
) -> list[Path]:
    """The files that take input and open a list, and that no other such file imports.

    A test that none of the files passes is skipped. `try_out` runs a file once. If that run ends in
    an error, it does not show what the file would have gone on to do.
    """
    if not files:
        raise UnusableError("no_source")
    sources = [_Source(folder, file) for file in files]

    def helpers(source: _Source) -> Iterator[_Source]:
        return (other for other in sources if source.imports(other))

    def has(source: _Source, sign: re.Pattern[str]) -> bool:
        return any(sign.search(part.text) for layer in layers(source, helpers) for part in layer)

    left = [x for x in sources if has(x, _TAKES_INPUT)] or sources
    left = [x for x in left if has(x, _OPENS_A_FILE)] or left
    users = left
    if 1 < len(left) <= _MOST_TRIED:
        runs = {source: try_out(source.path) for source in left}
        left = [x for x in left if runs[x].status or runs[x].read_input] or left
        left = [x for x in left if runs[x].status or runs[x].read_list] or left
        # A unit test that fails has imported the program too, but it has not asked for any words.
        users = [x for x in left if runs[x].read_input] or left
    left = [x for x in left if not any(user.imports(x) for user in users)] or left
    return [source.path for source in left]


def likeliest(programs: list[Path], lab: int | None) -> Path:
    """Students hand in their earlier labs too, so labb5.py goes before bfs.py for lab 5."""
    named = programs
    if lab is not None:
        named = [file for file in named if re.search(rf"(?i)lab+[ _-]?{lab}", str(file))] or named
    named = [file for file in named if file.stem.lower() in _USUAL_NAMES] or named
    if len(named) > 1:
        raise UnusableError.of_several(programs)
    return named[0]
