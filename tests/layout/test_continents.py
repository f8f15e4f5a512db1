"""One continent of the map."""

import networkx as nx
import numpy as np
from drawings import array_graph, least_gap, outside

from wordgraph.graph.map_families import Family
from wordgraph.layout.continents import lay_out_continent
from wordgraph.layout.shapes import box_around
from wordgraph.layout.text_sizes import label_box


def test_nothing_overlaps_and_each_name_lies_among_its_family():
    graph = array_graph(nx.ring_of_cliques(4, 12))
    families = [Family(f"name{n}", np.arange(12 * n, 12 * n + 12)) for n in range(4)]
    land = lay_out_continent(graph, families, np.full(48, 46 + 26j))
    assert np.flatnonzero(land.font_sizes > 16).tolist() == [family.hub for family in families]

    places = zip(graph.words, land.positions, land.font_sizes, strict=True)
    boxes = [label_box(word, at.real, at.imag, size) for word, at, size in places]
    boxes += [name.box for name in land.names]
    assert least_gap(boxes) >= 0
    around = box_around([(corner.real, corner.imag) for corner in land.corners])
    assert outside([box.top_left for box in boxes], [around]).max() < 1e-6
    assert outside([box.bottom_right for box in boxes], [around]).max() < 1e-6

    middles = np.array([land.positions[family.nodes].mean() for family in families])
    for number, name in enumerate(land.names):
        assert name.text == f"name{number}"
        assert abs(middles - complex(*name.box.centre)).argmin() == number
