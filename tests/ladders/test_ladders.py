"""Ladders, against networkx and brute force."""

import math
from itertools import islice, pairwise, product

import networkx as nx
import oracle
import pytest
from hypothesis import assume, given, strategies as st
from oracle import assert_ladder, distance, graph_of, searches

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.words.moves import MoveSet
from wordgraph.words.wordlist import index_of

METHODS = ("bfs", "bidirectional", "graph", "dfs", "astar")


def in_order(paths):
    return sorted(map(tuple, paths), key=lambda path: (len(path), [*map(oracle.swedish, path)]))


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


@given(searches(listed_ends=True))
def test_a_much_used_list_gives_the_same_ladder_as_a_fresh_one(search):
    listed, _, start, goal = search
    used = WordList(listed)
    for letters in product("pqr", repeat=len(start)):  # enough tries to pay for the index
        used.successors()("".join(letters))
    for word in listed:
        used.successors()(word)
    assume(index_of(used, len(start)))
    ladder = wg.search_ladder(WordList(listed), start, goal).ladder
    assert wg.shortest_ladder(used, start, goal) == ladder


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


def test_billions_are_counted_and_streamed():
    cube = WordList(map("".join, product("ab", repeat=13)))
    assert wg.count_shortest_ladders(cube, "a" * 13, "b" * 13) == math.factorial(13)
    first = list(islice(wg.all_shortest_ladders(cube, "a" * 13, "b" * 13), 3))
    assert first == sorted(set(first)) and first[0][1] == "a" * 12 + "b"


@given(searches())
def test_neighbors_and_farthest(search):
    listed, moves, word, _ = search
    words, graph = WordList(listed), graph_of({*listed, word}, moves)
    layers = [sorted(layer, key=oracle.swedish) for layer in nx.bfs_layers(graph, word)]
    assert wg.neighbors(words, word, 2, moves=moves) == layers[1:3]
    found = wg.farthest(words, word, moves=moves)
    assert (found.steps, found.words) == (len(layers) - 1, layers[-1])
    assert_ladder(found.ladder, listed, word, layers[-1][0], moves)


@given(
    oracle.word_sets, oracle.move_sets, st.lists(st.text("ab", min_size=2, max_size=3), min_size=1)
)
def test_check_agrees_with_the_rules(listed, moves, ladder):
    verdict = wg.check_ladder(WordList(listed), ladder, moves=moves)
    bad_steps = sum(not oracle.is_step(a, b, moves) for a, b in pairwise(ladder))
    allowed = {*listed, ladder[0], ladder[-1]}
    assert len(verdict.problems) == bad_steps + sum(word not in allowed for word in ladder)
    assert verdict.par == distance(graph_of(allowed, moves), ladder[0], ladder[-1])


def test_a_game():
    game = wg.Game(WordList(["såt", "sår", "sot"]), "SÖT", "sur")
    for word, reason in (("sol", "differ in 2"), ("sit", "not in"), ("söt", "nothing")):
        with pytest.raises(WordGraphError, match=reason):
            game.step(word)
    game.step("sot")
    assert game.best_finish() == ("sot", "såt", "sår", "sur")
    game.undo()
    with pytest.raises(WordGraphError, match="no step to undo"):
        game.undo()
    for word in ("såt", "sår", "sur"):
        game.step(word)
    assert game.won and game.ladder.steps == game.par == 3


@given(searches(), st.randoms())
def test_of_equally_short_ladders_the_rarest_word_is_as_common_as_can_be(search, dice):
    listed, moves, start, goal = search
    counts = {word: dice.randrange(5) for word in sorted(listed)}
    graph = graph_of({*listed, start, goal}, moves)
    assume(len({*counts.values()}) > 1 and nx.has_path(graph, start, goal))

    def ratings(ladder):
        return sorted(counts[word] for word in ladder[1:-1])

    ladder = wg.shortest_ladder(WordList(counts), start, goal, moves=moves)
    assert_ladder(ladder, listed, start, goal, moves)
    assert ratings(ladder) == max(map(ratings, nx.all_shortest_paths(graph, start, goal)))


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
        assert sorted(turn.children + turn.skipped) == sorted(graph[turn.word])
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


@given(searches(listed_ends=True))
def test_the_estimate_of_astar_falls_by_at_most_one_a_step(search):
    listed, moves, _, goal = search
    least = MoveSet.of(moves).least_steps
    assert least(goal, goal) == 0
    assert all(abs(least(a, goal) - least(b, goal)) <= 1 for a, b in graph_of(listed, moves).edges)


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
