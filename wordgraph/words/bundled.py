"""The lists that come with wordgraph."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Bundled(NamedTuple):
    file: str
    description: str
    licence: str


BUNDLED = {
    "word3": Bundled("word3.txt", "the three-letter words of svenska", "LGPL-3"),
    "svenska": Bundled("svenska.txt", "Swedish, up to 8 letters, from hunspell-sv", "LGPL-3"),
    "english": Bundled("english.tsv", "English with commonness, from SCOWL", "SCOWL"),
}


def _file(name: str) -> Path:
    # importlib.resources would do, but importing it takes a tenth of the command's start-up.
    spec = find_spec("wordgraph.wordlists")
    assert spec and spec.origin, "wordgraph is not installed whole"
    return Path(spec.origin).with_name(name)


def bundled_path(name: str) -> Path:
    return _file(BUNDLED[name].file)


def bundled_lists_with(word: str) -> list[str]:
    """The names of the bundled lists that have the word, found without loading them."""
    wanted = [f"\n{word}{end}".encode() for end in "\n\r\t"]
    contents = {name: b"\n" + bundled_path(name).read_bytes() for name in BUNDLED}
    return [name for name, data in contents.items() if any(line in data for line in wanted)]


@cache
def offensive_words() -> frozenset[str]:
    """The words of the bundled lists that no puzzle is set on."""
    lines = _file("offensive.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
