"""The exercises, the lab, the batch protocol and the student's examples."""

import csv
import subprocess
import sys
from pathlib import Path

import bfs
import linkedlist
import networkx as nx
import oracle
import pytest
from bintree import Bintree
from hypothesis import given, strategies as st
from linkedq import LinkedQ
from wordfreq import zipf_frequency

import wordgraph as wg
from wordgraph import WordList

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_two_exercises(run):
    first, second = run.json("prep")["exercises"]
    assert [first[key] for key in ("nodes", "edges", "filled", "cells")] == [6, 11, 22, 36]
    assert [second[key] for key in ("nodes", "edges", "filled", "cells")] == [8, 14, 14, 64]
    assert first["cycle"] and second["cycle"] is None and second["directed"]
    assert run.json("prep 2 --orient both")["edges"] == 28
    assert "61,1 %" in run("prep 1 --lang sv").out and "21.9 %" in run("prep 2").out


@given(st.lists(st.text("abä", min_size=2, max_size=2), min_size=1, unique=True), st.data())
def test_any_drawing_gets_networkxs_answers(words, data):
    possible = [(a, b) for a in words for b in words if oracle.is_step(a, b)]
    drawn = [edge for edge in possible if data.draw(st.integers(0, 3)) == 0]
    directed = data.draw(st.booleans())
    graph = (nx.DiGraph if directed else nx.Graph)(drawn)
    graph.add_nodes_from(words)
    exercise = wg.solve_exercise(words, directed=directed, edges=drawn)
    assert exercise.words == words and exercise.edges == len(graph.edges)
    assert exercise.matrix == nx.to_numpy_array(graph, words).tolist()
    assert exercise.density == pytest.approx(nx.density(graph))
    assert {*map(frozenset, exercise.left_out)} == {*map(frozenset, possible)} - oracle.edge_set(
        graph
    )
    assert (exercise.cycle is None) == (next(nx.simple_cycles(graph), None) is None)
    if cycle := exercise.cycle:
        assert nx.is_path(graph, cycle + cycle[:1]) and len(set(cycle)) >= (2 if directed else 3)


def test_words_in_any_form_and_a_rule_of_ones_own(tmp_path):
    assert list(wg.adjacency_list({"öre", "tri", "tre"})) == ["tre", "tri", "öre"]
    assert wg.adjacency_list("söt") == {"söt": []}

    def backwards(word):
        return [word[::-1]]

    exercise = wg.solve_exercise(["ton", "not", "tok"], moves=[backwards])
    assert exercise.adjacency == {"ton": ["not"], "not": ["ton"], "tok": []}
    wg.write_exercises(exercise, tmp_path / "sheet.md", key=tmp_path / "key.md", moves=backwards)
    assert "backwards() allows" in (tmp_path / "sheet.md").read_text("utf-8")
    assert "<tr><td>ton</td><td>0</td><td>1</td>" in exercise._repr_html_()


def test_a_students_drawing(run):
    drawing = run.json("prep 2 --edge arg:agg --edge agg:alg --edge alg:arg")
    assert (drawing["edges"], drawing["cycle"]) == (3, ["arg", "agg", "alg"])
    assert len(drawing["left_out"]) == 11
    assert "ärg and agg differ in 2 letters" in run.refusal("prep 2 --edge ärg:agg")


def test_tables_for_a_report(run):
    rows = list(csv.reader(run("matrix öre tre tri --format csv").out.splitlines()))
    assert rows[:2] == [["", "öre", "tre", "tri"], ["öre", "0", "1", "0"]]
    assert "| tre | öre tri |" in run("adjacency öre tre tri --format markdown").out
    swedish = run("adjacency --lang sv --format markdown --top 40")
    assert swedish.out.startswith("| Ord | Grannar |") and "rutor, 12,8 kB" in swedish.err
    latex = run("prep 1 --format latex").out
    assert latex.count(r"\begin{tabular}") == 3 and r"61.1 \%" in latex
    assert ["Nodes", "6"] in list(csv.reader(run("prep 1 --format csv").out.splitlines()))


def test_a_whole_lists_matrix(lab_folder):
    run = lab_folder
    message = run.refusal("matrix")
    assert "-o FILE" in message and "532,900 cells" in message and "8,320 entries" in message
    run("matrix -o m.csv")
    header, *rows = csv.reader((run.folder / "m.csv").read_text("utf-8").splitlines())
    assert len(header) == 731 and sum(row.count("1") for row in rows) == 2 * 3795
    assert len(run.json("adjacency")["adjacency"]["söt"]) == 10


def test_the_lab(lab_folder):
    run = lab_folder
    assert run("lab", stdin="söt\nsur\n").out.splitlines() == [
        "Startord: söt",
        "Slutord: sur",
        "Det finns en väg från söt till sur.",
        "söt -> såt -> sår -> sur",
    ]
    assert "Det finns ingen väg från ute till hit." in run("lab", stdin="ute\nhit", status=1).out
    children = run("lab --children", stdin="söt\n").out.split()[2:]
    assert children == "göt löt nöt röt set sot såt sök söl söm".split()
    assert run("lab", stdin="söt\n").out == "Startord: söt\nSlutord: \n"


def test_batch_answers_like_the_sample(run, reference):
    given = (reference / "sample.in").read_text("utf-8")
    expected = (reference / "sample.ans").read_text("utf-8").splitlines()
    for ours, theirs in zip(run("batch", stdin=given).out.splitlines(), expected, strict=True):
        if "->" not in theirs:
            assert ours == theirs
            continue
        chain, model = ours.split(" -> "), theirs.split(" -> ")
        oracle.assert_ladder(chain, given.split(), chain[0], model[-1])
        assert len(chain) == len(model)


def test_batch_goes_on_after_a_bad_query(run):
    answers = run("batch -w word3", stdin="a b c\nsö7 sur\n\nsöt söt\n").out
    assert answers == "felaktig fråga: 'a b c'\nfelaktig fråga: 'sö7 sur'\nsöt söt: 1 ord\nsöt\n"
    assert "qqq is not in word3" in run("batch -w word3", stdin="qqq sur\n").err
    assert run("batch -w word3 --strict", stdin="qqq sur\n").out == "felaktig fråga: 'qqq sur'\n"
    assert "no line #" in run.refusal("batch", stdin="söt\nsur\n")


@given(oracle.searches(listed_ends=True), st.sampled_from([set, Bintree]))
def test_the_students_search_gives_the_librarys_ladder(search, kind):
    listed, _, start, goal = search
    chain = []
    if node := bfs.search(start, goal, kind(listed), kind()):
        bfs.writechain(node, chain.append)
    assert chain == list(
        wg.search_ladder(wg.WordList(listed), start, goal, method="bfs").ladder or []
    )


@given(st.lists(oracle.words))
def test_the_data_structures(words):
    queue, tree = LinkedQ(), Bintree(words)
    for _ in range(2):  # it works again after running empty
        for word in words:
            queue.enqueue(word)
        assert [queue.dequeue() for _ in words] == words and queue.isEmpty()
    assert list(tree) == sorted(set(words)) and "x" not in tree
    assert all(word in tree for word in words)
    items = linkedlist.linked(words)
    assert linkedlist.text(items) == f"[{' ==> '.join(words)}]"
    assert linkedlist.length(items) == len(words)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (["bfs.py", "../wordlists/word3.txt"], "till sur.\nsöt\nset\nser\nsur\n"),
        (["linkedlist.py"], "[a ==> b ==> c]"),
        (["with_networkx.py"], "A shortest ladder: söt "),
    ],
)
def test_the_examples_run(run, script, expected):
    options = {"cwd": EXAMPLES, "env": run.env, "encoding": "utf-8", "input": "söt\nsur\n"}
    assert expected in subprocess.check_output([sys.executable, *script], **options)


def test_variants_are_different_connected_and_everyday():
    words = WordList.load("english", length=4)
    exercises = wg.generate_exercises(words, 30, seed=1)
    assert exercises[:3] == wg.generate_exercises(words, 3, seed=1)
    assert exercises[0] != wg.generate_exercises(words, seed=2)[0]
    for number, exercise in enumerate(exercises):
        graph = oracle.graph_of(exercise.words)
        assert nx.is_connected(graph) and 6 <= len(graph) <= 8
        assert (exercise.edges, exercise.directed) == (len(graph.edges), number % 2 == 1)
        assert all(zipf_frequency(word, "en") >= 3 for word in graph)
        assert set(graph) <= set(words) - words.offensive
    assert len({frozenset(exercise.words) for exercise in exercises}) == 30
    assert len({(each.directed, each.nodes, each.edges) for each in exercises}) >= 25
    assert {each.cycle is None for each in exercises if not each.directed} == {True, False}


def test_a_list_with_too_few_variants():
    chain = WordList("aaa aab abb bbb bbc bcc ccc".split())
    assert len(wg.generate_exercises(chain, 3, seed=1)) == 3
    with pytest.raises(wg.WordGraphError, match=r"only 3 .* fewer `variants`"):
        wg.generate_exercises(chain, 4, seed=1)
    with pytest.raises(wg.WordGraphError, match="found no"):
        wg.generate_exercises(chain.without(["bbb"]))


def test_question_sheets_have_a_separate_key(run):
    (run.folder / "a.txt").write_text("aaa aab abb bbb bbc bcc ccc".replace(" ", "\n"))
    answer = run.json("prep --variants 2 --seed 1 -w a.txt -o sheets.html")
    assert (answer["seed"], answer["file"], answer["key"]) == (1, "sheets.html", "sheets-key.html")
    sheets, key = ((run.folder / answer[name]).read_text("utf-8") for name in ("file", "key"))
    assert all(", ".join(each["words"]) in sheets for each in answer["exercises"])
    assert "<path" not in sheets and "<td>1</td>" not in sheets
    assert key.count("stroke=") == sum(each["edges"] for each in answer["exercises"])
    assert "--variants" in run.refusal("prep 1 -w english")
