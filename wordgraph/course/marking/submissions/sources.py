"""What can be learnt from a program's text, without running it."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from threading import Lock

from ....search import layers

_MOST_CHARACTERS = 2**20
_PARSING = Lock()  # warnings can be switched off only for all threads at once
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t][^#\n]*", re.MULTILINE)
_READS_INPUT = re.compile(r"\binput\s*\(|stdin|argv|argparse|System\.in|scanf|\bcin\b", re.I)
_QUOTED_FILE = re.compile(r"""["']([\w.:/\\ -]*\w\.(?:txt|dat|csv|lst))["']""")
_MAIN_FUNCTION = re.compile(r"\bmain\s*\(")


class Source:
    """One file of source code. Python is parsed, and other languages are only searched."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_python = path.suffix.lower() == ".py"

    @cached_property
    def text(self) -> str:
        try:
            with self.path.open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(_MOST_CHARACTERS)
        except OSError:
            return ""

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", self.text))

    @cached_property
    def modules(self) -> set[str]:
        """The names that may stand for other files. Java, for one, needs no import for them."""
        if not self.is_python:
            return self.words
        return {name for line in _IMPORT.findall(self.text) for name in re.findall(r"\w+", line)}

    def uses(self, other: "Source") -> bool:
        is_package = other.path.stem == "__init__"
        name = other.path.parent.name if is_package else other.path.stem
        return other is not self and name in self.modules

    @property
    def data_files(self) -> list[str]:
        """The text files that it names, such as "data/ordlista.txt"."""
        names = _QUOTED_FILE.findall(_with_paths_joined(self.text))
        return [name.replace("\\\\", "\\") for name in names]

    @property
    def reads_input(self) -> bool:
        return bool(_READS_INPUT.search(self.text))

    @property
    def starts_something(self) -> bool:
        """Whether running it does more than define classes and functions."""
        if self._tree is None:
            return self.is_python or bool(_MAIN_FUNCTION.search(self.text))
        definitions = ast.FunctionDef | ast.ClassDef
        statements = [node for node in self._tree.body if not isinstance(node, definitions)]
        return any(isinstance(node, ast.Call) for s in statements for node in ast.walk(s))

    def lines_without_encoding(self) -> Iterator[int]:
        """The lines on which Python is told to read text, but not in which encoding."""
        if self._tree is None:
            return
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Call) and _lacks_encoding(node):
                yield node.lineno

    @cached_property
    def _tree(self) -> ast.Module | None:
        if not self.is_python:
            return None
        try:
            with _PARSING, warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def with_helpers(main: Source, others: Sequence[Source]) -> list[Source]:
    """A program, the files that it uses, the files that those use, and so on."""

    def helpers(source: Source) -> Iterator[Source]:
        return (other for other in others if source.uses(other))

    return [source for layer in layers(main, helpers) for source in layer]


def _with_paths_joined(code: str) -> str:
    """The code with each path that it puts together from strings written as one string.

    >>> _with_paths_joined('Path("data") / "a.txt", os.path.join("data", "b.txt")')
    'Path("data/a.txt", os.path.join("data/b.txt")'
    """
    code = re.sub(r"""["']\)? ?/ ?["']""", "/", code)
    return re.sub(r"\bjoin\([^)\n]*", lambda call: re.sub(r"""["'], ?["']""", "/", call[0]), code)


def _lacks_encoding(call: ast.Call) -> bool:
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    match call.func:
        case ast.Name(id="open"):  # open(file, mode, buffering, encoding)
            mode = call.args[1] if len(call.args) > 1 else keywords.get("mode")
            return len(call.args) < 4 and _is_for_reading_text(mode)
        case ast.Attribute(attr="read_text" | "open"):  # the methods of a Path
            return not call.args and _is_for_reading_text(keywords.get("mode"))
    return False


def _is_for_reading_text(mode: ast.expr | None) -> bool:
    return mode is None or (isinstance(mode, ast.Constant) and mode.value in ("r", "rt", "r+"))
