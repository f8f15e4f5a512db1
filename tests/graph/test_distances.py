"""Eccentricities, longest ladders and all distances, against networkx."""

from collections import Counter
from itertools import combinations

import oracle
import pytest
from hypothesis import given
from oracle import distances, graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordList


@given(word_sets, move_sets)
def test_eccentricities_and_longest(lanes, listed, moves):
    words, far = WordList(listed), distances(graph_of(listed, moves))
    assert wg.eccentricities(words, moves=moves) == {w: max(d.values()) for w, d in far.items()}
    longest = wg.longest_ladders(words, moves=moves)
    assert longest.steps == max(max(d.values()) for d in far.values())
    assert longest.pairs == [
        (a, b) for a, b in combinations(words, 2) if far[a].get(b) == longest.steps
    ]
    if longest.pairs:
        oracle.assert_ladder(longest.ladder, listed, *longest.pairs[0], moves)
        assert longest.ladder.steps == longest.steps


def test_eccentricities_of_a_real_list():
    words = WordList.load("word3")
    far = distances(graph_of(words))
    assert wg.eccentricities(words) == {word: max(d.values()) for word, d in far.items()}


def test_the_longest_ladder_need_not_be_in_the_largest_component():
    words = WordList([*(f"x{letter}" for letter in "abcdefg"), "söt", "såt", "sår", "sur"])
    assert wg.graph_stats(words).diameter == wg.longest_ladders(words).steps == 3


@given(word_sets, move_sets)
def test_distance_stats(lanes, listed, moves):
    far = distances(graph_of(listed, moves))
    steps = [far[a][b] for a, b in combinations(listed, 2) if b in far[a]]
    found = wg.distance_stats(WordList(listed), moves=moves)
    assert [*found.distance_counts.items()] == sorted(Counter(steps).items())
    assert found.mean_distance == (sum(steps) / len(steps) if steps else None)


def test_stats_with_distances(run, reference):
    file = reference / "word3.txt"
    found, graph = run.json("stats --distances -w", file), graph_of(WordList.load(file))
    steps = Counter(n for a, far in distances(graph).items() for b, n in far.items() if a < b)
    assert found["distance_counts"] == {str(n): count for n, count in steps.items()}
    assert found["distance_counts"]["11"] == 47 and found["mean_degree"] == 2 * 3795 / 730
    assert found["mean_distance"] == pytest.approx(sum(steps.elements()) / steps.total())
