"""A caller's networkx graph, given in place of a list: its nodes are words, and its edges steps.

The edges become a move like one of the caller's own (rules.py), so no search has to know of graphs.
"""

from typing import Any

from ..errors import WordGraphError
from .moves import MoveSet
from .rules import Rule
from .spelling import Spelling


def is_graph(words: object) -> bool:
    """Whether it is a networkx graph. That takes long to import, so its classes are not named."""
    return hasattr(words, "is_directed")


def edges_as_moves(graph: Any, spelling: Spelling) -> MoveSet:
    """The move along the edges that the graph has now, in a spelling that keeps every node."""
    if graph.is_directed():
        raise WordGraphError(
            "`words` is a directed graph, but a step goes both ways; give graph.to_undirected(),"
            " or follow its arrows with wordgraph.search.breadth_first and graph.successors"
        )
    if not all(_is_kept(node, spelling) for node in graph):
        spelling = spelling._replace(verbatim=True)
    for node in graph:
        if not _is_kept(node, spelling):
            raise WordGraphError(
                f"the node {node!r:.40} is no word; name the nodes with networkx.relabel_nodes"
            )
    neighbors = {node: list(graph[node]) for node in graph}
    follow_an_edge = Rule("edge", lambda word: neighbors.get(word, ()), is_graph=True)
    return MoveSet((), (follow_an_edge,), spelling)


def _is_kept(node: object, spelling: Spelling) -> bool:
    if not isinstance(node, str):
        return False
    return spelling.is_word(node) and spelling.normalize(node.strip()) == node
