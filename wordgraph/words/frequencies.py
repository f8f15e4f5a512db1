"""Commonness from outside the list: another file's counts, or the wordfreq package."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import SupportsFloat

from ..errors import WordGraphError
from ..files import StrPath, require_path
from .bundled import BUNDLED, bundled_path
from .reading import read_list
from .spelling import normalize, several

# In langcodes' measure. Croatian is 9 from wordfreq's Serbo-Croatian; Basque is 20 from Spanish.
_SAME_LANGUAGE = 10


def numbers_of(counts: Mapping[str, float], name: str) -> list[float | None]:
    """The values of a mapping from words to their commonness. None stands for not known."""
    for word, n in counts.items():
        if n is not None and (not isinstance(n, SupportsFloat) or math.isnan(n)):
            raise WordGraphError(f"the count of {word!r} in {name} is {n!r}; give a number")
    return list(counts.values())


def commonness_of(
    words: Sequence[str], source: StrPath | Mapping[str, float]
) -> tuple[dict[str, float], tuple[str, ...]]:
    """How common the words are, by a mapping, a list's name or file, or a language code.

    With it come the guesses that were made in reading a file.
    """
    guesses: tuple[str, ...] = ()
    if isinstance(source, Mapping):
        pairs = zip(several(source, "`source`"), numbers_of(source, "`source`"), strict=True)
        known = {normalize(word): number for word, number in pairs if number is not None}
    else:
        require_path(source, "`source`")
        name = str(source)
        if re.fullmatch("[a-z]{2,3}", name) and not Path(name).is_file():
            return _from_wordfreq(words, name), ()
        file, encoding = (bundled_path(name), "utf-8") if name in BUNDLED else (source, None)
        harvest, report = read_list(file, encoding=encoding)
        if not harvest.commonness and name in BUNDLED:
            return _from_wordfreq(words, BUNDLED[name].language), ()
        if not harvest.commonness:
            raise WordGraphError(f"{name} has no counts; give a file with lines like 'söt 1234'")
        # What follows the semicolon names options that only the word list has.
        known, guesses = harvest.commonness, tuple(x.rpartition(";")[0] for x in report.guesses)
    return {word: known[word] for word in words if word in known}, guesses


def _from_wordfreq(words: Sequence[str], language: str) -> dict[str, float]:
    """What `wordfreq.word_frequency` gives for each word, but for all of them in one pass."""
    import wordfreq
    from wordfreq.preprocess import preprocess_text

    bands = wordfreq.get_frequency_list(_table_for(language))
    # wordfreq has its own spelling: straße is strasse, and Serbian is in Latin letters.
    spelled = preprocess_text("\n".join(words), language).split("\n") if words else []
    wanted = set(spelled)
    known: dict[str, float] = {}
    for centibels, band in enumerate(bands):
        frequency = float(f"{wordfreq.cB_to_freq(-centibels):.3g}")
        known.update(dict.fromkeys(wanted.intersection(band), frequency))
    return {word: known[key] for word, key in zip(words, spelled, strict=True) if key in known}


def _table_for(language: str) -> str:
    """The code that wordfreq keeps a language under: nb for no, and sh for sr and hr."""
    import langcodes
    import wordfreq

    tables = sorted(wordfreq.available_languages())
    table, _ = langcodes.closest_match(language, tables, max_distance=_SAME_LANGUAGE)
    if table not in tables:
        raise WordGraphError(
            f"`with_frequencies` {language} is neither a file nor a language;"
            f" the languages are {', '.join(tables)}"
        )
    return table


def read_frequencies(source: StrPath | Mapping[str, float]) -> Mapping[str, float]:
    """How common each word is, by a mapping, a list's name or file, or a language code."""
    if isinstance(source, Mapping):
        pairs = zip(several(source, "`source`"), numbers_of(source, "`source`"), strict=True)
        return {normalize(word): number for word, number in pairs if number is not None}
    require_path(source, "`source`")
    name = str(source)
    if re.fullmatch("[a-z]{2,3}", name) and not Path(name).is_file():
        return _whole_table(name)
    file, encoding = (bundled_path(name), "utf-8") if name in BUNDLED else (source, None)
    harvest, _ = read_list(file, encoding=encoding)
    if not harvest.commonness:
        raise WordGraphError(f"{name} has no counts; give a file with lines like 'söt 1234'")
    return harvest.commonness


def _whole_table(language: str) -> Mapping[str, float]:
    try:
        import wordfreq
    except ImportError:
        raise WordGraphError(
            f"commonness for {language} needs the wordfreq package; run: pip install wordfreq"
        ) from None
    languages = sorted(wordfreq.available_languages())
    if language not in languages:
        raise WordGraphError(
            f"`with_frequencies` {language} is neither a file nor a language;"
            f" the languages are {', '.join(languages)}"
        )
    return _Casefolded(wordfreq.get_frequency_dict(language))


class _Casefolded(dict[str, float]):
    """wordfreq spells straße as strasse, so words are looked up that way."""

    def __contains__(self, word: object) -> bool:
        return super().__contains__(str(word).casefold())

    def __getitem__(self, word: str) -> float:
        return super().__getitem__(word.casefold())
