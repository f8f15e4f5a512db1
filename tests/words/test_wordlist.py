"""Word lists, moves, and the bundled lists."""

import subprocess
import sys
from pathlib import Path

import oracle
import pytest
from hypothesis import given, strategies as st

from wordgraph import WordGraphError, WordList, check_ladder, shortest_ladder

LISTS = Path(__file__).parents[2] / "wordlists"
BUNDLED = ("word3.txt", "svenska.txt", "english.tsv")


@given(oracle.words, oracle.words, oracle.move_sets)
def test_the_definition_of_the_moves(a, b, moves):
    assert check_ladder([], [a, b], moves=moves).valid == oracle.is_step(a, b, moves)


@given(oracle.word_sets, oracle.move_sets, oracle.words)
def test_successors_follow_the_definition(listed, moves, outsider):
    step = WordList(listed).successors(moves)
    for word in [*sorted(listed), outsider]:
        assert sorted(step(word)) == sorted(w for w in listed if oracle.is_step(word, w, moves))


@given(st.lists(st.text(oracle.ORDER, min_size=1, max_size=3)))
def test_order_is_swedish(listed):
    assert list(WordList(listed)) == sorted(set(listed), key=oracle.swedish)


def test_anagrams_come_in_swedish_order():
    words = WordList(["äå", "åäa", "äåa", "aäå"])
    assert words.successors("anagram")("aåä") == ("aäå", "åäa", "äåa")


@pytest.mark.parametrize("typed", ["sö1", "s t", "ö-", "\u0301a", "", "a" * 101])
def test_what_is_no_word(typed):
    with pytest.raises(WordGraphError, match="letters"):
        shortest_ladder([], typed, "söt")


def test_one_option_is_enough_to_have_a_bundled_list_read_as_a_file():
    with pytest.raises(WordGraphError, match="nowhere"):
        WordList.load("english", column="nowhere")


def test_any_alphabet():
    words = WordList(["ДОМ", "дым", "Maß", "mus", "maus", "ide", "ide\u0301", "किताब", "STRAẞE"])
    assert set(words) == {"дом", "дым", "maß", "mus", "maus", "ide", "idé", "किताब", "straße"}
    assert [words.successors()(w) for w in ("дом", "mas", "ide")] == [
        ("дым",),
        ("mus", "maß"),
        ("idé",),
    ]


def test_a_turkish_capital_i_keeps_one_dot():
    assert list(WordList(["İNCİ", "inci"])) == ["inci"]


def test_lines_of_an_open_file_are_words():
    assert list(WordList(["söt\n", " sur \r\n", "\n"])) == ["sur", "söt"]


def test_narrowing_keeps_commonness_and_leaves_the_list_alone():
    words = WordList({"söt": 5, "sur": 9, "surt": 9, "såt": 1})
    assert list(words.top(1)) == ["sur"]
    assert list(words.without("SUR").of_length(3).top(1)) == ["söt"]
    assert list(words.including(["Sol"]).of_length(3)) == ["sol", "sur", "såt", "söt"]
    assert len(words) == 4


def test_frequencies(tmp_path):
    words = WordList(["och", "ock", "oxe"])
    with pytest.raises(WordGraphError, match="`with_frequencies`"):
        words.top(1)
    (tmp_path / "counts.txt").write_text("oxe 9\noch 2\n")
    assert list(words.with_frequencies(tmp_path / "counts.txt").top(1)) == ["oxe"]
    assert list(words.with_frequencies({"OCK": 1}).top(1)) == ["ock"]
    assert list(words.with_frequencies("sv").top(1)) == ["och"]
    assert list(WordList(["straße", "strafe"]).with_frequencies("de").top(1)) == ["straße"]
    with pytest.raises(WordGraphError, match="the languages are"):
        words.with_frequencies("xx")


def test_the_bundled_lists():
    svenska, english = WordList.load("svenska"), WordList.load("english")
    assert WordList.load("word3") == svenska.of_length(3)
    assert check_ladder(svenska, "söt söm döm dum dur sur".split()).valid
    assert {"söt", "sur", "bilarna", "sprang"} <= svenska
    assert svenska.isdisjoint(
        {"pdf", "lte", "cm", "jfr", "adb", "stockholm", "eva", "abborr", "kuk"}
    )
    assert english.commonness["the"] > english.commonness["ladder"] > english.commonness["xu"]
    assert sum((LISTS / name).stat().st_size for name in BUNDLED) < 3_000_000
    assert english.offensive <= {*svenska, *english}


def test_the_script_makes_the_bundled_lists(debian, tmp_path):
    release = debian("/etc/debian_version", "base-files").read_text()
    if not release.startswith("12."):
        pytest.skip("the lists are made from Debian 12's packages")
    debian("/usr/share/hunspell/sv_SE.dic", "hunspell-sv")
    debian("/usr/share/dict/scowl", "scowl")
    subprocess.run([sys.executable, LISTS / "make.py", tmp_path], check=True)
    for name in BUNDLED:
        assert (tmp_path / name).read_bytes() == (LISTS / name).read_bytes()
