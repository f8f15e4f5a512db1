"""Pictures handed over to pyvis."""

import networkx as nx
import oracle
import pytest
from drawings import drawing_in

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
        (label.word, *label.box[:2], label.color) for label in drawing_in(page).labels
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


@pytest.mark.parametrize("options", [{}, {"notebook": True, "select_menu": True}])
def test_a_network_is_shown_as_it_is_and_works_offline(browser, tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    page = wg.draw_graph(nx.path_graph(["söt", "<b>såt</b>", "sår"]), title="Tre ord på rad")
    frame = wg.to_pyvis(page, height="321px", **options).show("net.html")
    assert (frame.src, frame.height) == ("net.html", "321px")
    assert [file.name for file in tmp_path.iterdir()] == ["net.html"]

    with browser.new_page(offline=True) as tab:
        requests, errors = [], []
        tab.on("request", lambda request: requests.append(request.url))
        tab.on("pageerror", errors.append)
        tab.goto((tmp_path / "net.html").as_uri())
        assert tab.locator("h1").all_inner_texts() == ["Tre ord på rad"]
        assert tab.evaluate("Object.keys(network.getPositions()).length") == 3
        assert tab.locator("canvas").bounding_box()["height"] == 321
        assert tab.locator("b").count() == 0
    assert not errors and not [url for url in requests if url.startswith("http")]
