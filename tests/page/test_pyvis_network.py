"""Pictures handed over to pyvis."""

import networkx as nx
import oracle
import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList

WORD3 = WordList.load("word3")


def steps_of(network):
    return [
        tuple(network.get_node(edge[end])["label"] for end in ("from", "to"))
        for edge in network.edges
    ]


def test_a_map_keeps_its_places_colours_and_edges():
    page = wg.draw(WORD3)
    network = wg.to_pyvis(page)
    assert [(node["id"], node["x"], node["y"], node["color"]) for node in network.nodes] == [
        (label.word, *label.box[:2], label.color) for label in page._picture.drawing.labels
    ]
    assert sorted(map(sorted, steps_of(network))) == sorted(
        map(sorted, oracle.graph_of(WORD3, "change").edges)
    )
    network.add_node("new")
    network.add_edge("new", "söt")
    assert '"to": "s\\u00f6t"' in network.generate_html()


def test_a_word_that_ladders_come_back_to_has_a_node_for_each_visit():
    network = wg.to_pyvis(wg.draw(WordList(["ful", "fil", "fin"]), "ful", "fil", via="fin"))
    assert network.get_nodes() == ["ful", "fil", "fin", "fil (2)"]
    assert steps_of(network) == [("ful", "fil"), ("fil", "fin"), ("fin", "fil")]


def test_a_graph_keeps_its_arrows_and_its_title_stays_text():
    graph = nx.DiGraph([("a", "b"), ("b", "a"), ("b", "c")])
    graph.nodes["a"]["color"] = "#123456"
    network = wg.to_pyvis(graph)
    assert set(steps_of(network)) == set(graph.edges)
    assert all(edge["arrows"] == "to" for edge in network.edges)
    assert network.get_node("a")["color"] == "#123456"
    assert "<img" not in wg.to_pyvis(wg.draw_graph(graph, title="<img>")).generate_html()
    with pytest.raises(WordGraphError, match="networkx"):
        wg.to_pyvis(WORD3)
