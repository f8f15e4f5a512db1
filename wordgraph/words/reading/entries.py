"""From a file's raw entries to its words. Every format ends here, so all are cleaned alike."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import NamedTuple

from ...errors import WordGraphError
from ..letters import are_separate
from ..spelling import MAX_WORD_LENGTH, PLAIN, Spelling, distinct, normalize
from .cells import RULE, style_of, unwrap, word_in
from .text import lines_of

MAX_WORDS = 10_000_000
_EXAMPLES = 5
_FIRST_ENTRIES = 1000
_PLAIN = b"abcdefghijklmnopqrstuvwxyz\n"
_SHORT_LINES = rf"(?s)(?>.{{0,{MAX_WORD_LENGTH}}}\n)*"  # leaps over many lines at a time


class Guess(NamedTuple):
    """A choice of the reader's that could change an answer, and how to overrule it."""

    what: str
    fix: str


class Harvest:
    """Collects the words among entries, counts the rest, and keeps the reader's guesses."""

    def __init__(
        self, length: int | None = None, skip_names: bool = False, spelling: Spelling = PLAIN
    ) -> None:
        self.length = length
        self.skip_names = skip_names
        self.spelling = spelling
        self.words: list[str] = []
        self.in_file_order = self.words
        """The words as they came, with their repeats, also when `finish` has sorted `words`."""
        self.commonness: dict[str, float] = {}
        self.read = 0
        """How many entries were words, of any length."""
        self.skipped = 0
        self.examples: list[str] = []
        """The first entries that were skipped."""
        self.first_entries: list[str] = []
        """The first entries, as they were written."""
        self.guesses: list[Guess] = []

    def add(self, entries: Sequence[str], numbers: Sequence[float | None] | None = None) -> None:
        """Take many entries at once, which is fast. A greater number marks a commoner word."""
        self.first_entries += entries[: _FIRST_ENTRIES - len(self.first_entries)]
        if self.spelling == PLAIN:
            words = _words_in(entries)
        else:
            words = [_spelt(entry, self.spelling) for entry in entries]
        if self.skip_names:
            pairs = zip(entries, words, strict=True)
            words = [word if style_of(entry) == "lower" else "" for entry, word in pairs]
        failed = words.count("")
        if failed:
            pairs = zip(entries, words, strict=True)
            self.skip([entry for entry, word in pairs if not word and entry.strip()])
        self.read += len(words) - failed
        if self.length:
            pairs = zip(words, self.spelling.codes(words), strict=True)
            words = [word if len(code) == self.length else "" for word, code in pairs]
        self._keep(filter(None, words))
        if numbers:
            self._rate(words, numbers)

    def add_lines(self, block: str) -> None:
        """Take an entry from each line. Where all are letters, no line is visited in Python."""
        lines = f"\n{normalize(block)}\n"
        if self.skip_names or self.spelling != PLAIN or not _are_all_letters(lines):
            self.add([line for line in lines_of(block) if line != RULE])
        elif not lines.isspace():
            self.read += block.removesuffix("\n").count("\n") + 1
            self._keep(_lines_of_length(lines, self.length) if self.length else lines.split())

    @property
    def left_words_out(self) -> bool:
        """Whether words of other lengths were left out. A blank line may pass for such a word."""
        return len(self.in_file_order) < self.read

    def skip(self, entries: Sequence[str]) -> None:
        self.skipped += len(entries)
        room = _EXAMPLES - len(self.examples)
        self.examples += [entry.strip()[:40] for entry in entries[:room]]

    def say(self, what: str, fix: str) -> None:
        self.guesses.append(Guess(what, fix))

    def finish(self) -> None:
        """Sort the words and drop repeats. The same number for every word says nothing."""
        self.words = distinct(self.words)
        are_all_rated = len(self.commonness) == len(self.words) > 1
        if are_all_rated and len(set(self.commonness.values())) == 1:
            self.commonness = {}

    def _keep(self, words: Iterable[str]) -> None:
        self.words += words
        if len(self.words) > MAX_WORDS:
            raise WordGraphError(f"over the limit of {MAX_WORDS:,} words; pick some with `length`")

    def _rate(self, words: Sequence[str], numbers: Sequence[float | None]) -> None:
        """A word that is listed twice keeps its greater number, whatever the order of the lines."""
        for word, number in zip(words, numbers, strict=True):
            if word and number is not None:
                self.commonness[word] = max(number, self.commonness.get(word, number))


def _spelt(entry: str, spelling: Spelling) -> str:
    """The word that an entry is under a user's own spelling, or "" if it is none."""
    word = spelling.normalize(entry.strip() if spelling.verbatim else unwrap(entry))
    return word if spelling.is_word(word) else ""


def _words_in(entries: Sequence[str]) -> Sequence[str]:
    """`word_in` for each entry, but asked only about those that are not a few plain letters."""
    joined = "\n".join(entries)
    lowered = normalize(joined)
    words = entries if lowered == joined else lowered.split("\n")
    if len(words) != len(entries):  # some entry has a line end of its own
        return [word_in(entry) for entry in entries]
    odd = set(filterfalse(str.isalpha, words))
    if max(map(len, words), default=0) > MAX_WORD_LENGTH:
        odd.update(word for word in words if len(word) > MAX_WORD_LENGTH)
    if not odd:
        return words
    mended = {entry: word_in(entry) for entry in odd}
    return list(map(mended.get, words, words))  # any word that is not odd stays as it is


def _are_all_letters(lines: str) -> bool:
    """Whether every line is letters of one character each, and short enough for a word."""
    others = lines.encode(errors="replace").translate(None, _PLAIN).decode()
    are_letters = not others or (others.isalpha() and are_separate(others))
    return are_letters and bool(re.fullmatch(_SHORT_LINES, lines))


def _lines_of_length(lines: str, length: int) -> list[str]:
    if length > MAX_WORD_LENGTH:
        return []
    return re.findall(rf"(?m)\n({'.' * length})$", lines)
