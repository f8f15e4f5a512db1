"""Many questions about one list, each answered before the next is read.

Nobody knows how many will come, so this rents until it would have been worth buying. It searches,
and counts the words visited. When that has cost a part of what the graph costs, it makes the
graph; and when the searches in a component have cost a part of its table of all distances, it makes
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
from ..words.wordlist import WordList, commonness_at_hand, meant, require_list

if TYPE_CHECKING:
    from .table import Components, Table

MAX_BYTES = 320 * 2**20  # for all the graphs and tables together

# Prices, in visited words.
_GRAPH, _TABLE, _CELL = 40_000, 500, 1 / 600
# Memory, in bytes. The tables' own is one for a cell.
_WORD_BYTES, _EDGE_BYTES = 200, 120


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
        self._tables: dict[str, Table] = {}
        """For each word whose component has one."""
        self._graphs: dict[int, Components | None] = {}
        """By `_group`. None if the graph is too large."""
        self._rents = Counter[int]()
        self._visited, self._room = 0, MAX_BYTES

    def ladder(self, start: str, goal: str) -> Ladder | None:
        """A shortest ladder. The ends need not be listed."""
        if start in self._tables and goal in self._tables:
            return self._tables[start].ladder(start, goal)
        [leg] = legs(self._words, start, goal, (), self._moves)
        _, start, goal, _ = leg
        if self._group(start) != self._group(goal):
            return None
        listed = start in self._words and goal in self._words
        if listed and start in self._tables:
            return self._tables[start].ladder(start, goal)
        graph = self._graphs.get(self._group(start))
        if listed and graph and graph.root(start) != graph.root(goal):
            return None
        ladder = self._search(start, goal, leg.successors)
        self._settle(start)
        return ladder

    def longest(self, goal: str) -> Ladder:
        """A longest shortest ladder that ends in the word, from the first start that has one."""
        if goal not in self._tables:
            goal = meant(self._words, goal)
        if goal in self._tables:
            start = self._tables[goal].farthest(goal)
        elif goal in self._words and (graph := self._graphs.get(self._group(goal))):
            start = graph.farthest(goal)
            self._visited += graph.size(graph.root(goal))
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
        group, rent, self._visited = self._group(word), self._visited, 0
        if group not in self._graphs:
            self._rents[group] += rent
            if self._rents[group] > _GRAPH:
                self._buy_graph(group)
        elif (graph := self._graphs[group]) and word in self._words and word not in self._tables:
            cells = graph.size(root := graph.root(word)) ** 2
            graph.rent[root] += rent
            if graph.rent[root] > _TABLE + _CELL * cells and cells <= self._room:
                graph.rent[root] = -(2**62)  # it is tried once
                if table := graph.table(root, self._rarity):
                    self._room -= cells
                    self._tables.update(dict.fromkeys(table.number, table))

    def _buy_graph(self, group: int) -> None:
        words = self._words.of_length(group) if group else self._words
        self._graphs[group] = None
        if (room := self._room - _WORD_BYTES * len(words)) > 0:
            from .arrays import ArrayGraph
            from .table import Components

            with suppress(WordGraphError):  # too many edges
                graph = ArrayGraph.of(words, self._moves, most_edges=room // _EDGE_BYTES)
                self._graphs[group] = Components(graph)
                self._room = room - _EDGE_BYTES * graph.edge_count
