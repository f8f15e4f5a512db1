"""Given a networkx graph, every call takes its edges for the steps."""

import networkx as nx
import oracle
import pytest
from hypothesis import given, settings, strategies as st

import wordgraph as wg
from wordgraph import WordGraphError, WordList


@st.composite
def edited_graphs(draw):
    """A graph of words, with some edges taken out and some put in, and two of its nodes."""
    graph = oracle.graph_of(draw(oracle.word_sets))
    nodes = st.sampled_from(sorted(graph))
    if graph.edges:
        graph.remove_edges_from(draw(st.lists(st.sampled_from(sorted(graph.edges)), max_size=9)))
    added = draw(st.lists(st.tuples(nodes, nodes), max_size=5))
    graph.add_edges_from((a, b) for a, b in added if a != b)
    return graph, draw(nodes), draw(nodes)


@given(edited_graphs())
def test_ladders_follow_the_edges(case):
    graph, start, goal = case
    has_path = nx.has_path(graph, start, goal)
    best = sorted(map(tuple, nx.all_shortest_paths(graph, start, goal))) if has_path else []
    assert sorted(wg.all_shortest_ladders(graph, start, goal)) == best
    assert wg.count_shortest_ladders(graph, start, goal) == len(best)
    assert (wg.why_no_ladder(graph, start, goal) is None) == has_path
    found = [wg.shortest_ladder(graph, start, goal), *wg.batch_ladders(graph, [(start, goal)])]
    for method in ("bfs", "bidirectional", "graph", "astar"):
        found.append(wg.search_ladder(graph, start, goal, method=method).ladder)
    assert all(ladder in (best or [None]) for ladder in found)
    assert wg.Game(graph, start, goal).par == (len(best[0]) - 1 if best else None)
    assert wg.check_ladder(graph, [start, goal]).valid == graph.has_edge(start, goal)

    layers = [sorted(layer) for layer in nx.bfs_layers(graph, start)]
    assert [sorted(layer) for layer in wg.neighbors(graph, start, 99)] == layers[1:]
    assert sorted(wg.farthest(graph, start).words) == layers[-1]
    assert set(wg.makechildren(start, graph, set())) == set(graph[start])


@settings(max_examples=20)
@given(edited_graphs())
def test_figures_count_the_edges(case):
    graph, start, _ = case
    assert nx.utils.graphs_equal(wg.build_graph(graph), graph)
    assert oracle.edge_set(nx.Graph(wg.adjacency_list(graph))) == oracle.edge_set(graph)
    assert wg.graph_stats(graph).edges == graph.number_of_edges()
    islands = list(nx.connected_components(graph))
    assert sorted(map(sorted, wg.components(graph))) == sorted(map(sorted, islands))
    for island in islands:
        assert nx.eccentricity(graph.subgraph(island)).items() <= wg.eccentricities(graph).items()
    distances = [n for _, far in nx.shortest_path_length(graph) for n in far.values() if n]
    assert wg.longest_ladders(graph).steps == max(distances, default=0)
    assert 2 * sum(wg.distance_stats(graph).distance_counts.values()) == len(distances)
    [row] = wg.word_measures(graph, [start])
    assert row["degree"] == graph.degree[start]
    assert row["clustering"] == pytest.approx(nx.clustering(graph, start))


def test_a_tree_is_drawn_set_and_exported_as_a_tree(tmp_path):
    whole = wg.build_graph("word3")
    tree = nx.bfs_tree(whole, "söt", depth_limit=2).to_undirected()
    for page in (wg.draw(tree), wg.draw(tree, "söt")):
        assert len(wg.to_pyvis(page).edges) == len(tree) - 1
    assert wg.draw(tree).title == "The graph of the list"
    leaf = max(tree, key=nx.eccentricity(tree).get)
    assert len(wg.to_pyvis(wg.draw(tree, "söt", leaf)).edges) == 2
    puzzles = wg.generate_puzzles(tree, 4, 5, seed=1)
    assert all(list(p.ladder) == nx.shortest_path(tree, p.start, p.goal) for p in puzzles)
    [graded] = wg.puzzles_from_pairs(tree, [(puzzles[0].start, puzzles[0].goal)])
    assert graded.ladder == puzzles[0].ladder and wg.draw_puzzles(tree, puzzles).html
    [exercise] = wg.generate_exercises(tree, 1, seed=1)
    assert exercise.edges == exercise.nodes - 1
    assert wg.solve_exercise(tree.subgraph(["söt", *tree["söt"]])).edges == tree.degree["söt"]
    wg.export_graph(tree, tmp_path / "tree.graphml")
    assert oracle.edge_set(nx.read_graphml(tmp_path / "tree.graphml")) == oracle.edge_set(tree)


def test_costs_on_a_graph():
    graph = wg.build_graph(["ful", "fil", "fun", "fin"])
    graph.remove_edge("fil", "fin")
    assert wg.shortest_ladder(graph, "ful", "fin", cost="alphabet") == ("ful", "fun", "fin")
    with pytest.raises(WordGraphError, match="no step"):
        wg.ladder_cost(graph, ["fil", "fin"], "alphabet")
    graph.add_edge("ful", "fin", weight=9)
    with pytest.raises(WordGraphError, match="only a changed letter; give a function"):
        wg.shortest_ladder(graph, "ful", "fin", cost="alphabet")
    ladder = wg.shortest_ladder(graph, "ful", "fin", cost=lambda a, b: graph[a][b].get("weight", 1))
    assert ladder == ("ful", "fun", "fin")


def test_nodes_are_kept_as_they_are_written():
    graph = nx.path_graph(["Oslo", "oslo", "New York", "K AE1 T"])
    assert wg.shortest_ladder(graph, "Oslo", "K AE1 T") == tuple(graph)


def test_a_list_keeps_the_edges_that_its_graph_had():
    graph = nx.path_graph(["cold", "warm", "hot"])
    words = WordList(graph)
    graph.clear()
    assert wg.shortest_ladder(words, "COLD", "hot").steps == 2
    assert wg.shortest_ladder(words.without(["warm"]), "cold", "hot") is None


def test_what_is_refused_beside_a_graph():
    graph = wg.build_graph(["ful", "fil", "fin"])
    for call, named in [
        (lambda: wg.shortest_ladder(graph, "ful", "fun"), "fun is not a node"),
        (lambda: wg.neighbors(graph, "fun"), "fun is not a node"),
        (lambda: wg.word_measures(graph, ["fun"]), "fun is not a node"),
        (lambda: wg.check_ladder(graph, ["fun", "fin"]), "fun is not a node"),
        (lambda: wg.graph_stats(graph, moves="resize"), r"list\(graph\)"),
        (lambda: wg.neighbors(graph, "fil", moves="change"), r"list\(graph\)"),
        (lambda: wg.graph_stats(graph.to_directed()), "to_undirected"),
        (lambda: wg.graph_stats(nx.path_graph(3)), "relabel_nodes"),
    ]:
        with pytest.raises(WordGraphError, match=named):
            call()
    assert "fun is not in the graph" in wg.check_ladder(graph, ["ful", "fun", "fin"]).problems
