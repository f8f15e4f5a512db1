"""The picture of a word's neighbourhood, with a ring for each distance."""

import networkx as nx
import oracle
import pytest
from drawings import assert_true, named, picture_in
from hypothesis import given, settings, strategies as st

import wordgraph as wg
from wordgraph import WordList


@pytest.fixture(scope="module")
def english():
    return WordList.load("english", length=4)


@settings(max_examples=40)
@given(oracle.searches(), st.integers(1, 4))
def test_a_neighbourhood(search, radius):
    listed, moves, centre, _ = search
    graph = oracle.graph_of({*listed, centre}, moves)
    far = nx.single_source_shortest_path_length(graph, centre, radius)
    picture = picture_in(wg.draw(listed, centre, radius=radius, moves=moves))
    assert sorted(label.word for label in picture.drawing.labels) == sorted(far)
    tree = named(picture.drawing, "plain")
    assert sorted(b for _, b in tree) == sorted(far.keys() - {centre})
    assert all(far[b] == far[a] + 1 for a, b in tree)
    drawn = {*map(frozenset, named(picture.drawing, "plain", "faint"))}
    assert drawn == oracle.edge_set(graph.subgraph(far))
    assert len({(far[label.word], label.color) for label in picture.drawing.labels}) == len(
        set(far.values())
    )
    assert_true(picture.drawing)


def test_a_neighbourhood_too_full_for_all_its_edges_says_so(english):
    picture = picture_in(wg.draw(english, "cold", radius=3))
    assert len(picture.drawing.edges) == len(picture.drawing.labels) - 1 > 500
    assert "left out" in [*picture.legend][-1]
    assert_true(picture.drawing)
    page = wg.draw(english, "cold", radius=5)
    picture = picture_in(page)
    assert f" {len(picture.mesh):,} edges" in page.summary and not picture.drawing.edges


def test_the_legend_counts_the_words_of_each_ring():
    page = wg.draw("aa ab ac bb".split(), "aa", radius=5)
    texts = list(picture_in(page).legend)
    assert texts == ["aa", "1 step (2)", "2 steps (1)", "search tree", "other edges"]
    assert page.title == "Within 5 steps of aa"
    assert page.summary == "4 words · 4 edges · the list"


def test_the_legend_of_a_long_chain_skips_rings():
    chain = WordList("b" * n + "a" * (29 - n) for n in range(30))
    _, *rings, edges = picture_in(wg.draw(chain, "a" * 29, radius=29)).legend
    assert rings[:2] == ["1 step (1)", "4 steps (1)"] and len(rings) == 10
    assert edges == "search tree"
