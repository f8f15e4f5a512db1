"""The picture of a user's own networkx graph."""

import math
from itertools import product

import networkx as nx
import numpy as np
import pytest
from drawings import ROUNDING, assert_true, drawing_in, named, picture_in, size_of
from hypothesis import given, settings, strategies as st

import wordgraph as wg
from wordgraph import WordGraphError

coordinates = st.one_of(st.integers(0, 3), st.floats(-1, 1), st.just(math.nan))


attributes = st.fixed_dictionaries(
    {},
    optional={
        "size": st.one_of(st.integers(-5, 500), st.just("big")),
        "color": st.sampled_from(["red", "#0a0", 3, (0.1, 0.2, 0.3), "#nope", None]),
        "group": st.sampled_from(["a", 1, None]),
    },
)


@given(
    st.lists(st.tuples(st.integers(0, 14), st.integers(0, 14)), min_size=1, max_size=25),
    st.sampled_from([nx.Graph, nx.DiGraph, nx.MultiDiGraph]),
    st.booleans(),
    st.data(),
)
def test_a_users_graph(pairs, kind, placed, data):
    graph = kind([("x" * (a % 4) + str(a), "x" * (b % 4) + str(b)) for a, b in pairs])
    for node in graph:
        graph.nodes[node].update(data.draw(attributes))
        if placed:
            graph.nodes[node]["pos"] = data.draw(st.tuples(coordinates, coordinates))
    drawing = drawing_in(wg.draw_graph(graph))
    same = tuple if graph.is_directed() else frozenset
    assert {*map(same, named(drawing, "plain"))} == {same(e) for e in graph.edges() if e[0] != e[1]}
    assert all(bool(edge.head) == graph.is_directed() for edge in drawing.edges)
    assert_true(drawing)


def test_a_users_colours_sizes_groups_and_positions():
    graph = nx.cycle_graph("abcd")
    graph.add_node("a", pos=(0, 0), color="tomato", size=40)
    graph.add_node("b", pos=(2, 0), color="rgb(1, 2, 255)", size=20)
    graph.add_node("c", pos=(2, 1), group="late")
    graph.add_node("d", pos=np.array([0.0, 1.0]), group="late")
    picture = picture_in(wg.draw_graph(graph))
    a, b, c, d = picture.drawing.labels
    assert (a.color, b.color) == ("#ff6347", "#0102ff") and a.size > b.size > c.size == d.size
    assert c.color == d.color and picture.legend["late"] == c.color
    assert (
        b.box.x - a.box.x == pytest.approx(2 * (a.box.y - d.box.y), abs=0.3) and a.box.y > d.box.y
    )


@settings(max_examples=25)
@given(
    st.lists(st.integers(0, 99), min_size=1, max_size=40), st.sampled_from("out in none".split())
)
def test_a_tree_has_a_level_for_each_depth_and_no_crossings(choices, arrows):
    tree = nx.DiGraph((choice % child, child) for child, choice in enumerate(choices, 1))
    graph = {"out": tree, "in": tree.reverse(), "none": tree.to_undirected()}[arrows]
    drawing = drawing_in(wg.draw_graph(graph))
    assert_true(drawing)
    if nx.dag_longest_path_length(tree) > 6:  # it may be folded
        return
    at = {int(label.word): label.box for label in drawing.labels}
    depth = nx.shortest_path_length(tree, 0)
    if arrows == "in" and max(dict(tree.out_degree).values()) == 1:  # a chain may start at its tail
        return
    downwards = len({(depth[n], at[n].y) for n in tree}) == len(set(depth.values()))
    along = {node: box.y if downwards else box.x for node, box in at.items()}
    across = {node: box.x if downwards else box.y for node, box in at.items()}
    assert all(along[a] < along[b] for a, b in tree.edges)
    for (a, b), (c, d) in product(tree.edges, repeat=2):
        if depth[a] == depth[c]:
            assert along[a] == along[c]
            assert (across[a] - across[c]) * (across[b] - across[d]) >= 0


def test_a_bushy_tree_lies_in_rings():
    drawing = drawing_in(wg.draw_graph(nx.balanced_tree(4, 3, nx.DiGraph)))
    width, height = size_of(drawing)
    assert len(drawing.edges) == 84 and height < width < 1500
    assert_true(drawing)


def test_a_large_graph_keeps_every_arrowhead():
    graph = nx.gnm_random_graph(100, 1600, seed=1, directed=True)
    picture = picture_in(page := wg.draw_graph(graph))
    assert {(int(a), int(b)) for a, b in named(picture.drawing, "plain")} == set(graph.edges)
    assert all(edge.head for edge in picture.drawing.edges) and "1,600 edges" in page.summary


def test_the_node_limit():
    with pytest.raises(WordGraphError, match=r"25,000.*`radius`.*`length` or `top`"):
        wg.draw_graph(nx.empty_graph(25_001))


def test_a_node_without_a_position_goes_among_its_neighbours():
    graph = nx.Graph(["ab", "bc"])
    nx.set_node_attributes(graph, {"a": (0, 0), "c": (10, 0)}, "pos")
    graph.add_node("d", pos=(5, 9))
    a, b, c, _ = (label.box for label in drawing_in(wg.draw_graph(graph)).labels)
    assert (b.x, b.y) == pytest.approx(((a.x + c.x) / 2, a.y), abs=ROUNDING)


@pytest.mark.parametrize(
    ("given", "color"),
    [
        ((1, 0.5, 0, 0.3), "#ff8000"),
        ([10, 200, 30], "#0ac81e"),
        ({"background": "navy"}, "#000080"),
        ("#11223344", "#112233"),
        ((1, 0), "#56b4e9"),  # which is no colour, and so names a group
        (None, "#96d6a0"),
    ],
)
def test_the_forms_of_a_colour(given, color):
    graph = nx.Graph()
    graph.add_node("a", color=given)
    assert drawing_in(wg.draw_graph(graph)).labels[0].color == color


def test_groups_are_listed_by_number_and_have_different_colours():
    graph = nx.empty_graph(12)
    nx.set_node_attributes(graph, {node: node for node in graph}, "group")
    legend = picture_in(wg.draw_graph(graph)).legend
    assert list(legend) == [str(node) for node in range(12)]
    assert len(set(legend.values())) == 12


def test_a_large_graph_is_a_map_unless_it_has_looks_of_its_own():
    graph = nx.cycle_graph(61)
    assert picture_in(wg.draw_graph(nx.cycle_graph(60))).view == "graph"
    assert picture_in(wg.draw_graph(graph)).view == "map"
    graph.nodes[0]["size"] = 30
    picture = picture_in(wg.draw_graph(graph))
    assert picture.view == "graph" and picture.drawing.labels[0].size == 32
    assert_true(picture.drawing)


def test_too_many_edges_become_a_mesh():
    picture = picture_in(wg.draw_graph(nx.complete_graph(50)))
    assert not picture.drawing.edges and len(picture.mesh) == 50 * 49 // 2
    assert not picture_in(wg.draw_graph(nx.complete_graph(4))).mesh


@pytest.mark.parametrize(
    ("nodes", "title", "summary"),
    [
        (["söt", "såt"], "Word graph", "2 words"),
        ([(0, 0), (0, 3)], "Graph", "2 nodes"),
        (["söt", 7], "Graph", "2 nodes"),
        (["A", "B"], "Graph", "2 nodes"),
    ],
)
def test_only_words_are_called_words(nodes, title, summary):
    page = wg.draw_graph(nx.path_graph(nodes))
    assert (page.title, page.summary) == (title, f"{summary} · 1 edge · 1 component")
    assert ("Find a node" in page.html) == (title == "Graph")


def test_a_map_of_nodes_speaks_of_nodes():
    graph = nx.cycle_graph(70)
    graph.add_node("alone")
    picture = picture_in(page := wg.draw_graph(graph, language="sv"))
    assert page.summary.startswith("71 noder") and picture.panel.figures[0][0] == "noder"
    assert [caption.text for caption in picture.drawing.captions] == ["1 nod utan grannar"]
