"""What lies around one word, near and far."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .. import progress
from ..errors import require_range
from ..search import layers
from ..words.moves import Moves
from ..words.spelling import alphabetical, as_word
from ..words.wordlist import WordList
from .ladder import Ladder
from .shortest import shortest_ladder


class Farthest(NamedTuple):
    steps: int
    words: list[str]
    """All the words that are that many steps away."""
    ladder: Ladder
    """A shortest ladder to the first of them."""


def neighbors(
    words: WordList, word: str, radius: int = 1, *, moves: Moves = "change"
) -> list[list[str]]:
    """The words 1, 2, ... `radius` steps away, a list for each distance that has any.

    >>> neighbors(WordList(["såt", "sot", "sår", "sur"]), "söt", radius=2)
    [['sot', 'såt'], ['sår']]
    """
    require_range(radius, 1, None, "--radius")
    rings = islice(rings_around(words, word, moves), 1, min(radius, len(words)) + 1)
    return [alphabetical(ring) for ring in rings]


def farthest(words: WordList, word: str, *, moves: Moves = "change") -> Farthest:
    """The words that take the most steps to reach. A word with no neighbours is its own.

    >>> farthest(WordList(["såt", "sot", "sår"]), "söt")
    Farthest(steps=2, words=['sår'], ladder=Ladder(['söt', 'såt', 'sår']))
    """
    *_, last = rings_around(words, word, moves)
    outermost = alphabetical(last)
    ladder = shortest_ladder(words, word, outermost[0], moves=moves)
    assert ladder is not None
    return Farthest(ladder.steps, outermost, ladder)


def rings_around(words: WordList, word: str, moves: Moves) -> Iterator[list[str]]:
    """The word itself, then the listed words at each distance from it."""
    seen = 0
    for ring in layers(as_word(word), words.successors(moves)):
        seen += len(ring)
        progress.report("Searching", seen)
        yield ring
