"""The published answers for KTH's and Knuth's lists."""

import pytest
from oracle import assert_ladder

import wordgraph as wg


def test_word3(kth):
    stats = wg.graph_stats(kth)
    assert (stats.words, stats.edges, stats.components) == (730, 3795, 11)
    assert (stats.largest_component, stats.isolated, stats.diameter) == (716, 6, 11)
    assert len(stats.articulation_points) == 12
    assert len(wg.longest_ladders(kth).pairs) == 47
    assert kth.successors()("söt") == tuple("göt löt nöt röt set sot såt sök söl söm".split())
    assert [*map(len, wg.neighbors(kth, "söt", 99))] == [10, 77, 275, 170, 28, 52, 54, 34, 12, 2, 1]
    farthest = wg.farthest(kth, "söt")
    assert (farthest.steps, farthest.words) == (11, ["ulk"])
    assert wg.shortest_ladder(kth, "söt", "sur") == ("söt", "såt", "sår", "sur")
    [problem] = wg.check_ladder(kth, "söt söm döm dum dur sur".split()).problems
    assert problem.startswith("döm is not in")


def test_words_dat(knuth):
    stats = wg.graph_stats(knuth)
    assert (stats.words, stats.edges, stats.components) == (5757, 14135, 853)
    assert (stats.largest_component, stats.isolated, stats.diameter) == (4493, 671, 29)
    assert [word for word, degree in stats.hubs.items() if degree >= 25] == ["bares", "cores"]
    ends = {"amigo", "highs", "repro", "signs"}
    assert {word for pair in wg.longest_ladders(knuth).pairs for word in pair} == ends
    assert {word for word, steps in wg.eccentricities(knuth).items() if steps == 29} == ends


def test_word4(reference):
    words = wg.WordList.load(reference / "word4.txt")
    stats = wg.graph_stats(words)
    assert (stats.words, stats.edges, stats.components) == (3569, 15381, 110)
    assert wg.shortest_ladder(words, "aula", "labb").steps == 7
    assert wg.farthest(words, "idén").steps == 14


@pytest.mark.parametrize("method", ["bfs", "bidirectional", "graph"])
@pytest.mark.parametrize(
    ("name", "start", "goal", "steps", "count"),
    [
        ("kth", "söt", "sur", 3, 1),
        ("kth", "ful", "fin", 2, None),
        ("kth", "blå", "röd", 8, 10),
        ("kth", "ute", "hit", None, 0),
        ("kth", "fan", "gud", 4, None),
        ("knuth", "chaos", "order", 12, 37),
        ("knuth", "nodes", "graph", 9, 2),
        ("knuth", "pound", "marks", None, 0),
        ("knuth", "sturm", "drang", 10, None),
    ],
)
def test_ladders(request, method, name, start, goal, steps, count):
    words = request.getfixturevalue(name)
    ladder = wg.search_ladder(words, start, goal, method=method).ladder
    assert (ladder and ladder.steps) == steps
    if ladder:
        assert_ladder(ladder, words, start, goal)
    if count is not None:
        assert wg.count_shortest_ladders(words, start, goal) == count
        assert len(set(wg.all_shortest_ladders(words, start, goal))) == count


@pytest.mark.parametrize(
    ("start", "goal", "cost"),
    [("chaos", "order", 68), ("black", "white", 56), ("words", "graph", 65)],
)
def test_knuths_alphabet_costs(knuth, start, goal, cost):
    ladder = wg.shortest_ladder(knuth, start, goal, cost="alphabet")
    assert_ladder(ladder, knuth, start, goal)
    assert wg.ladder_cost(knuth, ladder, "alphabet") == cost
