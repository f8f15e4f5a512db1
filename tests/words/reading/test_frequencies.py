"""Commonness by a language's code is what the wordfreq package gives."""

import pytest
import wordfreq

from wordgraph import WordGraphError, WordList


@pytest.mark.parametrize(
    ("language", "words"),
    [("ro", "ţară țară"), ("tr", "kız için"), ("sr", "људи ljudi"), ("hr", "što"), ("no", "også")],
)
def test_a_language_is_looked_up_as_wordfreq_does(language, words):
    rated = WordList([*words.split(), "qqxqq"]).with_frequencies(language)
    assert rated.commonness == {x: wordfreq.word_frequency(x, language) for x in words.split()}


@pytest.mark.parametrize(
    ("language", "words"),
    [("uk", "м’яч м'яч"), ("fr", "aujourd’hui l'eau peut-être"), ("en", "well-known Cat 42")],
)
def test_so_are_words_with_signs_in_them(language, words):
    rated = WordList(words.split(), verbatim=True).with_frequencies(language)
    assert rated.commonness == {x: wordfreq.word_frequency(x, language) for x in words.split()}


def test_traditional_chinese_is_as_common_as_simplified():
    known = WordList(["我們", "我们"]).with_frequencies("zh").commonness
    in_its_table = wordfreq.get_frequency_dict("zh")["我们"]
    assert known["我們"] == known["我们"] == pytest.approx(in_its_table, rel=0.005)


def test_a_file_named_sv_is_not_the_bundled_lists_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sv").write_text("sur 9\nsöt 1\n", encoding="utf-8")
    assert WordList.load("word3").commonness["sur"] == wordfreq.word_frequency("sur", "sv")


def test_a_language_that_wordfreq_lacks_is_not_replaced_by_its_neighbour():
    with pytest.raises(WordGraphError, match="neither a file nor a language"):
        WordList(["etxe"]).with_frequencies("eu")
