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
from ..words.spelling import alphabetical, normalize
from ..words.wordlist import WordList, commonness_at_hand, require_list

if TYPE_CHECKING:
    from .ladder_tables import Component, Components

MAX_BYTES = 420 * 2**20  # for the list, the graphs and the tables together

# What is worth buying after how many visited words: a graph; a table, and each of its cells.
_GRAPH, _TABLE, _CELL = 75_000, 500, 1 / 1000
# In bytes: a word of the list or of a graph, an edge, and the same while a graph is being made.
_WORD, _EDGE, _NEW_WORD, _NEW_EDGE = 60, 16, 200, 100
_TABLE_WORD = 1000  # besides its row, which has a byte for each cell
_REMEMBERED = 200_000  # words whose component has been looked up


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
        self._graphs: dict[int, Components | None] = {}
        """By `_group`. None if there is no room for it."""
        self._rents = Counter[int]()
        """By `_group`: what searches have cost for want of its graph."""
        self._known: dict[str, Component] = {}
        self._visited, self._room = 0, MAX_BYTES - _WORD * len(words)

    def ladder(self, start: str, goal: str) -> Ladder | None:
        """A shortest ladder. The ends need not be listed."""
        here = self._known.get(start) or self._component(start)
        there = self._known.get(goal) or self._component(goal)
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

    def longest(self, goal: str) -> Ladder | None:
        """A longest shortest ladder to a lower-case word, from the first start that has one."""
        before, ring, successors = set[str](), {goal}, self._words.successors(self._moves)
        while not (component := self._component(goal)):
            beyond = self._around(ring, successors) - ring - before
            if not beyond:
                return self.ladder(alphabetical(ring)[0], goal)
            before, ring = ring, beyond
            self._settle(goal)  # on a large list, one such search can pay for the graph
        ladder = component.longest(goal, self._rarity)
        self._settle(goal)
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

    def _component(self, word: str) -> "Component | None":
        """None if the word is unlisted, or is not written as listed, or its graph is not made."""
        graph = self._graphs.get(self._group(word))
        if not graph or word not in self._words or word != normalize(word):
            return None
        if len(self._known) == _REMEMBERED:
            self._known.clear()
        return self._known.setdefault(word, graph.of(word))

    def _settle(self, word: str) -> None:
        """Charge the latest searches, which began at this word, and buy what has come to pay."""
        rent, self._visited = self._visited, 0
        if component := self._component(word):
            component.rent += rent
            cells, size = component.size**2, component.size * (component.size + _TABLE_WORD)
            if component.rent > _TABLE + _CELL * cells and size <= self._room:
                component.rent = -math.inf  # it is tried once
                component.tabulate(self._rarity)
                self._room -= size if component.table else 0
        elif (group := self._group(word)) not in self._graphs:
            self._rents[group] += rent
            if self._rents[group] > _GRAPH:
                words = self._words.of_length(group) if group else self._words
                self._graphs[group] = self._graph_of(words)

    def _graph_of(self, words: WordList) -> "Components | None":
        from .arrays import ArrayGraph
        from .ladder_tables import Components

        if (most_edges := (self._room - _NEW_WORD * len(words)) // _NEW_EDGE) <= 0:
            return None
        try:
            graph = ArrayGraph.of(words, self._moves, most_edges)
        except WordGraphError:
            return None
        self._room -= _WORD * len(graph) + _EDGE * graph.edge_count
        return Components(graph)
