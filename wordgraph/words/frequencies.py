"""Commonness from outside the list: another file's counts, or the wordfreq package."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import SupportsFloat

from ..errors import WordGraphError
from ..files import StrPath, require_path
from .bundled import BUNDLED, bundled_path
from .reading import read_list
from .spelling import normalize, several


def numbers_of(counts: Mapping[str, float], name: str) -> list[float | None]:
    """The values of a mapping from words to their commonness. None stands for not known."""
    for word, n in counts.items():
        if n is not None and (not isinstance(n, SupportsFloat) or math.isnan(n)):
            raise WordGraphError(f"the count of {word!r} in {name} is {n!r}; give a number")
    return list(counts.values())


def read_frequencies(source: StrPath | Mapping[str, float]) -> Mapping[str, float]:
    """How common each word is, by a mapping, a list's name or file, or a language code."""
    if isinstance(source, Mapping):
        pairs = zip(several(source, "`source`"), numbers_of(source, "`source`"), strict=True)
        return {normalize(word): number for word, number in pairs if number is not None}
    require_path(source, "`source`")
    name = str(source)
    if re.fullmatch("[a-z]{2,3}", name) and not Path(name).is_file():
        return _from_wordfreq(name)
    file, encoding = (bundled_path(name), "utf-8") if name in BUNDLED else (source, None)
    harvest, _ = read_list(file, encoding=encoding)
    if not harvest.commonness:
        raise WordGraphError(f"{name} has no counts; give a file with lines like 'söt 1234'")
    return harvest.commonness


def _from_wordfreq(language: str) -> Mapping[str, float]:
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
