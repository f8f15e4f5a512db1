"""The array kernels, the figures and the exports, against networkx."""

import csv
import json
from collections import Counter
from dataclasses import astuple
from itertools import combinations, product

import networkx as nx
import numpy as np
import oracle
import pydot
import pytest
import scipy.io
from hypothesis import given, strategies as st
from oracle import edge_set, graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.graph import all_pairs, edges, flood


@pytest.fixture(params=[512, 2], ids=["wide", "narrow"])
def lanes(request, monkeypatch):
    """With two lanes, even a small graph takes many rounds, so the pruning is put to work."""
    monkeypatch.setattr(flood, "LANES", request.param)


def distances(graph):
    return dict(nx.all_pairs_shortest_path_length(graph))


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


def test_the_longest_ladder_need_not_be_in_the_largest_component():
    words = WordList([*(f"x{letter}" for letter in "abcdefg"), "söt", "såt", "sår", "sur"])
    assert wg.graph_stats(words).diameter == wg.longest_ladders(words).steps == 3


def test_an_empty_list():
    empty = WordList()
    assert astuple(wg.graph_stats(empty))[:8] == (0,) * 8
    assert (wg.components(empty), wg.eccentricities(empty)) == ([], {})
    assert (
        astuple(wg.distance_stats(empty)) == (None, {}) and wg.graph_stats(empty).mean_degree == 0
    )
    assert astuple(wg.longest_ladders(empty)) == (0, [], None) and len(wg.build_graph(empty)) == 0


def test_too_many_edges_are_refused_before_they_are_made():
    with pytest.raises(WordGraphError, match="20,000,000 edges"):
        wg.graph_stats(WordList(chr(0x4E00 + i) for i in range(7000)))


def test_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr(flood, "MAX_WORK", 10**5)
    words = WordList(map("".join, product("abcd", repeat=5)))
    with pytest.raises(WordGraphError, match="limit"):
        wg.eccentricities(words)
    with pytest.raises(WordGraphError, match="limit"):
        wg.distance_stats(words)


def read_dot(path):
    [dot] = pydot.graph_from_dot_file(path, encoding="utf-8")
    graph = nx.Graph((e.get_source()[1:-1], e.get_destination()[1:-1]) for e in dot.get_edges())
    for node in dot.get_nodes():
        values = {name: value[1:-1] for name, value in node.get_attributes().items()}
        graph.add_node(node.get_name()[1:-1], **values)
    return graph


def read_csv(path):
    rows = csv.DictReader(path.read_text("utf-8").splitlines())
    return nx.Graph((row["source"], row["target"]) for row in rows)


def read_matrix_market(path):
    names = [line.split()[2] for line in path.read_text("utf-8").splitlines() if line[:2] == "% "]
    return nx.relabel_nodes(nx.from_numpy_array(scipy.io.mmread(path).toarray()), names.__getitem__)


READERS = {
    "graphml": nx.read_graphml,
    "gexf": nx.read_gexf,
    "dot": read_dot,
    "csv": read_csv,
    "json": lambda path: nx.node_link_graph(json.loads(path.read_bytes()), edges="edges"),
    "mtx": read_matrix_market,
}


@pytest.mark.parametrize("ending", READERS)
def test_exports_are_read_back(tmp_path, ending):
    listed = "söt såt sår sur node mode edge graph grape ensam дом дым".split()
    wg.export_graph(WordList(listed), tmp_path / f"words.{ending}")
    graph = READERS[ending](tmp_path / f"words.{ending}")
    assert edge_set(graph) == edge_set(graph_of(listed)) and not graph.is_directed()
    assert set(graph) == set(listed) - ({"edge", "ensam"} if ending == "csv" else set())


@pytest.mark.parametrize("ending", ["graphml", "gexf", "dot", "json"])
def test_exports_carry_attributes_and_the_map(tmp_path, ending):
    listed = ["".join(letters) for letters in product("abå", "cde", "fghi")] + [
        "ute",
        "uti",
        "edge",
    ]
    words = WordList(listed).with_frequencies({"ute": 3, "acf": 1e-7})
    wg.export_graph(words, tmp_path / f"words.{ending}", map=True)
    nodes, picture = READERS[ending](tmp_path / f"words.{ending}").nodes, wg.draw(words)._picture
    islands, regions = wg.components(words), picture.drawing.regions
    for label in picture.drawing.labels:
        node = nodes[label.word]
        assert (float(node["x"]), float(node["y"])) == label.box[:2]
        assert int(node["degree"]) == graph_of(listed).degree[label.word]
        assert label.word in islands[int(node["component"])]
        assert float(node.get("commonness", -1)) == words.commonness.get(label.word, -1)
        if label.word in islands[0]:
            assert node["family"] == regions[label.region].name.text
    assert [nodes[word]["family"] for word in ("ute", "uti", "edge")] == ["ute", "ute", "edge"]


def test_exports_that_are_refused(tmp_path):
    (counts := tmp_path / "counts.csv").write_text("word,count\nsöt,3\n", "utf-8")
    words = WordList(["söt", "såt"]).with_frequencies(counts)
    with pytest.raises(WordGraphError, match=r"counts\.csv"):
        wg.export_graph(words, counts)
    with pytest.raises(WordGraphError, match="no place for `map`"):
        wg.export_graph(words, tmp_path / "edges.csv", map=True)
    many = WordList(map("".join, product("abcdefghijklm", repeat=4)))
    with pytest.raises(WordGraphError, match="25,000 words"):
        wg.export_graph(many, tmp_path / "map.json", map=True)
    assert [*tmp_path.iterdir()] == [counts] and counts.read_text("utf-8").endswith("söt,3\n")


def test_export_to_standard_output(run):
    given = {"stdin": "söt\nsåt\n"}
    assert run("export -w - -o -", **given).out == "source,target\nsåt,söt\n"
    assert json.loads(run("export -w - -o - --map", **given).out)["nodes"][0]["family"] == "såt"
    assert "--json" in run.refusal("export -o - --json")


@given(word_sets, move_sets, st.sampled_from([2, 256]))
def test_distance_stats(monkeypatch, listed, moves, width):
    monkeypatch.setattr(all_pairs, "LANES", width)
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
