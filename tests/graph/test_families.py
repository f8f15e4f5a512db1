"""Families of words, against networkx's communities."""

import networkx as nx
from oracle import graph_of

import wordgraph as wg


def test_families_are_as_good_as_networkx_finds(kth):
    graph = graph_of(kth)
    mainland = graph.subgraph(max(nx.connected_components(graph), key=len)).copy()
    ours = [family for family in wg.families(kth).values() if family[0] in mainland]
    theirs = nx.community.louvain_communities(mainland, seed=1)
    modularity = nx.community.modularity
    assert modularity(mainland, ours) > modularity(mainland, theirs) - 0.02


def test_the_families_are_those_that_an_export_gives(tmp_path):
    wg.export_graph("word3", tmp_path / "map.graphml", map=True)
    exported = dict(nx.read_graphml(tmp_path / "map.graphml").nodes(data="family"))
    families = wg.families("word3")
    assert {word: name for name in families for word in families[name]} == exported
    sizes = list(map(len, families.values()))
    assert sizes == sorted(sizes, reverse=True)


def test_an_offensive_word_gives_no_family_its_name():
    assert wg.families(["shit", "shot", "spit"]) == {"shot": ["shit", "shot", "spit"]}


def test_families_that_fit_one_pattern_keep_apart():
    """Each is a clique in which the first letter is all that most words share."""
    words = ["a" + first + second for first in "bcdefgh" for second in "bcdefghijk"]
    graph = nx.union(nx.complete_graph(words[::2]), nx.complete_graph(words[1::2]))
    families = wg.families(graph)
    assert "a··" in families and sorted(families.values()) == [words[::2], words[1::2]]
