"""Which words are fit for a puzzle: as an end, in its key, as a hint, or not at all."""

import math
import tomllib
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache, cached_property

from ..ladders.costs import Rarity
from ..words.bundled import bundled_path, offensive_words
from ..words.frequencies import from_wordfreq
from ..words.spelling import as_words
from ..words.wordlist import WordList, rating

LONGEST_BASE_FORM = 8
EVERYDAY_ZIPF = 3.0  # once in a million words
WELL_KNOWN_ZIPF = 3.5  # about three times as often

_SCREENED = ("sv", "en")


class Fit(IntEnum):
    """What a word is good for, the best first. Each is also good for all that follows it."""

    END = 0
    """Well known, and in its base form."""
    WELL_KNOWN = 1
    EVERYDAY = 2
    """Good enough for a key."""
    RARE = 3
    """A legal step, hinted only for want of a better."""
    SHUNNED = 4
    """Crude, or kept out by the setter."""


ROUGHNESS = (0, 1, 3, 12, 60)
"""For each `Fit`, how much such a word spoils a key. The smoothest key has the lowest sum."""


def is_screened(words: WordList) -> bool:
    """Whether the names, inflections and crude words of the list's language are known."""
    return words._origin.language in _SCREENED


class Vocabulary:
    """Judges a list's words by all that is known: its commonness, its language and its grammar.

    With `top`, that many of the commonest words are well known, and no others are everyday.

    >>> fit = Vocabulary(WordList.load("english", length=4)).fit
    >>> [fit(word).name for word in ("cold", "told", "cats", "wold", "crap")]
    ['END', 'WELL_KNOWN', 'EVERYDAY', 'RARE', 'SHUNNED']
    """

    def __init__(
        self, words: WordList, top: int | None = None, keep_out: Iterable[str] = ()
    ) -> None:
        self._words = words
        self._language = words._origin.language or ""
        self._top = None if top is None else words.top(top)
        self.kept_out = frozenset(as_words(keep_out, "`keep_out`", words._spelling))
        self.shunned = self.kept_out | words.offensive
        if is_screened(words):
            self.shunned |= offensive_words() | _labelled(self._language, "crude")
        self._least_rating = cache(self._find_least_rating)
        self.fit = cache(self._find_fit)
        """What a word is good for."""

    def is_everyday(self, word: str) -> bool:
        return self.fit(word) <= Fit.EVERYDAY

    def _find_fit(self, word: str) -> Fit:
        """A word is no better than the worse of its two verdicts."""
        if word in self.shunned:
            return Fit.SHUNNED
        return max(self._by_commonness(word), self._by_grammar(word))

    def _by_commonness(self, word: str) -> Fit:
        if self._top is not None:
            return Fit.END if word in self._top else Fit.RARE
        if self._language:
            return self._by_wordfreq(word)
        if self._words.commonness:
            return Fit.END if self._rarity.is_common(word) else Fit.RARE
        return Fit.END  # nothing is known against it

    def _by_wordfreq(self, word: str) -> Fit:
        zipf = self._zipf(word)
        if zipf < EVERYDAY_ZIPF or self._is_rare_in_the_list(word):
            return Fit.RARE
        return Fit.END if zipf >= WELL_KNOWN_ZIPF else Fit.EVERYDAY

    def _by_grammar(self, word: str) -> Fit:
        language = self._language
        if language not in _SCREENED:
            return Fit.END
        if word in _labelled(language, "names", "foreign", "obscure"):
            return Fit.RARE
        if word in _base_forms(language):
            return Fit.WELL_KNOWN if word in _labelled(language, "no_end") else Fit.END
        if word.endswith("s"):  # a genitive or a passive in Swedish, and a dull step in English
            return Fit.RARE if language == "sv" else Fit.EVERYDAY
        if len(word) > LONGEST_BASE_FORM:  # too long for the file, so it may be a base form
            return Fit.END
        return Fit.WELL_KNOWN

    def _is_rare_in_the_list(self, word: str) -> bool:
        """Whether the list's own commonness, if it has any, overrules wordfreq's.

        wordfreq counts names and abbreviations with the words that they look like, which a list
        such as SCOWL does not. So if wordfreq calls n words of a length everyday, a word must also
        be among the list's own n commonest.
        """
        own = self._words._given_commonness
        length = self._words._spelling.length(word)
        return bool(own) and own.get(word, -math.inf) < self._least_rating(length)

    def _find_least_rating(self, length: int) -> float:
        words = self._words.of_length(length)
        everyday = [word for word in words if self._zipf(word) >= EVERYDAY_ZIPF]
        ratings = sorted(map(rating(self._words, "a puzzle"), words), reverse=True)
        return min(ratings[: len(everyday)], default=math.inf)

    def _zipf(self, word: str) -> float:
        """The Zipf value: the base-10 logarithm of a word's uses in a billion words."""
        if word not in self._shares:
            return 0
        return round(9 + math.log10(self._shares[word]), 2)

    @cached_property
    def _shares(self) -> Mapping[str, float]:
        return from_wordfreq(list(self._words), self._language)

    @cached_property
    def _rarity(self) -> Rarity:
        return Rarity(self._words, "a puzzle")


@cache
def _base_forms(language: str) -> frozenset[str]:
    return frozenset(_read(f"base-forms-{language}.txt").split())


@cache
def _labelled(language: str, *labels: str) -> frozenset[str]:
    """The words that have any of these labels in wordlists/unfit.toml."""
    groups = tomllib.loads(_read("unfit.toml"))[language]
    return frozenset(word for label in labels for word in groups[label].split())


def _read(name: str) -> str:
    return bundled_path("english").with_name(name).read_text(encoding="utf-8")
