"""What a reader takes from a picture is true: properties of the model that all formats render."""

import math
from itertools import pairwise, product

import networkx as nx
import numpy as np
import oracle
import pytest
from drawings import assert_true, named, readable
from hypothesis import given, settings, strategies as st

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.page.views import embedded_words as carrying, neighborhood as rings
from wordgraph.page.views.exercise import exercise_picture
from wordgraph.page.views.ladders import ladders_picture
from wordgraph.page.views.neighborhood import neighborhood_picture
from wordgraph.page.views.networkx_graph import graph_picture
from wordgraph.words.moves import CHANGE, MoveSet


@pytest.fixture(scope="module")
def english():
    return WordList.load("english", length=4)


@st.composite
def ladder_queries(draw):
    """A list with commonness, its graph, stops that are all connected, the moves and a cost."""
    listed, moves = sorted(draw(oracle.word_sets)), draw(oracle.move_sets)
    graph = oracle.graph_of(listed, moves)
    largest = sorted(max(nx.connected_components(graph), key=len))
    stops = draw(st.lists(st.sampled_from(largest), min_size=2, max_size=4))
    cost = draw(st.sampled_from([None, "common", *["alphabet"] * (moves == {"change"})]))
    words = WordList({word: draw(st.integers(1, 9)) + i / 100 for i, word in enumerate(listed)})
    return words, graph, stops, MoveSet.of(moves), cost


@given(ladder_queries())
def test_the_arrows_spell_every_best_ladder_and_nothing_else(query):
    words, graph, stops, moves, cost = query
    picture = ladders_picture(words, stops[0], stops[-1], moves, stops[1:-1], cost)

    def price(a, b, _):
        return wg.ladder_cost(words, [a, b], cost) if cost else 1

    legs = [list(nx.all_shortest_paths(graph, a, b, price)) for a, b in pairwise(stops)]
    best = sorted((stops[0], *(w for leg in each for w in leg[1:])) for each in product(*legs))
    printed = wg.shortest_ladder(
        words, stops[0], stops[-1], moves=moves, via=stops[1:-1], cost=cost
    )
    for drawing in (picture.drawing, picture.tall):
        assert_true(drawing)
        assert readable(drawing) == best
        assert named(drawing, "picked") == list(pairwise(printed))
        steps = named(drawing, "picked", "plain")
        assert [edge.sign.text for edge in drawing.edges] == [moves.sign(*step) for step in steps]
    listed = [tuple(drawing.labels[i].word for i in each.labels) for each in picture.ladders]
    assert listed[0] == printed and set(listed) <= set(best)
    assert len(set(listed)) == min(len(best), 200)
    assert {each.cost for each in picture.ladders} == {sum(price(*s, 0) for s in pairwise(printed))}


def test_a_long_edge_has_a_lane(english):
    picture = ladders_picture(english, "cold", "warm", CHANGE, cost="common")
    assert ("worm", "warm") in named(picture.drawing, "picked", "plain")
    assert_true(picture.drawing)


def test_a_word_that_comes_back_has_a_place_for_each_visit(kth):
    drawing = ladders_picture(kth, "blå", "röd", CHANGE, ["grå"]).drawing
    assert len(readable(drawing)) == 16
    assert [label.word for label in drawing.labels].count("gro") == 2
    assert_true(drawing)


@pytest.mark.parametrize(("ends", "count"), [(("chaos", "order"), 37), (("amigo", "signs"), 3)])
def test_long_ladders_fold_to_suit_a_desk_and_a_phone(knuth, ends, count):
    picture = ladders_picture(knuth, *ends, CHANGE)
    assert picture.drawing.bounds.width < 1300 and picture.drawing.bounds.height < 700
    assert picture.tall.bounds.width < 520
    for drawing in (picture.drawing, picture.tall):
        assert len(readable(drawing)) == count
        assert_true(drawing)


def test_any_best_ladder_can_be_the_picked_one(english):
    for ladder in wg.all_shortest_ladders(english, "cold", "warm"):
        drawing = ladders_picture(english, "cold", "warm", CHANGE, picked=ladder).drawing
        assert named(drawing, "picked") == list(pairwise(ladder))
    for wrong in (ladder[:-1], ladder[1:], ["cold", "bold", *ladder], ["cold", "warm"]):
        with pytest.raises(WordGraphError, match="not one of the best"):
            wg.draw(english, "cold", "warm", picked=wrong)


@settings(max_examples=40)
@given(oracle.searches(), st.integers(1, 4))
def test_a_neighbourhood(search, radius):
    listed, moves, centre, _ = search
    graph = oracle.graph_of({*listed, centre}, moves)
    far = nx.single_source_shortest_path_length(graph, centre, radius)
    picture = neighborhood_picture(WordList(listed), centre, radius, MoveSet.of(moves))
    assert sorted(label.word for label in picture.drawing.labels) == sorted(far)
    tree = named(picture.drawing, "plain")
    assert sorted(b for _, b in tree) == sorted(far.keys() - {centre})
    assert all(far[b] == far[a] + 1 for a, b in tree)
    drawn = {*map(frozenset, named(picture.drawing, "plain", "faint"))}
    assert drawn == oracle.edge_set(graph.subgraph(far))
    assert len({(far[label.word], label.color) for label in picture.drawing.labels}) == len(
        set(far.values())
    )
    assert_true(picture.drawing)


def test_a_neighbourhood_too_full_for_all_its_edges_says_so(english, monkeypatch):
    picture = neighborhood_picture(english, "cold", 3, CHANGE)
    assert len(picture.drawing.edges) == len(picture.drawing.labels) - 1 > 500
    assert "left out" in picture.legend[-1].text
    assert_true(picture.drawing)
    monkeypatch.setattr(rings, "MAX_ROUTED", 10)
    picture = neighborhood_picture(english, "cold", 1, CHANGE)
    assert f" {len(list(picture.mesh_lines()))} edges" in picture.summary
    assert not picture.drawing.edges


@settings(max_examples=30)
@given(st.lists(oracle.words, min_size=1, max_size=16, unique=True), oracle.move_sets, st.data())
def test_an_exercise(words, moves, data):
    orient = data.draw(st.sampled_from([None, "forward", "both"]))
    exercise = wg.solve_exercise(words, directed=bool(orient), orient=orient, moves=moves)
    drawing = exercise_picture(exercise).drawing
    steps = [(a, b) for a in words for b in words if oracle.is_step(a, b, moves)]
    wanted = [(a, b) for a, b in steps if orient == "both" or words.index(a) < words.index(b)]
    assert named(drawing, "plain") == wanted
    assert all(bool(edge.head) == bool(orient) for edge in drawing.edges)
    assert_true(drawing)


def test_both_directions_are_two_arrows():
    words = "arg ärg agg alg ark arm art arv".split()
    drawing = exercise_picture(wg.solve_exercise(words, directed=True, orient="both")).drawing
    assert len({edge.head[0] for edge in drawing.edges}) == 28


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
    drawing = graph_picture(graph, None).drawing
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
    picture = graph_picture(graph, None)
    a, b, c, d = picture.drawing.labels
    assert (a.color, b.color) == ("#ff6347", "#0102ff") and a.size > b.size > c.size == d.size
    assert c.color == d.color and picture.legend[0][:2] == ("late", c.color)
    assert b.box.x - a.box.x == pytest.approx(2 * (a.box.y - d.box.y)) and a.box.y > d.box.y


@settings(max_examples=25)
@given(
    st.lists(st.integers(0, 99), min_size=1, max_size=40), st.sampled_from("out in none".split())
)
def test_a_tree_has_a_level_for_each_depth_and_no_crossings(choices, arrows):
    tree = nx.DiGraph((choice % child, child) for child, choice in enumerate(choices, 1))
    graph = {"out": tree, "in": tree.reverse(), "none": tree.to_undirected()}[arrows]
    drawing = graph_picture(graph, None).drawing
    assert_true(drawing)
    if nx.dag_longest_path_length(tree) > 6:  # it may be folded
        return
    at = {int(label.word): label.box for label in drawing.labels}
    depth = nx.shortest_path_length(tree, 0)
    if arrows == "in" and max(dict(tree.out_degree).values()) == 1:  # a chain may start at its tail
        return
    level = int(len({(depth[n], at[n].y) for n in tree}) == len(set(depth.values())))
    assert all(at[a][level] < at[b][level] for a, b in tree.edges)
    for (a, b), (c, d) in product(tree.edges, repeat=2):
        if depth[a] == depth[c]:
            assert at[a][level] == at[c][level]
            assert (at[a][1 - level] - at[c][1 - level]) * (
                at[b][1 - level] - at[d][1 - level]
            ) >= 0


def test_a_bushy_tree_lies_in_rings():
    drawing = graph_picture(nx.balanced_tree(4, 3, nx.DiGraph), None).drawing
    assert len(drawing.edges) == 84 and drawing.bounds.height < drawing.bounds.width < 1500
    assert_true(drawing)


def test_a_large_graph_keeps_every_arrowhead():
    graph = nx.gnm_random_graph(100, 1600, seed=1, directed=True)
    picture = graph_picture(graph, None)
    assert {(int(a), int(b)) for a, b in named(picture.drawing, "plain")} == set(graph.edges)
    assert all(edge.head for edge in picture.drawing.edges) and "1,600 edges" in picture.summary


def test_a_page_carries_all_that_the_moves_could_reach():
    words = WordList.load("english")
    carried = neighborhood_picture(words, "cold", 1, MoveSet.of("change,resize")).embedded
    assert {*carried.adjacency, *carried.undrawn} == set(words) and carried.whole_list
    assert carried.command_options == "-w english --moves change,resize"


def test_a_page_says_what_it_leaves_out(monkeypatch):
    words = WordList("ab ad af ek el abc".split())
    carried = neighborhood_picture(words, "ax", 1, CHANGE).embedded
    assert (carried.whole_list, carried.length, carried.unlisted) == (False, 2, ["ax"])
    monkeypatch.setattr(carrying, "MAX_CARRIED", 4)
    carried = neighborhood_picture(words, "ek", 1, CHANGE).embedded
    assert carried.exact and carried.length is None and "2 of 5 words" in carried.notice
    assert not neighborhood_picture(words, "ab", 1, MoveSet.of("change,resize")).embedded.exact


def test_the_title_says_how_the_list_was_narrowed(english):
    narrowed = english.top(1500).without(["cord"])
    picture = ladders_picture(narrowed, "cold", "warm", CHANGE, language="sv")
    assert picture.summary.endswith("english, 4 bokstäver, de 1\xa0500 vanligaste, utan cord")
    assert picture.embedded.command_options == "-w english --length 4 --top 1500 --avoid cord"
    assert "Kevin Atkinson" in picture.credit and "Permission to use" in picture.licence
    assert not neighborhood_picture(WordList(["ab"]), "ab", 1, CHANGE).credit
