"""One shortest ladder, all of them and their number, against networkx."""

import math
from itertools import islice, product

import networkx as nx
import pytest
from hypothesis import given, strategies as st
from oracle import distance, graph_of, in_order, searches

import wordgraph as wg
from wordgraph import WordList


@given(searches(), st.integers(0, 2))
def test_all_ladders_with_slack(search, slack):
    listed, moves, start, goal = search
    words, graph = WordList(listed), graph_of({*listed, start, goal}, moves)
    steps = distance(graph, start, goal)
    paths = (
        [] if steps is None else in_order(nx.all_simple_paths(graph, start, goal, steps + slack))
    )
    assert list(wg.all_shortest_ladders(words, start, goal, moves=moves, slack=slack)) == paths
    shortest = [path for path in paths if len(path) == steps + 1]
    assert wg.count_shortest_ladders(words, start, goal, moves=moves) == len(shortest)


@given(searches(), st.data(), st.integers(0, 1))
def test_via(search, data, slack):
    listed, moves, start, goal = search
    words, stop = WordList(listed), data.draw(st.sampled_from(sorted(listed)))
    legs = [(graph_of({*listed, a, b}, moves), a, b) for a, b in ((start, stop), (stop, goal))]
    route = {"moves": moves, "via": [stop]}
    ladder = wg.shortest_ladder(words, start, goal, **route)
    if None in (steps := [distance(*leg) for leg in legs]):
        assert ladder is None and wg.count_shortest_ladders(words, start, goal, **route) == 0
        return
    halves = [nx.all_simple_paths(*leg, n + slack) for leg, n in zip(legs, steps, strict=True)]
    paths = in_order(a + b[1:] for a, b in product(*halves) if len(a + b) <= sum(steps) + slack + 2)
    assert list(wg.all_shortest_ladders(words, start, goal, slack=slack, **route)) == paths
    shortest = [path for path in paths if len(path) == sum(steps) + 1]
    assert ladder in shortest
    assert wg.count_shortest_ladders(words, start, goal, **route) == len(shortest)


def test_with_slack_a_word_may_come_both_before_and_after_a_via():
    ladders = wg.all_shortest_ladders(["a", "b", "c"], "a", "c", via=["b"], slack=1)
    assert list(map("".join, ladders)) == ["abc", "abac", "acbc"]


def test_billions_are_counted_and_streamed():
    cube = WordList(map("".join, product("ab", repeat=13)))
    assert wg.count_shortest_ladders(cube, "a" * 13, "b" * 13) == math.factorial(13)
    first = list(islice(wg.all_shortest_ladders(cube, "a" * 13, "b" * 13), 3))
    assert first == sorted(set(first)) and first[0][1] == "a" * 12 + "b"


def test_slack_ends_where_the_goal_is_cut_off():
    """zoo's only neighbour is zon, so the whole list behind zon leads nowhere."""
    words = WordList.load("word3")
    assert list(wg.all_shortest_ladders(words, "zon", "zoo", slack=20)) == [("zon", "zoo")]


@pytest.mark.parametrize(
    ("typed", "listed", "meant"),
    [
        ("KIZ", "kız", "kız"),
        ("ΛΟΓΟΣ", "λόγος", "λόγος"),
        ("STRASSE", "straße", "straße"),
        ("KIR", "kır kir", "kir"),
        ("ΠΟΤΕ", "πότε ποτέ", "ποτε"),
        ("SOT", "söt", "sot"),
        ("Kiz", "kız", "kiz"),
    ],
)
def test_capitals(typed, listed, meant):
    assert wg.shortest_ladder(WordList(listed.split()), typed, typed) == (meant,)
