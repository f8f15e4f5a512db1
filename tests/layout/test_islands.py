"""The islands of the map."""

import networkx as nx
import numpy as np
from drawings import array_graph, least_gap

from wordgraph.graph.map_families import map_families
from wordgraph.layout.islands import lay_out_islands
from wordgraph.layout.shapes import Box


def test_each_island_has_its_own_shape_and_no_words_overlap():
    shapes = [nx.path_graph(5), nx.complete_graph(5), nx.path_graph(2), nx.empty_graph(1)]
    graph = array_graph(nx.disjoint_union_all(shapes))
    islands = map_families(graph).islands
    positions = lay_out_islands(graph, islands, np.full(len(graph), 46 + 26j))
    for island in islands:
        assert least_gap([Box(at.real, at.imag, 46, 26) for at in positions[island.nodes]]) >= 15
    chain, clique, pair, lone = np.split(positions, [5, 10, 12])
    assert np.ptp(chain.imag) < 10 < 50 < np.ptp(clique.imag)
    assert abs(pair).tolist() == [40, 40] and lone.tolist() == [0]
