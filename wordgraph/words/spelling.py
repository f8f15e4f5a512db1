"""What counts as a word and as its letters, the one form that it is kept in, and their order."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ..errors import WordGraphError, require_many, require_type
from .letters import are_separate, cut, without_accents

MAX_WORD_LENGTH = 100
"""In letters."""
_MAX_CHARACTERS = 2000  # of a word, so that no letter is endless either
PART = 100_000  # words joined at a time, to keep temporary strings small

_FIRST_CODE = 0x10000  # no character from here on is a space, or is sorted out of its turn
_MAX_LETTERS = 1_000_000

# Unicode's categories Cc, Cs, Zl and Zp: line ends, tabs, escapes and broken characters.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029]")
# What some languages write inside words: Catalan's l·l and middle dot, the apostrophes, the hyphen,
# Hebrew's geresh, gershayim and hyphen, and the zero-width non-joiner and joiner.
_SIGNS_IN_WORDS = ("l·l", "·", "'", "’", "-", "\u05f3", "\u05f4", "\u05be", "\u200c", "\u200d")
_GREEK_ACCENTS = "([Α-Ω]\u0308?)[\u0300\u0301\u0313\u0314\u0342]+"


def normalize(text: str) -> str:
    """Lower case, with each accent joined to its letter. Not `casefold`, which turns ß into ss.

    >>> normalize("SO\\u0308T")
    'söt'
    """
    text = text.lower()
    if "\u0307" in text:  # İ has one dot. In a huge list, looking for that first is quicker.
        text = text.replace("i\u0307", "i")
    return unicodedata.normalize("NFC", text)


def capitals(word: str) -> str:
    """The word as it is written in capitals, where Greek drops its accents.

    >>> [capitals(word) for word in ("kız", "λόγος", "idé", "maß")]
    ['KIZ', 'ΛΟΓΟΣ', 'IDÉ', 'MASS']
    """
    apart = unicodedata.normalize("NFD", word.upper())
    return unicodedata.normalize("NFC", re.sub(_GREEK_ACCENTS, r"\1", apart))


def is_word(text: str) -> bool:
    """Letters only, apart from the marks that some scripts put on them, and not endless."""
    return PLAIN.is_word(text)


class Spelling(NamedTuple):
    """How a list's entries become words, and how those are cut into letters.

    >>> welsh = Spelling.of(letters="ll,ch")
    >>> welsh.letters(welsh.normalize("Llaw"))
    ['ll', 'a', 'w']
    >>> Spelling.of(separator=" ").letters("K AE1 T")
    ['K', 'AE1', 'T']
    """

    named: tuple[str, ...] = ()
    """The strings that count as one letter each, the longest first."""
    ignore_accents: bool = False
    verbatim: bool = False
    """Whether any entry is a word as it is written, with its capitals, digits and spaces."""
    separator: str | None = None
    """The sign that stands between the letters, if any does."""

    @staticmethod
    def of(
        letters: str | Iterable[str] = (),
        ignore_accents: bool = False,
        verbatim: bool = False,
        separator: str | None = None,
    ) -> "Spelling":
        """The spelling that a caller asked for, or an error if it is none."""
        require_type(separator, str | None, "`separator`", "give the sign between the letters")
        if separator is not None and not (separator and separator.isprintable()):
            raise WordGraphError(f"`separator` cannot be {separator!r}; give a sign or a space")
        verbatim = bool(verbatim or separator)
        named = _named_letters(letters, Spelling(verbatim=verbatim))
        if named and separator:
            raise WordGraphError("`letters` does not go with `separator`; leave one of them out")
        return Spelling(named, bool(ignore_accents), verbatim, separator)

    def arguments(self) -> dict[str, Any]:
        """The arguments that give a `WordList` this spelling."""
        return {
            "letters": self.named,
            "ignore_accents": self.ignore_accents,
            "verbatim": self.verbatim,
            "separator": self.separator,
        }

    def normalize(self, text: str) -> str:
        """The one form that an entry is kept in."""
        text = unicodedata.normalize("NFC", text) if self.verbatim else normalize(text)
        if self.ignore_accents:
            text = without_accents(text, self.named)
        if self.separator:  # a separator that is doubled, or at an end, parts no letters
            letters = map(str.strip, text.split(self.separator))
            text = self.separator.join(filter(None, letters))
        return text

    def is_word(self, text: str) -> bool:
        """Whether a normalised entry is a word."""
        if self.is_too_long(text):
            return False
        if self.verbatim:
            return bool(text) and not _CONTROLS.search(text)
        for letter in self.named:
            text = text.replace(letter, "a" * len(letter))
        if text.isascii():
            return text.isalpha()
        return text[0].isalpha() and all(unicodedata.category(sign)[0] in "LM" for sign in text)

    def is_too_long(self, text: str) -> bool:
        if len(text) <= MAX_WORD_LENGTH:  # the usual case, in which no letters need be counted
            return False
        return len(text) > _MAX_CHARACTERS or self.length(text) > MAX_WORD_LENGTH

    def missing_letter(self, text: str) -> str | None:
        """The sign that would make a word of a normalised entry if it were named as a letter.

        One that is invisible is given by its number, as it can be typed.

        >>> PLAIN.missing_letter("col·legi"), PLAIN.missing_letter("می\\u200cرود")
        ('l·l', 'U+200C')
        """
        for sign in _SIGNS_IN_WORDS:
            if sign in text and self._replace(named=(*self.named, sign)).is_word(text):
                return sign if sign.isprintable() else f"U+{ord(sign):04X}"
        return None

    def letters(self, word: str) -> Sequence[str]:
        """The word's letters. Where each is a character, that is the word itself."""
        if self.separator:
            return word.split(self.separator)
        return cut(word, self.named)

    def length(self, word: str) -> int:
        return len(self.letters(word))

    def join(self, letters: Iterable[str]) -> str:
        return (self.separator or "").join(letters)

    def has_only_characters(self, words: Sequence[str]) -> bool:
        """Whether it is sure that each letter of these words is one character."""
        if self.named or self.separator:
            return False
        parts = (words[start : start + PART] for start in range(0, len(words), PART))
        return all(are_separate("".join(part)) for part in parts)

    def for_page(self, words: Sequence[str]) -> dict[str, object]:
        """What assets/words/letters.js needs to cut these words as they are cut here."""
        clusters = []
        if not self.separator and not self.has_only_characters(words):
            clusters = [letter for letter in self.characters_for(words) if len(letter) > 1]
        return {**self._asdict(), "clusters": clusters}

    def characters_for(self, words: Iterable[str]) -> dict[str, str]:
        """A character to stand for each letter of the words. They sort as the letters do."""
        letters = alphabetical({letter for word in words for letter in self.letters(word)})
        if len(letters) > _MAX_LETTERS:
            raise WordGraphError(f"over the limit of {_MAX_LETTERS:,} different letters; use fewer")
        return {letter: chr(code) for code, letter in enumerate(letters, _FIRST_CODE)}

    def codes(self, words: Sequence[str]) -> Sequence[str]:
        """For each word, a string with one character for each of its letters.

        Most words are their own codes. Codes from different calls cannot be compared.
        """
        if self.has_only_characters(words):
            return words
        character = self.characters_for(words).__getitem__
        return ["".join(map(character, self.letters(word))) for word in words]


PLAIN = Spelling()


def _named_letters(letters: str | Iterable[str], spelling: Spelling) -> tuple[str, ...]:
    """Letters with commas between, or a collection. U+200C is the character with that number.

    >>> _named_letters("ch, DZS, U+0027", PLAIN)
    ('dzs', 'ch', "'")
    """
    given = letters.replace(",", " ").split() if isinstance(letters, str) else letters
    named = set()
    for typed in several(given, "`letters`"):
        letter = re.sub(r"U\+([0-9A-Fa-f]{4})", lambda number: chr(int(number[1], 16)), typed)
        if not Spelling(verbatim=True).is_word(letter.strip()):
            raise WordGraphError(f"{typed!r} in `letters` is no letter; give some, such as ll,ch")
        named.add(spelling.normalize(letter.strip()))
    return tuple(sorted(named, key=lambda letter: (-len(letter), letter)))


def as_word(typed: str, name: str = "`word`", spelling: Spelling = PLAIN) -> str:
    """The word that a user typed, normalised, or an error if it is none."""
    require_type(typed, str, name, "give a word")
    word = spelling.normalize(typed.strip())
    if spelling.is_word(word):
        return word
    if spelling.is_too_long(word):
        raise WordGraphError(f"{word[:20]!r}... is too long; use at most {MAX_WORD_LENGTH} letters")
    if spelling.verbatim:
        raise WordGraphError(f"{typed!r} is not a word; give one line of text")
    fix = "use letters only"
    if letter := spelling.missing_letter(word):
        fix += f", or add {letter} to `letters`"
    raise WordGraphError(f"{typed!r} is not a word; {fix}")


def several(words: Iterable[str], name: str) -> list[str]:
    """The strings of an argument that takes many. A lone word is one word, not its letters."""
    if hasattr(words, "columns"):  # going through a data frame gives the names of its columns
        raise WordGraphError(f"{name} cannot be a whole table; give its column of words")
    listed = [words] if isinstance(words, str) else require_many(words, name, "words")
    one_of_each_type = {type(entry): entry for entry in listed}
    for example in one_of_each_type.values():
        require_type(example, str, f"an entry of {name}", "give only words")
    if set(one_of_each_type) <= {str}:
        return listed
    return ["".join(word) for word in listed]  # a subclass, such as numpy's, becomes a plain `str`


def as_words(typed: Iterable[str], name: str, spelling: Spelling = PLAIN) -> list[str]:
    return [as_word(word, spelling=spelling) for word in several(typed, name)]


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
    """The characters that the words use, in order."""
    letters: set[str] = set()
    for start in range(0, len(words), PART):
        letters.update("".join(words[start : start + PART]))
    return "".join(alphabetical(letters))


def letter_distance(a: str, b: str) -> int:
    """How far apart two different letters are in the alphabet; from e to é it is 1.

    A letter of several characters has the place of its first.
    """
    return abs(ord(_BASE_LETTERS[ord(a[0])]) - ord(_BASE_LETTERS[ord(b[0])])) or 1
