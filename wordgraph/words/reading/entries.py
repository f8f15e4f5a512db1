"""From a file's raw entries to its words. Every format ends here, so all clean alike."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, filterfalse, groupby, islice
from typing import NamedTuple

from ...errors import WordGraphError
from ..spelling import MAX_WORD_LENGTH, is_word, normalize

MAX_WORDS = 10_000_000

_BATCH = 20_000
_EXAMPLES = 5
_SHAPES = re.sub(b"[^a\n]", b"?", re.sub(b"[a-z]", b"a", bytes(range(256))))
_TOO_LONG = b"a" * (MAX_WORD_LENGTH + 1)
_QUOTES = {'""', "''", "“”", "””", "‘’", "«»", "``"}


class Batch(NamedTuple):
    """Some entries, taken together because whole lists are much faster than single words."""

    entries: Sequence[str]
    commonness: Sequence[float | None] | None = None
    """A number for each entry, where the format has any. Greater is commoner."""
    forbidden: Sequence[str] = ()


class Parsed(NamedTuple):
    """What a format's parser found. See `Report` for the fields."""

    format: str
    batches: Iterable[Batch]
    header: str | None = None
    column: str | None = None
    commonness: str | None = None


def batched(pairs: Iterable[tuple[str, float | None]]) -> Iterator[Batch]:
    """Batches from entries paired with their commonness."""
    remaining = iter(pairs)
    while some := list(islice(remaining, _BATCH)):
        yield Batch([entry for entry, _ in some], [number for _, number in some])


def unwrap(entry: str) -> str:
    """The entry without the spaces, bullet, quotes and comma around it.

    >>> [unwrap(entry) for entry in ('"söt",', "- sur", "'tis")]
    ['söt', 'sur', "'tis"]
    """
    entry = entry.strip().rstrip(",;").rstrip()
    if entry[:2] in ("- ", "* ", "• "):
        entry = entry[2:].lstrip()
    return entry[1:-1].strip() if entry[:1] + entry[-1:] in _QUOTES else entry


def holds_word(entry: str) -> bool:
    return is_word(normalize(unwrap(entry)))


class Harvest:
    """Collects the words among entries, and counts the rest."""

    def __init__(self, length: int | None = None, skip_names: bool = False) -> None:
        self.words: list[str] = []
        self.commonness: dict[str, float] = {}
        self.accepted = 0
        """How many entries were words, of any length."""
        self.skipped = 0
        self.examples: list[str] = []
        self._length = length
        self._names = Harvest(length) if skip_names else None

    def add(self, batch: Batch) -> None:
        entries, numbers = batch.entries, batch.commonness
        self._skip(batch.forbidden)
        if self._names:
            capital = [unwrap(entry)[:1].isupper() for entry in entries]
            self._names.add(_select(batch, capital))
            entries, numbers, _ = _select(batch, [not is_name for is_name in capital])
        words = self._clean(entries)
        self.accepted += len(words) - words.count("")
        length = self._length
        self.words += [w for w in words if len(w) == length] if length else filter(None, words)
        if len(self.words) > MAX_WORDS:
            raise WordGraphError(f"over the limit of {MAX_WORDS:,} words; pick some with `length`")
        for word, number in zip(words, numbers, strict=True) if numbers else ():
            if word and number is not None and length in (None, len(word)):
                # A word listed twice keeps its greater number, whatever the order of the lines.
                self.commonness[word] = max(number, self.commonness.get(word, number))

    def finish(self) -> None:
        """Settle what needs the whole list, and leave each word once."""
        if (names := self._names) and self.accepted:
            self.skipped += names.accepted + names.skipped
            self.examples += names.words[: _EXAMPLES - len(self.examples)]
        elif names:  # where every entry has a capital, it is no sign of a name
            self.words, self.commonness = names.words, names.commonness
            self.accepted = names.accepted
            self.skipped += names.skipped
        self.words = distinct(self.words)
        if len(self.commonness) == len(self.words) > 1 and len({*self.commonness.values()}) == 1:
            self.commonness = {}  # the same number for every word says nothing

    def _clean(self, entries: Sequence[str]) -> Sequence[str]:
        """Each entry as a word, or "" where it is none."""
        joined = "\n".join(entries)
        if joined.isascii():  # most entries of most lists are clean, which this shows at once
            shape = joined.encode().translate(_SHAPES)
            if b"?" not in shape and _TOO_LONG not in shape and shape.count(b"\n") < len(entries):
                return entries
        plain = normalize(joined)
        words = list(entries) if plain == joined else plain.split("\n")
        if len(words) != len(entries):  # some entry has a line end of its own
            words = [normalize(entry) for entry in entries]
        odd = set(filterfalse(str.isalpha, words))
        if max(map(len, words), default=0) > MAX_WORD_LENGTH:
            odd.update(word for word in words if len(word) > MAX_WORD_LENGTH)
        if not odd:
            return words
        mended = {entry: word if is_word(word := unwrap(entry)) else "" for entry in odd}
        words = list(map(mended.get, words, words))
        self._skip([e for e, word in zip(entries, words, strict=True) if not word and e.strip()])
        return words

    def _skip(self, entries: Sequence[str]) -> None:
        self.skipped += len(entries)
        self.examples += (e.strip()[:40] for e in entries[: _EXAMPLES - len(self.examples)])


def distinct(words: Iterable[str]) -> list[str]:
    """In code-point order. Lists come nearly sorted, so this is faster than a set, and smaller."""
    return [word for word, _ in groupby(sorted(words))]


def _select(batch: Batch, wanted: list[bool]) -> Batch:
    numbers = batch.commonness and list(compress(batch.commonness, wanted))
    return Batch(list(compress(batch.entries, wanted)), numbers)
