"""How common a list's words are, according to another file's counts or the wordfreq package."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, SupportsFloat

from ..errors import WordGraphError
from ..files import StrPath, require_path
from .bundled import BUNDLED, read_bundled
from .letters import without_accents
from .reading import Reading
from .spelling import PLAIN, Spelling, several

# Two language codes count as one language if langcodes puts them at most this far apart.
# Croatian is 9 from wordfreq's Serbo-Croatian, while Basque is 20 from Spanish.
_SAME_LANGUAGE = 10


def _is_number(value: object) -> bool:
    """Text is none, though numpy's can be made a float. Nor is NaN, which is pandas' empty cell."""
    return isinstance(value, SupportsFloat) and not isinstance(value, str) and not math.isnan(value)


def numbers_of(counts: Mapping[str, float], name: str) -> list[float | None]:
    """The values of a mapping from words to their commonness. None stands for not known."""
    for word, count in counts.items():
        if count is not None and not _is_number(count):
            raise WordGraphError(f"the count of {word!r} in {name} is {count!r}; give a number")
    return list(counts.values())


class Frequencies(NamedTuple):
    commonness: dict[str, float]
    guesses: tuple[str, ...] = ()
    """Those that were made in reading a file."""
    column: str | None = None
    """The name of that file's column of numbers."""


def commonness_of(
    words: Sequence[str], source: StrPath | Mapping[str, float], reading: Reading
) -> Frequencies:
    """How common the words are, by a mapping, a list's name or file, or a language code."""
    spelling = reading.spelling
    if isinstance(source, Mapping):
        pairs = zip(several(source, "`source`"), numbers_of(source, "`source`"), strict=True)
        known = {word: number for word, number in pairs if number is not None}
        return Frequencies(_only_for(words, _respelt(known, spelling)))
    require_path(source, "`source`")
    name = str(source)
    is_language = re.fullmatch("[a-z]{2,3}", name) and not Path(name).is_file()
    if name not in BUNDLED and not is_language:
        return _from_file(words, source, reading)
    if reading.frequency_column is not None:
        raise WordGraphError(f"{name} has no columns; leave out `frequency_column`")
    if is_language:
        return Frequencies(from_wordfreq(words, name, spelling))
    return Frequencies(_from_bundled(words, name, spelling))


def _respelt(known: Mapping[str, float], spelling: Spelling) -> dict[str, float]:
    """The same numbers, for the entries as the list spells them.

    Two entries can become one word, as árbol and arbol do without accents. It gets the greater
    number, since that is stored last.
    """
    rising = sorted(known, key=lambda entry: known[entry])
    return {spelling.normalize(entry): known[entry] for entry in rising}


def _only_for(words: Sequence[str], known: Mapping[str, float]) -> dict[str, float]:
    return {word: known[word] for word in words if word in known}


def _from_bundled(words: Sequence[str], name: str, spelling: Spelling) -> dict[str, float]:
    """A bundled list without numbers of its own stands for its language."""
    harvest, _ = read_bundled(name, None)
    if harvest.commonness:
        return _only_for(words, _respelt(harvest.commonness, spelling))
    return from_wordfreq(words, BUNDLED[name].language, spelling)


def _from_file(words: Sequence[str], file: StrPath, reading: Reading) -> Frequencies:
    from .reading.lists import read_list

    harvest, report = read_list(file, reading)
    if not harvest.commonness:
        no_counts = f"{file} has no counts; give a file with lines like 'söt 1234'"
        raise WordGraphError(harvest.question or no_counts)
    return Frequencies(_only_for(words, harvest.commonness), report.guesses, harvest.number_column)


def from_wordfreq(
    words: Sequence[str], language: str, spelling: Spelling = PLAIN
) -> dict[str, float]:
    """What `wordfreq.word_frequency` gives for each word.

    Asking it for every word would take seconds, so the words are first looked up in its table, all
    in one pass. It is asked about those that it may cut into several, such as well-known.
    """
    import wordfreq
    from wordfreq.language_info import get_language_info

    known = _in_the_table(words, language, spelling)
    # Chinese, Japanese and Korean are cut with further packages, which wordfreq may be without.
    is_cut_by_spaces = get_language_info(language)["tokenizer"] == "regex"
    with suppress(ImportError):
        for word in words:
            may_be_cut = not (is_cut_by_spaces and word.isalpha())
            if may_be_cut and (frequency := wordfreq.word_frequency(word, language)):
                known[word] = frequency
    return known


def _in_the_table(words: Sequence[str], language: str, spelling: Spelling) -> dict[str, float]:
    import langcodes
    import wordfreq
    from wordfreq.language_info import get_language_info
    from wordfreq.preprocess import preprocess_text

    bands = wordfreq.get_frequency_list(_table_for(language))
    # wordfreq has its own spelling: straße is strasse, and Serbian is in Latin letters.
    text = preprocess_text("\n".join(words), langcodes.get(language))
    if get_language_info(language)["lookup_transliteration"] == "zh-Hans":
        text = text.translate(_simplified_characters())
    spelled = text.split("\n") if words else []
    wanted = set(spelled)
    known: dict[str, float] = {}
    for centibels, band in enumerate(bands):  # each band has the words of one frequency
        frequency = float(f"{wordfreq.cB_to_freq(-centibels):.3g}")
        if spelling.ignore_accents:
            band = without_accents("\n".join(band), spelling.named).split("\n")
        for word in wanted.intersection(band):
            known.setdefault(word, frequency)  # the commonest bands come first
    return {word: known[key] for word, key in zip(words, spelled, strict=True) if key in known}


def _simplified_characters() -> dict[int, str]:
    """wordfreq counts Chinese in these. Its own module for them needs a further package."""
    import gzip

    import msgpack
    from wordfreq.util import data_path

    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))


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
