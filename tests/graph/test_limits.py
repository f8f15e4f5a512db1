"""What is too large is refused. A limit that would take long to reach is lowered."""

from itertools import product

import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.graph import distances, edges, flood, measures, old20
from wordgraph.words.moves import CHANGE


def test_the_limit_holds_for_the_edges_of_all_lengths_together():
    words = ["aa", "ab", "ac", "aaa", "aab", "aac"]  # two triangles
    assert len(edges.find_edges(words, CHANGE, most=6)[0]) == 6
    with pytest.raises(WordGraphError, match="more than the limit"):
        edges.find_edges(words, CHANGE, most=5)


def test_too_many_edges_are_refused_before_they_are_made():
    with pytest.raises(WordGraphError, match="20,000,000 edges"):
        wg.graph_stats(WordList(chr(0x4E00 + i) for i in range(7000)))


def test_too_many_edges_for_families_are_refused():
    with pytest.raises(WordGraphError, match="1,000,000 edges"):
        wg.families(chr(0x4E00 + i) for i in range(1500))


def test_too_much_work_on_distances_is_refused(monkeypatch):
    monkeypatch.setattr(flood, "MAX_WORK", 10**5)
    words = WordList(map("".join, product("abcd", repeat=5)))
    with pytest.raises(WordGraphError, match="limit"):
        wg.eccentricities(words)
    with pytest.raises(WordGraphError, match="limit"):
        wg.distance_stats(words)


@pytest.mark.parametrize(
    ("module", "limit"),
    [(measures, "MAX_NEIGHBOR_PAIRS"), (old20, "MAX_PAIRS"), (flood, "MAX_WORK")],
)
def test_too_much_work_on_measures_is_refused(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 10)
    monkeypatch.setattr(flood, "LANES", 2)
    listed = map("".join, product("abc", repeat=3))
    with pytest.raises(WordGraphError, match="limit"):
        wg.word_measures(listed, ["aad", "abd", "acd", "dcc"], closeness=True, old20=True)


def test_too_many_pairs_of_longest_ladders_are_refused(monkeypatch):
    monkeypatch.setattr(distances, "MAX_PAIRS", 3)
    assert len(wg.longest_ladders(["a", "b", "c"]).pairs) == 3
    with pytest.raises(WordGraphError, match="limit of 3 pairs"):
        wg.longest_ladders(["a", "b", "c", "d"])
