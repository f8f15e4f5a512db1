"""Commonness from outside the list: another file's counts, or the wordfreq package."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..errors import WordGraphError
from ..output import StrPath
from .bundled import BUNDLED, bundled_path
from .reading import read_list
from .spelling import normalize


def read_frequencies(source: StrPath | Mapping[str, float]) -> Mapping[str, float]:
    """How common each word is, by a mapping, a list's name or file, or a language code."""
    if isinstance(source, Mapping):
        return {normalize(word): number for word, number in source.items()}
    name = str(source)
    if re.fullmatch("[a-z]{2,3}", name) and not Path(name).is_file():
        return _from_wordfreq(name)
    harvest, _ = read_list(bundled_path(name) if name in BUNDLED else source)
    if not harvest.commonness:
        raise WordGraphError(f"{name} has no counts; give --frequencies lines like 'söt 1234'")
    return harvest.commonness


def _from_wordfreq(language: str) -> Mapping[str, float]:
    try:
        import wordfreq
    except ImportError:
        raise WordGraphError(
            f"--frequencies {language} needs the wordfreq package; run: pip install wordfreq"
        ) from None
    languages = sorted(wordfreq.available_languages())
    if language not in languages:
        raise WordGraphError(
            f"--frequencies {language} is neither a file nor a language;"
            f" the languages are {', '.join(languages)}"
        )
    return _Casefolded(wordfreq.get_frequency_dict(language))


class _Casefolded(dict[str, float]):
    """wordfreq spells straße as strasse, so words are looked up that way."""

    def __contains__(self, word: object) -> bool:
        return super().__contains__(str(word).casefold())

    def __getitem__(self, word: str) -> float:
        return super().__getitem__(word.casefold())
