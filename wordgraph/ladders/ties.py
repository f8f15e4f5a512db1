"""The tie rule: which of several equally short ladders is the answer.

It is the one whose rarest word is commonest, then whose next rarest is, and so on. An offensive
word counts as rarer than any other. Of ladders that are still equal, the first in alphabetical
order is taken.

A list without commonness has little to choose by. There the ladder that the search finds is kept,
unless it passes an offensive word.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..search import layers
from ..words.spelling import alphabetical
from ..words.wordlist import WordList
from .ladder import Leg

Rating = tuple[float, ...]
"""How gladly a word is taken into a ladder. Greater is better."""


def preferred_path(leg: Leg, rating: Callable[[str], Rating] | None = None) -> Sequence[str] | None:
    """The shortest path that the tie rule picks, by the list's rating of words or by another."""
    path = leg.any_shortest_path()
    if path is None:
        return None
    if rating is None and not is_rated(leg.words) and leg.words.offensive.isdisjoint(path[1:-1]):
        return path
    return _best_rated(leg, len(path) - 1, rating or word_rating(leg.words))


def is_rated(words: WordList) -> bool:
    """Whether the list has commonness of its own. Asking wordfreq would delay every answer."""
    return bool(words._given_commonness)


def word_rating(words: WordList) -> Callable[[str], Rating]:
    """Rates a word first by not being offensive, and then by how common it is."""
    commonness = words._given_commonness
    offensive = words.offensive
    return lambda word: (word not in offensive, commonness.get(word, -math.inf))


class _Way(NamedTuple):
    """A path from some word to the goal, and the ratings of its words, the lowest first."""

    path: list[str]
    ratings: list[Rating]


def _best_rated(leg: Leg, steps: int, rating: Callable[[str], Rating]) -> list[str]:
    """Dynamic programming, from the goal back to the start.

    Putting the same word before two ways does not change which is better, so it is enough to
    remember the best way on from each word.
    """
    successors = leg.successors
    best = {leg.goal: _Way([leg.goal], [])}
    for layer in reversed(words_by_step(leg, steps)[:-1]):
        best_from_next = best
        best = {}
        for word in layer:
            next_words = alphabetical(best_from_next.keys() & successors(word))
            ways = [best_from_next[next_word] for next_word in next_words]
            way = max(ways, key=lambda way: way.ratings)
            best[word] = _Way([word, *way.path], sorted([rating(word), *way.ratings]))
    return best[leg.start].path


def words_by_step(leg: Leg, steps: int) -> list[set[str]]:
    """The words that the leg's shortest ladders, which have `steps` steps, pass at each step.

    >>> from wordgraph.words.moves import CHANGE
    >>> leg = Leg(WordList(["ful", "fil", "fun", "gul", "fin"]), "ful", "fin", CHANGE)
    >>> [sorted(words) for words in words_by_step(leg, 2)]
    [['ful'], ['fil', 'fun'], ['fin']]
    """
    successors = leg.successors
    around_start = layers(leg.start, successors)
    around_goal = layers(leg.goal, successors)
    from_start = [set(next(around_start))]
    from_goal = [set(next(around_goal))]
    for _ in range(steps):  # any split of the steps would do, and this one keeps the layers small
        if len(from_start[-1]) <= len(from_goal[-1]):
            from_start.append(set(next(around_start)))
        else:
            from_goal.append(set(next(around_goal)))
    middle = from_start.pop() & from_goal.pop()
    before = _leading_to(middle, from_start, leg)
    after = _leading_to(middle, from_goal, leg)
    return [*reversed(before), middle, *after]


def _leading_to(middle: set[str], from_end: list[set[str]], leg: Leg) -> list[set[str]]:
    """What is left of each layer when only the ways to `middle` are kept, the nearest first."""
    successors = leg.successors
    kept = [middle]
    for layer in reversed(from_end):
        kept.append(layer & {other for word in kept[-1] for other in successors(word)})
    return kept[1:]
