"""Small graphs, drawn so that their distances show."""

from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from drawings import array_graph

from wordgraph.layout.stress import inner_products, stress_layout


def test_a_chain_is_a_level_line_with_steps_of_one():
    positions = stress_layout(array_graph(nx.path_graph(6)))
    assert abs(np.diff(positions.real)) == pytest.approx(1, abs=0.02)
    assert abs(positions.imag).max() < 0.1


def test_a_ring_is_a_circle():
    radii = abs(stress_layout(array_graph(nx.cycle_graph(12))))
    assert radii == pytest.approx(radii.mean(), rel=0.01)


def test_the_leaves_of_a_star_make_room_for_each_other():
    positions = stress_layout(array_graph(nx.star_graph(12)))
    assert min(abs(a - b) for a, b in combinations(positions, 2)) > 0.65


def test_components_lie_more_than_a_step_apart():
    positions = stress_layout(array_graph(nx.disjoint_union(nx.cycle_graph(3), nx.cycle_graph(3))))
    assert 1.3 < abs(positions[:3, None] - positions[3:]).min() < 3


def test_inner_products_are_found_from_distances_alone():
    points = np.array([[-2, 0], [1, 3], [1, -3]])
    squared_distances = ((points[:, None] - points) ** 2).sum(axis=2)
    assert inner_products(squared_distances) == pytest.approx(points @ points.T)
