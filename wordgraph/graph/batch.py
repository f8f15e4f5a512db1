"""Many questions about one list, each answered before the next is read.

Nobody knows how many will come, so this rents until it would have been worth buying. It searches,
and counts the words visited. When that has cost a part of what the graph costs, it makes the
graph; and when the searches in a component have cost a part of its table of all ladders, it makes
that. The answers are the same at every stage. numpy is not imported before the graph is made.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from typing import TYPE_CHECKING

from ..errors import WordGraphError, require_type
from ..ladders.ladder import Ladder, legs
from ..search import Successors
from ..words.moves import Moves, MoveSet
from ..words.spelling import alphabetical
from ..words.wordlist import WordList, commonness_at_hand, require_list

if TYPE_CHECKING:
    from .table import Component

MAX_BYTES = 320 * 2**20  # for all the graphs and tables together

# Prices, in visited words.
_GRAPH, _TABLE, _CELL = 75_000, 500, 1 / 1000
# Memory, in bytes. The tables' own is one for a cell.
_WORD_BYTES, _EDGE_BYTES = 400, 120


def batch_ladders(
    words: WordList, pairs: Iterable[tuple[str, str]], *, moves: Moves = "change"
) -> Iterator[Ladder | None]:
    """A shortest ladder, or None, for each pair of a start and a goal. Fast for very many.

    Where several next words would do, it takes the commonest, and then the first from a to ö.

    >>> list(batch_ladders(WordList(["fil", "fun"]), [("ful", "fin"), ("fil", "ute")]))
    [Ladder(['ful', 'fil', 'fin']), None]
    """
    batch = Batch(words, moves)
    require_type(pairs, Iterable, "`pairs`", "give a list of (start, goal)")
    return (batch.ladder(*_ends(pair)) for pair in pairs)


def _ends(pair: tuple[str, str]) -> tuple[str, str]:
    with suppress(TypeError, ValueError):
        start, goal = pair
        if isinstance(start, str) and isinstance(goal, str) and not isinstance(pair, str):
            return start, goal
    raise WordGraphError(f"`pairs` holds {pair!r:.60}; give each as two words, (start, goal)")


class Batch:
    def __init__(self, words: WordList, moves: Moves) -> None:
        require_list(words)
        self._words, self._moves = words, MoveSet.of(moves)
        self._commonness, self._offensive = commonness_at_hand(words), words.offensive
        self._components: dict[str, Component] = {}
        """For each word that is in one of the graphs."""
        self._rents = Counter[int]()
        """By `_group`: what searches have cost for want of its graph."""
        self._visited, self._room = 0, MAX_BYTES

    def ladder(self, start: str, goal: str) -> Ladder | None:
        """A shortest ladder. The ends need not be listed."""
        here, there = self._components.get(start), self._components.get(goal)
        if here and there:
            if here is not there:
                return None
            if here.table:
                return here.table.ladder(start, goal)
        [leg] = legs(self._words, start, goal, (), self._moves)
        if (leg.start, leg.goal) != (start, goal):
            return self.ladder(leg.start, leg.goal)
        if self._group(start) != self._group(goal):
            return None
        ladder = self._search(start, goal, leg.successors)
        self._settle(start)
        return ladder

    def longest(self, goal: str) -> Ladder:
        """A longest shortest ladder to a lower-case word, from the first start that has one."""
        if component := self._components.get(goal):
            start = component.farthest(goal)
        else:
            before, ring, successors = set[str](), {goal}, self._words.successors(self._moves)
            while beyond := self._around(ring, successors) - ring - before:
                before, ring = ring, beyond
            start = alphabetical(ring)[0]
        ladder = self.ladder(start, goal)
        assert ladder is not None
        return ladder

    def _search(self, start: str, goal: str, successors: Successors[str]) -> Ladder | None:
        """Grow rings from both ends until they meet, and then walk through them.

        A step can be taken backwards, so a ring's neighbours lie in it or in those beside it.
        """
        ahead, behind = sides = [[set[str](), {end}] for end in (start, goal)]
        while ahead[-1].isdisjoint(behind[-1]):
            rings = min(sides, key=lambda rings: len(rings[-1]))
            rings.append(self._around(rings[-1], successors) - rings[-1] - rings[-2])
            if not rings[-1]:
                return None
        ahead[-1] &= behind[-1]
        for i in range(len(ahead) - 2, 1, -1):  # keep only the words that lead to the meeting
            ahead[i] &= self._around(ahead[i + 1], successors)
        path = [start]
        for ring in ahead[2:] + behind[-2:0:-1]:
            steps = alphabetical(ring.intersection(successors(path[-1])))
            path.append(min(steps, key=self._rarity))
        return Ladder(path)

    def _around(self, ring: Set[str], successors: Successors[str]) -> set[str]:
        self._visited += len(ring)
        found: set[str] = set()
        for word in ring:
            found.update(successors(word))
        return found

    def _rarity(self, word: str) -> tuple[bool, float]:
        return word in self._offensive, -self._commonness.get(word, -math.inf)

    def _group(self, word: str) -> int:
        """The same number for all words that the moves could connect."""
        return len(word) if self._moves.keeps_length else 0

    def _settle(self, word: str) -> None:
        """Charge the latest searches, which began at this word, and buy what has come to pay."""
        rent, self._visited = self._visited, 0
        if component := self._components.get(word):
            component.rent += rent
            cells = len(component.nodes) ** 2
            if component.rent > _TABLE + _CELL * cells and cells <= self._room:
                component.rent = -math.inf  # it is tried once
                component.tabulate(self._rarity)
                self._room -= cells if component.table else 0
        else:
            before = self._rents[group := self._group(word)]
            self._rents[group] += rent
            if before <= _GRAPH < before + rent:
                self._buy_graph(self._words.of_length(group) if group else self._words)

    def _buy_graph(self, words: WordList) -> None:
        from .arrays import ArrayGraph
        from .table import components_by_word

        if (room := self._room - _WORD_BYTES * len(words)) > 0:
            with suppress(WordGraphError):  # it has too many edges
                graph = ArrayGraph.of(words, self._moves, most_edges=room // _EDGE_BYTES)
                self._components |= components_by_word(graph)
                self._room = room - _EDGE_BYTES * graph.edge_count
