"""What a step costs, when not every step is as good as another."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise, starmap
from typing import Literal, get_args

from ..errors import WordGraphError, require_choice
from ..words.moves import CHANGE, MoveSet, differences, move_between
from ..words.spelling import letter_distance, several
from ..words.wordlist import WordList, meant, rating, require_list

Cost = Literal["alphabet", "common"]
StepCost = Callable[[str, str], int]


def ladder_cost(words: WordList, ladder: Sequence[str], cost: Cost) -> int:
    """The sum of a ladder's steps by the cost "alphabet" or "common".

    >>> ladder_cost(WordList(), ["ful", "fil", "fin"], "alphabet")  # u to i, l to n
    14
    """
    require_list(words)
    pairs = list(pairwise(meant(words, word) for word in several(ladder, "`ladder`")))
    moves = set()
    for a, b in pairs:
        if not (move := move_between(a, b)):
            raise WordGraphError(f"{a} to {b} is no step; give a whole ladder")
        moves.add(move)
    return sum(starmap(step_cost(words, cost, MoveSet(moves)), pairs))


def step_cost(words: WordList, cost: Cost, moves: MoveSet) -> StepCost:
    """The cost of stepping from one word to the next: a whole number, at least 1."""
    require_choice(cost, get_args(Cost), "`cost`")
    if cost == "common":
        rarity = Rarity(words, "`cost='common'`")
        return lambda _, word: rarity.cost(word)
    if moves - CHANGE:
        raise WordGraphError(
            "`cost='alphabet'` prices only a changed letter;"
            " use `moves='change'`, or `cost='common'`"
        )
    return lambda a, b: sum(letter_distance(a[i], b[i]) for i in differences(a, b))


class Rarity:
    """Where a word stands among those of its own length.

    Shares do not depend on the unit of commonness (counts, levels, classes), nor on which other
    lengths the list has.
    """

    def __init__(self, words: WordList, needed_by: str) -> None:
        self._rate = rate = rating(words, needed_by)
        self._ratings = cache(lambda length: sorted(map(rate, words.of_length(length))))

    def cost(self, word: str) -> int:
        """1 to 10: how many tenths of the words are at least as common."""
        ratings = self._ratings(len(word))
        as_common = len(ratings) - bisect_left(ratings, self._rate(word))
        return max(1, math.ceil(10 * as_common / len(ratings))) if ratings else 10

    def is_common(self, word: str) -> bool:
        """Whether fewer than a third of the words are commoner, and its commonness is known."""
        ratings, own = self._ratings(len(word)), self._rate(word)
        return own > -math.inf and 3 * (len(ratings) - bisect_right(ratings, own)) < len(ratings)
