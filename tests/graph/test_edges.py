"""The edges that the array kernels find, against brute force."""

from itertools import product

import networkx as nx
import numpy as np
from hypothesis import given
from oracle import edge_set, graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordList
from wordgraph.graph import edges


@given(word_sets, move_sets)
def test_build_graph(listed, moves):
    graph, expected = wg.build_graph(WordList(listed), moves=moves), graph_of(listed, moves)
    assert type(graph) is nx.Graph and nx.utils.graphs_equal(graph, expected)


def test_the_graph_is_like_one_built_by_hand():
    graph = wg.build_graph(WordList(["söt", "såt", "sår"]))
    graph.edges["söt", "såt"]["weight"] = graph.nodes["söt"]["weight"] = 2
    assert graph["såt"] == {"sår": {}, "söt": {"weight": 2}} and graph.nodes["såt"] == {}


@given(word_sets, move_sets)
def test_edges_are_exact_even_if_every_key_collides(monkeypatch, listed, moves):
    monkeypatch.setattr(edges, "WEIGHTS", np.zeros_like(edges.WEIGHTS))
    words, expected = WordList(listed), graph_of(listed, moves)
    assert edge_set(wg.build_graph(words, moves=moves)) == edge_set(expected)
    assert wg.graph_stats(words, moves=moves).edges == len(expected.edges)


@given(word_sets)
def test_edges_are_the_same_on_two_threads(monkeypatch, listed):
    monkeypatch.setattr(edges, "WORDS_WORTH_THREADS", 0)
    assert edge_set(wg.build_graph(WordList(listed))) == edge_set(graph_of(listed))


def test_edges_among_letters_of_every_width(monkeypatch):
    monkeypatch.setattr(edges, "PART", 2)
    listed = ["".join(pair) for pair in product("abšɡ\U00020061", repeat=2)]  # low bytes as in a
    assert edge_set(wg.build_graph(WordList(listed))) == edge_set(graph_of(listed))
