"""What lies around a word, and why some words cannot be reached."""

import networkx as nx
import oracle
import pytest
from hypothesis import given
from oracle import assert_ladder, graph_of, searches

import wordgraph as wg
from wordgraph import WordList


@given(searches())
def test_neighbors_and_farthest(search):
    listed, moves, word, _ = search
    words, graph = WordList(listed), graph_of({*listed, word}, moves)
    layers = [sorted(layer, key=oracle.swedish) for layer in nx.bfs_layers(graph, word)]
    assert wg.neighbors(words, word, 2, moves=moves) == layers[1:3]
    found = wg.farthest(words, word, moves=moves)
    assert (found.steps, found.words) == (len(layers) - 1, layers[-1])
    assert_ladder(found.ladder, listed, word, layers[-1][0], moves)


MANY = [letter + "y" * 2 for letter in "abcdefghijkl"]


@pytest.mark.parametrize(
    ("listed", "goal", "reason"),
    [
        (["sot"], "sy", "söt has 3 letters and sy has 2; steps between different lengths need"),
        (MANY, "zyy", "söt has no neighbours"),
        (["sot", "såt"], "ute", "ute has no neighbours"),
        ([*MANY, "sot", "såt"], "zyy", "söt's island holds only sot, såt and söt"),
        ([*MANY, *(f"s{x}t" for x in "abcdefg")], "zyy", "söt's island holds only sat, sbt, "),
        (
            [*MANY, *(f"s{x}t" for x in "abcdefgh")],
            "zyy",
            "söt's island holds 9 words, but not",
        ),
    ],
)
def test_why_there_is_no_ladder(listed, goal, reason):
    assert wg.why_no_ladder(listed, "söt", goal).startswith(reason)


def test_the_smaller_island_is_named_at_either_end():
    listed = [*MANY, *(f"s{x}t" for x in "abcdefgh")]
    assert wg.why_no_ladder(listed, "zyy", "söt") == "söt's island holds 9 words, but not zyy"


def test_any_radius_will_do():
    assert wg.neighbors(["såt", "sår"], "söt", radius=10**30) == [["såt"], ["sår"]]
