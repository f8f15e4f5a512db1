"""The two ways to store a graph that the course compares: adjacency lists and matrices."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from ..errors import WordGraphError, require_type
from ..words.bundled import BUNDLED
from ..words.graphs import is_graph
from ..words.moves import DEFAULT_MOVES, Moves, MoveSet
from ..words.spelling import alphabetical, as_words
from ..words.wordlist import WordList, Words, as_word_list

MAX_MATRIX_WORDS = 6000


def adjacency_list(words: Words, *, moves: Moves = DEFAULT_MOVES) -> dict[str, list[str]]:
    """Each word's neighbours among the words, all in the order given.

    The words of a set, a graph, a file or a bundled list come in alphabetical order.

    >>> adjacency_list(["tre", "öre", "tri"])
    {'tre': ['öre', 'tri'], 'öre': ['tre'], 'tri': ['tre']}
    """
    if isinstance(words, WordList | os.PathLike) or is_graph(words) or _names_a_list(words):
        from ..graph.arrays import ArrayGraph

        return ArrayGraph.of(as_word_list(words), moves).adjacency()
    moves = MoveSet.of(moves)
    in_order = as_words(words, "`words`", moves.spelling)
    if isinstance(words, set | frozenset):
        in_order = alphabetical(in_order)
    distinct = list(dict.fromkeys(in_order))
    place = {word: i for i, word in enumerate(distinct)}
    successors = WordList(distinct, **moves.spelling.arguments()).successors(moves)
    return {word: sorted(successors(word), key=lambda other: place[other]) for word in distinct}


def _names_a_list(words: object) -> bool:
    """Whether this is a bundled list's name, or a file's. Any other string is taken for a word."""
    return isinstance(words, str) and (words in BUNDLED or "." in words or os.sep in words)


def adjacency_matrix(adjacency: Mapping[str, Sequence[str]]) -> list[list[int]]:
    """An adjacency list as a matrix: 1 where an edge goes from the row's word to the column's.

    >>> adjacency_matrix(adjacency_list(["tre", "öre", "tri"]))
    [[0, 1, 1], [1, 0, 0], [1, 0, 0]]
    """
    require_type(adjacency, Mapping, "`adjacency`", "make one with adjacency_list(words)")
    if len(adjacency) > MAX_MATRIX_WORDS:
        raise WordGraphError(
            f"a matrix of {len(adjacency):,} words is over the limit of {MAX_MATRIX_WORDS:,};"
            " narrow the list with `length` or `top`, or export it to a .mtx file"
        )
    column = {word: i for i, word in enumerate(adjacency)}
    matrix = [[0] * len(adjacency) for _ in adjacency]
    for row, neighbors in zip(matrix, adjacency.values(), strict=True):
        for neighbor in neighbors:
            if neighbor not in column:
                raise WordGraphError(f"{neighbor} is a neighbour but has no row; add it as a key")
            row[column[neighbor]] = 1
    return matrix
