"""What a step costs, when not every step is as good as another."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Literal, SupportsFloat, cast, get_args

from ..errors import WordGraphError
from ..words.moves import BUILT_IN, CHANGE, DEFAULT_MOVES, Moves, MoveSet
from ..words.spelling import letter_distance, several
from ..words.wordlist import WordList, Words, as_word_list, meant, rating

Cost = Literal["alphabet", "common"]
StepCost = Callable[[str, str], float]
AnyCost = Cost | StepCost
"""The name of a built-in cost, or the caller's own function."""


def ladder_cost(
    words: Words, ladder: Sequence[str], cost: AnyCost, *, moves: Moves | None = None
) -> float:
    """What the steps of `ladder` cost together.

    The sum is an int if it is whole. If `moves` is given, each step must be one of them.

    >>> ladder_cost([], ["ful", "fil", "fin"], "alphabet")  # u to i, l to n
    14
    """
    words = as_word_list(words)
    steps = list(pairwise(meant(words, word) for word in several(ladder, "`ladder`")))
    if moves is not None or words._origin.edges:
        _require_steps(steps, words._move_set(DEFAULT_MOVES if moves is None else moves))
    elif not callable(cost):  # the caller's function may price steps of the caller's own
        _require_steps(steps, words._move_set(BUILT_IN))
    price = step_cost(words, cost, CHANGE if _are_changes(steps, words) else BUILT_IN)
    total = sum(price(a, b) for a, b in steps)
    return int(total) if total == int(total) else float(total)


def _require_steps(steps: list[tuple[str, str]], moves: MoveSet) -> None:
    for a, b in steps:
        if not moves.sign(a, b):
            raise WordGraphError(f"{a} to {b} is no step; give a whole ladder, and its `moves`")


def _are_changes(steps: Iterable[tuple[str, str]], words: WordList) -> bool:
    change = replace(CHANGE, spelling=words._spelling)
    return all(change.sign(a, b) for a, b in steps)


def step_cost(words: WordList, cost: AnyCost, moves: MoveSet) -> StepCost:
    """A function that gives the cost of stepping from one word to the next. It is above zero."""
    if callable(cost):
        return _checked_and_exact(cost)
    if cost == "common":
        cost_of = cache(Rarity(words, "`cost='common'`").cost)
        return lambda _, word: cost_of(word)
    if cost != "alphabet":
        names = ", ".join(get_args(Cost))
        raise WordGraphError(f"`cost` cannot be {cost!r}; choose from {names}, or give a function")
    edges = words._rule_steps(moves) if moves.are_edges else None
    if not (_are_changes(edges.pairs(), words) if edges else moves == CHANGE):
        fix = (
            "give a function" if words._origin.edges else "use `moves='change'`, or `cost='common'`"
        )
        raise WordGraphError(f"`cost='alphabet'` prices only a changed letter; {fix}")
    letters = words._spelling.letters
    return lambda a, b: sum(
        letter_distance(x, y) for x, y in zip(letters(a), letters(b), strict=True) if x != y
    )


def _checked_and_exact(cost: StepCost) -> StepCost:
    """A caller's cost, asked once for each step.

    Floats become fractions. Otherwise 0.1 + 0.2 would not be 0.3, and whether two ladders cost
    the same would depend on the order of their steps.
    """
    from fractions import Fraction  # slow to import, and seldom needed

    @cache
    def exact_cost(a: str, b: str) -> float:
        price = cost(a, b)
        if not _is_positive_number(price):
            raise WordGraphError(
                f"`cost` gives {price!r} for {a} to {b}; give a finite number above zero"
            )
        if price == int(price):
            return int(price)
        return cast(float, Fraction(str(price)))

    return exact_cost


def _is_positive_number(value: float) -> bool:
    return isinstance(value, SupportsFloat) and 0 < value < math.inf


class Rarity:
    """Where a word stands among those of its own length.

    Shares do not depend on the unit of commonness (counts, levels, classes), nor on which other
    lengths the list has.
    """

    def __init__(self, words: WordList, needed_by: str) -> None:
        self._words = words
        self._rate = rating(words, needed_by)
        self._length = words._spelling.length
        self._ratings = cache(self._sorted_ratings)

    def cost(self, word: str) -> int:
        """1 to 10: how many tenths of the words are at least as common."""
        ratings = self._ratings(self._length(word))
        if not ratings:
            return 10
        as_common = len(ratings) - bisect_left(ratings, self._rate(word))
        return max(1, math.ceil(10 * as_common / len(ratings)))

    def is_common(self, word: str) -> bool:
        """Whether fewer than a third of the words are commoner, and its commonness is known."""
        own = self._rate(word)
        ratings = self._ratings(self._length(word))
        commoner = len(ratings) - bisect_right(ratings, own)
        return own > -math.inf and 3 * commoner < len(ratings)

    def _sorted_ratings(self, length: int) -> list[float]:
        return sorted(map(self._rate, self._words.of_length(length)))
