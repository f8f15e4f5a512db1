"""The graph in networkx."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import networkx as nx

from ..words.moves import DEFAULT_MOVES, Moves
from ..words.wordlist import Words
from .arrays import ArrayGraph


def build_graph(words: Words, *, moves: Moves = DEFAULT_MOVES) -> nx.Graph[str]:
    """A plain networkx graph with a node for each word, and an edge for each possible step.

    >>> list(build_graph(["söt", "såt", "sår", "ute"]).edges)
    [('sår', 'såt'), ('såt', 'söt')]
    """
    arrays = ArrayGraph.of(words, moves)
    graph: nx.Graph[str] = nx.Graph()
    with _no_garbage_collection():
        graph.add_nodes_from(arrays.words)
        graph.add_edges_from(arrays.named_edges())
    return graph


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Each new node and edge is a dict, and the collector would go through them all, many times."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
