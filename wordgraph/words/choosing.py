"""For someone who has typed words and named no list: which list, and which words they meant."""

import math
from collections.abc import Sequence
from pathlib import Path

from .moves import CHANGE, MOVES, MoveSet
from .wordlist import WordList

COURSE_FILE = "word3.txt"

_ALL_MOVES_UP_TO = 50_000  # words; in a larger list, finding anagrams would delay the answer


def usual_list(lengths: Sequence[int], moves: MoveSet) -> str:
    """The course's list for words of three letters, and otherwise the whole of `svenska`."""
    three = lengths.count(3)
    # Where the length is kept, one odd word among many is a typo, and changes no list.
    if three == len(lengths) or (moves.keeps_length and 2 * three > len(lengths)):
        return COURSE_FILE if Path(COURSE_FILE).is_file() else "word3"
    return "svenska"


def close_matches(words: WordList, word: str) -> list[str]:
    """The listed words that are one slip of the finger away, the commonest first."""
    near = words.successors(MOVES if len(words) < _ALL_MOVES_UP_TO else CHANGE)(word)
    return sorted(near, key=lambda other: -words.commonness.get(other, -math.inf))
