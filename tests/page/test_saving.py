"""Saving pages, figures and exercises as files."""

import copy
import html
import re

import networkx as nx
import pytest
from drawings import svg_texts

import wordgraph as wg
from wordgraph import WordGraphError, WordList

FEW = WordList("söt såt sår sur sot ute uti".split())


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_write_html_takes_any_graph_and_leaves_it_alone(tmp_path, monkeypatch, kind):
    monkeypatch.chdir(tmp_path)
    graph = kind([("söt", "New York", {"weight": 2}), (7, "söt"), (7, 7)])
    before = copy.deepcopy(graph)
    wg.write_html(graph, "page.html")
    assert nx.utils.graphs_equal(graph, before)
    [file] = tmp_path.iterdir()
    assert "3 nodes · 2 edges · 1 component" in file.read_text("utf-8")


def test_a_notebook_gets_the_page_in_a_frame():
    page = wg.draw(WordList(["söt", "såt"]))
    assert html.unescape(re.search('srcdoc="([^"]*)"', page._repr_html_())[1]) == page.html


def test_an_exercise_in_the_other_formats(tmp_path):
    exercise = wg.solve_exercise(["bil", "bal", "sol"])
    for name in ("a b.md", "a.svg", "a.html"):
        wg.write_exercises(exercise, tmp_path / name)
    report = (tmp_path / "a b.md").read_text("utf-8")
    assert "(a%20b-graph-1.svg)" in report and "| bil | 0 | 1 | 0 |" in report
    for figure in ("a b-graph-1.svg", "a.svg"):
        assert svg_texts(tmp_path / figure, "word") == exercise.words
    assert (tmp_path / "a.html").read_text("utf-8") == wg.draw_exercise(exercise).html


def test_what_cannot_be_saved(tmp_path):
    exercise, source = wg.solve_exercise(["bil"]), tmp_path / "words.svg"
    source.write_text("bil\nbal\n")
    for message, save in {
        r"\.html, \.svg or \.tex": lambda: wg.write_picture(wg.draw(FEW), tmp_path / "a.png"),
        "is an input": lambda: wg.write_picture(wg.draw(WordList.load(source), "bil"), source),
        "only HTML": lambda: wg.write_picture(wg.Page("a", "b", "c"), tmp_path / "a.svg"),
        "its own": lambda: wg.write_exercises(exercise, tmp_path / "a.md", key=tmp_path / "a.md"),
        "no folder": lambda: wg.write_exercises(exercise, tmp_path / "a.md", key="no/key.md"),
    }.items():
        with pytest.raises(WordGraphError, match=message):
            save()
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"radius": 1}, "`radius` goes with one word"),
        ({"word": "söt", "goal": "sur", "radius": 1}, "`radius` goes with one word"),
        ({"goal": "sur"}, "`goal` is for ladders"),
        ({"word": "söt", "cost": "alphabet"}, "`cost` is for ladders"),
        ({"picked": ["söt"]}, "`picked` is for ladders"),
    ],
)
def test_arguments_that_belong_to_another_view_are_refused(arguments, message):
    with pytest.raises(WordGraphError, match=message):
        wg.draw(FEW, **arguments)
