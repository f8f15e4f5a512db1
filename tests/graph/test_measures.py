"""`word_measures` against networkx and brute force, and against Lexique's published table."""

import csv
import gzip
import math
import random
import subprocess
import sys
from functools import cache
from itertools import product
from statistics import mean

import networkx as nx
import oracle
import pandas
import pytest
from hypothesis import given, strategies as st
from oracle import graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import WordGraphError, WordList, progress
from wordgraph.graph import flood, measures

item_lists = st.lists(oracle.words, max_size=6)


@cache
def levenshtein(a, b):
    if not a or not b:
        return len(a) + len(b)
    dropped, added = levenshtein(a[1:], b), levenshtein(a, b[1:])
    return min(dropped + 1, added + 1, levenshtein(a[1:], b[1:]) + (a[0] != b[0]))


def true_old20(word, listed):
    nearest = sorted(levenshtein(word, other) for other in listed if other != word)[:20]
    return sum(nearest) / 20 if len(nearest) == 20 else None


def true_row(word, listed, counts, moves):
    """The row by its definition: in the graph of the list with this one word added."""
    plain = graph_of(listed, moves)
    graph = plain if word in listed else graph_of({*listed, word}, moves)
    rated = [counts[other] for other in graph[word] if other in counts]
    reached = nx.node_connected_component(graph, word)
    islands = sorted(
        nx.connected_components(plain), key=lambda i: (-len(i), min(map(oracle.swedish, i)))
    )
    return {
        "word": word,
        "listed": word in listed,
        "length": len(word),
        "commonness": counts.get(word),
        "degree": graph.degree[word],
        "clustering": nx.clustering(graph, word),
        "neighbor_commonness": mean(rated) if rated else None,
        "commoner_neighbors": sum(n > counts.get(word, -math.inf) for n in rated)
        if counts
        else None,
        "component": next((n for n, island in enumerate(islands) if island & reached), None),
        "component_size": len(reached),
        "closeness": nx.closeness_centrality(graph, word, wf_improved=False),
        "old20": true_old20(word, listed),
    }


def rated_list(listed, seed):
    """Some words get no count, some counts are equal, and every third list has none."""
    dice = random.Random(seed)
    counts = {word: dice.randint(-1, 3) for word in sorted(listed) if dice.random() < 0.8}
    words = WordList({word: counts.get(word) for word in listed} if seed % 3 else listed)
    return words, dict(words.commonness)


@given(word_sets, move_sets, st.integers(0, 99))
def test_every_listed_word(lanes, listed, moves, seed):
    words, counts = rated_list(listed, seed)
    rows = wg.word_measures(words, moves=moves, closeness=True, old20=True)
    assert [row["word"] for row in rows] == sorted(listed, key=oracle.swedish)
    for row in rows[seed % 4 :: 4]:
        assert row == pytest.approx(true_row(row["word"], listed, counts, moves))


@given(word_sets, move_sets, item_lists, st.integers(0, 99), st.sampled_from([0, 9]))
def test_each_item_is_measured_alone(lanes, monkeypatch, listed, moves, items, seed, share):
    monkeypatch.setattr(measures, "_WORTH_ALL_PAIRS", share)
    words, counts = rated_list(listed, seed)
    items = [max(listed), *items, min(listed), max(listed)]
    rows = wg.word_measures(words, items, moves=moves, closeness=True, old20=True)
    for item, row in zip(items, rows, strict=True):
        assert row == pytest.approx(true_row(item, listed, counts, moves))


def test_a_made_up_word_joins_components():
    listed = ["baa", "caa", "daa", "aab", "aac", "zzz"]
    [row] = wg.word_measures(listed, "aaa", closeness=True)
    assert (row["component"], row["component_size"], row["closeness"]) == (0, 6, 1)
    assert row["clustering"] == pytest.approx(4 / 10)


def test_a_real_list_with_more_items_than_lanes():
    words = WordList.load("english", length=3)
    graph = wg.build_graph(words)
    whole = wg.word_measures(words, closeness=True)
    assert {r["word"]: r["clustering"] for r in whole} == pytest.approx(nx.clustering(graph))
    made_up = [w for w in map("".join, product("bcdhst", "aeiouy", oracle.ORDER)) if w not in words]
    rows = wg.word_measures(words, made_up, closeness=True)
    assert sum(row["degree"] > 0 for row in rows) > flood.LANES
    for row in whole[::60] + rows[::60]:
        added = wg.build_graph(words.including([row["word"]]))
        expected = nx.closeness_centrality(added, row["word"], wf_improved=False)
        assert row["closeness"] == pytest.approx(expected)


@pytest.mark.parametrize("alphabet", ["ab", "abcdefghij", "".join(map(chr, range(0x4E00, 0x4E90)))])
def test_old20_in_small_and_large_alphabets(alphabet):
    dice = random.Random(1)
    strings = ["".join(dice.choices(alphabet, k=dice.randint(1, 8))) for _ in range(190)]
    listed, items = set(strings[:150]), [*strings[120:], alphabet[0] * 100]
    found = [row["old20"] for row in wg.word_measures(listed, items, old20=True)]
    assert found == [true_old20(item, listed) for item in items]
    levenshtein.cache_clear()


def test_old20_needs_twenty_other_words():
    listed = [letter + "a" for letter in oracle.ORDER[:20]]
    rows = wg.word_measures(listed, ["aa", "za"], old20=True)
    assert [row["old20"] for row in rows] == [None, 1]


def test_an_empty_list_and_no_items():
    everything = {"closeness": True, "old20": True}
    assert wg.word_measures([], **everything) == wg.word_measures(["a"], [], **everything) == []
    assert wg.word_measures([], ["a"], **everything) == [true_row("a", set(), {}, ["change"])]


@pytest.mark.parametrize(
    ("letters", "sign", "spelling"),
    [
        (["ll", "l·l", "ch", "a"], "", {"letters": "ll,l·l,ch"}),
        (["का", "क", "कि", "म"], "", {}),
        (["K", "k", "@", "1"], "", {"verbatim": True}),
        (["AE1", "AE0", "T", "TH"], " ", {"separator": " "}),
    ],
)
def test_other_letters_measure_as_plain_ones(letters, sign, spelling):
    def spelt(word):
        return sign.join(letters["abcd".index(letter)] for letter in word)

    dice = random.Random(2)
    strings = ["".join(dice.choices("abcd", k=dice.randint(1, 4))) for _ in range(70)]
    listed, items = set(strings[:60]), strings[50:]
    moves = ["change", "resize"]
    words = WordList(map(spelt, listed), **spelling)
    rows = wg.word_measures(words, map(spelt, items), moves=moves, closeness=True, old20=True)
    for item, row in zip(items, rows, strict=True):
        expected = true_row(item, listed, {}, moves) | {"word": spelt(item)}
        del row["component"], expected["component"]  # equal sizes go by the alphabet
        assert row == pytest.approx(expected)


def test_a_rule_of_ones_own():
    def backwards(word):
        return [word[::-1]]

    listed = ["sur", "rus", "sår", "los"]
    rows = wg.word_measures(listed, ["sur", "sol"], moves=["change", backwards], closeness=True)
    found = [(row["degree"], row["component_size"], row["closeness"]) for row in rows]
    assert found == [(2, 3, 1), (1, 2, 1)]
    whole = wg.word_measures(listed, moves=backwards)
    assert [row["degree"] for row in whole] == [0, 1, 1, 0]


def test_items_are_spelt_as_the_list_is():
    rows = wg.word_measures(["kız", "söt"], [" Söt", "KIZ", "so\u0308t"])
    assert [row["word"] for row in rows if row["listed"]] == ["söt", "kız", "söt"]
    with pytest.raises(WordGraphError, match="'a b' is not a word"):
        wg.word_measures(["söt"], ["a b"])


def test_the_result_is_a_data_frame_and_prints_briefly():
    rows = wg.word_measures(WordList.load("english", length=3), closeness=True)
    frame = pandas.DataFrame(rows)
    assert list(frame) == list(rows[0]) and len(frame) == len(rows)
    assert [frame[name].dtype.kind for name in ("listed", "degree", "closeness")] == ["b", "i", "f"]
    assert len(repr(rows)) < 1000 and f"{len(rows) - 3} more" in repr(rows)
    assert "<th>closeness</th>" in rows._repr_html_()


def test_a_data_frame_is_not_taken_for_the_names_of_its_columns():
    frame = pandas.DataFrame({"word": ["cat", "bat"], "count": [2, 1]})
    for words, items in ((frame, None), (["cat"], frame)):
        with pytest.raises(WordGraphError, match="give its column of words"):
            wg.word_measures(words, items)
    assert [row["degree"] for row in wg.word_measures(frame["word"], frame["word"])] == [1, 1]


def test_old20_shows_its_progress():
    heard = []
    token = progress.listener.set(lambda *report: heard.append(report))
    wg.word_measures(map("".join, product("abcd", repeat=4)), old20=True)
    progress.listener.reset(token)
    assert [done / total for task, done, total in heard if "OLD20" in task][4] == 0.5


def test_rapidfuzz_is_imported_only_for_old20():
    code = "import sys, wordgraph; wordgraph.word_measures(['a']); exit('rapidfuzz' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.slow
def test_the_published_measures_of_lexique(reference):
    """Every row's neighbours, and every fiftieth row's OLD20."""
    file = reference / "lexique.tsv.gz"
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        published = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    words = WordList.load(file, column="ortho", verbatim=True)
    degree = {row["word"]: row["degree"] for row in wg.word_measures(words)}
    assert len(degree) == 125_653
    assert mean(degree[row["ortho"]] == int(row["voisorth"]) for row in published) >= 0.999
    some = published[::50]
    ours = wg.word_measures(words, [row["ortho"] for row in some], old20=True)
    assert mean(a["old20"] == float(b["old20"]) for a, b in zip(ours, some, strict=True)) >= 0.999
