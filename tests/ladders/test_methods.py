"""Each way of searching, and its trace, on random lists."""

import random

import networkx as nx
import pytest
from hypothesis import assume, given
from oracle import assert_ladder, distance, graph_of, searches

import wordgraph as wg
from wordgraph import WordList

METHODS = ("bfs", "bidirectional", "graph", "dfs", "astar")


@given(searches())
def test_every_method_gives_a_valid_ladder_of_the_length_networkx_finds(search):
    listed, moves, start, goal = search
    words, steps = WordList(listed), distance(graph_of({*listed, start, goal}, moves), start, goal)
    found = {m: wg.search_ladder(words, start, goal, method=m, moves=moves).ladder for m in METHODS}
    found["default"] = wg.shortest_ladder(words, start, goal, moves=moves)
    assert (wg.why_no_ladder(words, start, goal, moves=moves) is None) == (steps is not None)
    for method, ladder in found.items():
        assert (ladder is None) == (steps is None)
        if ladder:
            assert_ladder(ladder, listed, start, goal, moves)
            assert method == "dfs" or ladder.steps == steps


@given(searches())
def test_an_unlisted_end_has_its_usual_place_among_the_children(search):
    listed, moves, start, goal = search
    turns = [
        list(wg.trace_search(WordList(words), start, goal, moves=moves))
        for words in (listed, {*listed, start, goal})
    ]
    assert turns[0] == turns[1]


@pytest.mark.parametrize("method", ["bfs", "bidirectional", "dfs", "astar"])
@given(searches())
def test_a_trace_is_the_search_turn_by_turn(method, search):
    listed, moves, start, goal = search
    assume(start != goal)
    graph, query = graph_of({*listed, start, goal}, moves), (WordList(listed), start, goal)
    turns = list(wg.trace_search(*query, moves=moves, method=method))
    found = wg.search_ladder(*query, moves=moves, method=method)
    assert len(turns) == len({turn.word for turn in turns}) == found.visited
    queues = {"start": [start], "goal": [goal]}
    for turn in turns:
        only_reached = method == "dfs" and turn.word == goal
        around = [] if only_reached else sorted(graph[turn.word])
        assert sorted(turn.children + turn.skipped) == around
        if method == "dfs":
            assert nx.is_simple_path(graph, turn.queue) and turn.queue[-1] == turn.word
        else:
            assert turn.word == queues[turn.side][0]
            assert {*turn.queue} == {*queues[turn.side][1:], *turn.children}
        queues[turn.side] = turn.queue
    if method == "dfs" and found.ladder:
        assert tuple(turns[-1].queue) == found.ladder
    elif method != "bidirectional":
        assert found.largest_queue == max(len(turn.queue) for turn in turns)


def assert_astar_comes_to_each_word_by_a_shortest_way(words, graph, start, goal, moves):
    """It does so if its estimate falls by at most one a step."""
    true_steps = nx.single_source_shortest_path_length(graph, start)
    steps = {start: 0}
    for turn in wg.trace_search(words, start, goal, moves=moves, method="astar"):
        assert steps[turn.word] == true_steps[turn.word]
        steps |= dict.fromkeys(turn.children, steps[turn.word] + 1)
    assert steps.get(goal) == true_steps.get(goal)


@given(searches(listed_ends=True))
def test_the_estimate_of_astar_on_random_lists(search):
    listed, moves, start, goal = search
    graph = graph_of(listed, moves)
    assert_astar_comes_to_each_word_by_a_shortest_way(listed, graph, start, goal, moves)


@pytest.mark.parametrize("moves", ["change", "resize", "change,anagram", "change,resize,anagram"])
def test_the_estimate_of_astar_on_a_real_list(moves):
    """Random lists are too small for an estimate that is too high to lead astray."""
    words = WordList.load("english", length=3) | WordList.load("english", length=2)
    graph = wg.build_graph(words, moves=moves)
    mainland = sorted(max(nx.connected_components(graph), key=len))
    dice = random.Random(1)
    for _ in range(10):
        start, goal = dice.sample(mainland, 2)
        assert_astar_comes_to_each_word_by_a_shortest_way(words, graph, start, goal, moves)


@pytest.mark.parametrize(("start", "goal"), [("blå", "röd"), ("bil", "ägg"), ("sol", "öga")])
def test_astar_takes_words_in_the_order_of_steps_taken_plus_letters_to_change(start, goal):
    words = WordList.load("word3")
    steps = nx.single_source_shortest_path_length(wg.build_graph(words), start)
    least = {word: steps[word] + sum(map(str.__ne__, word, goal)) for word in steps}
    taken = [turn.word for turn in wg.trace_search(words, start, goal, method="astar")]
    assert taken == sorted(taken, key=least.get) and least[taken[-1]] == steps[goal]
    assert {word for word in least if least[word] < steps[goal]} <= set(taken)
