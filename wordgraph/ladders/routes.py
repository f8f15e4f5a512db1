"""All the best ladders of a leg at once, so that they can be counted, listed or drawn."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from .. import progress
from ..search import backtrack, bidirectional, dijkstra_visits, layers
from ..words.moves import Moves
from ..words.spelling import alphabetical
from ..words.wordlist import Words, as_word_list
from .costs import AnyCost, StepCost, step_cost
from .ladder import Ladder, Leg, legs


class Route:
    """A leg's best ladders, held as each word's remaining cost to the goal.

    A step lies on a best ladder exactly when the remaining cost falls by the step's own cost.
    What it falls short by is the step's waste.
    """

    def __init__(self, leg: Leg, cost: StepCost, remaining: dict[str, float]) -> None:
        self.leg = leg
        self.remaining = remaining
        """Filled from the goal outwards, so in rising order."""
        self._successors = leg.successors
        self._cost = cost

    @classmethod
    def by_steps(cls, leg: Leg, reach: int) -> "Route":
        """Every step costs 1. A breadth-first search goes `reach` steps out from the goal."""
        remaining: dict[str, float] = {}
        for steps, layer in enumerate(layers(leg.goal, leg.successors)):
            remaining.update(dict.fromkeys(layer, steps))
            if steps == reach:
                break
            progress.report("Searching", steps, reach)
        return cls(leg, lambda a, b: 1, remaining)

    @classmethod
    def by_cost(cls, leg: Leg, cost: StepCost) -> "Route":
        """Dijkstra's search goes backwards from the goal, until it comes to the start."""
        remaining: dict[str, float] = {}
        for visit in dijkstra_visits(leg.goal, leg.successors, cost=lambda a, b: cost(b, a)):
            remaining[visit.state] = visit.distance
            if visit.state == leg.start:
                break
            progress.report("Searching", len(remaining))
        return cls(leg, cost, remaining)

    def steps_from(self, word: str, spare: float = 0) -> Iterator[tuple[str, float]]:
        """The next words that waste at most `spare`, in order, each with its waste."""
        for step in alphabetical(w for w in self._successors(word) if w in self.remaining):
            waste = self._cost(word, step) + self.remaining[step] - self.remaining[word]
            if waste <= spare:
                yield step, waste

    def leads_on(self, word: str, spare: float, behind: Set[str]) -> bool:
        """Whether a way to the goal keeps off the words behind, and wastes at most `spare`."""
        if word in behind:
            return False
        if all(self.remaining[word] <= self.remaining[other] for other in behind):
            return True  # a best way passes only words that are nearer still

        def not_behind(current: str) -> list[str]:
            return [other for other in self._successors(current) if other not in behind]

        path = bidirectional(word, self.leg.goal, not_behind)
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
    words: Words,
    start: str,
    goal: str,
    moves: Moves,
    via: Iterable[str],
    cost: AnyCost | None,
    slack: int = 0,
) -> list[Route]:
    """A route for each leg, or none at all if there is no ladder."""
    words = as_word_list(words)
    moves = words._move_set(moves)
    stretches = legs(words, start, goal, via, moves)
    price = None if cost is None else step_cost(words, cost, moves)
    routes = []
    for leg in stretches:
        path = leg.any_shortest_path()
        if path is None:
            return []
        if price:
            routes.append(Route.by_cost(leg, price))
        else:
            routes.append(Route.by_steps(leg, reach=len(path) - 1 + slack))
    return routes


class _Place(NamedTuple):
    """How far a ladder has come: its last word, its leg's number, and what it may still waste."""

    word: str
    leg: int
    spare: float


def ladders_along(routes: list[Route], waste: int) -> Iterator[Ladder]:
    """The ladders that are exactly `waste` steps longer than the best, in alphabetical order.

    This is backtracking without dead ends: a step is taken only if the goal can still be reached.
    """

    def arrive(word: str, leg: int, spare: float) -> _Place:
        """A word that ends one leg begins the next."""
        while leg < len(routes) and word == routes[leg].leg.goal:
            leg += 1
        return _Place(word, leg, spare)

    def next_places(path: Sequence[_Place]) -> Iterator[_Place]:
        word, leg, spare = path[-1]
        # A loop wastes its whole length, so only the last few words could come back.
        recent = {place.word for place in path[-waste - 1 :] if place.leg == leg}
        for step, wasted in routes[leg].steps_from(word, spare):
            if routes[leg].leads_on(step, spare - wasted, recent):
                yield arrive(step, leg, spare - wasted)

    first = arrive(routes[0].leg.start, 0, waste)
    for path in backtrack(first, next_places, lambda place: place.leg == len(routes)):
        if path[-1].spare == 0:
            yield Ladder(place.word for place in path)
