"""Which of several equally short ladders is the answer."""

import random
from itertools import combinations, islice

import networkx as nx
from hypothesis import assume, given, strategies as st
from oracle import graph_of, in_order, searches

import wordgraph as wg
from wordgraph import WordList


def by_the_rule(graph, start, goal, rating):
    """Of all shortest ladders, the first from a to ö among those whose rarest words are best."""
    ladders = in_order(nx.all_shortest_paths(graph, start, goal))
    return max(ladders, key=lambda ladder: sorted(map(rating, ladder)))


@given(searches(), st.randoms())
def test_the_rule_on_random_lists(search, dice):
    listed, moves, start, goal = search
    counts = {word: dice.randrange(5) for word in sorted(listed)}
    graph = graph_of({*listed, start, goal}, moves)
    assume(len({*counts.values()}) > 1 and nx.has_path(graph, start, goal))
    expected = by_the_rule(graph, start, goal, lambda word: counts.get(word, -1))
    assert wg.shortest_ladder(counts, start, goal, moves=moves) == expected


def test_the_rule_on_a_real_list():
    """Random lists seldom have the long ladders, with many alternatives, that this one has."""
    english = WordList.load("english", length=4)
    graph = wg.build_graph(english)
    mainland = sorted(max(nx.connected_components(graph), key=len))
    dice = random.Random(1)

    def rating(word):
        return word not in english.offensive, english.commonness[word]

    for _ in range(40):
        start, goal = dice.sample(mainland, 2)
        assert wg.shortest_ladder(english, start, goal) == by_the_rule(graph, start, goal, rating)


def test_the_rarest_word_decides_wherever_it_stands():
    one_way = {"baa": 9, "bba": 1}
    other_way = {"aab": 2, "abb": 2}
    assert wg.shortest_ladder(one_way | other_way, "aaa", "bbb") == ("aaa", "aab", "abb", "bbb")
    one_way = {"baa": 1, "bba": 9}
    assert wg.shortest_ladder(one_way | other_way, "aaa", "bbb") == ("aaa", "aab", "abb", "bbb")


def test_a_list_without_commonness_still_goes_around_an_offensive_word():
    svenska = WordList.load("svenska", length=4)
    graph = wg.build_graph(svenska)
    detours = 0
    for offensive in sorted(svenska.offensive & set(svenska))[:3]:
        for start, goal in islice(combinations(graph[offensive], 2), 40):
            found = wg.search_ladder(svenska, start, goal).ladder
            if svenska.offensive.isdisjoint(found[1:-1]):
                expected = found
            else:
                expected = by_the_rule(graph, start, goal, lambda w: w not in svenska.offensive)
            assert wg.shortest_ladder(svenska, start, goal) == expected
            if expected != found:
                detours += 1
    assert detours > 0
