"""Pictures of any collection of words, by moves and costs that are the caller's functions."""

import oracle
import pytest
from drawings import data_of, drawing_in, readable, svg_texts

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.page.views import embedded_words

WORDS = {"sur", "rus", "ros", "sol", "los", "sot", "tossa", "assot"}


def backwards(word):
    return [word[::-1]]


def graph_with_reversals(words):
    graph = oracle.graph_of(words, {"change"})
    graph.add_edges_from((word, word[::-1]) for word in words if word[::-1] in words)
    return graph


def held_neighbors(page):
    """Each word that the page holds, with its neighbours, read as the scripts read them."""
    data = data_of(page)
    words = [label[0] for label in data["drawings"][0]["labels"]] + data["carried"]["words"].split()
    rows = zip(words, data["carried"]["neighbors"], strict=True)
    return {word: {words[number] for number in row} for word, row in rows}


def test_a_collection_or_a_file_is_drawn_as_its_list_is(tmp_path):
    assert wg.draw(WORDS, "sur").html == wg.draw(WordList(WORDS), "sur").html
    file = tmp_path / "mine.txt"
    file.write_text("\n".join(WORDS))
    assert wg.draw(file).title == "The graph of mine.txt"


@pytest.mark.parametrize("ends", [(), ("sur",), ("sur", "sol"), ("tos",), ("tos", "sor")])
def test_the_page_holds_every_step_of_a_rule(ends):
    page = wg.draw(WORDS, *ends, moves=["change", backwards])
    graph = graph_with_reversals({*WORDS, *ends})
    assert held_neighbors(page) == {word: set(graph[word]) for word in graph}
    held = data_of(page)["carried"]
    assert held["moves"] == [] and held["whole"]
    assert "(changed letters, backwards)" in page.title + page.summary


def test_a_page_with_too_many_steps_holds_the_nearest_words(monkeypatch):
    monkeypatch.setattr(embedded_words, "MAX_EMBEDDED_STEPS", 6)  # half of them
    page = wg.draw(WORDS, "sur", radius=1, moves=["change", backwards])
    neighbors = held_neighbors(page)
    assert neighbors.keys() == {"sur", "rus", "ros", "los"} and neighbors["los"] == {"ros"}
    assert "4 of 8 words" in page.html and not data_of(page)["carried"]["exact"]


def test_a_step_that_no_built_in_sign_describes_bears_the_name_of_its_rule(tmp_path):
    def synonym(word):
        return {"big": ["large"], "large": ["big"]}.get(word, [])

    page = wg.draw({"bag", "big", "large"}, "bag", "large", moves=["change", synonym])
    wg.write_picture(page, tmp_path / "a.svg")
    assert svg_texts(tmp_path / "a.svg", "sign") == ["a→i", "synonym"]


def test_a_one_way_rule_is_refused():
    with pytest.raises(WordGraphError, match="from cats to cat,"):
        wg.draw({"cat", "cats"}, moves=lambda word: [word[:-1]])


def test_the_ladders_are_the_cheapest_by_the_callers_cost():
    def cost(_, word):
        return 5 if word == "fil" else 0.25

    page = wg.draw({"ful", "fil", "fun", "fin"}, "ful", "fin", cost=cost, language="sv")
    assert readable(drawing_in(page)) == [("ful", "fun", "fin")]
    assert page.summary.startswith("1 stege med kostnad 0,5, ")
    assert data_of(page)["picked"]["cost"] == 0.5
