"""What a picture says about its list."""

import wordgraph as wg
from wordgraph import WordList


def test_the_summary_says_how_the_list_was_narrowed():
    narrowed = WordList.load("english", length=4).top(1500).without(["cord"])
    page = wg.draw(narrowed, "cold", "warm", language="sv")
    assert page.summary.endswith("english, 4 bokstäver, de 1\xa0500 vanligaste, utan cord")


def test_many_avoided_words_are_only_counted():
    words = WordList(["ab"])
    assert wg.draw(words.without(list("dcba")), "ab").summary.endswith("list, without a, b, c, d")
    assert wg.draw(words.without(list("abcde")), "ab").summary.endswith("list, without 5 words")


def test_only_a_bundled_list_brings_its_credit_and_licence():
    bundled = wg.draw(WordList.load("english", length=4), "cold", radius=1).html
    assert "Kevin Atkinson" in bundled and "Permission to use" in bundled
    assert 'id="credit"' not in wg.draw(["ab"], "ab").html


def test_a_page_names_its_file_but_not_the_folder(tmp_path):
    (tmp_path / "my words.txt").write_text("ab\nad\n")
    page = wg.draw(WordList.load(tmp_path / "my words.txt"), "ab")
    assert page.summary.endswith("my words.txt")
    assert tmp_path.name not in page.html


def test_joined_lists_are_all_named_and_bring_each_licence_once(run):
    (run.folder / "extra.txt").write_text("söx\n", "utf-8")
    run("draw söt -w extra.txt -w word3 -w svenska -w english -o a.html")
    page = (run.folder / "a.html").read_text("utf-8")
    assert "extra.txt + word3 + svenska + english" in page and "Permission to use" in page
    assert page.count("GNU LESSER GENERAL PUBLIC LICENSE") == 1
