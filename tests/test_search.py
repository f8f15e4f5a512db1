"""The generic searches, on graphs that have nothing to do with words."""

import networkx as nx
import pytest
from hypothesis import given, strategies as st
from oracle import distance

from wordgraph import search

graphs = st.builds(nx.gnm_random_graph, st.just(9), st.integers(0, 16), st.integers(0, 10**6))

SEARCHES = {
    "breadth_first": lambda g, a, b: search.breadth_first(a, g.neighbors, b.__eq__),
    "bidirectional": lambda g, a, b: search.bidirectional(a, b, g.neighbors),
    "depth_first": lambda g, a, b: search.depth_first(a, g.neighbors, b.__eq__),
}


@pytest.mark.parametrize("name", SEARCHES)
@given(graphs, st.integers(0, 8))
def test_finds_a_path_where_networkx_does(name, graph, goal):
    path, steps = SEARCHES[name](graph, 0, goal), distance(graph, 0, goal)
    assert (path is None) == (steps is None)
    if path:
        assert nx.is_simple_path(graph, path) and (path[0], path[-1]) == (0, goal)
        assert name == "depth_first" or len(path) - 1 == steps


@pytest.mark.parametrize("name", SEARCHES)
def test_a_long_chain_hits_no_recursion_limit(name):
    assert SEARCHES[name](nx.path_graph(20_000), 0, 19_999) == list(range(20_000))


@given(graphs)
def test_layers(graph):
    assert [*map(set, search.layers(0, graph.neighbors))] == [*map(set, nx.bfs_layers(graph, 0))]


@given(graphs)
def test_cheapest_first(graph):
    def cost(a, b, _=None):
        return (7 * a + 3 * b) % 5

    found = [(state, total) for state, total, _ in search.cheapest_first(0, graph.neighbors, cost)]
    assert dict(found) == nx.single_source_dijkstra_path_length(graph, 0, weight=cost)
    assert [total for _, total in found] == sorted(dict(found).values())


@given(graphs)
def test_backtrack_finds_every_simple_path(graph):
    paths = search.backtrack(0, lambda path: set(graph[path[-1]]) - set(path), (8).__eq__)
    assert sorted(paths) == sorted(nx.all_simple_paths(graph, 0, 8))
