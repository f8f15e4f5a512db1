"""Cutting text into letters, and taking accents off them.

A letter is a grapheme cluster: a character with the marks that are put on it. So काम has the two
letters का and म, though it is stored as three characters. A user may also name strings that are
one letter each, such as the Welsh ll.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

_ASCII = bytes(range(128))

# Python calls these alphabetic, but each joins its neighbour: the Malayalam dot reph, the Thai and
# Lao am, the parts of Korean syllables, and the half-width Japanese voicing marks.
_JOINING = "[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f]"

# The accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic.
# The marks of other scripts are vowels or tones, and a word is misspelt without them.
_ACCENTS = "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0670]"


def are_separate(text: str) -> bool:
    """Whether each character is surely a cluster by itself. It is quick on a whole list too.

    >>> are_separate("söt кот"), are_separate("काम")
    (True, False)
    """
    if text.isascii():
        return True
    others = text.encode(errors="replace").translate(None, _ASCII).decode()
    return others.isalpha() and not re.search(_JOINING, others)


def cut(word: str, named: tuple[str, ...]) -> Sequence[str]:
    """The word's letters. Of the `named` ones that fit at a place, the first is taken.

    >>> cut("काम", ()), cut("llaw", ("ll", "ch")), cut("söt", ())
    (['का', 'म'], ['ll', 'a', 'w'], 'söt')
    """
    if are_separate(word):
        return _named_or_character(named).findall(word) if named else word
    clusters = _pattern(r"\X").findall
    if not named:
        return clusters(word)
    # A split with a group gives the text before the first named letter, that letter, and so on.
    parts = _pattern(rf"((?:{_any_of(named)})\p{{M}}*)").split(word)
    letters = clusters(parts[0])
    for letter, text_after in zip(parts[1::2], parts[2::2], strict=True):
        letters += [letter, *clusters(text_after)]
    return letters


def without_accents(text: str, named: tuple[str, ...]) -> str:
    """The text without accents, except on the `named` letters.

    >>> without_accents("árbol, añejo", ()), without_accents("añadí", ("ñ",))
    ('arbol, anejo', 'añadi')
    """
    parts = re.split(f"({_any_of(named)})", text) if named else [text]
    parts[::2] = [re.sub(_ACCENTS, "", unicodedata.normalize("NFD", part)) for part in parts[::2]]
    return unicodedata.normalize("NFC", "".join(parts))


@cache
def _any_of(named: tuple[str, ...]) -> str:
    return "|".join(map(re.escape, named))


@cache
def _named_or_character(named: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"{_any_of(named)}|.", re.DOTALL)


@cache
def _pattern(source: str) -> "regex.Pattern[str]":
    import regex  # `re` knows no clusters. Most lists have none, and start faster without this.

    return regex.compile(source)
