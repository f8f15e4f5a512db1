"""A machine starts at 1 point. A 10-öre coin triples the points, and a 5-öre coin adds 4."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from .. import progress
from ..errors import require_range
from ..search import Successors, breadth_first, dijkstra_visits

MAX_TARGET = 1_000_000

Score = int
"""The points that the machine shows."""

COINS: dict[int, Callable[[Score], Score]] = {
    10: lambda points: points * 3,
    5: lambda points: points + 4,
}
"""Each coin's value in öre, and what it does to the points."""


@dataclass(frozen=True)
class Payment:
    points: list[Score]
    """From 1 to the target."""

    @property
    def moves(self) -> list[int]:
        """The coins, in öre."""
        return [_coin_between(a, b) for a, b in pairwise(self.points)]

    @property
    def cost(self) -> int:
        return sum(self.moves)


def cheapest_coins(target: Score) -> Payment | None:
    """The way to reach the target exactly for the least money, or None.

    >>> cheapest_coins(109).cost, cheapest_coins(10)
    (45, None)
    """
    target = require_range(target, 1, MAX_TARGET, "the target")
    odd_scores = target // 2 + 1  # both coins keep the points odd
    for visit in dijkstra_visits(1, _up_to(target), target.__eq__, cost=_coin_between):
        if visit.path:
            return Payment(visit.path)
        progress.report("Searching", len(visit.parents), odd_scores)
    return None


def fewest_coins(target: Score) -> Payment | None:
    """The way with the fewest coins, whatever they are worth, or None.

    >>> fewest_coins(9).cost, cheapest_coins(9).cost
    (20, 10)
    """
    target = require_range(target, 1, MAX_TARGET, "the target")
    points = breadth_first(1, _up_to(target), target.__eq__)
    return Payment(points) if points else None


def _up_to(target: Score) -> Successors[Score]:
    """Points only rise, so nothing above the target is worth a visit."""
    return lambda points: [after for coin in COINS.values() if (after := coin(points)) <= target]


def _coin_between(before: Score, after: Score) -> int:
    return next(value for value, coin in COINS.items() if coin(before) == after)
