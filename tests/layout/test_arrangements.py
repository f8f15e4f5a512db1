"""How words are arranged. That nothing covers anything is tested for each view, in tests/page."""

from itertools import combinations, pairwise

import networkx as nx
import numpy as np
import pytest
from drawings import assert_true, drawing_in, picture_in, places_in, size_of

import wordgraph as wg


def places_of(graph):
    """The centres of the nodes 0, 1, 2 and so on."""
    places = places_in(drawing_in(wg.draw_graph(graph)))
    return np.array([places[str(node)] for node in range(len(graph))])


def chain(length):
    return ["b" * count + "a" * (length - 1 - count) for count in range(length)]


def test_an_exercises_words_go_clockwise_from_the_top():
    drawing = drawing_in(wg.draw_exercise(wg.solve_exercise("aa bb cc dd".split())))
    directions = [place / abs(place) for place in places_in(drawing).values()]
    assert directions == pytest.approx([-1j, 1, 1j, -1])


def test_a_short_ladder_is_one_straight_line():
    picture = picture_in(wg.draw(chain(4), "aaa", "bbb"))
    assert len({y for edge in picture.drawing.edges for _, y in edge.points}) == 1
    assert len({x for edge in picture.tall.edges for x, _ in edge.points}) == 1


def test_a_long_ladder_is_folded_like_a_snake():
    words = chain(16)
    drawing = drawing_in(wg.draw(words, words[0], words[-1]))
    assert_true(drawing)
    places = places_in(drawing).values()
    bands = [[at.real for at in places if at.imag == y] for y in sorted({at.imag for at in places})]
    assert len(bands) > 2 and size_of(drawing)[0] < 1500
    for number, band in enumerate(bands):
        assert band == sorted(band, reverse=number % 2 == 1)


def test_each_ring_lies_outside_the_last_and_each_word_towards_its_parent():
    drawing = drawing_in(wg.draw("word3", "söt"))
    places = places_in(drawing)
    first = {word: places[word] for word in wg.neighbors("word3", "söt")[0]}
    second = [at for word, at in places.items() if word not in {"söt", *first}]
    assert places["söt"] == 0 and max(map(abs, first.values())) < min(map(abs, second))
    for edge in drawing.edges:
        parent, child = (drawing.labels[end].word for end in (edge.source, edge.target))
        if edge.kind == "plain" and parent != "söt":
            assert abs(np.angle(places[child] / places[parent], deg=True)) < 50


def test_the_root_is_where_the_arrows_begin_or_end_or_else_the_first_node():
    for tree in (
        nx.DiGraph([(1, 0), (2, 1), (1, 3)]),
        nx.DiGraph([(1, 2), (0, 1), (3, 1)]),
        nx.Graph([(2, 1), (1, 0), (2, 3)]),
    ):
        assert places_of(tree).imag.argmin() == 2


def test_a_tree_goes_downwards_then_sideways_then_in_rings_as_it_gets_broader():
    def leaves(count):
        root, *others = places_of(nx.star_graph(count))
        return np.array(others) - root

    assert np.ptp(leaves(14).imag) == 0 < leaves(14).imag.min()
    assert np.ptp(leaves(15).real) == 0 < leaves(15).real.min()
    assert len({(leaf.real > 0, leaf.imag > 0) for leaf in leaves(41)}) == 4


def test_a_cycle_is_round():
    places = places_of(nx.cycle_graph(12))
    radii = abs(places - places.mean())
    assert radii == pytest.approx(radii.mean(), rel=0.1)


def test_components_lie_farther_apart_than_neighbours():
    places = places_of(nx.disjoint_union(nx.cycle_graph(3), nx.cycle_graph(3)))
    step = max(abs(a - b) for a, b in combinations(places[:3], 2))
    assert 1.2 * step < abs(places[:3, None] - places[3:]).min() < 3 * step


def test_given_positions_keep_their_shape_on_any_scale_and_despite_a_close_pair():
    def width(xs):
        graph = nx.Graph()
        graph.add_nodes_from((node, {"pos": (x, 0)}) for node, x in enumerate(xs))
        return np.ptp(places_of(graph).real)

    assert width([0, 0.001, 0.002]) == width([0, 5000, 10_000])
    assert width([0, 1e-6, 1, 2, 3, 4]) < 1000


@pytest.mark.parametrize("side", [8, 15], ids=["exact forces", "forces on a grid"])
def test_on_a_map_the_nearest_node_is_a_neighbour(side):
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(side, side))
    places = places_of(graph)
    nearest = abs(places[:, None] - places).argsort(axis=1)[:, 1]
    assert np.mean([graph.has_edge(*pair) for pair in enumerate(nearest)]) > 0.9


def test_a_map_has_its_continents_then_islands_then_lone_words_each_under_its_heading():
    graph = nx.disjoint_union_all([nx.cycle_graph(31), nx.cycle_graph(30), nx.empty_graph(3)])
    continent, island, lone = np.split(places_of(graph).imag, [31, 61])
    headings = [[caption.box.y] for caption in drawing_in(wg.draw_graph(graph)).captions]
    for upper, lower in pairwise([continent, headings[0], island, headings[1], lone]):
        assert max(upper) + 20 < min(lower)


def test_a_map_of_only_lone_words_is_somewhat_wider_than_tall():
    width, height = size_of(drawing_in(wg.draw_graph(nx.empty_graph(500))))
    assert 1.3 < width / height < 2


def test_accents_take_no_room_and_wide_letters_take_double():
    labels = drawing_in(wg.draw_graph(nx.empty_graph(["abcd", "abcx\u0308", "日本"]))).labels
    assert {label.box.width for label in labels} == {56}
