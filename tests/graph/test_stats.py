"""The graph's figures and components, against networkx."""

import json
import random
from collections import Counter
from dataclasses import asdict, astuple

import networkx as nx
import numpy as np
import oracle
import pytest
from hypothesis import given
from oracle import graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordList


def figures(graph):
    islands = list(nx.connected_components(graph))
    diameter = max(nx.diameter(graph.subgraph(island)) for island in islands)
    largest, alone = max(map(len, islands)), nx.number_of_isolates(graph)
    return len(graph), len(graph.edges), len(islands), largest, alone, diameter


@given(word_sets, move_sets)
def test_stats_and_components(lanes, listed, moves):
    words, graph = WordList(listed), graph_of(listed, moves)
    stats = wg.graph_stats(words, moves=moves)
    assert (stats.words, stats.edges, *astuple(stats)[4:8]) == figures(graph)
    assert stats.mean_degree == pytest.approx(np.mean([degree for _, degree in graph.degree]))
    assert stats.density == pytest.approx(nx.density(graph))
    assert stats.fill == pytest.approx(nx.to_numpy_array(graph).mean())
    assert stats.degrees == Counter(degree for _, degree in graph.degree)
    assert all(graph.degree[hub] == degree for hub, degree in stats.hubs.items())
    assert [*stats.hubs.values()] == sorted((d for _, d in graph.degree if d), reverse=True)[:10]
    assert set(stats.articulation_points) == set(nx.articulation_points(graph))
    assert [*map(astuple, stats.lengths)] == [
        (n, *figures(graph.subgraph(word for word in listed if len(word) == n)))
        for n in sorted(set(map(len, listed)))
    ]
    islands = [sorted(island, key=oracle.swedish) for island in nx.connected_components(graph)]
    islands.sort(key=lambda island: (-len(island), oracle.swedish(island[0])))
    assert wg.components(words, moves=moves) == islands


def test_an_empty_list():
    empty = WordList()
    assert astuple(wg.graph_stats(empty))[:8] == (0,) * 8
    assert (wg.components(empty), wg.eccentricities(empty)) == ([], {})
    assert (
        astuple(wg.distance_stats(empty)) == (None, {}) and wg.graph_stats(empty).mean_degree == 0
    )
    assert astuple(wg.longest_ladders(empty)) == (0, [], None) and len(wg.build_graph(empty)) == 0


@pytest.mark.parametrize("moves", ["change", "change,resize,anagram"])
@pytest.mark.parametrize("lengths", [[4], [2, 3, 4]], ids=["one length", "several"])
def test_the_command_gives_both_kinds_of_figures_as_the_library_does(run, lengths, moves):
    dice = random.Random(1)
    listed = {"".join(dice.choices("abåä", k=dice.choice(lengths))) for _ in range(60)}
    found = run.json("stats --distances -w - --moves", moves, stdin="\n".join(listed))
    for call in (wg.graph_stats, wg.distance_stats):
        expected = json.loads(json.dumps(asdict(call(listed, moves=moves))))
        assert {key: found[key] for key in expected} == expected


def test_the_splitting_words_of_a_real_list():
    graph = wg.build_graph(WordList.load("english", length=4))
    expected = sorted(nx.articulation_points(graph))
    assert wg.graph_stats(graph).articulation_points == expected
