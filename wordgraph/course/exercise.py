"""The preparatory exercises: a small graph of words, and the questions asked about it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from ..errors import WordGraphError, require_choice, require_many
from ..graph.density import density, fill
from ..ladders.check import step_problem
from ..records import Record, html_table
from ..search import breadth_first
from ..words.graphs import is_graph
from ..words.moves import DEFAULT_MOVES, Moves, MoveSet
from ..words.spelling import as_words
from ..words.wordlist import WordList, Words, as_word_list
from .adjacency import adjacency_list, adjacency_matrix

COURSE_WORDS = {
    1: ("tre", "öre", "tri", "tro", "trå", "trä"),
    2: ("arg", "ärg", "agg", "alg", "ark", "arm", "art", "arv"),
}
DIRECTED_EXERCISE = 2
MAX_EXERCISE_WORDS = 60

Edge = tuple[str, str]
Orientation = Literal["forward", "both"]


@dataclass(frozen=True, repr=False)
class Exercise(Record):
    """A graph with its answers."""

    adjacency: dict[str, list[str]]
    directed: bool
    left_out: list[Edge]
    """The pairs one step apart that a drawing has no edge between."""

    @property
    def words(self) -> list[str]:
        return list(self.adjacency)

    @property
    def matrix(self) -> list[list[int]]:
        return adjacency_matrix(self.adjacency)

    @property
    def nodes(self) -> int:
        return len(self.adjacency)

    @property
    def edges(self) -> int:
        return self.filled if self.directed else self.filled // 2

    @property
    def filled(self) -> int:
        """The ones in the matrix."""
        return sum(map(len, self.adjacency.values()))

    @property
    def cells(self) -> int:
        return self.nodes**2

    @property
    def fill(self) -> float:
        return fill(self.nodes, self.filled)

    @property
    def density(self) -> float:
        """Like `fill`, but without the diagonal."""
        return density(self.nodes, self.filled)

    @property
    def cycle(self) -> list[str] | None:
        """The words of a cycle, where the last leads back to the first, or None."""
        for a, neighbors in self.adjacency.items():
            for b in neighbors:
                if way_back := self._way_back(a, b):
                    return [a, *way_back[:-1]]
        return None

    def _way_back(self, a: str, b: str) -> list[str] | None:
        """A path from b to a, which makes a cycle with the edge from a to b."""

        def onwards(word: str) -> list[str]:
            if word == b and not self.directed:  # going back along the same edge is no cycle
                return [other for other in self.adjacency[b] if other != a]
            return self.adjacency[word]

        return breadth_first(b, onwards, lambda word: word == a)

    def _tables(self) -> list[str]:
        rows = [[word, *row] for word, row in zip(self.words, self.matrix, strict=True)]
        return [*super()._tables(), html_table(["", *self.words], rows)]


def solve_exercise(
    words: Words,
    *,
    directed: bool = False,
    orient: Orientation | None = None,
    edges: Iterable[Edge] | None = None,
    moves: Moves = DEFAULT_MOVES,
) -> Exercise:
    """The graph of some words, with an edge for each step, or with just the given `edges`.

    When `directed`, `orient` points each edge "forward" (from the earlier word to the later, the
    default) or "both" ways.

    >>> exercise = solve_exercise("tre öre tri tro trå trä".split())
    >>> exercise.edges, exercise.filled, exercise.cells, exercise.cycle
    (11, 22, 36, ['tre', 'tri', 'tro'])
    """
    if orient is not None:
        _check_orient(orient, directed, edges)
    if is_graph(words):
        words = as_word_list(words)
    moves = words._move_set(moves) if isinstance(words, WordList) else MoveSet.of(moves)
    possible = adjacency_list(words, moves=moves)
    if not 1 <= len(possible) <= MAX_EXERCISE_WORDS:
        raise WordGraphError(
            f"an exercise takes 1 to {MAX_EXERCISE_WORDS} words, not {len(possible)};"
            " for a whole list, use stats"
        )
    order = list(possible)
    # Each pair of neighbours once, with the earlier word first.
    forward = [(a, b) for i, a in enumerate(order) for b in possible[a] if b not in order[:i]]
    drawn = set(forward) if edges is None else _checked(edges, order, moves)
    if orient == "both" or not directed:
        drawn |= {(b, a) for a, b in drawn}
    adjacency = {a: [b for b in possible[a] if (a, b) in drawn] for a in order}
    left_out = [(a, b) for a, b in forward if (a, b) not in drawn and (b, a) not in drawn]
    return Exercise(adjacency, directed, left_out)


def _check_orient(orient: str, directed: bool, edges: Iterable[Edge] | None) -> None:
    """`orient` chooses the edges' directions, so there must be directions left to choose."""
    require_choice(orient, get_args(Orientation), "`orient`")
    if not directed:
        raise WordGraphError("`orient` does not go with an undirected graph; leave one of them out")
    if edges is not None:
        raise WordGraphError("`orient` does not go with `edges`; leave one of them out")


def _checked(edges: Iterable[Edge], words: list[str], moves: MoveSet) -> set[Edge]:
    """The edges, normalised, or one error that names all the wrong ones."""
    given = require_many(edges, "`edges`", "pairs")
    drawn = [tuple(as_words(edge, "`edges`", moves.spelling)) for edge in given]
    problems = {":".join(edge): _edge_problem(edge, words, moves) for edge in drawn}
    if wrong := [name for name, problem in problems.items() if problem]:
        first, *others = wrong
        also = f" (also wrong: {' '.join(others)})" if others else ""
        raise WordGraphError(f"{first} is no edge: {problems[first]}{also}")
    return {(a, b) for a, b in drawn}


def _edge_problem(edge: tuple[str, ...], words: list[str], moves: MoveSet) -> str | None:
    if len(edge) != 2 or not set(edge) <= set(words):
        return f"use two of the words {' '.join(words)}"
    return step_problem(edge[0], edge[1], moves)
