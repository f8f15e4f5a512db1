"""What lies around one word, near and far."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from .. import progress
from ..errors import require_range
from ..search import layers, visits
from ..words.moves import Moves
from ..words.spelling import alphabetical
from ..words.wordlist import WordList, meant, require_list
from .ladder import Ladder, legs
from .shortest import shortest_ladder

_NAMED = 8  # the largest island whose words are spelt out


@dataclass(frozen=True)
class Farthest:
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
    require_list(words)
    radius = require_range(radius, 1, None, "`radius`")
    rings = islice(_rings_around(words, word, moves), 1, min(radius, len(words)) + 1)
    return [alphabetical(ring) for ring in rings]


def farthest(words: WordList, word: str, *, moves: Moves = "change") -> Farthest:
    """The words that take the most steps to reach. A word with no neighbours is its own.

    >>> farthest(WordList(["såt", "sot", "sår"]), "söt")
    Farthest(steps=2, words=['sår'], ladder=Ladder(['söt', 'såt', 'sår']))
    """
    *_, last = _rings_around(words, word, moves)
    outermost = alphabetical(last)
    ladder = shortest_ladder(words, word, outermost[0], moves=moves)
    assert ladder is not None
    return Farthest(ladder.steps, outermost, ladder)


def why_no_ladder(
    words: WordList, start: str, goal: str, *, moves: Moves = "change", via: Iterable[str] = ()
) -> str | None:
    """The reason that there is no ladder, or None if there is one.

    >>> why_no_ladder(WordList(["ute", "uti", "hit", "het", "hat"]), "ute", "hit")
    "ute's island holds only ute and uti"
    """
    for listed, a, b, chosen in legs(words, start, goal, via, moves):
        if len(a) != len(b) and chosen.keeps_length:
            return (
                f"{a} has {len(a)} letters and {b} has {len(b)}; steps between different"
                " lengths need `moves='change,resize'`"
            )
        if shortest_ladder(listed, a, b, moves=chosen) is None:
            end, island = _smaller_island(listed, (a, b), chosen)
            if len(island) == 1:
                return f"{end} has no neighbours"
            if len(island) > _NAMED:
                return f"{end}'s island holds {len(island):,} words, but not {b if end == a else a}"
            return f"{end}'s island holds only {', '.join(island[:-1])} and {island[-1]}"
    return None


def _smaller_island(words: WordList, ends: tuple[str, str], moves: Moves) -> tuple[str, list[str]]:
    """Explore around both ends in step, so that a large island is never gone through."""
    explorers = [(end, visits(end, words.successors(moves))) for end in ends]
    while True:
        for end, explorer in explorers:
            if not (visit := next(explorer)).queue:
                return end, alphabetical(visit.parents)


def _rings_around(words: WordList, word: str, moves: Moves) -> Iterator[list[str]]:
    """The word itself, then the listed words at each distance from it."""
    require_list(words)
    seen = 0
    for ring in layers(meant(words, word), words.successors(moves)):
        seen += len(ring)
        progress.report("Searching", seen)
        yield ring
