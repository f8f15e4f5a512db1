"""Large graphs, drawn so that neighbours lie near each other."""

import networkx as nx
import numpy as np
import pytest
from drawings import array_graph

from wordgraph.layout.tsne import tsne_layout


@pytest.mark.parametrize("side", [8, 15], ids=["exact", "on a grid"])
def test_the_nearest_word_is_a_neighbour_and_the_land_is_wider_than_tall(side):
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(side, side))
    positions = tsne_layout(array_graph(graph), np.zeros(len(graph), np.intp))
    nearest = abs(positions[:, None] - positions).argsort(axis=1)[:, 1]
    assert np.mean([graph.has_edge(*pair) for pair in enumerate(nearest)]) > 0.95
    assert positions.real.std() > 1.05 * positions.imag.std()


def test_families_keep_together_where_the_edges_give_no_reason_to():
    graph = nx.random_regular_graph(4, 60, seed=1)
    family_of = np.arange(60) % 2
    positions = tsne_layout(array_graph(graph), family_of)
    nearest = abs(positions[:, None] - positions).argsort(axis=1)[:, 1]
    assert (family_of[nearest] == family_of).mean() > 0.8  # by chance it would be 0.5
