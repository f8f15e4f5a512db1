"""What counts as a word, the one form that it is kept in, and the order of words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby

from ..errors import WordGraphError, require_many, require_type

MAX_WORD_LENGTH = 100
PART = 100_000  # words joined at a time, to keep temporary strings small

_GREEK_ACCENTS = "([Α-Ω]\u0308?)[\u0300\u0301\u0313\u0314\u0342]+"


def normalize(text: str) -> str:
    """Lower case, with each accent joined to its letter. Not `casefold`, which turns ß into ss.

    >>> normalize("SO\\u0308T")
    'söt'
    """
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))  # İ has one dot


def capitals(word: str) -> str:
    """The word as it is written in capitals, where Greek drops its accents.

    >>> [capitals(word) for word in ("kız", "λόγος", "idé", "maß")]
    ['KIZ', 'ΛΟΓΟΣ', 'IDÉ', 'MASS']
    """
    apart = unicodedata.normalize("NFD", word.upper())
    return unicodedata.normalize("NFC", re.sub(_GREEK_ACCENTS, r"\1", apart))


def is_word(text: str) -> bool:
    """Letters only, apart from the marks that some scripts put on them, and not endless."""
    if len(text) > MAX_WORD_LENGTH:
        return False
    if text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(unicodedata.category(sign)[0] in "LM" for sign in text)


def as_word(typed: str, name: str = "`word`") -> str:
    """The word that a user typed, normalised, or an error if it is none."""
    require_type(typed, str, name, "give a word")
    word = normalize(typed.strip())
    if is_word(word):
        return word
    if len(word) > MAX_WORD_LENGTH:
        raise WordGraphError(f"{word[:20]!r}... is too long; use at most {MAX_WORD_LENGTH} letters")
    raise WordGraphError(f"{typed!r} is not a word; use letters only")


def several(words: Iterable[str], name: str) -> list[str]:
    """The strings of an argument that takes many. A lone word is one word, not its letters."""
    listed = [words] if isinstance(words, str) else require_many(words, name, "words")
    one_of_each_type = {type(entry): entry for entry in listed}
    for example in one_of_each_type.values():
        require_type(example, str, f"an entry of {name}", "give only words")
    return listed


def as_words(typed: Iterable[str], name: str) -> list[str]:
    return [as_word(word) for word in several(typed, name)]


class _BaseLetters(dict[int, str]):
    """A `str.translate` table from each letter to the one that it sorts with."""

    def __missing__(self, code: int) -> str:
        base = unicodedata.normalize("NFD", chr(code))[0]
        self[code] = base if base.isascii() else chr(code)
        return self[code]


# Swedish puts å, ä and ö last, so they sort as the three characters after "z".
_SWEDISH_LAST = {"å": "{", "ä": "|", "æ": "|", "ö": "}", "ø": "}"}
_OTHER_BASES = {"ß": "s", "ł": "l", "đ": "d", "ё": "е"}  # which taking off accents does not find
_BASE_LETTERS = _BaseLetters(str.maketrans(_SWEDISH_LAST | _OTHER_BASES))


def _base_letters(word: str) -> str:
    return word if word.isascii() else word.translate(_BASE_LETTERS)


def alphabetical(words: Iterable[str]) -> list[str]:
    """In the order a–z, å, ä, ö. Other accents only break ties, and other scripts come last.

    >>> alphabetical(["öl", "ärg", "ås", "idyll", "idé"])
    ['idé', 'idyll', 'ås', 'ärg', 'öl']
    """
    listed = sorted(words)
    if not all(map(str.isascii, listed)):
        listed.sort(key=_base_letters)
    return listed


def distinct(words: Iterable[str]) -> list[str]:
    """In code-point order. Lists come nearly sorted, so this is faster than a set, and smaller."""
    return [word for word, _ in groupby(sorted(words))]


def alphabet_of(words: Sequence[str]) -> str:
    """The letters that the words use, in order."""
    letters: set[str] = set()
    for start in range(0, len(words), PART):
        letters.update("".join(words[start : start + PART]))
    return "".join(alphabetical(letters))


def letter_distance(a: str, b: str) -> int:
    """How far apart two different letters are in the alphabet; from e to é it is 1."""
    return abs(ord(_BASE_LETTERS[ord(a)]) - ord(_BASE_LETTERS[ord(b)])) or 1
