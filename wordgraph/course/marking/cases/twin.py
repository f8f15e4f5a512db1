"""A twin of the list, on which a single run shows whether a program loses any word or letter.

On the real list that would take a run for each word. In the twin every word is replaced by a
made-up one, and those form one long ladder with no way round any of them. A made-up word has the
same lines and the same place in alphabetical order as the real one. So a program that loses a
word as it reads, sorts or stores the list, loses its twin too.
"""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...transcript import COMMON_WORDS
from .case import Case, LabGraph, steps_of
from .word_file import WordFile

_MOST_WORDS = 900  # a recursive writechain cannot print many more
_ATTEMPTS = 10


class Twin(NamedTuple):
    file: WordFile
    ladder: list[str]
    """All the made-up words, each a step from the one before."""
    real_word: dict[str, str]

    @property
    def letters(self) -> set[str]:
        """Those that its ladder puts in. On a short list, they may not be all."""
        return {step.letter for step in steps_of(self.ladder)}

    def case(self, part: Sequence[str]) -> Case:
        """The case whose only answer is this part of the ladder."""
        return Case(self.file, part[0], part[-1], tuple(part))


def twin_of(graph: LabGraph) -> Twin | None:
    """None if the list has too many words for one ladder."""
    words = sorted(graph.words)
    if len(words) > _MOST_WORDS:
        return None
    letters = sorted(graph.letters)
    for seed in range(_ATTEMPTS):
        ladder = list(islice(_snake(letters, len(words[0]), random.Random(seed)), len(words)))
        if len(ladder) == len(words):
            return _in_place_of(words, ladder, graph.file)
    return None


def _in_place_of(words: Sequence[str], ladder: list[str], file: WordFile) -> Twin:
    made_up = dict(zip(words, sorted(ladder), strict=True))
    text = re.sub(r"\w+", lambda found: made_up.get(found[0], found[0]), file.text)
    return Twin(WordFile(text), ladder, {twin: word for word, twin in made_up.items()})


def _snake(letters: Sequence[str], length: int, dice: random.Random) -> Iterator[str]:
    """A random ladder without shortcuts (an induced path), until it has nowhere to go."""
    word = "".join(dice.choices(letters, k=length))
    taken = {word, *COMMON_WORDS}
    while True:
        yield word
        children = [word[:i] + letter + word[i + 1 :] for i in range(length) for letter in letters]
        free = [child for child in children if child not in taken]
        if not free:
            return
        taken.update(children)  # a later word among these would be a shortcut
        word = dice.choice(free)
