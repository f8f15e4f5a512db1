"""What lies around one word, near and far."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from .. import progress
from ..errors import require_range
from ..records import Record
from ..search import breadth_first_visits, layers
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.spelling import alphabetical
from ..words.wordlist import WordList, Words, as_word_list, meant
from .ladder import Ladder, Leg, legs
from .shortest import shortest_ladder

_LARGEST_SPELT_OUT = 8  # words; of a larger island only the size is told


@dataclass(frozen=True, repr=False)
class Farthest(Record):
    """How far the words around one word reach."""

    steps: int
    words: list[str]
    """All the words that are that many steps away."""
    ladder: Ladder
    """A shortest ladder to the first of them."""


def neighbors(
    words: Words, word: str, radius: int = 1, *, moves: Moves = DEFAULT_MOVES
) -> list[list[str]]:
    """The words 1, 2, ... `radius` steps from `word`, a list for each distance that has any.

    >>> neighbors(["såt", "sot", "sår", "sur"], "söt", radius=2)
    [['sot', 'såt'], ['sår']]
    """
    words = as_word_list(words)
    radius = require_range(radius, 1, None, "`radius`")
    radius = min(radius, len(words))  # `islice` refuses a huge number
    rings = islice(_rings_around(words, word, moves), 1, radius + 1)
    return [alphabetical(ring) for ring in rings]


def farthest(words: Words, word: str, *, moves: Moves = DEFAULT_MOVES) -> Farthest:
    """The words that take the most steps to reach from `word`, or itself if it reaches none.

    >>> farthest(["såt", "sot", "sår"], "söt")
    Farthest(steps=2, words=['sår'], ladder=Ladder(['söt', 'såt', 'sår']))
    """
    words = as_word_list(words)
    moves = words._move_set(moves)
    *_, last = _rings_around(words, word, moves)
    outermost = alphabetical(last)
    ladder = shortest_ladder(words, word, outermost[0], moves=moves)
    assert ladder is not None
    return Farthest(ladder.steps, outermost, ladder)


def why_no_ladder(
    words: Words, start: str, goal: str, *, moves: Moves = DEFAULT_MOVES, via: Iterable[str] = ()
) -> str | None:
    """The reason that there is no ladder from `start` to `goal`, or None if there is one.

    >>> why_no_ladder(["ute", "uti", "hit", "het", "hat"], "ute", "hit")
    "ute's island holds only ute and uti"
    """
    for leg in legs(words, start, goal, via, moves):
        if leg.any_shortest_path() is None:
            return _what_parts(leg)
    return None


def _what_parts(leg: Leg) -> str:
    """What keeps apart the ends of a leg that has no ladder."""
    start, goal = leg.start, leg.goal
    length = leg.moves.spelling.length
    if length(start) != length(goal) and leg.moves.keeps_length:
        return (
            f"{start} has {length(start)} letters and {goal} has {length(goal)}; steps between"
            " different lengths need `moves='change,resize'`"
        )
    end, island = _smaller_island(leg)
    if len(island) == 1:
        return f"{end} has no neighbours"
    if len(island) <= _LARGEST_SPELT_OUT:
        return f"{end}'s island holds only {', '.join(island[:-1])} and {island[-1]}"
    other_end = goal if end == start else start
    return f"{end}'s island holds {len(island):,} words, but not {other_end}"


def _smaller_island(leg: Leg) -> tuple[str, list[str]]:
    """An end and its island. The two are explored in turns, so the larger is never gone through."""
    searches = {end: breadth_first_visits(end, leg.successors) for end in (leg.start, leg.goal)}
    while True:
        for end, search in searches.items():
            visit = next(search)
            if not visit.queue:
                return end, alphabetical(visit.parents)


def _rings_around(words: WordList, word: str, moves: Moves) -> Iterator[list[str]]:
    """The word itself, then the listed words at each distance from it."""
    seen = 0
    for ring in layers(meant(words, word), words.successors(moves)):
        seen += len(ring)
        progress.report("Searching", seen)
        yield ring
