"""The best ladders between two words: one of them, all of them, and how many there are."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ..errors import WordGraphError, require_range
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words
from .costs import AnyCost
from .ladder import Ladder, joined, legs
from .routes import find_routes, ladders_along
from .ties import preferred_path

MAX_SLACK = 20


def shortest_ladder(
    words: Words,
    start: str,
    goal: str,
    *,
    moves: Moves = DEFAULT_MOVES,
    via: Iterable[str] = (),
    cost: AnyCost | None = None,
) -> Ladder | None:
    """A shortest `Ladder` from `start` to `goal`, or None.

    Only the words between the ends must be listed. Of equally short ladders it takes the one with
    the commonest words, if the list says how common they are.

    >>> print(shortest_ladder({"fil", "fur"}, "ful", "fin"))
    ful -> fil -> fin
    """
    if cost is not None:
        return next(all_shortest_ladders(words, start, goal, moves=moves, via=via, cost=cost), None)
    return joined(map(preferred_path, legs(words, start, goal, via, moves)))


def all_shortest_ladders(
    words: Words,
    start: str,
    goal: str,
    *,
    moves: Moves = DEFAULT_MOVES,
    via: Iterable[str] = (),
    cost: AnyCost | None = None,
    slack: int = 0,
) -> Iterator[Ladder]:
    """Every shortest ladder from `start` to `goal`, lazily and in alphabetical order.

    With `slack`, those one step longer follow, and so on up to that many steps longer. None has a
    word twice, except before and after a word of `via`.

    >>> for ladder in all_shortest_ladders({"fil", "fun"}, "ful", "fin"):
    ...     print(ladder)
    ful -> fil -> fin
    ful -> fun -> fin
    """
    slack = require_range(slack, 0, MAX_SLACK, "`slack`")
    if slack and cost is not None:
        raise WordGraphError("`slack` counts steps, which `cost` does not; leave one of them out")
    routes = find_routes(words, start, goal, moves, via, cost, slack)
    if not routes:
        return iter(())
    return (ladder for waste in range(slack + 1) for ladder in ladders_along(routes, waste))


def count_shortest_ladders(
    words: Words,
    start: str,
    goal: str,
    *,
    moves: Moves = DEFAULT_MOVES,
    via: Iterable[str] = (),
    cost: AnyCost | None = None,
) -> int:
    """How many shortest ladders there are from `start` to `goal`, without listing them.

    >>> count_shortest_ladders({"fil", "fun"}, "ful", "fin")
    2
    """
    routes = find_routes(words, start, goal, moves, via, cost)
    return math.prod(route.ways()[route.leg.goal] for route in routes) if routes else 0
