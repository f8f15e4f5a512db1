"""Choosing a word list when the user has named none, and suggesting words for a mistyped one."""

import math
from collections.abc import Sequence
from pathlib import Path

from .bundled import bundled_has
from .moves import BUILT_IN, CHANGE, MoveSet
from .wordlist import WordList

COURSE_FILE = "word3.txt"

_ALL_MOVES_UP_TO = 50_000  # words; in a larger list, finding anagrams would delay the answer


def usual_list(typed: Sequence[str], length: int | None, moves: MoveSet) -> str:
    """The course's list for three letters, else all of `svenska`; `english` for English words."""
    three_letters = _wants_three_letters(typed, length, moves)
    swedish = "word3" if three_letters else "svenska"
    if Path(COURSE_FILE).is_file():
        return COURSE_FILE if three_letters else swedish
    if not bundled_has(swedish, typed) and bundled_has("english", typed):
        return "english"
    return swedish


def _wants_three_letters(typed: Sequence[str], length: int | None, moves: MoveSet) -> bool:
    if not typed:
        return length in (None, 3)
    lengths = [moves.spelling.length(word) for word in typed]
    if moves.keeps_length:  # then one odd word among many is a typo, and changes no list
        return lengths.count(3) > len(lengths) / 2
    return set(lengths) == {3}


def close_matches(words: WordList, word: str) -> list[str]:
    """The listed words that are one slip of the finger away, the commonest first."""
    moves = BUILT_IN if len(words) < _ALL_MOVES_UP_TO else CHANGE
    near = words.successors(moves)(word)
    known = words._given_commonness
    return sorted(near, key=lambda other: -known.get(other, -math.inf))
