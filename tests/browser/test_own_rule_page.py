"""A page cannot run a rule that is written in Python, so it answers from stored edges."""

import random

import networkx as nx
import oracle
import pytest
from pages import assert_true_picture, call, chips, ladder_between, lit, shown

import wordgraph as wg


def rotate(word):
    """Move the first letter to the end, or the last to the front."""
    return [word[1:] + word[0], word[-1] + word[:-1]]


def double(word):
    """Write the word twice, or once. No built-in move changes the length so much."""
    half = word[: len(word) // 2]
    return [word * 2, half] if half * 2 == word else [word * 2]


MOVES = ["change", rotate, double]


@pytest.fixture(scope="module")
def words():
    dice = random.Random(1)
    short = sorted({"".join(dice.choices("abcdeö", k=3)) for _ in range(50)} | {"abc", "bca"})
    listed = short + [word * 2 for word in short[::2]] + ["xyz"]
    return wg.WordList({word: dice.randint(1, 3) for word in listed})


@pytest.fixture(scope="module")
def own_rule_tab(shared_tabs, words):
    return shared_tabs.open(wg.draw(words, "abc", radius=1, moves=MOVES))


@pytest.fixture
def tab(shared, own_rule_tab):
    return shared(own_rule_tab)


def test_neighbors_and_ladders_are_the_librarys(tab, words):
    successors = words.successors(MOVES)
    found = call(tab, "picture/graph.js", "neighborsOf", [[word] for word in words])
    assert found == [list(successors(word)) for word in words]

    dice = random.Random(2)
    pairs = [dice.sample(list(words), 2) for _ in range(150)]
    found = call(tab, "picture/graph.js", "ladderBetween", [[pair] for pair in pairs])
    expected = [wg.shortest_ladder(words, *pair, moves=MOVES) for pair in pairs]
    assert found == [ladder and list(ladder) for ladder in expected]


def test_growing_follows_the_rule(tab, words):
    tab.fill("#find", "bca")
    tab.click("#grow")
    assert shown(tab) >= set(chips(tab, "neighbors")) == set(words.successors(MOVES)("bca"))
    assert_true_picture(tab, lambda a, b: oracle.is_step(a, b) or b in rotate(a) + double(a))


def test_ends_may_differ_in_length_but_must_be_on_the_page(tab, words):
    long = next(word for word in words if len(word) == 6)
    assert ladder_between(tab, long[:3], long) == [long[:3], long]
    assert ladder_between(tab, "abc", "xyz") == []
    assert tab.text_content("#ladder-status") == "No ladder from abc to xyz."
    assert ladder_between(tab, "abx", "abc") == []  # there is one, but the page cannot know
    assert tab.text_content("#ladder-status") == (
        "abx is not in the list. The page knows the steps between its own words only."
    )


def test_an_unlisted_end_is_no_rung_of_another_ladder(show):
    words = wg.WordList(["bca", "bcd", "cab", "abd"])
    tab = show(wg.draw(words, "abc", "bcd", moves=MOVES))
    assert ladder_between(tab, "abc", "abd") == ["abc", "abd"]
    assert ladder_between(tab, "bca", "abd") == []


def test_a_map_by_the_rule_alone(show, words):
    tab = show(wg.draw(words, moves=[rotate, double]))
    graph = nx.Graph((a, b) for a in words for b in rotate(a) + double(a) if b in words and a != b)
    tab.fill("#find", "abc")
    assert set(lit(tab)) == {"abc", *graph["abc"]}
