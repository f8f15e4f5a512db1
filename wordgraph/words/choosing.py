"""Choosing a word list when the user has named none, and suggesting words for a mistyped one."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .bundled import bundled_among
from .moves import BUILT_IN, CHANGE
from .spelling import Spelling
from .wordlist import WordList

COURSE_FILE = "word3.txt"

_ALL_MOVES_UP_TO = 50_000  # words; in a larger list, finding anagrams would delay the answer


class Choice(NamedTuple):
    name: str
    is_tie: bool = False
    """Whether the list is Swedish although English has as many of the typed words."""


def usual_list(
    typed: Sequence[str], length: int | None, spelling: Spelling, one_length: bool = True
) -> Choice:
    """The list of the language that has most of the typed words, and Swedish on a tie.

    For three letters, the course's own file goes before all, if it is in the working folder.
    `one_length` says that the words are those of a ladder, and should be equally long.
    """
    other_lengths = {word for word in typed if spelling.length(word) != 3}
    is_a_typo = one_length and len(other_lengths) == 1 and len(set(typed)) > 2
    three_letters = length in (None, 3) and (is_a_typo or not other_lengths)
    if three_letters and Path(COURSE_FILE).is_file():
        return Choice(COURSE_FILE)
    swedish = "word3" if three_letters else "svenska"
    lead = len(bundled_among(swedish, typed)) - len(bundled_among("english", typed))
    return Choice("english") if lead < 0 else Choice(swedish, is_tie=bool(typed) and lead == 0)


def close_matches(words: WordList, word: str) -> list[str]:
    """The listed words that are one slip of the finger away, the commonest first."""
    moves = BUILT_IN if len(words) < _ALL_MOVES_UP_TO else CHANGE
    near = words.successors(moves)(word)
    known = words._given_commonness
    return sorted(near, key=lambda other: -known.get(other, -math.inf))
