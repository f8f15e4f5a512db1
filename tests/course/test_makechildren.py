"""The lab's first function."""

import networkx as nx
import oracle
import pytest
from hypothesis import given

from wordgraph import WordGraphError, makechildren


def test_the_children_of_the_courses_example(kth):
    svenska, gamla = set(kth), {"nöt"}
    children = makechildren("söt", svenska, gamla)
    assert children == "göt löt röt set sot såt sök söl söm".split()
    assert gamla == {"söt", "nöt", *children} and makechildren("söt", svenska, gamla) == []


@given(oracle.searches(listed_ends=True))
def test_a_search_with_it_reaches_the_whole_island_once(search):
    listed, _, start, _ = search
    queue, gamla = [start], set()
    for word in queue:
        queue += makechildren(word, set(listed), gamla)
    assert sorted(queue) == sorted(nx.node_connected_component(oracle.graph_of(listed), start))


def test_a_set_that_has_changed_is_read_again():
    svenska = {"sot"}
    assert makechildren("söt", svenska, set()) == ["sot"]
    svenska.add("nöt")
    assert makechildren("SÖT", svenska, set()) == ["nöt", "sot"]
    with pytest.raises(WordGraphError, match="`gamla` must be a set"):
        makechildren("söt", svenska, [])
