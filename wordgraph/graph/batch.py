"""Many questions about one list, each answered before the next is read.

There are three ways to answer, each faster than the last and dearer to prepare: a search, the
graph in arrays, and a component's routing table. Nobody knows how many questions will come, so
this is the ski rental problem: rent until buying would have been worth it. The rent is the words
that searches visit. The answers are the same all the way, and numpy is imported with the graph.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ..errors import WordGraphError, require_type
from ..ladders.ladder import Ladder, Leg, legs
from ..ladders.ties import word_rating, words_by_step
from ..search import bidirectional_visits, layers
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.spelling import alphabetical
from ..words.wordlist import WordList, Words, as_word_list

if TYPE_CHECKING:
    from .ladder_tables import Component, ComponentFinder

MAX_BYTES = 420 * 2**20  # for the list, the graphs and the tables together

# Prices, in visited words.
GRAPH_PRICE = 20_000
TABLE_PRICE = 250
CELL_PRICE = 1 / 2000  # for each cell of a table

# Sizes, in bytes.
_WORD_SIZE, _EDGE_SIZE = 60, 16
_WORD_SIZE_WHILE_BUILDING, _EDGE_SIZE_WHILE_BUILDING = 200, 100
_TABLE_ROW_SIZE = 1000  # besides a byte for each cell

_MAX_REMEMBERED = 200_000  # words whose component has been looked up
_ALL_LENGTHS = 0


def batch_ladders(
    words: Words, pairs: Iterable[tuple[str, str]], *, moves: Moves = DEFAULT_MOVES
) -> Iterator[Ladder | None]:
    """A shortest ladder, or None, for each (start, goal) in `pairs`. Fast for very many.

    The ladder is as short as that of `shortest_ladder`, but may be another. Where several next
    words would do, it takes the commonest, and then the first from a to ö.

    >>> list(batch_ladders({"fil", "fun"}, [("ful", "fin"), ("fil", "ute")]))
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
    """Answers questions, and prepares for more of them as they keep coming."""

    def __init__(self, words: Words, moves: Moves) -> None:
        self._words = as_word_list(words)
        self._moves = self._words._move_set(moves)
        self._successors = self._words.successors(self._moves)
        self._rate = word_rating(self._words)
        self._graphs: dict[int, ComponentFinder | None] = {}
        """By `_graph_key`. None if there is no room for the graph."""
        self._visited_without_graph = Counter[int]()
        self._components: dict[str, Component] = {}
        self._free_bytes = MAX_BYTES - _WORD_SIZE * len(self._words)

    def ladder(self, start: str, goal: str) -> Ladder | None:
        """A shortest ladder. The ends need not be listed."""
        here = self._components.get(start) or self._component(start)
        there = self._components.get(goal) or self._component(goal)
        if here and there:
            if here is not there:
                return None
            if here.table:
                return here.table.ladder(start, goal)
        [leg] = legs(self._words, start, goal, (), self._moves)
        if (leg.start, leg.goal) != (start, goal):  # spelt as in the list, they may have a table
            return self.ladder(leg.start, leg.goal)
        if self._graph_key(start) != self._graph_key(goal):
            return None
        return self._search(leg)

    def longest(self, goal: str) -> Ladder | None:
        """A longest shortest ladder to a lower-case word, from the first start that has one."""
        search = layers(goal, self._successors)
        last_layer = next(search)
        while not (component := self._component(goal)):
            next_layer = next(search, None)
            if next_layer is None:
                return self.ladder(alphabetical(last_layer)[0], goal)
            last_layer = next_layer
            self._pay_rent(goal, len(last_layer))  # on a large list, one search can buy the graph
        ladder = component.longest(goal, self._rate)
        self._consider_table(component)
        return ladder

    def _search(self, leg: Leg) -> Ladder | None:
        """The ladder that a routing table would give: it always goes to the best next word."""
        successors = leg.successors
        found = None
        visited = 0
        for visit in bidirectional_visits(leg.start, leg.goal, successors):
            visited += 1
            found = visit.path
        self._pay_rent(leg.start, visited)
        if found is None:
            return None
        path = [leg.start]
        for possible in words_by_step(leg, len(found) - 1)[1:]:
            next_words = alphabetical(possible.intersection(successors(path[-1])))
            path.append(max(next_words, key=self._rate))
        return Ladder(path)

    def _graph_key(self, word: str) -> int:
        """Each length has a graph of its own, unless the moves can join different lengths."""
        return self._moves.spelling.length(word) if self._moves.keeps_length else _ALL_LENGTHS

    def _component(self, word: str) -> Component | None:
        """None if the word is unlisted, or is not written as listed, or its graph is not made."""
        graph = self._graphs.get(self._graph_key(word))
        if not graph or word not in self._words or word != self._moves.spelling.normalize(word):
            return None
        if len(self._components) == _MAX_REMEMBERED:
            self._components.clear()
        return self._components.setdefault(word, graph.component(word))

    def _pay_rent(self, word: str, visited: int) -> None:
        """Count a search that began at this word, and buy what has now come to pay."""
        key = self._graph_key(word)
        if component := self._component(word):
            component.visited += visited
            self._consider_table(component)
        elif key not in self._graphs:
            self._visited_without_graph[key] += visited
            if self._visited_without_graph[key] > GRAPH_PRICE:
                words = self._words if key == _ALL_LENGTHS else self._words.of_length(key)
                self._graphs[key] = self._make_graph(words)

    def _consider_table(self, component: Component) -> None:
        price = TABLE_PRICE + CELL_PRICE * component.size**2
        size = component.size * (component.size + _TABLE_ROW_SIZE)
        if component.visited > price and size <= self._free_bytes:
            component.visited = -math.inf  # so that it is tried only once
            component.make_table(self._rate)
            if component.table:
                self._free_bytes -= size

    def _make_graph(self, words: WordList) -> ComponentFinder | None:
        """None if the graph would not fit in the memory that is left."""
        from .arrays import ArrayGraph
        from .ladder_tables import ComponentFinder

        bytes_for_edges = self._free_bytes - _WORD_SIZE_WHILE_BUILDING * len(words)
        most_edges = bytes_for_edges // _EDGE_SIZE_WHILE_BUILDING
        if most_edges <= 0:
            return None
        try:
            graph = ArrayGraph.of(words, self._moves, most_edges)
        except WordGraphError:
            return None
        self._free_bytes -= _WORD_SIZE * len(graph) + _EDGE_SIZE * graph.edge_count
        return ComponentFinder(graph)
