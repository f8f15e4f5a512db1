"""A question to put to a program, and which questions about a list are fair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from ....errors import WordGraphError
from ....search import bidirectional, layers
from ....words.bundled import offensive_words
from ....words.moves import differences
from ....words.wordlist import WordList
from ...transcript import COMMON_WORDS
from .word_file import WordFile, lab_words

LAB_ALPHABET = "abcdefghijklmnopqrstuvwxyzåäö"
_NOT_IN_KTHS_LIST = set("qw")


class Step(NamedTuple):
    """A change of one letter."""

    word: str
    child: str

    @property
    def position(self) -> int:
        return differences(self.word, self.child)[0]

    @property
    def letter(self) -> str:
        """The letter that is put in."""
        return self.child[self.position]

    @property
    def changes_a_double(self) -> bool:
        """Whether the letter that is taken out stands twice in the word."""
        return self.word.count(self.word[self.position]) > 1


def steps_of(ladder: Sequence[str]) -> list[Step]:
    return [Step(word, child) for word, child in pairwise(ladder)]


def new_letters(start: str, goal: str) -> set[str]:
    """The letters that every ladder between two words must put in."""
    return {goal[i] for i in differences(start, goal)}


@dataclass(frozen=True)
class Case:
    """A question about one file of words."""

    file: WordFile
    start: str
    goal: str | None
    """None asks for the children of the start."""
    right: tuple[str, ...]
    """A right answer: a shortest ladder, or the children. Empty if there is none."""

    @property
    def steps(self) -> int:
        return max(0, len(self.right) - 1)


def require_ladders(words: WordList) -> None:
    """Refuse a list that is too sparse to tell a search from a look at the start's children."""
    listed = lab_words(words)
    near = listed.successors()
    if not any(b not in near(a) for word in listed for a, b in combinations(near(word), 2)):
        raise too_small(words)


def too_small(words: WordList) -> WordGraphError:
    return WordGraphError(f"{words.name} has no ladder of 2 steps; mark with a larger list")


class LabGraph:
    """The graph of a list, as far as every right program must agree on it.

    The lab's alphabet has no é, and it does not say whether "Per" counts as "per". So no fair case
    depends on the odd word of that kind. Nor does it need q or w where the bundled list stands in
    for KTH's, which has neither.
    """

    def __init__(self, words: WordList, file: WordFile) -> None:
        self.file = file
        self.words = lab_words(words)
        letters = set(LAB_ALPHABET)
        if words._origin.bundled == "word3":
            letters -= _NOT_IN_KTHS_LIST
        self.odd = _odd_words(self.words, file, letters)
        self.plain = self.words.without(self.odd)
        self.near = self.plain.successors()
        unfit = COMMON_WORDS | offensive_words()  # words of prompts would be hard to read as ends
        fit = [word for word in self.plain if word not in unfit]
        fit.sort(key=lambda word: (awkwardness(word), -len(self.near(word))))
        self.ends = dict.fromkeys(fit)
        """The words to use as ends. Plain ones with many children come first."""

    def case(self, start: str, goal: str) -> Case | None:
        """The case, unless it has no ladder or an odd word would give a shorter one."""
        ladder = bidirectional(start, goal, self.near)
        by_any_word = bidirectional(start, goal, self.words.successors())
        if ladder and by_any_word and len(ladder) == len(by_any_word):
            return Case(self.file, start, goal, tuple(ladder))
        return None

    def first_case(self, pairs: Iterable[tuple[str, str]]) -> list[Case]:
        """The first of the pairs that makes a fair case, if any does."""
        fair = (case for start, goal in pairs if (case := self.case(start, goal)))
        return list(islice(fair, 1))

    def distances(self, word: str, most: int | None = None) -> dict[str, int]:
        """The steps from a word to each end that it leads to, the nearest first."""
        rings = islice(layers(word, self.near), None if most is None else most + 1)
        return {
            other: steps
            for steps, ring in enumerate(rings)
            for other in ring
            if other in self.ends and other != word
        }

    @cached_property
    def steps(self) -> list[Step]:
        """All steps between ends."""
        return [Step(a, b) for a in self.ends for b in self.near(a) if b in self.ends]

    @property
    def letters(self) -> set[str]:
        """The letters that some step puts in."""
        return {step.letter for step in self.steps}

    @cached_property
    def components(self) -> list[list[str]]:
        """The connected groups of words, each in the order of a search from its first end."""
        components = []
        seen: set[str] = set()
        for word in self.ends:
            if word not in seen:
                rings = layers(word, self.words.successors())
                components.append([other for ring in rings for other in ring])
                seen.update(components[-1])
        return components


def _odd_words(words: WordList, file: WordFile, letters: set[str]) -> list[str]:
    """Words with foreign letters, and words that the file spells otherwise, if they are few."""
    written = set(file.entries)
    foreign = [word for word in words if not set(word) <= letters]
    respelt = [word for word in words if word not in written]
    return [word for kind in (foreign, respelt) if 10 * len(kind) < len(words) for word in kind]


def awkwardness(word: str) -> tuple[bool, bool]:
    """A double letter or an å could trip a program for another reason than the case's own."""
    return len(set(word)) < len(word), not word.isascii()
