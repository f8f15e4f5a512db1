"""Of equally short ladders, the one that a person would find."""

import math
from collections.abc import Sequence

from ..search import layers
from ..words.spelling import alphabetical
from ..words.wordlist import commonness_at_hand
from .ladder import Leg


def most_natural(leg: Leg) -> Sequence[str]:
    """The shortest path whose rarest word is commonest, then its next rarest, and so on.

    An offensive word counts as rarer than any other. The leg must have a path.
    """
    known, offensive, successors = (
        commonness_at_hand(leg.words),
        leg.words.offensive,
        leg.successors,
    )
    # For each word of a layer, the ratings along the best way on from it, and that way. Adding the
    # same word to two ways keeps their order, so only the best needs to be remembered.
    best: dict[str, tuple[list[tuple[bool, float]], list[str]]] = {leg.goal: ([], [leg.goal])}
    for layer in _on_shortest_paths(leg)[-2::-1]:
        later, best = best, {}
        for word in layer:
            steps = alphabetical(later.keys() & successors(word))
            ratings, path = max(map(later.__getitem__, steps), key=lambda way: way[0])
            own = word not in offensive, known.get(word, -math.inf)
            best[word] = sorted([*ratings, own]), [word, *path]
    return best[leg.start][1]


def _on_shortest_paths(leg: Leg) -> list[set[str]]:
    """The words that shortest paths have at each step: meet in the middle, and spread back."""
    successors = leg.successors
    searches = [layers(end, successors) for end in (leg.start, leg.goal)]
    ahead, behind = sides = [[set(next(search))] for search in searches]
    while ahead[-1].isdisjoint(behind[-1]):
        smaller = len(behind[-1]) < len(ahead[-1])
        sides[smaller].append(set(next(searches[smaller])))
    ahead[-1] = behind[-1] = ahead[-1] & behind[-1]
    for side in sides:
        for i in reversed(range(len(side) - 1)):
            side[i] &= {word for later in side[i + 1] for word in successors(later)}
    return ahead + behind[-2::-1]
