"""The lists that come with wordgraph."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from .reading import Report
from .reading.entries import Harvest
from .spelling import MAX_WORD_LENGTH


class Bundled(NamedTuple):
    file: str
    description: str
    licence: str
    language: str
    has_many_lengths: bool = True

    @property
    def commonness_by(self) -> str:
        """Only the English list has numbers of its own."""
        return "SCOWL" if self.language == "en" else "wordfreq"


BUNDLED = {
    "word3": Bundled(
        "word3.txt", "the three-letter words of svenska", "LGPL-3", "sv", has_many_lengths=False
    ),
    "svenska": Bundled("svenska.txt", "Swedish, up to 8 letters, from hunspell-sv", "LGPL-3", "sv"),
    "english": Bundled("english.tsv", "English with commonness, from SCOWL", "SCOWL", "en"),
}

_MOST_TO_SEARCH_FOR = 10  # words; for more, it is faster to split the file once

_ONE_A_LINE = Report(
    encoding="utf-8",
    gzipped=False,
    format="lines",
    header=None,
    column=None,
    commonness_from=None,
    skipped=0,
    skipped_examples=(),
)
_WITH_LEVELS = replace(
    _ONE_A_LINE,
    format="csv",
    header="word, level",
    column="word",
    commonness_from="the column level, as ranks",
)


def _file(name: str) -> Path:
    # importlib.resources would do, but importing it takes a tenth of the command's start-up.
    spec = find_spec("wordgraph.wordlists")
    assert spec and spec.origin, "wordgraph is not installed whole"
    return Path(spec.origin).with_name(name)


def bundled_path(name: str) -> Path:
    return _file(BUNDLED[name].file)


def read_bundled(name: str, length: int | None) -> tuple[Harvest, Report]:
    """What `read_list` gives for a bundled list, many times faster, as nothing needs cleaning."""
    text = "\n" + bundled_path(name).read_text(encoding="utf-8")
    # One regular expression finds all the words: \w+ for any length, or such as \w{4} for one.
    how_many = "{" + str(min(length, MAX_WORD_LENGTH)) + "}" if length else "+"
    word = rf"\n(\w{how_many})"
    harvest = Harvest()
    if BUNDLED[name].file.endswith(".tsv"):
        levels = re.findall(rf"{word}\t(\d+)", text)
        # The commonest words have the lowest level.
        harvest.commonness = {entry: -float(level) for entry, level in levels}
        harvest.words = sorted(harvest.commonness)
        return harvest, _WITH_LEVELS
    harvest.words = sorted(re.findall(rf"{word}(?=\n)", text))
    return harvest, _ONE_A_LINE


def bundled_among(name: str, words: Collection[str]) -> set[str]:
    """Those of the words that a bundled list has, found without loading it."""
    if not words:
        return set()
    data = bundled_path(name).read_bytes()
    if len(words) > _MOST_TO_SEARCH_FOR:
        return set(words).intersection(data.decode().split())
    data = b"\n" + data
    return {word for word in words if re.search(b"\n" + re.escape(word.encode()) + rb"\s", data)}


@cache
def offensive_words() -> frozenset[str]:
    """The words of the bundled lists that no puzzle is set on."""
    lines = _file("offensive.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
