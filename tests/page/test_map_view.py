"""The map: neighbours lie near each other, nothing covers anything, and what it says is true."""

import os
import random
import subprocess
import sys
from itertools import product

import networkx as nx
import numpy as np
import oracle
import pytest
from drawings import ROUNDING, assert_true, drawing_in, inside, least_gap, picture_in
from hypothesis import given, settings
from scipy.spatial import KDTree

import wordgraph as wg
from wordgraph import WordList
from wordgraph.graph import flood


def map_of(words, moves="change", language="en"):
    return picture_in(wg.draw(words, moves=moves, language=language))


@pytest.fixture(scope="module", params=[("knuth", 0.62), ("kth", 0.55)], ids=["knuth", "kth"])
def real(request):
    words = request.getfixturevalue(request.param[0])
    return words, wg.build_graph(words), map_of(words), request.param[1]


def assert_tidy(drawing):
    """No two texts touch, and each word lies in its family's region and in no other."""
    names = [region.name for region in drawing.regions if region.name]
    boxes = np.array([each.box for each in (*drawing.labels, *names, *drawing.captions)])
    assert least_gap(boxes) >= -ROUNDING
    points = boxes[: len(drawing.labels), :2]
    homes = np.array([label.region for label in drawing.labels])
    for number, region in enumerate(drawing.regions):
        corners = np.vstack(region.outlines)
        near = ((points > corners.min(axis=0)) & (points < corners.max(axis=0))).all(axis=1)
        near |= homes == number
        assert (inside(points[near], region.outlines) == (homes[near] == number)).all()
        assert not region.name or inside([region.name.box[:2]], region.outlines)


def test_neighbour_recall(real):
    _, graph, picture, least = real
    mainland = sorted(max(nx.connected_components(graph), key=len))
    at = {label.word: label.box[:2] for label in picture.drawing.labels}
    tree, shares = KDTree([at[word] for word in mainland]), []
    for word in mainland:
        _, nearest = tree.query(at[word], graph.degree[word] + 1)
        shares.append(np.mean([mainland[i] in graph[word] for i in nearest[1:]]))
    assert np.mean(shares) >= least


def test_a_real_map_is_tidy_and_has_every_edge(real):
    _, graph, picture, _ = real
    assert_tidy(picture.drawing)
    assert picture.mesh == oracle.edge_set(graph)


def test_names_and_hubs_are_true_of_their_families(real):
    _, graph, picture, _ = real
    names = [name for name, _, _ in picture.panel.families]
    assert len(set(names)) == len(names) and {"·a·e·", "·a·"} & set(names)
    for name, size, region in picture.panel.families:
        labels = [label for label in picture.drawing.labels if label.region == region]
        family = [label.word for label in labels]
        assert len(family) == size and picture.drawing.regions[region].name.text == name
        assert nx.is_connected(graph.subgraph(family))
        letters = [(i, letter) for i, letter in enumerate(name) if letter != "·"]
        assert name in family or all(
            np.mean([w[i] == x for w in family]) >= 0.5 for i, x in letters
        )
        [hub] = [label.word for label in labels if label.size > 16]
        assert graph.degree[hub] == max(graph.degree[word] for word in family)


@settings(max_examples=25)
@given(oracle.word_sets, oracle.move_sets)
def test_any_small_map_is_true_and_agrees_with_stats(listed, moves):
    words, graph = WordList(listed), oracle.graph_of(listed, moves)
    picture, stats = map_of(words, moves), wg.graph_stats(words, moves=moves)
    assert_tidy(picture.drawing)
    assert_true(picture.drawing)
    spelt = [label.word for label in picture.drawing.labels]
    drawn = {frozenset((spelt[edge.source], spelt[edge.target])) for edge in picture.drawing.edges}
    assert spelt == [*words] and drawn == oracle.edge_set(graph)
    figures = {label: (value.split()[0], at) for label, value, at in picture.panel.figures}
    assert [value for value, _ in figures.values()] == [
        *map(str, (stats.words, stats.edges, f"{stats.mean_degree:.2f}", stats.components)),
        *map(str, (stats.largest_component, stats.isolated, stats.diameter)),
        str(len(stats.articulation_points)),
    ]
    assert (
        not stats.edges or nx.shortest_path_length(graph, *figures["diameter"][1]) == stats.diameter
    )
    assert dict(picture.panel.hubs) == stats.hubs
    assert picture.panel.islands == wg.components(words, moves=moves)[1:]


def test_several_lengths_are_several_continents():
    dice = random.Random(1)
    shapes = [("abcdefgh", 2), ("abcde", 3), ("abc", 5), ("日本語中文字", 4)]
    every = ["".join(word) for letters, n in shapes for word in product(letters, repeat=n)]
    picture = map_of(WordList(w for w in every if dice.random() < 2 / len(w) ** 1.5), language="sv")
    assert_tidy(picture.drawing)
    assert len({len(region.name.text) for region in picture.drawing.regions if region.name}) >= 3


@pytest.mark.parametrize(
    "graph",
    [nx.star_graph(300), nx.path_graph(400), nx.complete_graph(61), nx.barbell_graph(30, 3)],
    ids=["star", "chain", "clique", "barbell"],
)
def test_awkward_shapes(graph):
    drawing = drawing_in(wg.draw_graph(nx.compose(graph, nx.cycle_graph(3))))  # no tree is a map
    assert drawing.regions
    assert_tidy(drawing)


def test_a_diameter_that_would_take_long_is_left_out(monkeypatch):
    monkeypatch.setattr(flood, "MAX_WORK", 10)
    monkeypatch.setattr(flood, "LANES", 2)
    panel = map_of(WordList(map("".join, product("abc", repeat=3)))).panel
    assert "diameter" not in [label for label, _, _ in panel.figures]


def test_no_family_is_named_after_an_offensive_word(tmp_path):
    wg.export_graph(WordList("shit shot ship chit".split()), tmp_path / "map.gexf", map=True)
    assert {name for _, name in nx.read_gexf(tmp_path / "map.gexf").nodes("family")} == {"chit"}


def test_the_map_is_the_same_whatever_the_hash_seed_and_the_order(tmp_path):
    words, outputs = [*WordList.load("word3")][:300], set()
    for seed, listed in enumerate((words, words[::-1])):
        command = [sys.executable, "-m", "wordgraph", *"export -w - -o - --map".split()]
        env = {**os.environ, "PYTHONHASHSEED": str(seed)}
        outputs.add(subprocess.check_output(command, input="\n".join(listed).encode(), env=env))
    assert len(outputs) == 1


def test_the_headings_and_the_legend_tell_of_just_what_is_there():
    picture = map_of(WordList("aa ab cc cd xy".split()))
    captions = [caption.text for caption in picture.drawing.captions]
    assert captions == ["2 small islands", "1 word without neighbours"]
    assert list(picture.legend) == ["small island", "no neighbours", "one step"]
    assert len({label.color for label in picture.drawing.labels}) == 3
    assert list(map_of(["a", "bb"]).legend) == ["no neighbours"]


def test_families_that_meet_have_different_colours(real):
    _, _, picture, _ = real
    labels = picture.drawing.labels
    close = KDTree([label.box[:2] for label in labels]).query_pairs(150)
    on_land = {region for _, _, region in picture.panel.families}
    for a, b in ((labels[i], labels[j]) for i, j in close):
        if a.region != b.region and a.region in on_land:
            assert a.color != b.color
