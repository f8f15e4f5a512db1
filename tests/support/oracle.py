"""Answers by brute force and networkx, which share no code with wordgraph, and random lists."""

from itertools import combinations, pairwise

import networkx as nx
from hypothesis import strategies as st

ORDER = "abcdefghijklmnopqrstuvwxyzåäö"
MOVES = ("change", "resize", "anagram")

words = st.text("abåä", min_size=1, max_size=4)
word_sets = st.one_of(
    st.sets(words, min_size=2, max_size=40),
    st.sets(st.text("abåä", min_size=3, max_size=3), min_size=8, max_size=30),
    st.sets(st.text("bö", min_size=6, max_size=6), min_size=15, max_size=35),
)
move_sets = st.one_of(st.just({"change"}), st.sets(st.sampled_from(MOVES), min_size=1))


@st.composite
def searches(draw, listed_ends=False):
    """Words, moves, a start and a goal."""
    listed = draw(word_sets)
    end = st.sampled_from(sorted(listed))
    if not listed_ends:
        end = st.one_of(end, end, words)
    return listed, draw(move_sets), draw(end), draw(end)


def swedish(word):
    return [ORDER.index(letter) for letter in word]


def is_step(a, b, moves=("change",)):
    if len(a) == len(b):
        changed = sum(x != y for x, y in zip(a, b, strict=True))
        rearranged = changed > 0 and sorted(a) == sorted(b)
        return ("change" in moves and changed == 1) or ("anagram" in moves and rearranged)
    short, long = sorted((a, b), key=len)
    letters = iter(long)
    return "resize" in moves and len(long) == len(short) + 1 and all(x in letters for x in short)


def graph_of(listed, moves=("change",)):
    graph = nx.Graph()
    graph.add_nodes_from(sorted(listed))
    graph.add_edges_from(pair for pair in combinations(sorted(listed), 2) if is_step(*pair, moves))
    return graph


def edge_set(graph):
    return {frozenset(edge) for edge in graph.edges}


def distance(graph, start, goal):
    return nx.shortest_path_length(graph, start, goal) if nx.has_path(graph, start, goal) else None


def distances(graph):
    return dict(nx.all_pairs_shortest_path_length(graph))


def in_order(paths):
    """The shortest first, and then from a to ö."""
    return sorted(map(tuple, paths), key=lambda path: (len(path), [*map(swedish, path)]))


def assert_ladder(ladder, listed, start, goal, moves=("change",)):
    assert (ladder[0], ladder[-1]) == (start, goal)
    assert all(word in listed for word in ladder[1:-1])
    assert all(is_step(a, b, moves) for a, b in pairwise(ladder))
