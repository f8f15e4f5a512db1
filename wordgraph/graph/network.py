"""The graph in networkx."""

from __future__ import annotations

import networkx as nx

from ..words.moves import Moves
from ..words.wordlist import WordList
from .arrays import ArrayGraph


def build_graph(words: WordList, *, moves: Moves = "change") -> nx.Graph[str]:
    """A plain networkx graph with a node for each word, and an edge for each possible step.

    >>> list(build_graph(WordList(["söt", "såt", "sår", "ute"])).edges)
    [('sår', 'såt'), ('såt', 'söt')]
    """
    arrays = ArrayGraph.of(words, moves)
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(arrays.words)
    graph.add_edges_from(arrays.named_edges())
    return graph
