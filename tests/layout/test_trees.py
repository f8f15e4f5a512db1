"""Graphs without cycles."""

import networkx as nx
from drawings import array_graph, assert_clear

from wordgraph.layout.shapes import Box
from wordgraph.layout.trees import is_forest, lay_out_forest


def forest_of(graph, order_added=None):
    boxes, edges = lay_out_forest(
        array_graph(graph),
        [Box(0, 0, 46, 26)] * len(graph),
        list(graph.edges),
        order_added=order_added or range(len(graph)),
        directed=graph.is_directed(),
    )
    assert_clear(boxes, edges)
    assert [(edge.source, edge.target) for edge in edges] == list(graph.edges)
    return boxes


def topmost(boxes):
    return min(range(len(boxes)), key=lambda node: boxes[node].y)


def test_a_forest_is_a_few_trees():
    def pairs_of_words(count):
        return nx.Graph((2 * number, 2 * number + 1) for number in range(count))

    for graph in (nx.path_graph(2), pairs_of_words(12)):
        assert is_forest(array_graph(graph), graph.edges)
    for graph in (nx.cycle_graph(3), nx.empty_graph(3), pairs_of_words(13)):
        assert not is_forest(array_graph(graph), graph.edges)


def test_the_root_is_where_the_arrows_begin_or_end_or_else_the_first_word():
    assert topmost(forest_of(nx.DiGraph([(2, 1), (1, 0), (1, 3)]))) == 2
    assert topmost(forest_of(nx.DiGraph([(1, 2), (0, 1), (3, 1)]))) == 2
    assert topmost(forest_of(nx.path_graph(4), order_added=[2, 0, 1, 3])) == 2


def test_a_tree_goes_downwards_then_sideways_then_in_rings_as_it_gets_broader():
    root, *leaves = forest_of(nx.star_graph(14))
    assert len({leaf.y for leaf in leaves}) == 1 and root.y < leaves[0].y
    for count in (15, 40):
        root, *leaves = forest_of(nx.star_graph(count))
        assert len({leaf.x for leaf in leaves}) == 1 and root.x < leaves[0].x
    root, *leaves = forest_of(nx.star_graph(41))
    assert len({(leaf.x > root.x, leaf.y > root.y) for leaf in leaves}) == 4
