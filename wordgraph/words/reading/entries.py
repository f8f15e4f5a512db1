"""From a file's raw entries to its words. Every format ends here, so all are cleaned alike."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from ...errors import WordGraphError
from ..letters import are_separate
from ..spelling import MAX_WORD_LENGTH, PART, PLAIN, Spelling, distinct, normalize
from .cells import style_of, unwrap

MAX_WORDS = 10_000_000
_EXAMPLES = 5
_PLAIN = b"abcdefghijklmnopqrstuvwxyz\n"
_SHORT_LINES = rf"(?s)(?>.{{0,{MAX_WORD_LENGTH}}}\n)*"  # leaps over many lines at a time


class Harvest:
    """Collects the words among entries, and counts the rest."""

    def __init__(
        self, length: int | None = None, skip_names: bool = False, spelling: Spelling = PLAIN
    ) -> None:
        self.length = length
        self.skip_names = skip_names
        self.spelling = spelling
        self.is_turkish = False
        """Whether the list has İ, which makes I the capital of ı."""
        self.words: list[str] = []
        self.commonness: dict[str, float] = {}
        self.number_column: str | None = None
        """The name of the column that `commonness` is from, if that has one."""
        self.question: str | None = None
        """Why the list's numbers could not be read, if it has some and `commonness` is empty."""
        self.read = 0
        """How many entries were words, of any length."""
        self.left_words_out = False
        """Whether words of other lengths were left out. A blank line may pass for such a word."""
        self.skipped = 0
        self.examples: list[str] = []
        """The first entries that were skipped."""

    def add(
        self, entries: Sequence[str], numbers: Sequence[float | None] = (), add_up: bool = False
    ) -> list[str]:
        """Take many entries at once, and return each one's word, or "" if it was not taken.

        A greater number marks a commoner word. A word that comes again gets its greatest, unless
        the numbers `add_up`, as counts do.
        """
        self.is_turkish = self.is_turkish or has_dotted_capital_i("\n".join(entries))
        words: list[str] = []
        for start in range(0, len(entries), PART):
            words += self._take(entries[start : start + PART])
        for word, number in zip(words, numbers, strict=False):
            if word and number is not None:
                if word in self.commonness:
                    before = self.commonness[word]
                    # Rounded, so that 0.1 + 0.2 is 0.3, and the order of the rows does not matter.
                    number = float(f"{before + number:.15g}") if add_up else max(before, number)
                self.commonness[word] = number
        return words

    def add_if_all_letters(self, block: str) -> bool:
        """Take a word from each line without visiting any, or else tell that some are not plain."""
        if self.skip_names or self.is_turkish or self.spelling != PLAIN:
            return False
        lines = f"\n{normalize(block)}\n"
        if lines.isspace() or not _are_all_letters(lines):
            return False
        self.read += block.count("\n") + (not block.endswith("\n"))
        self._keep(_lines_of_length(lines, self.length) if self.length else lines.split())
        return True

    def skip(self, entries: Sequence[str]) -> None:
        self.skipped += len(entries)
        room = _EXAMPLES - len(self.examples)
        self.examples += [entry.strip()[:40] for entry in entries[:room]]

    def finish(self) -> None:
        """Sort the words and drop repeats. The same number for every word says nothing."""
        self.left_words_out = len(self.words) < self.read
        self.words = distinct(self.words)
        are_all_rated = len(self.commonness) == len(self.words) > 1
        if are_all_rated and len(set(self.commonness.values())) == 1:
            self.commonness = {}

    def _take(self, entries: Sequence[str]) -> Sequence[str]:
        words = self._words_of(entries)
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
        return words

    def _words_of(self, entries: Sequence[str]) -> Sequence[str]:
        """Each entry's word, or "". Only those that are not a few plain letters take any work."""
        spelling = self.spelling
        if self.is_turkish and not spelling.verbatim:
            entries = [re.sub("I(?![\u0300-\u036f])", "ı", entry) for entry in entries]
        if spelling.separator:
            return [self._word_of(entry) for entry in entries]
        words = spelling.normalize("\n".join(entries)).split("\n")
        if len(words) != len(entries):  # some entry has a line end of its own
            return [self._word_of(entry) for entry in entries]
        odd = set(filterfalse(str.isalpha, words))
        if max(map(len, words)) > MAX_WORD_LENGTH:
            odd.update(word for word in words if len(word) > MAX_WORD_LENGTH)
        mended = {entry: self._word_of(entry) for entry in odd}
        return list(map(mended.get, words, words))  # any word that is not odd stays as it is

    def _word_of(self, entry: str) -> str:
        spelling = self.spelling
        word = spelling.normalize(entry.strip() if spelling.verbatim else unwrap(entry))
        return word if spelling.is_word(word) else ""

    def _keep(self, words: Iterable[str]) -> None:
        self.words += words
        if len(self.words) > MAX_WORDS:
            raise WordGraphError(f"over the limit of {MAX_WORDS:,} words; pick some with `length`")


def has_dotted_capital_i(text: str) -> bool:
    """The dot may be stored by itself. Looking for it alone first is much quicker."""
    return "İ" in text or ("\u0307" in text and "I\u0307" in text)


def _are_all_letters(lines: str) -> bool:
    """Whether every line is letters of one character each, and short enough for a word."""
    others = lines.encode(errors="replace").translate(None, _PLAIN).decode()
    are_letters = not others or (others.isalpha() and are_separate(others))
    return are_letters and bool(re.fullmatch(_SHORT_LINES, lines))


def _lines_of_length(lines: str, length: int) -> list[str]:
    if length > MAX_WORD_LENGTH:
        return []
    return re.findall(rf"(?m)\n({'.' * length})$", lines)
