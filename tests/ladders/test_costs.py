"""The cheapest ladders, against networkx."""

import math
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

import networkx as nx
import numpy as np
import oracle
import pytest
from hypothesis import assume, given, strategies as st
from oracle import graph_of, in_order, searches

import wordgraph as wg
from wordgraph import WordGraphError, WordList


@given(searches(listed_ends=True), st.sampled_from(["alphabet", "common"]), st.randoms())
def test_cheapest_ladders(search, cost, dice):
    listed, moves, start, goal = search
    moves = {"change"} if cost == "alphabet" else moves
    counts = {word: dice.randrange(5) for word in sorted(listed)}
    assume(cost == "alphabet" or len({*counts.values()}) > 1)  # equal counts are no commonness

    def price(a, b, _=None):
        if cost == "alphabet":
            return abs(sum(oracle.swedish(a)) - sum(oracle.swedish(b)))
        peers = [count for word, count in counts.items() if len(word) == len(b)]
        return math.ceil(10 * sum(count >= counts[b] for count in peers) / len(peers))

    words, graph = WordList(counts), graph_of(listed, moves)
    connected = nx.has_path(graph, start, goal)
    paths = in_order(nx.all_shortest_paths(graph, start, goal, weight=price)) if connected else []
    options = {"moves": moves, "cost": cost}
    assert in_order(wg.all_shortest_ladders(words, start, goal, **options)) == paths
    assert wg.count_shortest_ladders(words, start, goal, **options) == len(paths)
    if ladder := wg.shortest_ladder(words, start, goal, **options):
        assert wg.ladder_cost(words, ladder, cost) == sum(price(*s) for s in pairwise(ladder))
    assert ladder in (paths or [None])


PRICES = ["0.1", "0.2", "0.3", "1", "2.5"]


@given(searches(), st.randoms())
def test_a_cost_of_ones_own_need_not_be_the_same_both_ways(search, dice):
    listed, moves, start, goal = search
    graph = graph_of({*listed, start, goal}, moves).to_directed()
    assume(nx.has_path(graph, start, goal))
    for a, b in graph.edges:
        graph[a][b]["weight"] = Fraction(dice.choice(PRICES))

    def cost(a, b):
        return float(graph[a][b]["weight"])

    cheapest = in_order(nx.all_shortest_paths(graph, start, goal, weight="weight"))
    options = {"moves": moves, "cost": cost}
    assert in_order(wg.all_shortest_ladders(listed, start, goal, **options)) == cheapest
    assert wg.count_shortest_ladders(listed, start, goal, **options) == len(cheapest)
    ladder = wg.shortest_ladder(listed, start, goal, **options)
    assert ladder in cheapest
    assert wg.ladder_cost(listed, ladder, cost) == float(nx.path_weight(graph, ladder, "weight"))


def test_a_tenth_and_two_tenths_make_three_tenths():
    def cost(a, b):
        return {("ful", "fil"): 0.1, ("fil", "fin"): 0.2}.get((a, b), 0.15)

    assert wg.count_shortest_ladders(["fil", "fun"], "ful", "fin", cost=cost) == 2


@pytest.mark.parametrize("price", [2, 2.0, np.int8(2), np.float32(2), Decimal(2), Fraction(2)])
def test_a_whole_sum_is_an_int(price):
    total = wg.ladder_cost([], ["ful", "fil", "fin"], lambda a, b: price)
    assert total == 4 and type(total) is int


@pytest.mark.parametrize("price", [0, -1, math.nan, math.inf, None, "1", 1j])
def test_a_cost_that_is_no_positive_number_is_refused(price):
    with pytest.raises(WordGraphError, match=r"`cost` gives .* for f.. to f.."):
        wg.shortest_ladder(["fil"], "ful", "fin", cost=lambda a, b: price)


def test_which_steps_a_ladder_to_be_priced_may_have():
    def two_more(word):
        return [word + "xx", word.removesuffix("xx")]

    counts = {"sur": 2, "surxx": 1}
    assert wg.ladder_cost(counts, ["sur", "surxx"], lambda a, b: 3) == 3
    assert wg.ladder_cost(counts, ["sur", "surxx"], "common", moves=two_more) == 10
    with pytest.raises(WordGraphError, match="no step"):
        wg.ladder_cost(counts, ["sur", "surxx"], lambda a, b: 3, moves="change")
    with pytest.raises(WordGraphError, match="only a changed letter"):
        wg.ladder_cost(counts, ["sur", "rus"], "alphabet")
