"""Families of words, against networkx's communities."""

import networkx as nx
import numpy as np

from wordgraph.graph.arrays import ArrayGraph
from wordgraph.graph.families import find_families


def test_families_are_as_good_as_networkx_finds(kth):
    graph = ArrayGraph.of(kth, "change")
    mainland = graph.part(graph.islands()[0])
    family, linked = find_families(mainland), nx.Graph(mainland.named_edges())
    ours = [mainland.named(np.flatnonzero(family == number)) for number in set(family)]
    theirs = nx.community.louvain_communities(linked, seed=1)
    assert nx.community.modularity(linked, ours) > nx.community.modularity(linked, theirs) - 0.02
