"""What a letter is, and that everything which counts letters agrees with brute force on it."""

import unicodedata
from itertools import combinations

import networkx as nx
import oracle
import pytest
import regex
from spellings import SCRIPTS, list_of, some_words, true_graph

import wordgraph as wg
from wordgraph import WordGraphError, WordList

each_script = pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
each_moves = pytest.mark.parametrize("moves", [["change"], list(oracle.MOVES)], ids=",".join)


def test_the_marks_of_a_letter_belong_to_it():
    assert wg.neighbors("काम कलम कम नाम".split(), "काम") == [["कम", "नाम"]]
    assert wg.shortest_ladder([], "שָׁם", "יָם").steps == 1
    assert wg.why_no_ladder([], "அம்மா", "மா").startswith("அம்மா has 3 letters and மா has 1")


def test_an_unlisted_word_may_have_a_longer_letter_than_any_listed():
    assert wg.neighbors(["कम", "कलम"], "काम") == [["कम"]]


def test_alphabetic_characters_that_join_their_neighbours_are_counted_as_clusters():
    """A list of ordinary letters takes a shortcut, so each of these is in a list of its own."""
    words = [f"a{sign}{sign}a" for sign in map(chr, range(0x10000)) if sign.isalpha()]
    lengths = {word: len(regex.findall(r"\X", word)) for word in words}
    joining = {word: length for word, length in lengths.items() if length < 4}
    assert "aำำa" in joining
    for word, length in joining.items():
        assert len(WordList([word], verbatim=True).of_length(length)) == 1, word


@each_script
@each_moves
def test_the_lazy_and_the_eager_graph(script, moves):
    words = some_words(script)
    listed, truth = list_of(script, words), true_graph(words, moves)
    assert set(listed) == set(words)
    assert oracle.edge_set(wg.build_graph(listed, moves=moves)) == oracle.edge_set(truth)
    for _ in range(2):  # the second time from the index, which the first has paid for
        successors = WordList(listed).successors(moves)
        for word in words:
            assert sorted(successors(word)) == sorted(truth[word])
            assert listed.successors(moves)(word) == successors(word)


@each_script
@each_moves
def test_ladders_between_words_listed_or_not(script, moves):
    words = some_words(script, seed=1)
    ends = list(words)[:8]
    inner = [word for word in words if word not in ends[:4]]
    listed, graph = list_of(script, inner), true_graph(words, moves)
    pairs = list(combinations(ends, 2))
    for (a, b), quick in zip(pairs, wg.batch_ladders(listed, pairs, moves=moves), strict=True):
        part = graph.subgraph([*inner, a, b])
        best = set(map(tuple, nx.all_shortest_paths(part, a, b))) if nx.has_path(part, a, b) else ()
        assert set(wg.all_shortest_ladders(listed, a, b, moves=moves)) == set(best)
        searches = [
            wg.search_ladder(listed, a, b, moves=moves, method=method).ladder
            for method in ("bfs", "bidirectional", "graph", "astar")
        ]
        for ladder in (quick, *searches, wg.shortest_ladder(listed, a, b, moves=moves)):
            assert ladder in (best or [None])


@each_script
def test_signs_and_verdicts(script):
    words = some_words(script, count=20)
    listed = list_of(script, words)
    for a, b in combinations(words, 2):
        verdict = wg.check_ladder(listed, [a, b])
        assert verdict.valid == oracle.is_step(words[a], words[b])
        if len(words[a]) != len(words[b]):
            assert f"has {len(words[a])} letters and {b} has {len(words[b])}" in verdict.problems[0]
        elif verdict.valid:
            [(old, new)] = [(x, y) for x, y in zip(words[a], words[b], strict=True) if x != y]
            [edge] = wg.to_pyvis(wg.draw(listed, a, b)).edges
            assert edge["label"] == f"{old}→{new}"
            assert wg.ladder_cost(listed, [a, b], "alphabet") >= 1


@each_script
def test_lengths_count_letters(script, tmp_path):
    words = some_words(script)
    of_three = {word for word, letters in words.items() if len(letters) == 3}
    listed = list_of(script, words)
    assert set(listed.of_length(3)) == of_three
    assert {row.length: row.words for row in wg.graph_stats(listed).lengths}[3] == len(of_three)
    (tmp_path / "list.txt").write_text("\n".join(words), "utf-8")
    assert set(WordList.load(tmp_path / "list.txt", length=3, **script.options)) == of_three


@each_script
def test_the_diameter_among_words_of_one_length(run, script):
    words = {word: letters for word, letters in some_words(script).items() if len(letters) == 3}
    listed, truth = list_of(script, words), true_graph(words, ["change"])
    diameter = max(nx.diameter(truth.subgraph(part)) for part in nx.connected_components(truth))
    assert [(row.length, row.diameter) for row in wg.graph_stats(listed).lengths] == [(3, diameter)]
    printed = run.json("stats --distances -w -", *script.flags(), stdin="\n".join(words))
    assert [(row["length"], row["diameter"]) for row in printed["lengths"]] == [(3, diameter)]


@each_script
def test_an_export_has_the_same_graph(script, tmp_path):
    words = some_words(script)
    wg.export_graph(list_of(script, words), tmp_path / "g.graphml", moves="change,resize")
    exported = nx.read_graphml(tmp_path / "g.graphml")
    assert oracle.edge_set(exported) == oracle.edge_set(true_graph(words, ["change", "resize"]))


def test_the_longest_named_letter_goes_first():
    words = WordList(["dzsem", "dzem", "nem"], letters="dz, DZS")
    assert wg.neighbors(words, "nem") == [["dzem", "dzsem"]]


def test_a_named_sign_makes_a_word_of_what_is_otherwise_skipped():
    entries = ["м'яч", "п'ять", "می\u200cرود", "col·legi"]
    assert set(WordList(entries, letters=["'", "U+200C", "l·l"])) == set(entries)
    assert set(WordList(entries, letters="'")) == {"м'яч", "п'ять"}
    assert WordList(entries, letters="U+200C").of_length(6) == {"می\u200cرود"}


def test_accents_are_ignored_in_listed_and_typed_words():
    counts = {"árbol": 9, "arbol": 1, "año": 5, "ano": 2, "ÉTÉ": 3}
    words = WordList(counts, ignore_accents=True)
    assert dict(words.commonness) == {"arbol": 9, "ano": 5, "ete": 3}
    assert "Árbol" in words
    assert wg.shortest_ladder(words, "árbol", "arbol").steps == 0
    spanish = WordList(counts, ignore_accents=True, letters="ñ")
    assert set(spanish) == {"arbol", "año", "ano", "ete"}
    assert unicodedata.normalize("NFD", "año") in spanish.without(["ano"])


def test_vowel_signs_are_no_accents():
    assert set(WordList(["काम", "क्षमा", "שָׁם"], ignore_accents=True)) == {"काम", "क्षमा", "שם"}


def test_commonness_from_outside_is_that_of_the_accented_word():
    plain = WordList(["árbol"]).with_frequencies("es").commonness["árbol"]
    bare = WordList(["árbol"], ignore_accents=True)
    assert bare.with_frequencies("es").commonness == {"arbol": plain}
    assert bare.with_frequencies({"árbol": 7, "arbol": 1}).commonness == {"arbol": 7}


def test_verbatim_words_keep_their_capitals_digits_and_spaces():
    words = WordList(["kIt", "kit", " a priori ", "k@t", "4H", "a\tb"], verbatim=True)
    assert set(words) == {"kIt", "kit", "a priori", "k@t", "4H"}
    assert "KIT" not in words
    assert wg.neighbors(words, "kIt") == [["k@t", "kit"]]
    assert wg.neighbors(words, "KIT") == []


def test_a_verbatim_word_may_have_any_character_but_a_control():
    signs = list(map(chr, range(0x10000)))
    controls = [sign for sign in signs if unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp")]
    words = WordList((f"a{sign}b" for sign in signs), verbatim=True)
    assert [sign for sign in signs if f"a{sign}b" not in words] == controls


def test_extra_separators_make_no_letters():
    assert list(WordList(["k. ae .t.", "k.ae..t"], separator=".")) == ["k.ae.t"]


def test_derived_lists_keep_the_spelling():
    words = WordList({"llaw": 2, "baw": 1, "caw": 3}, letters="ll")
    for derived in (words.top(3), words.without(["daw"]), words | {"Llaw"}, WordList(words)):
        assert wg.neighbors(derived.including(["naw"]), "llaw") == [["baw", "caw", "naw"]]


def test_a_list_can_be_given_another_spelling():
    swedish = WordList.load("word3")
    again = WordList(swedish, ignore_accents=True)
    assert again == WordList.load("word3", ignore_accents=True) != swedish
    assert again.name == "word3"


def test_a_rule_of_ones_own_gives_verbatim_words():
    words = WordList(["kIt", "tIk", "tik"], verbatim=True)
    assert wg.neighbors(words, "kIt", moves=lambda word: [word[::-1]]) == [["tIk"]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"separator": ""}, "give a sign or a space"),
        ({"separator": "\n"}, "give a sign or a space"),
        ({"separator": " ", "letters": "ll"}, "does not go with"),
        ({"letters": ["ll", ""]}, "is no letter"),
        ({"letters": 3}, "letters"),
    ],
)
def test_options_that_make_no_spelling_are_refused(options, message):
    with pytest.raises(WordGraphError, match=message):
        WordList(["a"], **options)


@pytest.mark.parametrize(
    ("letter", "options"), [("AE1 ", {"separator": " "}), ("ll", {"letters": "ll"}), ("का", {})]
)
def test_the_limit_on_a_word_counts_letters_and_not_characters(letter, options):
    longest, too_long = ((letter * count).strip() for count in (100, 101))
    assert list(WordList([longest, too_long], **options)) == [longest]
    assert wg.build_graph(WordList([longest], **options)).number_of_nodes() == 1
