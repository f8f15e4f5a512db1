"""The page as a file: what it holds, and where its words lie."""

import copy
import html
import json
import re
from itertools import combinations

import networkx as nx
import numpy as np
import oracle
import pytest
from hypothesis import given, settings

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.page import picture


def data_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.html)[1])


def assert_no_overlap(data):
    x, y = (np.array([node[axis] for node in data["nodes"]]) for axis in "xy")
    width = np.array([10 * len(data["words"][node["id"]]) + 16 for node in data["nodes"]])
    for i in range(len(x)):
        touching = (abs(x - x[i]) < (width + width[i]) / 2) & (abs(y - y[i]) < 26)
        assert touching.sum() == 1


def named_edges(data, *kinds):
    edges = (edge for edge in data["edges"] if edge["kind"] in kinds)
    return {(data["words"][edge["from"]], data["words"][edge["to"]]) for edge in edges}


@settings(max_examples=25)
@given(oracle.searches())
def test_every_view_of_any_list(search):
    listed, moves, start, goal = search
    words, graph = WordList(listed), oracle.graph_of({*listed, start}, moves)
    whole, rings = (data_of(wg.draw(words, word, moves=moves)) for word in (None, start))
    links = {
        frozenset((a, whole["words"][b]))
        for a, bs in zip(whole["words"], whole["links"], strict=True)
        for b in bs
    }
    assert links == oracle.edge_set(oracle.graph_of(listed, moves))
    far = nx.single_source_shortest_path_length(graph, start, 2)
    assert {rings["words"][node["id"]] for node in rings["nodes"]} == set(far)
    tree = named_edges(rings, "plain")
    assert len(tree) == len(far) - 1 and all(far[b] == far[a] + 1 for a, b in tree)
    assert_no_overlap(whole)
    assert_no_overlap(rings)
    if nx.has_path(graph := oracle.graph_of({*listed, start, goal}, moves), start, goal):
        ladders = data_of(wg.draw(words, start, goal, moves=moves))
        paths = list(nx.all_shortest_paths(graph, start, goal))
        steps = {step for path in paths for step in nx.utils.pairwise(path)}
        assert named_edges(ladders, "step", "picked") == steps
        assert named_edges(ladders, "picked") in [set(nx.utils.pairwise(path)) for path in paths]
        assert_no_overlap(ladders)


def test_a_later_leg_does_not_hide_a_step_of_the_picked_ladder():
    page = data_of(wg.draw(WordList.load("english", length=4), "cold", "warm", via="heat"))
    picked = named_edges(page, "picked")
    assert len(picked) == 9 and not {(b, a) for a, b in picked} & named_edges(page, "step")


@pytest.mark.parametrize(("word", "radius"), [(None, None), ("cold", 3), ("cold", 99)])
def test_labels_do_not_overlap_on_a_real_list(word, radius):
    assert_no_overlap(data_of(wg.draw(WordList.load("english", length=4), word, radius=radius)))


def test_components_lie_apart():
    words = WordList.load("svenska", length=4)
    data = data_of(wg.draw(words))
    place = {data["words"][node["id"]]: (node["x"], node["y"]) for node in data["nodes"]}
    islands = [np.array([place[word] for word in island]) for island in wg.components(words)]
    for a, b in combinations([(points.min(0), points.max(0)) for points in islands], 2):
        assert (a[1] < b[0]).any() or (b[1] < a[0]).any()


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_write_html_takes_any_graph_and_leaves_it_alone(tmp_path, monkeypatch, kind):
    monkeypatch.chdir(tmp_path)
    graph = kind([("söt", "New York", {"weight": 2}), (7, "söt"), (7, 7)])
    before = copy.deepcopy(graph)
    wg.write_html(graph, "page.html")
    assert nx.utils.graphs_equal(graph, before)
    [file] = tmp_path.iterdir()
    assert "3 words · 2 edges · 1 component" in file.read_text("utf-8")


def test_a_notebook_gets_the_page_in_a_frame():
    page = wg.draw(WordList(["söt", "såt"]))
    assert html.unescape(re.search('srcdoc="([^"]*)"', page._repr_html_())[1]) == page.html


def test_the_node_limit():
    assert picture.MAX_NODES >= 20_000
    with pytest.raises(WordGraphError, match=r"`radius`.*`length` or `top`"):
        wg.draw_graph(nx.empty_graph(picture.MAX_NODES + 1))


def test_the_commands_name_their_files(run):
    assert [run(f"draw {words}").out for words in ("", "söt", "blå röd")] == [
        "wordgraph.html\n",
        "söt.html\n",
        "blå-röd.html\n",
    ]
    run("path söt sur --via sol --html via.html")
    run("draw ute hit", status=1)
    assert len(list(run.folder.iterdir())) == 4


def test_open_hands_the_file_to_the_browser(run):
    result = run("draw söt --radius 1 -o a.html --open", env={"BROWSER": "echo opened %s"})
    assert f"opened {(run.folder / 'a.html').as_uri()}" in result.out
