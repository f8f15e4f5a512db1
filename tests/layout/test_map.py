"""The whole map: continents on top, then islands, then lone words."""

from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from drawings import array_graph

from wordgraph import WordGraphError
from wordgraph.graph.map_families import map_families
from wordgraph.layout.map import MAX_EDGES, MAX_WORDS, lay_out_map, require_mappable


def layout_of(*components):
    graph = array_graph(nx.disjoint_union_all(components))
    return lay_out_map(graph, map_families(graph))


def test_the_sections_follow_each_other_downwards_each_under_its_heading():
    layout = layout_of(nx.cycle_graph(31), nx.cycle_graph(30), nx.empty_graph(3))
    continent, island, lone = np.split(layout.positions, [31, 61])
    downwards = [
        continent.imag.max(),
        0,
        layout.headings["islands"].centre.imag,
        island.imag.min(),
        island.imag.max(),
        layout.headings["lone"].centre.imag,
        lone.imag.min(),
    ]
    assert all(upper + 20 < lower for upper, lower in pairwise(downwards))
    for section in (continent, island, lone):
        assert abs(section.real.min() + section.real.max()) < 150  # it is centred
    assert lone.real.tolist() == sorted(lone.real) and len(set(lone.imag)) == 1


def test_the_names_move_with_their_continents():
    layout = layout_of(nx.complete_graph(40), nx.complete_graph(35))
    assert not layout.headings
    nearest = [abs(layout.positions - complex(*name.box.centre)).argmin() for name in layout.names]
    assert nearest[0] < 40 <= nearest[-1]


def test_a_map_of_only_lone_words_is_somewhat_wider_than_tall():
    positions = layout_of(nx.empty_graph(500)).positions
    assert 1.3 < np.ptp(positions.real) / np.ptp(positions.imag) < 2


def test_the_limits():
    require_mappable(MAX_WORDS, MAX_EDGES)
    with pytest.raises(WordGraphError, match="25,000 words"):
        require_mappable(MAX_WORDS + 1)
    with pytest.raises(WordGraphError, match="300,000 edges"):
        require_mappable(1, MAX_EDGES + 1)
