"""From a file's raw entries to its words. Every format ends here, so all clean alike."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from ...errors import WordGraphError
from ..spelling import MAX_WORD_LENGTH, distinct, is_word, normalize
from .lines import Line, content, unwrap, word_in

MAX_WORDS, _EXAMPLES = 10_000_000, 5
_PLAIN = b"abcdefghijklmnopqrstuvwxyz\n"
_SHORT_LINES = rf"(?s)(?>.{{0,{MAX_WORD_LENGTH}}}\n)*"  # leaps over many lines at a time


class Harvest:
    """Collects the words among entries, counts the rest, and records how they were found."""

    def __init__(self, length: int | None = None, skip_names: bool = False) -> None:
        self.length, self.skip_names = length, skip_names
        self.format = self.header = self.rated_by = ""
        self.column: str | None = None
        self.has_words, self.skipped = False, 0  # both among entries of any length
        self.examples: list[str] = []
        self.words: list[str] = []
        self.commonness: dict[str, float] = {}
        self.guesses: dict[str, str] = {}

    def add(self, entries: Sequence[str], numbers: Sequence[float | None] | None = None) -> None:
        """Take many entries at once, which is fast. A greater number marks a commoner word."""
        words, length = self._clean(entries), self.length
        self.has_words |= any(words)
        self._keep([w for w in words if len(w) == length] if length else filter(None, words))
        for word, number in zip(words, numbers, strict=True) if numbers else ():
            if word and number is not None and length in (None, len(word)):
                # A word listed twice keeps its greater number, whatever the order of the lines.
                self.commonness[word] = max(number, self.commonness.get(word, number))

    def add_lines(self, block: str) -> None:
        """Take an entry from each line. Where all are clean, no line is visited in Python."""
        lines = f"\n{normalize(block)}\n"
        others = lines.encode(errors="replace").translate(None, _PLAIN).decode() or "a"
        if self.skip_names or not others.isalpha() or not re.fullmatch(_SHORT_LINES, lines):
            return self.add(content(block))
        self.has_words |= not lines.isspace()
        any_letters = "." * min(self.length or 0, MAX_WORD_LENGTH + 1)
        picked = rf"(?m)\n({any_letters})$"
        return self._keep(re.findall(picked, lines) if self.length else lines.split())

    def skip(self, entries: Sequence[str]) -> None:
        self.skipped += len(entries)
        self.examples += (e.strip()[:40] for e in entries[: _EXAMPLES - len(self.examples)])

    def say(self, guess: str, fix: str) -> None:
        """Own up to a guess. Of several that have the same fix, the first will do."""
        self.guesses.setdefault(fix, guess)

    def say_dropped(self, line: Line, format: str) -> None:
        if word_in(line.entry):
            self.say(f"{line.text[:40]!r} was taken for no entry", f"`format={format!r}` keeps it")

    def finish(self) -> None:
        self.words = distinct(self.words)
        if len(self.commonness) == len(self.words) > 1 and len({*self.commonness.values()}) == 1:
            self.commonness = {}  # the same number for every word says nothing

    def _keep(self, words: Iterable[str]) -> None:
        self.words += words
        if len(self.words) > MAX_WORDS:
            raise WordGraphError(f"over the limit of {MAX_WORDS:,} words; pick some with `length`")

    def _clean(self, entries: Sequence[str]) -> Sequence[str]:
        """Each entry as a word, or "" where it is none."""
        plain = normalize(joined := "\n".join(entries))
        words = entries if plain == joined else plain.split("\n")
        if len(words) != len(entries):  # some entry has a line end of its own
            words = [normalize(entry) for entry in entries]
        odd = set(filterfalse(str.isalpha, words))
        if max(map(len, words), default=0) > MAX_WORD_LENGTH:
            odd.update(word for word in words if len(word) > MAX_WORD_LENGTH)
        if self.skip_names:
            words = ["" if unwrap(x)[:1].isupper() else words[i] for i, x in enumerate(entries)]
        elif not odd:
            return words
        mended = {entry: word if is_word(word := unwrap(entry)) else "" for entry in odd}
        words = list(map(mended.get, words, words))
        self.skip([e for e, word in zip(entries, words, strict=True) if not word and e.strip()])
        return words
