"""The graph's figures and components, against networkx."""

from collections import Counter
from dataclasses import astuple

import networkx as nx
import numpy as np
import oracle
import pytest
from hypothesis import given
from oracle import graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.graph.stats import stats_with_distances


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


@given(word_sets, move_sets)
def test_both_kinds_of_figures_from_one_graph(listed, moves):
    apart = wg.graph_stats(listed, moves=moves), wg.distance_stats(listed, moves=moves)
    assert stats_with_distances(listed, moves) == apart


def test_the_splitting_words_of_a_real_list():
    graph = wg.build_graph(WordList.load("english", length=4))
    expected = sorted(nx.articulation_points(graph))
    assert wg.graph_stats(graph).articulation_points == expected


def test_the_families_are_those_that_an_export_gives(tmp_path):
    wg.export_graph("word3", tmp_path / "map.graphml", map=True)
    exported = dict(nx.read_graphml(tmp_path / "map.graphml").nodes(data="family"))
    families = wg.families("word3")
    assert {word: name for name in families for word in families[name]} == exported
    sizes = list(map(len, families.values()))
    assert sizes == sorted(sizes, reverse=True)


def test_too_many_edges_for_families_are_refused():
    with pytest.raises(WordGraphError, match="1,000,000 edges"):
        wg.families(chr(0x4E00 + i) for i in range(1500))
