"""The generic searches, on graphs that have nothing to do with words."""

from itertools import islice

import networkx as nx
import pytest
from hypothesis import given, strategies as st
from oracle import distance

from wordgraph import WordGraphError, search

graphs = st.builds(nx.gnm_random_graph, st.just(9), st.integers(0, 16), st.integers(0, 10**6))

SEARCHES = {
    "breadth_first": lambda g, a, b: search.breadth_first(a, g.neighbors, b.__eq__),
    "bidirectional": lambda g, a, b: search.bidirectional(a, b, g.neighbors),
    "depth_first": lambda g, a, b: search.depth_first(a, g.neighbors, b.__eq__),
    "dijkstra": lambda g, a, b: search.dijkstra(a, g.neighbors, b.__eq__, cost=lambda a, b: 1),
}


def toll(a, b, _=None):
    """A cost that differs by direction, and is sometimes nothing."""
    return (7 * a + 3 * b) % 5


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
def test_breadth_first_turns(graph):
    steps = nx.single_source_shortest_path_length(graph, 0)
    tree = nx.bfs_tree(graph, 0)
    order = list(tree)
    seen = 1
    for number, visit in enumerate(search.breadth_first_visits(0, graph.neighbors)):
        seen += len(visit.children)
        assert (visit.state, visit.distance) == (order[number], steps[visit.state])
        assert visit.children == list(tree[visit.state])
        assert sorted(visit.children + visit.skipped) == sorted(graph[visit.state])
        assert list(visit.queue) == order[number + 1 : seen]
    assert number == len(order) - 1


@given(graphs)
def test_depth_first_turns(graph):
    tree = nx.dfs_tree(graph, 0)
    entered = []
    for visit in search.depth_first_visits(0, graph.neighbors):
        entered.append(visit.state)
        stack = nx.shortest_path(tree, 0, visit.state)
        assert visit.queue == stack == search.path_to(visit.state, visit.parents)
        assert visit.distance == len(stack) - 1
        assert visit.children == [each for each in graph[visit.state] if each not in entered]
        assert visit.skipped == [each for each in graph[visit.state] if each in entered]
    assert entered == list(nx.dfs_preorder_nodes(graph, 0))


def test_from_both_ends_the_smaller_queue_goes_first():
    """Three arms leave the start, and the way to the goal is along the last."""
    graph = nx.Graph([(0, 1), (0, 2), (0, 3), (3, 4), (4, 5), (5, 6)])
    turns = list(search.bidirectional_visits(0, 6, graph.neighbors))
    assert [(turn.side, turn.state) for turn in turns] == [
        ("start", 0),
        ("goal", 6),
        ("goal", 5),
        ("goal", 4),
    ]
    assert [turn.path for turn in turns] == [None, None, None, [0, 3, 4, 5, 6]]


def test_from_both_ends_equal_queues_keep_the_side():
    turns = search.bidirectional_visits(0, 3, nx.path_graph(4).neighbors)
    assert {turn.side for turn in turns} == {"start"}


@given(graphs)
def test_dijkstras_turns(graph):
    found = []
    next_in_queue = 0
    for visit in search.dijkstra_visits(0, graph.neighbors, cost=toll):
        assert visit.state == next_in_queue and visit.state not in visit.queue
        found.append((visit.state, visit.distance))
        own = [each for each in graph[visit.state] if visit.parents[each] == visit.state]
        assert visit.children == own
        assert visit.skipped == [each for each in graph[visit.state] if each not in own]
        assert len(visit.queue) == len(visit.parents) - len(found)
        next_in_queue = next(iter(visit.queue), None)
    assert dict(found) == nx.single_source_dijkstra_path_length(graph, 0, weight=toll)
    assert [total for _, total in found] == sorted(dict(found).values())


def test_an_estimate_leads_straight_to_the_goal():
    grid = nx.grid_2d_graph(9, 9)
    turns = search.dijkstra_visits(
        (4, 4),
        grid.neighbors,
        (8, 8).__eq__,
        cost=lambda a, b: 1,
        estimate=lambda square: 16 - sum(square),
    )
    assert [turn.distance for turn in turns] == list(range(9))


@pytest.mark.parametrize("price", [-1, float("nan")])
def test_a_cost_that_is_not_zero_or_more_is_refused(price):
    with pytest.raises(WordGraphError, match=f"from 0 to 1 costs {price}"):
        search.dijkstra(0, lambda n: [n + 1], (3).__eq__, cost=lambda a, b: price)


def test_endless_states_are_searched_only_as_far_as_asked():
    assert list(islice(search.layers(1, lambda n: [n + 1, n * 3]), 3)) == [[1], [2, 3], [6, 4, 9]]


@given(graphs)
def test_backtrack_finds_every_simple_path(graph):
    paths = search.backtrack(0, lambda path: set(graph[path[-1]]) - set(path), (8).__eq__)
    assert sorted(paths) == sorted(nx.all_simple_paths(graph, 0, 8))


@pytest.mark.parametrize(
    "run",
    [
        search.breadth_first,
        search.depth_first,
        lambda *problem: search.dijkstra(*problem, cost=toll),
        lambda *problem: next(search.backtrack(*problem)),
    ],
)
def test_a_goal_in_place_of_its_test_is_refused(run):
    with pytest.raises(WordGraphError, match="`is_goal` cannot be of type int; give a function"):
        run(0, lambda n: [n + 1], 3)


@pytest.mark.parametrize("name", ["breadth_first", "depth_first", "dijkstra"])
def test_no_search_asks_for_the_successors_of_the_goal(name):
    steps = {1: [2], 2: [3]}
    more = {"cost": lambda a, b: 1} if name == "dijkstra" else {}
    assert getattr(search, name)(1, steps.__getitem__, (3).__eq__, **more) == [1, 2, 3]


def test_what_would_give_a_false_path_is_refused():
    through_none = {0: [None], None: [1]}
    with pytest.raises(WordGraphError, match="None cannot be a state"):
        search.breadth_first(0, through_none.get, lambda state: state == 1)
    one_way = {0: [1, 3], 1: [], 2: [1], 3: []}
    with pytest.raises(WordGraphError, match="from 2 to 1, but not back"):
        search.bidirectional(0, 2, one_way.get)
