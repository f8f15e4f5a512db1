"""The best ladders between two words: one of them, all of them, and how many there are.

All three take the same options. `moves` names the kinds of step. `via` names words to pass in
order; each leg is then best by itself, so a word can come back in a later leg. With a `cost`
("alphabet" or "common"), best means cheapest instead of shortest.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import filterfalse
from typing import NamedTuple

from .. import progress
from ..errors import WordGraphError, require_range
from ..search import backtrack, bidirectional, cheapest_first, layers
from ..words.moves import CHANGE, Moves
from ..words.spelling import alphabetical
from ..words.wordlist import WordList, commonness_at_hand, index_of
from .costs import Cost, StepCost, step_cost
from .ladder import Ladder, Leg, joined, legs
from .natural import most_natural

MAX_SLACK = 20


def shortest_ladder(
    words: WordList,
    start: str,
    goal: str,
    *,
    moves: Moves = "change",
    via: Iterable[str] = (),
    cost: Cost | None = None,
) -> Ladder | None:
    """A best ladder, or None. Only the words between the ends must be listed.

    Of equally short ladders it takes the one with the commonest words, if the list came with any
    commonness.

    >>> print(shortest_ladder(WordList(["fil", "fur"]), "ful", "fin"))
    ful -> fil -> fin
    """
    if cost is not None:
        return next(all_shortest_ladders(words, start, goal, moves=moves, via=via, cost=cost), None)
    return joined(map(_natural_path, legs(words, start, goal, via, moves)))


def all_shortest_ladders(
    words: WordList,
    start: str,
    goal: str,
    *,
    moves: Moves = "change",
    via: Iterable[str] = (),
    cost: Cost | None = None,
    slack: int = 0,
) -> Iterator[Ladder]:
    """Every best ladder, lazily and in alphabetical order.

    With `slack`, those one step longer follow, and so on; none repeats a word within a leg.

    >>> for ladder in all_shortest_ladders(WordList(["fil", "fun"]), "ful", "fin"):
    ...     print(ladder)
    ful -> fil -> fin
    ful -> fun -> fin
    """
    slack = require_range(slack, 0, MAX_SLACK, "`slack`")
    if slack and cost is not None:
        raise WordGraphError("`slack` counts steps, which `cost` does not; leave one of them out")
    routes = find_routes(words, start, goal, moves, via, cost, slack)
    return (ladder for extra in range(slack + 1) if routes for ladder in _walk(routes, extra))


def count_shortest_ladders(
    words: WordList,
    start: str,
    goal: str,
    *,
    moves: Moves = "change",
    via: Iterable[str] = (),
    cost: Cost | None = None,
) -> int:
    """How many best ladders there are, without listing them.

    >>> count_shortest_ladders(WordList(["fil", "fun"]), "ful", "fin")
    2
    """
    routes = find_routes(words, start, goal, moves, via, cost)
    return math.prod(route.ways()[route.leg.goal] for route in routes) if routes else 0


def _natural_path(leg: Leg) -> Sequence[str] | None:
    path = shortest_path(leg)
    if path and (commonness_at_hand(leg.words) or not leg.words.offensive.isdisjoint(path[1:-1])):
        return most_natural(leg)
    return path


def shortest_path(leg: Leg) -> Sequence[str] | None:
    """Search from both ends: among the words, or the same way among their numbers."""
    words, start, goal, moves = leg
    if len(start) != len(goal) and moves.keeps_length:
        return None
    if moves == CHANGE and (index := index_of(words, len(start))):
        return index.shortest_path(start, goal)
    return bidirectional(start, goal, leg.successors)


class Route:
    """A leg's best ladders, held as each word's remaining cost to the goal.

    A step lies on a best ladder exactly when the remaining cost falls by the step's own cost.
    What it falls short by is the step's waste.
    """

    def __init__(self, leg: Leg, cost: StepCost | None, reach: int) -> None:
        self.leg = leg
        self._successors = leg.successors
        self._cost = cost or (lambda a, b: 1)
        self.remaining: dict[str, int] = {}
        """Filled from the goal outwards, so in rising order."""
        if cost:
            backwards = cheapest_first(leg.goal, self._successors, lambda a, b: cost(b, a))
            for word, total, _ in backwards:
                self.remaining[word] = total
                if word == leg.start:
                    break
                progress.report("Searching", len(self.remaining))
        else:
            for steps, layer in enumerate(layers(leg.goal, self._successors)):
                self.remaining.update(dict.fromkeys(layer, steps))
                if steps == reach:
                    break
                progress.report("Searching", steps, reach)

    def steps_from(self, word: str, spare: int = 0) -> Iterator[tuple[str, int]]:
        """The next words that waste at most `spare`, in order, each with its waste."""
        for step in alphabetical(w for w in self._successors(word) if w in self.remaining):
            waste = self._cost(word, step) + self.remaining[step] - self.remaining[word]
            if waste <= spare:
                yield step, waste

    def leads_on(self, word: str, spare: int, behind: Set[str]) -> bool:
        """Whether a way to the goal keeps off the words behind, and wastes at most `spare`."""
        if word in behind:
            return False
        if all(self.remaining[word] <= self.remaining[other] for other in behind):
            return True  # a best way passes only words that are nearer still
        path = bidirectional(
            word, self.leg.goal, lambda w: filterfalse(behind.__contains__, self._successors(w))
        )
        return path is not None and len(path) - 1 <= self.remaining[word] + spare

    def ways(self) -> Counter[str]:
        """For each word on a best ladder, the number of best ways to it from the start."""
        ways = Counter([self.leg.start])
        for word in reversed(self.remaining):  # every way into a word is counted before its turn
            if word in ways:
                for step, _ in self.steps_from(word):
                    ways[step] += ways[word]
        return ways


def find_routes(
    words: WordList,
    start: str,
    goal: str,
    moves: Moves,
    via: Iterable[str],
    cost: Cost | None,
    slack: int = 0,
) -> list[Route]:
    """A route for each leg, or none at all if there is no ladder."""
    routes, stretches = [], legs(words, start, goal, via, moves)
    price = None if cost is None else step_cost(words, cost, stretches[0].moves)
    for leg in stretches:
        if (path := shortest_path(leg)) is None:
            return []
        routes.append(Route(leg, price, reach=len(path) - 1 + slack))
    return routes


class _Place(NamedTuple):
    word: str
    leg: int
    spare: int


def _walk(routes: list[Route], extra: int) -> Iterator[Ladder]:
    """The ladders that waste exactly `extra`. Every step leads to one, or to a better one."""

    def arrive(word: str, leg: int, spare: int) -> _Place:
        while leg < len(routes) and word == routes[leg].leg.goal:
            leg += 1
        return _Place(word, leg, spare)

    def onwards(path: Sequence[_Place]) -> Iterator[_Place]:
        word, leg, spare = path[-1]
        # A loop wastes its whole length, so only the last few words could come back.
        recent = {place.word for place in path[-extra - 1 :] if place.leg == leg}
        for step, waste in routes[leg].steps_from(word, spare):
            if routes[leg].leads_on(step, spare - waste, recent):
                yield arrive(step, leg, spare - waste)

    first = arrive(routes[0].leg.start, 0, extra)
    for path in backtrack(first, onwards, lambda place: place.leg == len(routes)):
        if path[-1].spare == 0:
            yield Ladder(place.word for place in path)
