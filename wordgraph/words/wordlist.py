"""`WordList`, the list of words that everything else works on, and how a caller's words become one.

The members with an underscore are no part of the public interface, but the rest of the package may
use them.
"""

from __future__ import annotations

import math
import os
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import replace
from functools import cached_property
from numbers import Number
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeGuard

from ..errors import WordGraphError, require_range, require_type
from ..files import StrPath, display_name
from .by_length import ByLength
from .codebook import Codebook
from .frequencies import commonness_of, from_wordfreq, numbers_of
from .graphs import edges_as_moves, is_graph
from .moves import DEFAULT_MOVES, Moves, MoveSet
from .numbered import NumberedWords
from .origin import Origin
from .reading import Format, Reading, Report
from .reading.entries import Harvest
from .rules import RuleSteps
from .sources import load_source, rated_by, reading_of
from .spelling import (
    PLAIN,
    Spelling,
    alphabet_of,
    alphabetical,
    as_word,
    as_words,
    capitals,
    distinct,
    several,
)
from .successors import Successors


class WordList(Set[str]):
    """An unchanging set of words, in lower case and alphabetical order.

    Entries that are not words are left out. A mapping's values say how common each word is. Of a
    networkx graph, the nodes are the words and the edges are the steps.

    >>> list(WordList(["Sur", "söt", "såt", "cat's", "SUR"]))
    ['sur', 'såt', 'söt']

    A letter is a character with its marks. `letters` names strings that are one letter each, and
    `ignore_accents` takes the accents off all other letters. `verbatim` keeps every entry as it is
    written. With a `separator` they are kept so too, and a letter is what lies between the signs.

    >>> WordList(["llaw", "baw", "blaw"], letters="ll,ch").successors()("baw")
    ('llaw',)
    """

    name: str
    """The bundled list's name, or the file's."""
    report: Report | None
    """How the file was read, for a list that came from one."""

    def __init__(
        self,
        words: Iterable[str] | Mapping[str, float] = (),
        *,
        letters: str | Iterable[str] = (),
        ignore_accents: bool = False,
        verbatim: bool = False,
        separator: str | None = None,
    ) -> None:
        if isinstance(words, str | Path):
            raise WordGraphError("WordList takes many words; use WordList.load(...) for a file")
        self._words: list[str]  # in code-point order
        self._commonness: dict[str, float] | None  # None until wordfreq has been asked
        spelling = Spelling.of(letters, ignore_accents, verbatim, separator)
        if isinstance(words, WordList):
            self._words = words._words
            self._inherit(words)
            if spelling != PLAIN:
                self._respell(spelling)
            return
        edges = edges_as_moves(words, spelling) if is_graph(words) else None
        spelling = edges.spelling if edges else spelling
        harvest = _words_among(words, spelling)
        if harvest.skipped and not harvest.words:
            warnings.warn(
                f"the list is empty, as no entry is a word (one is {harvest.examples[0]!r});"
                " a word has letters only, unless `verbatim` is true",
                stacklevel=2,
            )
        self._words = harvest.words
        self._commonness = harvest.commonness
        self._origin: Origin = Origin(spelling=spelling, edges=edges, rated=_has_counts(words))
        self.name = "the graph" if edges else "the list"
        self.report = None

    @classmethod
    def load(
        cls,
        source: StrPath,
        *,
        length: int | None = None,
        format: Format | None = None,
        column: str | int | None = None,
        frequency_column: str | int | None = None,
        encoding: str | None = None,
        skip_names: bool = False,
        sheet: str | int | None = None,
        letters: str | Iterable[str] = (),
        ignore_accents: bool = False,
        verbatim: bool = False,
        separator: str | None = None,
    ) -> WordList:
        """Read a bundled list ("word3", "svenska", "english"), a file, or "-" for standard input.

        The `format`, `column` (a name, or a number from 1) and `encoding` are detected unless
        given, and so is the `frequency_column`, which says how common the words are. Keeping one
        `length` saves time and memory. `skip_names` drops the capitalised entries of a list that
        also has others. `sheet` (a name, or a number from 1) picks one of a workbook's sheets. The
        last four options are those of `WordList`.
        """
        spelling = Spelling.of(letters, ignore_accents, verbatim, separator)
        reading = reading_of(
            spelling, length, format, column, frequency_column, encoding, skip_names, sheet
        )
        return cls._read(source, reading)

    @classmethod
    def _read(cls, source: StrPath, reading: Reading) -> WordList:
        harvest, report, origin = load_source(source, reading)
        separator = reading.spelling.separator
        if separator and not reading.length and not any(separator in x for x in harvest.words):
            doubt = (
                f"no word of {display_name(source)} has the `separator` {separator!r}, so each is"
                " one letter; if a letter is a character, give `verbatim` instead"
            )
            report = replace(report, guesses=(*report.guesses, doubt))
        loaded = cls()
        loaded.name = display_name(source)
        loaded.report = report
        loaded._origin = origin
        loaded._words = harvest.words
        loaded._commonness = harvest.commonness
        if origin.bundled and not harvest.commonness:
            loaded._commonness = None
        return loaded

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        return self._has(word) or self._has(self._spelling.normalize(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self._sorted)

    def __len__(self) -> int:
        return len(self._words)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words from {self.name}>"

    @property
    def file(self) -> Path | None:
        """The file that the words came from."""
        return self._origin.file

    @property
    def commonness(self) -> Mapping[str, float]:
        """A number for each word that has one, greater for commoner words. May be empty."""
        if self._commonness is None:
            self._commonness = from_wordfreq(
                self._words, str(self._origin.language), self._spelling
            )
        return MappingProxyType(self._commonness)

    @property
    def offensive(self) -> frozenset[str]:
        """Words that puzzles and hints keep away from. Only the bundled lists come with any."""
        return self._origin.offensive

    @cached_property
    def alphabet(self) -> str:
        """The characters that the words use, in order."""
        return alphabet_of(self._words)

    def successors(self, moves: Moves = DEFAULT_MOVES) -> Callable[[str], tuple[str, ...]]:
        """A function from a lower-case word, listed or not, to the listed words one step away.

        >>> WordList(["sot", "nöt", "sur"]).successors()("söt")
        ('nöt', 'sot')
        """
        return self._successors.table(self._move_set(moves)).__getitem__

    def of_length(self, length: int) -> WordList:
        """The words with this many letters."""
        length = require_range(length, 1, None, "`length`")
        codes = self._codebook.by_length[length].words
        return self._derive(self._codebook.decode(codes), length=length)

    def including(self, words: Iterable[str]) -> WordList:
        """This list and some more words."""
        given = as_words(words, "`words`", self._spelling)
        more = [word for word in given if not self._has(word)]
        return self._derive(distinct([*self._words, *more])) if more else self

    def without(self, words: Iterable[str]) -> WordList:
        """This list except for some words."""
        normalize = self._spelling.normalize
        unwanted = {normalize(word.strip()) for word in several(words, "`words`")}
        kept = (word for word in self._words if word not in unwanted)
        return self._derive(kept, avoided=self._origin.avoided | unwanted) if unwanted else self

    def top(self, count: int, /) -> WordList:
        """The commonest words. Among equally common ones the shorter go first, then a to ö."""
        count = require_range(count, 1, None, "the count of `top`")
        rate = rating(self, "`top`")
        length = self._spelling.length
        ranked = sorted(self, key=lambda word: (-rate(word), length(word)))
        return self._derive(ranked[:count], top=count)

    def with_frequencies(self, source: StrPath | Mapping[str, float]) -> WordList:
        """The same words, with commonness from a mapping, a list with counts, or a language.

        A language is a code such as "sv".
        """
        return self._rated_by(source, Reading(self._spelling))

    def _rated_by(self, source: StrPath | Mapping[str, float], reading: Reading) -> WordList:
        commonness, guesses, column = commonness_of(self._words, source, reading)
        if self and not commonness:
            raise WordGraphError(f"the frequencies have no word of {self.name}; check the language")
        rated = self._derive(self._words)
        rated._origin = rated_by(source, self._origin)._replace(commonness_column=column)
        rated._commonness = commonness
        if self.report:
            rated.report = replace(self.report, guesses=(*self.report.guesses, *guesses))
        return rated

    @property
    def _spelling(self) -> Spelling:
        return self._origin.spelling

    @property
    def _given_commonness(self) -> Mapping[str, float]:
        """The commonness that the list was given, without what a bundled one gets from wordfreq."""
        return self.commonness if self._origin.rated else {}

    def _move_set(self, moves: Moves) -> MoveSet:
        """The moves that a caller asked for, made on the letters of this list."""
        chosen = MoveSet.of(moves)
        if edges := self._origin.edges:
            if moves is not DEFAULT_MOVES and chosen != edges:
                raise WordGraphError(
                    "`moves` does not go with a graph, whose edges are the steps; leave it out,"
                    " or give list(graph) as the words"
                )
            chosen = edges
        if chosen.spelling == self._spelling:
            return chosen
        return replace(chosen, spelling=self._spelling)

    def _rule_steps(self, moves: MoveSet) -> RuleSteps | None:
        """The steps that the caller's rules add to the built-in moves, if there are any rules."""
        return self._successors.table(self._move_set(moves)).rule_steps

    def _with_words(self, others: Iterable[str]) -> WordList:
        """A list of other words, which are spelt as in this one already."""
        return self._derive(distinct(others))

    def _rated_by_wordfreq(self) -> WordList:
        """The same words, with the commonness that wordfreq has for their language."""
        rated = self._derive(self._words, rated=False, commonness_by="wordfreq")
        rated._commonness = None
        return rated

    def _with_list(self, other: WordList) -> WordList:
        """This list, with the words of another that is spelt alike."""
        ours, theirs = self._origin, other._origin
        joined = self._derive(
            distinct([*self._words, *other._words]),
            added=(*ours.added, theirs),
            inputs=ours.inputs + theirs.inputs,
            offensive=ours.offensive | theirs.offensive,
            length=ours.length or theirs.length,
        )
        joined.name = f"{self.name} + {other.name}"
        if self.report and other.report:
            joined.report = replace(self.report, guesses=self.report.guesses + other.report.guesses)
        return joined

    def _has(self, word: str) -> bool:
        return self._by_length[len(word)].has(word)

    def _from_iterable(self, words: Iterable[str]) -> WordList:  # type: ignore[override]
        """What `Set` makes the results of -, & and | with. They keep name and commonness."""
        return self._derive(_words_among(words, self._spelling).words)

    def _derive(self, words: Iterable[str], **changes: Any) -> WordList:
        """A list of other words, which knows what this one does. `changes` are to its `Origin`."""
        derived = WordList()
        derived._words = list(words)
        derived._inherit(self)
        derived._origin = self._origin._replace(**changes)
        if known := self._commonness:
            derived._commonness = {word: known[word] for word in derived._words if word in known}
        return derived

    def _inherit(self, parent: WordList) -> None:
        self.name = parent.name
        self.report = parent.report
        self._origin = parent._origin
        self._commonness = parent._commonness

    def _respell(self, spelling: Spelling) -> None:
        """Read the words again, as entries of a list that has another spelling."""
        known = self._commonness or {}
        harvest = Harvest(spelling=spelling)
        harvest.add(self._words, [known.get(word) for word in self._words])
        harvest.finish()
        self._words = harvest.words
        if known:
            self._commonness = harvest.commonness
        self._origin = self._origin.spelt(spelling)._replace(length=None)

    @cached_property
    def _sorted(self) -> list[str]:
        return alphabetical(self._words)

    @cached_property
    def _by_length(self) -> ByLength:
        return ByLength(self._words)

    @cached_property
    def _codebook(self) -> Codebook:
        return Codebook(self._words, self._by_length, self._spelling)

    @cached_property
    def _successors(self) -> Successors:
        return Successors(self._words, self._codebook)

    def _index_with(self, start: str, goal: str) -> NumberedWords | None:
        """The index with both words, if searches have paid for one. One of codes has no words."""
        index = self._successors.indexes.made(len(start))
        return index if index and start in index.number and goal in index.number else None


Words = WordList | Iterable[str] | StrPath
"""What a caller may give as a list: any collection of words, a bundled list's name, or a file."""


def as_word_list(words: Words) -> WordList:
    """Whatever a caller gave, as a `WordList`. Every public call that takes words begins here.

    >>> as_word_list({"söt", "sur"}), as_word_list("word3").name
    (<WordList of 2 words from the list>, 'word3')
    """
    if isinstance(words, WordList):
        return words
    if isinstance(words, str | os.PathLike):
        return WordList.load(words)
    require_type(words, Iterable, "`words`", "give a collection of words, a list's name or a file")
    return WordList(words)


def _has_counts(entries: object) -> TypeGuard[Mapping[str, float]]:
    """A mapping with few numbers or none, such as a glossary, is only a collection of its keys."""
    if not isinstance(entries, Mapping):
        return False
    values = [value for value in entries.values() if value is not None]
    numeric = [value for value in values if isinstance(value, Number) or str(value).isdecimal()]
    return bool(numeric) and len(numeric) >= len(values) / 2


def _words_among(entries: Iterable[str] | Mapping[str, float], spelling: Spelling) -> Harvest:
    numbers = numbers_of(entries, "`words`") if _has_counts(entries) else []
    harvest = Harvest(spelling=spelling)
    harvest.add(several(entries, "`words`"), numbers)
    harvest.finish()
    return harvest


def meant(words: WordList, typed: str, name: str = "`word`") -> str:
    """A word that is asked about. Of a graph it must be a node, but a list may lack it."""
    word = as_listed(words, typed, name)
    if words._origin.edges and word not in words:
        raise WordGraphError(f"{word} is not a node of the graph; add it, with its edges")
    return word


def as_listed(words: WordList, typed: str, name: str = "`word`") -> str:
    """A typed word as the list spells it. Capitals mean the one listed word that is written so."""
    spelling = words._spelling
    word = as_word(typed, name, spelling)
    if not typed.isupper() or spelling.verbatim or word in words:
        return word
    wanted = unicodedata.normalize("NFC", typed.strip())
    lengths = range(len(word) - wanted.count("SS"), len(word) + 1)  # ß becomes SS
    same = [w for n in lengths for w in words._by_length[n].with_same_key(wanted, capitals)]
    return same[0] if len(same) == 1 else word


def not_listed(word: str, words: WordList) -> str:
    """The sentence that says so, without blaming the list for what an option took out."""
    narrowed = {"`top`": words._origin.top, "`without`": words._origin.avoided}
    options = " and ".join(option for option, value in narrowed.items() if value)
    return f"{word} is not in {words.name}" + (f" as narrowed by {options}" if options else "")


def rating(words: WordList, needed_by: str) -> Callable[[str], float]:
    """How common any word is, or an error that says how to find out. Unrated is rarest."""
    known = words.commonness
    if words._origin.unclear_numbers:
        raise WordGraphError(words._origin.unclear_numbers)
    if words and not known:
        raise WordGraphError(
            f"{needed_by} needs to know how common words are, and {words.name} does not say;"
            " use `with_frequencies` with a file of counts or a language (such as sv or en)"
        )
    return lambda word: known.get(word, -math.inf)


def tie_at(words: WordList, count: int) -> tuple[int, int]:
    """Of the words as common as the last in `top(count)`: how many it keeps, and how many exist."""
    ratings = sorted(map(rating(words, "`top`"), words), reverse=True)
    least = ratings[count - 1]
    return count - ratings.index(least), ratings.count(least)
