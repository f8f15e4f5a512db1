"""A word list as a program meets it: a file, with a first line, a last line and perhaps repeats."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from ....errors import WordGraphError
from ....files import decode, read_bytes
from ....words.spelling import normalize
from ....words.wordlist import WordList

_REPEATS_IN_BUNDLED = 15  # as many as in the course's file


@dataclass(frozen=True)
class WordFile:
    text: str

    @staticmethod
    def of(words: Iterable[str]) -> "WordFile":
        return WordFile("".join(f"{word}\n" for word in words))

    @cached_property
    def entries(self) -> list[str]:
        """The words as they are written, in order and with any repeats."""
        return re.findall(r"[^\s,;\"']+", self.text)

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", normalize(self.text)))

    @cached_property
    def repeated(self) -> list[str]:
        return [word for word, times in Counter(self.entries).items() if times > 1]


def lab_words(words: WordList) -> WordList:
    """The words of three letters. If there are none, the words of the commonest length."""
    lengths = Counter(map(len, words))
    if not lengths or lengths[3]:
        return words.of_length(3)
    [(commonest, _)] = lengths.most_common(1)
    return words.of_length(commonest)


def file_for(words: WordList) -> WordFile:
    """A word a line, with the order and the repeats of the file that the list came from.

    An alphabetical list is shuffled, as it would make a student's tree one long branch. A bundled
    list stands in for the course's file, so it repeats some words as that does.
    """
    of_lab = lab_words(words)
    listed = list(of_lab)
    lines = _as_in_file(words, set(listed))
    if set(lines) == set(listed) and lines not in (listed, sorted(lines)):
        return WordFile.of(lines)
    dice = random.Random(0)
    near = of_lab.successors()
    # A program that loses the first or the last line must lose a word that many steps need.
    first, last, *inner = sorted(listed, key=lambda word: -len(near(word)))
    if words._origin.bundled:
        inner += dice.sample(inner, min(_REPEATS_IN_BUNDLED, len(inner)))
    dice.shuffle(inner)
    return WordFile.of([first, *inner, last])


def _as_in_file(words: WordList, wanted: set[str]) -> list[str]:
    if words.file and words.report and words.file.is_file() and not words._origin.bundled:
        with suppress(WordGraphError):
            data, _ = read_bytes(words.file)
            text, _ = decode(data, words.name, words.report.encoding)
            return [word for word in text.split() if word in wanted]
    return []
