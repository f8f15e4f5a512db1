"""Commonness from outside the list: another file's counts, or the wordfreq package."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import SupportsFloat

from ..errors import WordGraphError
from ..files import StrPath, require_path
from .bundled import BUNDLED, read_bundled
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
            return from_wordfreq(words, name), ()
        harvest, report = read_bundled(name, None) if name in BUNDLED else read_list(source)
        if not harvest.commonness and name in BUNDLED:
            return from_wordfreq(words, BUNDLED[name].language), ()
        if not harvest.commonness:
            raise WordGraphError(f"{name} has no counts; give a file with lines like 'söt 1234'")
        # What follows the semicolon names options that only the word list has.
        known, guesses = harvest.commonness, tuple(x.rpartition(";")[0] for x in report.guesses)
    return {word: known[word] for word in words if word in known}, guesses


def from_wordfreq(words: Sequence[str], language: str) -> dict[str, float]:
    """What `wordfreq.word_frequency` gives for each word, but for all of them in one pass."""
    import langcodes
    import wordfreq
    from wordfreq.preprocess import preprocess_text

    bands = wordfreq.get_frequency_list(_table_for(language))
    # wordfreq has its own spelling: straße is strasse, and Serbian is in Latin letters.
    text = preprocess_text("\n".join(words), langcodes.get(language))
    spelled = text.split("\n") if words else []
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
