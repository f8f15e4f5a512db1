"""A tree in rings."""

import math
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from drawings import least_gap
from hypothesis import given, strategies as st

from wordgraph.layout.radial import nearest_slots, radial
from wordgraph.layout.routes import GAP
from wordgraph.layout.shapes import Box

WORD = Box(0, 0, 46, 26)


def rings_of(tree):
    tree = nx.relabel_nodes(tree, str)
    layers = list(nx.bfs_layers(tree, "0"))
    parents = {"0": None, **dict(nx.bfs_predecessors(tree, "0"))}
    return layers, parents, radial(layers, parents, [WORD])


@pytest.mark.parametrize(
    "tree", [nx.star_graph(400), nx.balanced_tree(5, 3), nx.random_labeled_tree(150, seed=1)]
)
def test_each_ring_lies_outside_the_last_and_no_words_are_close(tree):
    layers, _, places = rings_of(tree)
    assert places["0"] == (0, 0)
    assert least_gap([WORD.moved_to(*place) for place in places.values()]) >= GAP
    radius = {word: math.hypot(x / (46 + GAP), y / (26 + GAP)) for word, (x, y) in places.items()}
    for inner, outer in pairwise(layers):
        assert max(map(radius.get, inner)) + 2.9 < min(map(radius.get, outer))


def test_a_small_ring_moves_out_towards_a_full_one_and_leaves_no_void():
    def radius_of_the_first_ring(grandchildren):
        tree = nx.star_graph([1, 0, *range(2, 2 + grandchildren)])
        x, y = rings_of(tree)[2]["1"]
        return math.hypot(x / (46 + GAP), y / (26 + GAP))

    assert radius_of_the_first_ring(2) == pytest.approx(3)
    assert 10 < radius_of_the_first_ring(200) < 15


def test_a_word_lies_in_the_direction_of_its_parent():
    tree = nx.balanced_tree(6, 2)
    tree.add_edges_from([(10, 100), (30, 101)])  # beyond the fullest ring
    _, parents, places = rings_of(tree)
    for word, parent in parents.items():
        if parent not in (None, "0"):
            angle = np.angle(complex(*places[word]) / complex(*places[parent]), deg=True)
            assert abs(angle) < 50


@given(st.lists(st.floats(0, 12), min_size=1, max_size=12))
def test_slots_are_different_and_in_order(wishes):
    slots = nearest_slots(np.sort(wishes), 12).tolist()
    assert slots == sorted(set(slots)) and slots[0] >= 0 and slots[-1] < 12
