"""Pictures as files: pages, SVG, TikZ and reports."""

import copy
import html
import re

import networkx as nx
import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.page import limits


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
    assert limits.MAX_NODES >= 20_000
    with pytest.raises(WordGraphError, match=r"`radius`.*`length` or `top`"):
        wg.draw_graph(nx.empty_graph(limits.MAX_NODES + 1))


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
