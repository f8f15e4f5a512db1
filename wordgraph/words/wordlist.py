"""The list of words that everything else works on."""

import math
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, SupportsIndex

from ..errors import WordGraphError, require_choice, require_range, require_type
from ..files import StrPath, display_name, require_path
from .bundled import BUNDLED, bundled_path, offensive_words, read_bundled
from .by_length import ByLength
from .frequencies import commonness_of, from_wordfreq, numbers_of
from .moves import Moves, MoveSet
from .numbered import Index, Indexes
from .origin import Origin
from .reading import FORMATS, Format, Report, affix_file, read_list
from .reading.entries import Harvest
from .spelling import (
    alphabet_of,
    alphabetical,
    as_word,
    as_words,
    capitals,
    distinct,
    normalize,
    several,
)
from .successors import SuccessorTable


class WordList(Set[str]):
    """An unchanging set of words, in lower case and alphabetical order.

    Entries that are not words are left out. A mapping's values say how common each word is.

    >>> list(WordList(["Sur", "söt", "såt", "cat's", "SUR"]))
    ['sur', 'såt', 'söt']
    """

    name: str
    """The bundled list's name, or the file's."""
    report: Report | None
    """How the file was read, for a list that came from one."""

    def __init__(self, words: Iterable[str] | Mapping[str, float] = ()) -> None:
        if isinstance(words, str | Path):
            raise WordGraphError("WordList takes many words; use WordList.load(...) for a file")
        self._tables: dict[MoveSet, SuccessorTable] = {}
        self._indexes = Indexes()
        self.name, self.report = "the list", None
        self._origin = Origin(rated=isinstance(words, Mapping))
        self._words: list[str]
        self._commonness: dict[str, float] | None  # None until wordfreq has been asked
        if isinstance(words, WordList):
            vars(self).update(vars(words._derive(words._words)))
        else:
            numbers = numbers_of(words, "`words`") if isinstance(words, Mapping) else None
            harvest = Harvest()
            harvest.add(several(words, "`words`"), numbers)
            harvest.finish()
            self._words, self._commonness = harvest.words, harvest.commonness

    @classmethod
    def load(
        cls,
        source: StrPath,
        *,
        length: int | None = None,
        format: Format | None = None,
        column: str | int | None = None,
        encoding: str | None = None,
        skip_names: bool = False,
    ) -> "WordList":
        """Read a bundled list ("word3", "svenska", "english"), a file, or "-" for standard input.

        The `format`, `column` (a name, or a number from 1) and `encoding` are detected unless
        given. Keeping one `length` saves time and memory. `skip_names` drops the capitalised
        entries of a list that also has others.
        """
        if length is not None:
            length = require_range(length, 1, None, "`length`")
        if format is not None:
            require_choice(format, FORMATS, "`format`")
        require_path(source, "`source`")
        require_type(column, str | SupportsIndex | None, "`column`", "give its name or number")
        bundled = source in BUNDLED
        file = bundled_path(str(source)) if bundled else source
        if isinstance(file, str) and file.isalnum() and not os.path.exists(file):  # noqa: PTH110
            names = ", ".join(BUNDLED)
            raise WordGraphError(f"there is no file {file}; give a file, or one of {names}")
        column = None if column is None else str(column)
        if bundled and not (format or column or encoding):
            harvest, report = read_bundled(str(source), length)
        else:
            harvest, report = read_list(file, length, format, column, encoding, skip_names)
        loaded = cls()
        loaded._words, loaded._commonness = harvest.words, harvest.commonness
        loaded.name, loaded.report = display_name(source), report
        files = () if file == "-" else filter(None, (file, affix_file(file)))
        inputs = tuple(Path(name).absolute() for name in files)
        origin = Origin(
            next(iter(inputs), None), inputs, length=length, rated=bool(harvest.commonness)
        )
        if bundled:
            name, offensive = loaded.name, offensive_words()
            origin = origin._replace(
                bundled=name, language=BUNDLED[name].language, offensive=offensive
            )
            loaded._commonness = harvest.commonness or None
        loaded._origin = origin
        return loaded

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and (self._has(word) or self._has(normalize(word)))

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
            self._commonness = from_wordfreq(self._words, str(self._origin.language))
        return MappingProxyType(self._commonness)

    @property
    def offensive(self) -> frozenset[str]:
        """Words that puzzles and hints keep away from. Only the bundled lists come with any."""
        return self._origin.offensive

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in order."""
        return alphabet_of(self._words)

    def successors(self, moves: Moves = "change") -> Callable[[str], tuple[str, ...]]:
        """A function from a lower-case word, listed or not, to the listed words one step away.

        >>> WordList(["sot", "nöt", "sur"]).successors()("söt")
        ('nöt', 'sot')
        """
        chosen = MoveSet.of(moves)
        if chosen not in self._tables:
            self._tables[chosen] = SuccessorTable(self._by_length, chosen, self._indexes)
        return self._tables[chosen].__getitem__

    def of_length(self, length: int) -> "WordList":
        """The words with this many letters."""
        length = require_range(length, 1, None, "`length`")
        return self._derive(self._by_length[length].words, length=length)

    def including(self, words: Iterable[str]) -> "WordList":
        """This list and some more words."""
        more = [word for word in as_words(words, "`words`") if not self._has(word)]
        return self._derive(distinct([*self._words, *more])) if more else self

    def without(self, words: Iterable[str]) -> "WordList":
        """This list except for some words."""
        unwanted = {normalize(word.strip()) for word in several(words, "`words`")}
        kept = (word for word in self._words if word not in unwanted)
        return self._derive(kept, avoided=self._origin.avoided | unwanted) if unwanted else self

    def top(self, count: int, /) -> "WordList":
        """The commonest words. Among equally common ones the shorter go first, then a to ö."""
        count = require_range(count, 1, None, "the count of `top`")
        rate = rating(self, "`top`")
        ranked = sorted(self, key=lambda word: (-rate(word), len(word)))
        return self._derive(ranked[:count], top=count)

    def with_frequencies(self, source: StrPath | Mapping[str, float]) -> "WordList":
        """The same words, with commonness from a mapping, a list with counts, or a language.

        A language is a code such as "sv".
        """
        commonness, guesses = commonness_of(self._words, source)
        if self and not commonness:
            raise WordGraphError(f"the frequencies have no word of {self.name}; check the language")
        changes: dict[str, Any] = {"rated": True}
        if not isinstance(source, Mapping) and source not in (*BUNDLED, "-"):
            if Path(source).exists():
                changes["inputs"] = (*self._origin.inputs, Path(source).absolute())
            else:
                changes["language"] = source
        rated = self._derive(self._words, **changes)
        rated._commonness = commonness
        if self.report:
            rated.report = replace(self.report, guesses=(*self.report.guesses, *guesses))
        return rated

    def _has(self, word: str) -> bool:
        return self._by_length[len(word)].has(word)

    def _from_iterable(self, words: Iterable[str]) -> "WordList":  # type: ignore[override]
        """What `Set` makes the results of -, & and | with. They keep name and commonness."""
        return self._derive(WordList(words)._words)

    def _derive(self, words: Iterable[str], **changes: Any) -> "WordList":
        derived, known = WordList(), self._commonness
        derived._words = list(words)
        derived._commonness = known and {w: known[w] for w in derived._words if w in known}
        derived.name, derived.report = self.name, self.report
        derived._origin = self._origin._replace(**changes)
        return derived

    @cached_property
    def _sorted(self) -> list[str]:
        return alphabetical(self._words)

    @cached_property
    def _by_length(self) -> ByLength:
        return ByLength(self._words)


def require_list(words: WordList) -> None:
    """A set, or a file's name, can be iterated too, and would give wrong answers."""
    require_type(words, WordList, "`words`", "use WordList(words), or WordList.load(name or file)")


def origin_of(words: WordList) -> Origin:
    return words._origin


def commonness_at_hand(words: WordList) -> Mapping[str, float]:
    """The commonness that a list was given, without what a bundled one gets from wordfreq."""
    return words.commonness if words._origin.rated else {}


def meant(words: WordList, typed: str, name: str = "`word`") -> str:
    """A typed word in lower case. Capitals mean the listed word written so, if only one is."""
    word = as_word(typed, name)
    if not typed.isupper() or word in words:
        return word
    wanted = unicodedata.normalize("NFC", typed.strip())
    lengths = range(len(word) - wanted.count("SS"), len(word) + 1)  # ß becomes SS
    same = [w for n in lengths for w in words._by_length[n].alike(wanted, capitals)]
    return same[0] if len(same) == 1 else word


def not_listed(word: str, words: WordList) -> str:
    """The sentence that says so, without blaming the list for what an option took out."""
    narrowed = {"`top`": words._origin.top, "`without`": words._origin.avoided}
    options = " and ".join(option for option, value in narrowed.items() if value)
    return f"{word} is not in {words.name}" + (f" as narrowed by {options}" if options else "")


def index_of(words: WordList, length: int) -> Index | None:
    """The index of the words of one length, if searches among them have paid for one."""
    return words._indexes.get(length)


def rating(words: WordList, needed_by: str) -> Callable[[str], float]:
    """How common any word is, or an error that says how to find out. Unrated is rarest."""
    known = words.commonness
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
