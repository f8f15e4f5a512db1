"""Every public call takes the caller's own words, moves and costs.

Each call has a check here, which compares it with networkx on a random list with a random rule.
A new call that takes `words`, `moves` or `cost` fails the first test until it has one too.
"""

import inspect
import json
import random
from collections import Counter
from dataclasses import dataclass, is_dataclass, replace
from itertools import combinations, pairwise, product
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from oracle import distance, distances, edge_set, graph_of, in_order, swedish

import wordgraph as wg
from wordgraph import WordGraphError, WordList

STRINGS = ["".join(letters) for size in (2, 3, 4) for letters in product("abåä", repeat=size)]


@dataclass
class Case:
    """What a call is given, and the graph that it should find."""

    words: object
    moves: list
    start: str
    goal: str
    graph: nx.Graph

    def call(self, function, *arguments, **options):
        return function(self.words, *arguments, moves=self.moves, **options)

    def between_ends(self, function, **options):
        return self.call(function, self.start, self.goal, **options)

    def best_ladders(self, cost=None):
        weight = cost and (lambda a, b, _: cost(a, b))
        return in_order(nx.all_shortest_paths(self.graph, self.start, self.goal, weight=weight))

    @property
    def par(self):
        return distance(self.graph, self.start, self.goal)


def random_case(seed):
    """A rule joins random pairs, beside some built-in moves. The ends are far apart."""
    dice = random.Random(seed)
    listed = dice.sample(STRINGS, 36)
    by_rule = nx.Graph(dice.sample(list(combinations(listed, 2)), 30))
    built_in = [["change"], [], ["resize", "anagram"]][seed % 3]
    graph = nx.compose(graph_of(listed, built_in), by_rule)
    far = distances(graph)
    start, goal = max(((a, b) for a in far for b in far[a]), key=lambda ends: far[ends[0]][ends[1]])

    def rule(word):
        return {word, "unlisted", *by_rule.adj.get(word, ())}

    return Case(WordList(listed), [*built_in, rule], start, goal, graph)


def own_cost(a, b):
    """Quarters, which floats add exactly. It is not the same both ways."""
    return (1 + (3 * sum(swedish(a)) + sum(swedish(b))) % 7) / 4


CHECKS = {}


def checks(function):
    def register(check):
        CHECKS[function.__name__] = check
        return check

    return register


# Ladders


@checks(wg.shortest_ladder)
def check_shortest_ladder(case):
    assert case.between_ends(wg.shortest_ladder) in case.best_ladders()
    assert case.between_ends(wg.shortest_ladder, cost=own_cost) in case.best_ladders(own_cost)


@checks(wg.all_shortest_ladders)
def check_all_shortest_ladders(case):
    up_to_one_more = nx.all_simple_paths(case.graph, case.start, case.goal, case.par + 1)
    assert list(case.between_ends(wg.all_shortest_ladders, slack=1)) == in_order(up_to_one_more)
    cheapest = case.between_ends(wg.all_shortest_ladders, cost=own_cost)
    assert in_order(cheapest) == case.best_ladders(own_cost)


@checks(wg.count_shortest_ladders)
def check_count_shortest_ladders(case):
    for cost in (None, own_cost):
        count = case.between_ends(wg.count_shortest_ladders, cost=cost)
        assert count == len(case.best_ladders(cost))


@checks(wg.ladder_cost)
def check_ladder_cost(case):
    ladder = case.best_ladders()[0]
    assert case.call(wg.ladder_cost, ladder, own_cost) == sum(map(own_cost, ladder, ladder[1:]))


@checks(wg.batch_ladders)
def check_batch_ladders(case):
    pairs = list(product(case.graph, repeat=2))[::7]
    for (start, goal), ladder in zip(pairs, case.call(wg.batch_ladders, pairs), strict=True):
        assert (ladder and ladder.steps) == distance(case.graph, start, goal)
        assert ladder is None or nx.is_path(case.graph, ladder)


@checks(wg.why_no_ladder)
def check_why_no_ladder(case):
    for goal in case.graph:
        reason = case.call(wg.why_no_ladder, case.start, goal)
        assert (reason is None) == nx.has_path(case.graph, case.start, goal)


@checks(wg.neighbors)
def check_neighbors(case):
    layers = [sorted(layer, key=swedish) for layer in nx.bfs_layers(case.graph, case.start)]
    assert case.call(wg.neighbors, case.start, 3) == layers[1:4]


@checks(wg.farthest)
def check_farthest(case):
    found = case.call(wg.farthest, case.start)
    assert found.steps == case.par and case.goal in found.words
    assert nx.is_path(case.graph, found.ladder)


@checks(wg.check_ladder)
def check_check_ladder(case):
    verdict = case.call(wg.check_ladder, case.best_ladders()[-1])
    assert verdict.valid and verdict.par == case.par
    assert not case.call(wg.check_ladder, [case.start, case.goal])


@checks(wg.search_ladder)
def check_search_ladder(case):
    for method in ("bfs", "bidirectional", "graph", "astar"):
        assert case.between_ends(wg.search_ladder, method=method).ladder in case.best_ladders()
    assert nx.is_path(case.graph, case.between_ends(wg.search_ladder, method="dfs").ladder)


@checks(wg.trace_search)
def check_trace_search(case):
    turns = list(case.between_ends(wg.trace_search))
    assert case.goal in turns[-1].children
    for turn in turns:
        assert sorted(turn.children + turn.skipped) == sorted(case.graph[turn.word])


# The whole graph


@checks(wg.build_graph)
def check_build_graph(case):
    assert nx.utils.graphs_equal(case.call(wg.build_graph), case.graph)


@checks(wg.eccentricities)
def check_eccentricities(case):
    expected = {word: max(steps.values()) for word, steps in distances(case.graph).items()}
    assert case.call(wg.eccentricities) == expected


@checks(wg.longest_ladders)
def check_longest_ladders(case):
    longest = case.call(wg.longest_ladders)
    assert longest.steps == longest.ladder.steps == case.par
    assert {case.start, case.goal} in map(set, longest.pairs)


@checks(wg.components)
def check_components(case):
    expected = nx.connected_components(case.graph)
    assert sorted(map(sorted, case.call(wg.components))) == sorted(map(sorted, expected))


@checks(wg.families)
def check_families(case):
    families = case.call(wg.families).values()
    assert sorted(word for family in families for word in family) == sorted(case.graph)
    for family in families:
        assert set(family) <= nx.node_connected_component(case.graph, family[0])
        assert case.graph.degree[family[0]] == max(case.graph.degree[word] for word in family)


@checks(wg.word_measures)
def check_word_measures(case):
    rows = case.call(wg.word_measures)
    assert {row["word"]: row["degree"] for row in rows} == dict(case.graph.degree)
    clustering = {row["word"]: row["clustering"] for row in rows}
    assert clustering == pytest.approx(nx.clustering(case.graph))


@checks(wg.graph_stats)
def check_graph_stats(case):
    stats = case.call(wg.graph_stats)
    assert (stats.edges, stats.diameter) == (len(case.graph.edges), case.par)
    assert set(stats.articulation_points) == set(nx.articulation_points(case.graph))
    for row in stats.lengths:
        part = case.graph.subgraph(word for word in case.graph if len(word) == row.length)
        assert row.edges == len(part.edges)


@checks(wg.distance_stats)
def check_distance_stats(case):
    far = distances(case.graph)
    expected = Counter(steps for a in far for b, steps in far[a].items() if a < b)
    assert case.call(wg.distance_stats).distance_counts == expected


@checks(wg.export_graph)
def check_export_graph(case):
    case.call(wg.export_graph, "graph.json")
    exported = nx.node_link_graph(json.loads(Path("graph.json").read_bytes()), edges="edges")
    assert edge_set(exported) == edge_set(case.graph)


# The course


@checks(wg.adjacency_list)
def check_adjacency_list(case):
    assert edge_set(nx.Graph(case.call(wg.adjacency_list))) == edge_set(case.graph)


@checks(wg.solve_exercise)
def check_solve_exercise(case):
    assert edge_set(nx.Graph(case.call(wg.solve_exercise).adjacency)) == edge_set(case.graph)


@checks(wg.generate_exercises)
def check_generate_exercises(case):
    [exercise] = case.call(wg.generate_exercises, 1, seed=1)
    expected = case.graph.subgraph(exercise.adjacency)
    assert edge_set(nx.Graph(exercise.adjacency)) == edge_set(expected)


@checks(wg.write_exercises)
def check_write_exercises(case):
    exercises = case.call(wg.generate_exercises, 1, seed=1)
    wg.write_exercises(exercises, "sheet.md", key="key.md", moves=case.moves)
    assert "rule" in Path("sheet.md").read_text("utf-8")


# Puzzles and pages


@checks(wg.generate_puzzles)
def check_generate_puzzles(case):
    plain = case.call(wg.generate_puzzles, 3, 2, seed=1)
    graded = case.call(wg.generate_puzzles, range(2, 6), 2, seed=1, level="any")
    assert len(plain) == len(graded) == 2
    for puzzle in plain + graded:
        best = replace(case, start=puzzle.start, goal=puzzle.goal).best_ladders()
        assert tuple(puzzle.ladder) in best
        assert puzzle.count == len(best)


@checks(wg.puzzles_from_pairs)
def check_puzzles_from_pairs(case):
    [puzzle] = case.call(wg.puzzles_from_pairs, [(case.start, case.goal)])
    assert puzzle.ladder in case.best_ladders()
    assert puzzle.count == len(case.best_ladders())


@checks(wg.Game)
def check_game(case):
    game = case.between_ends(wg.Game)
    assert game.par == case.par
    with pytest.raises(WordGraphError, match="a step may"):
        game.step(case.goal)
    while not game.won:
        game.step(game.hint()[1])
    assert game.ladder in case.best_ladders()


@checks(wg.draw_puzzles)
def check_draw_puzzles(case):
    puzzles = wg.generate_puzzles(list(case.graph), 3, seed=1, moves=case.moves)
    assert puzzles[0].start in case.call(wg.draw_puzzles, puzzles).html


def drawn_edges(page):
    return {frozenset([edge["from"], edge["to"]]) for edge in wg.to_pyvis(page).edges}


@checks(wg.draw)
def check_draw(case):
    assert drawn_edges(case.call(wg.draw)) == edge_set(case.graph)
    around = nx.ego_graph(case.graph, case.start, radius=2)
    assert drawn_edges(case.call(wg.draw, case.start)) == edge_set(around)
    for cost in (None, own_cost):
        steps = {frozenset(step) for ladder in case.best_ladders(cost) for step in pairwise(ladder)}
        assert drawn_edges(case.between_ends(wg.draw, cost=cost)) == steps


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_call_that_takes_words_moves_or_a_cost_has_a_check():
    def takes_them(call):
        if not callable(call) or is_dataclass(call) or call in (WordGraphError, wg.NoPuzzleError):
            return False
        return not {"words", "moves", "cost"}.isdisjoint(inspect.signature(call).parameters)

    calls = {name for name in wg.__all__ if takes_them(getattr(wg, name))}
    assert calls - {"WordList", "mark_programs"} == set(CHECKS)  # those two are tried below


@pytest.mark.parametrize("name", CHECKS)
def test_random_rules(name):
    for seed in range(3):
        CHECKS[name](random_case(seed))


@pytest.mark.parametrize("name", CHECKS)
def test_any_collection_or_file(name):
    case = random_case(0)
    listed = list(case.words)
    Path("words.txt").write_text("\n".join(listed), "utf-8")
    for words in (set(listed), [word.upper() for word in listed], "words.txt", Path("words.txt")):
        CHECKS[name](replace(case, words=words))


@pytest.mark.parametrize("name", CHECKS)
def test_a_glossary_or_a_numpy_array(name):
    case = random_case(0)
    glossary = {word: f"the meaning of {word}" for word in case.words}
    for words in (glossary, np.array(list(case.words))):
        CHECKS[name](replace(case, words=words))


def test_a_glossary_from_a_table_may_have_numpy_text_and_empty_cells():
    words = wg.WordList({"söt": np.str_("sweet"), "sur": "sour", "såt": float("nan")})
    assert list(words) == ["sur", "såt", "söt"] and not words.commonness
    with pytest.raises(wg.WordGraphError, match="the count of 'söt'"):
        wg.WordList({"söt": np.str_("sweet"), "såt": 3})


def test_words_from_a_numpy_array_come_back_as_plain_strings():
    words = np.array(["söt", "såt", "sår", "sur"])
    ladder = wg.shortest_ladder(words, words[0], words[-1])
    assert repr(ladder) == "Ladder(['söt', 'såt', 'sår', 'sur'])"


class ReadOnce(Case):
    """Gives each call a generator, which is empty if the call goes through it a second time."""

    def call(self, function, *arguments, **options):
        return function(iter(self.words), *arguments, moves=iter(self.moves), **options)


@pytest.mark.parametrize("name", CHECKS)
def test_words_and_moves_that_can_be_read_only_once(name):
    CHECKS[name](ReadOnce(**vars(random_case(0))))


@pytest.mark.parametrize("name", sorted(set(CHECKS) - {"ladder_cost"}))  # which searches nothing
def test_a_one_way_step_anywhere_is_refused_with_its_pair(name):
    case = random_case(1)
    a, b = next(
        pair for pair in nx.non_edges(case.graph) if {case.start, case.goal}.isdisjoint(pair)
    )

    def one_way(word):
        return [b] if word == a else []

    with pytest.raises(WordGraphError, match=f"from {a} to {b}, but nothing leads back"):
        CHECKS[name](replace(case, moves=[*case.moves, one_way]))


def test_the_name_of_a_bundled_list():
    assert wg.shortest_ladder("word3", "söt", "sur").steps == 3
    assert wg.adjacency_list("word3") == wg.adjacency_list(WordList.load("word3"))
    with pytest.raises(WordGraphError, match="one of word3, svenska, english"):
        wg.graph_stats("swedish")


@pytest.mark.slow
def test_programs_are_marked_on_any_collection():
    program = Path(__file__).parents[2] / "examples" / "bfs.py"
    [marking] = wg.mark_programs([program], set(WordList.load("word3")))
    assert marking.passed


def test_a_collection_without_a_word_is_warned_of():
    with pytest.warns(UserWarning, match="no entry is a word .*'söt 12'"):
        assert wg.components(["söt 12", "sur 7"]) == []


@pytest.mark.filterwarnings("error")
def test_an_empty_collection_or_one_with_some_words_is_not():
    assert wg.components([]) == []
    assert wg.components(["söt", "sur 7"]) == [["söt"]]
    assert list(WordList(["söt"]) - ["12"]) == ["söt"]
