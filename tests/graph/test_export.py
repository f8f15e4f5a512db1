"""Exported files, read back by other tools."""

import csv
import json
import re
import shutil
import subprocess
from itertools import product
from xml.etree import ElementTree

import networkx as nx
import pydot
import pytest
import scipy.io
from oracle import edge_set, graph_of

import wordgraph as wg
from wordgraph import WordGraphError, WordList


def read_dot(path):
    [dot] = pydot.graph_from_dot_file(path, encoding="utf-8")
    text = json.loads  # DOT's quotes and backslashes are JSON's
    graph = nx.Graph((text(e.get_source()), text(e.get_destination())) for e in dot.get_edges())
    for node in dot.get_nodes():
        values = {name: text(value) for name, value in node.get_attributes().items()}
        graph.add_node(text(node.get_name()), **values)
    return graph


def read_csv(path):
    rows = csv.DictReader(path.read_text("utf-8").splitlines())
    return nx.Graph((row["source"], row["target"]) for row in rows)


def read_matrix_market(path):
    names = re.findall(r"(?m)^% \d+ (.*)", path.read_text("utf-8"))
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
    nodes, picture = (
        READERS[ending](tmp_path / f"words.{ending}").nodes,
        wg.to_pyvis(wg.draw(words)),
    )
    islands, families = wg.components(words), wg.families(words)
    for word in listed:
        node, drawn = nodes[word], picture.get_node(word)
        assert (float(node["x"]), float(node["y"])) == (drawn["x"], -drawn["y"])  # upright
        assert int(node["degree"]) == graph_of(listed).degree[word]
        assert word in islands[int(node["component"])]
        assert float(node.get("commonness", -1)) == words.commonness.get(word, -1)
        assert word in families[node["family"]]
        if ending == "gexf":
            assert node["viz"]["position"] == {"x": node["x"], "y": node["y"], "z": 0}
    assert [nodes[word]["family"] for word in ("ute", "uti", "edge")] == ["ute", "ute", "edge"]


@pytest.mark.parametrize("ending", READERS)
def test_any_text_is_read_back(tmp_path, ending):
    listed = ["K AE1 T", '"a AE1 T', "<b>&amp; AE1 T", "a,'b AE1 T", "{} AE1 T", "K AE1 \\"]
    words = WordList(listed, separator=" ")
    wg.export_graph(words, tmp_path / f"words.{ending}", map=ending not in ("csv", "mtx"))
    graph = READERS[ending](tmp_path / f"words.{ending}")
    assert edge_set(graph) == edge_set(wg.build_graph(words)) and set(graph) == set(listed)


@pytest.mark.parametrize("ending", ["graphml", "gexf", "dot", "json", "mtx"])
def test_words_and_numbers_of_others_are_credited(tmp_path, ending):
    bundled = WordList.load("word3") & {"sot", "söt"}
    own = WordList(["sot", "söt"])
    for words, owners in [
        (bundled, ["hunspell-sv", "wordfreq"]),
        (bundled.with_frequencies({"sot": 2}), ["hunspell-sv"]),
        (own.with_frequencies("sv"), ["wordfreq"]),
        (own.with_frequencies("svenska"), ["wordfreq"]),
        (own.with_frequencies("english"), ["SCOWL"]),
        (WordList.load("english", length=2).top(3), ["SCOWL"]),
        (own, []),
    ]:
        wg.export_graph(words, file := tmp_path / f"words.{ending}")
        credited = re.findall(r"(Words|Commonness) from ([\w-]+)", file.read_text("utf-8"))
        if ending == "mtx":  # which holds no numbers
            assert [what for what, _ in credited] == (["Words"] if words.report else [])
        else:
            assert [owner for _, owner in credited] == owners
        assert set(READERS[ending](file)) == set(words)


def test_csv_has_no_live_formula_and_counts_the_words_that_it_holds(run):
    given = {"stdin": "=1+1\n=1+2\n-ing\nring\nalone\n"}
    result = run("export -w - --verbatim --list-format lines -o -", **given)
    assert result.out.splitlines() == ["source,target", "'-ing,ring", "'=1+1,'=1+2"]
    assert "lacks 1 word" in result.err and "before 3 words" in result.err
    assert run.json("export -o a.csv")["words"] == len(read_csv(run.folder / "a.csv")) == 828


def test_graphviz_draws_each_word_as_it_is_written(tmp_path):
    if not shutil.which("dot"):
        pytest.skip("needs Graphviz: apt-get install graphviz")
    listed = ["%ab", "%ac", "\\Nb", '"ab', "&lt;", "<b>"]
    wg.export_graph(WordList(listed, verbatim=True), tmp_path / "words.dot")
    svg = subprocess.run(["dot", "-Tsvg", tmp_path / "words.dot"], capture_output=True).stdout
    drawn = ElementTree.fromstring(svg).iterfind(".//{*}text")
    assert sorted(text.text for text in drawn) == sorted(listed)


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
