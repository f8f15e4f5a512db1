"""What a picture says about its list."""

import pytest

from wordgraph import WordList
from wordgraph.page.views.captions import command_options, list_title
from wordgraph.page.views.ladders import ladders_picture
from wordgraph.page.views.neighborhood import neighborhood_picture
from wordgraph.words.moves import CHANGE, MoveSet


@pytest.fixture(scope="module")
def english():
    return WordList.load("english", length=4)


def test_the_title_says_how_the_list_was_narrowed(english):
    narrowed = english.top(1500).without(["cord"])
    picture = ladders_picture(narrowed, "cold", "warm", CHANGE, language="sv")
    assert picture.summary.endswith("english, 4 bokstäver, de 1\xa0500 vanligaste, utan cord")
    assert picture.embedded.command_options == "-w english --length 4 --top 1500 --avoid cord"
    assert "Kevin Atkinson" in picture.credit and "Permission to use" in picture.licence
    assert not neighborhood_picture(WordList(["ab"]), "ab", 1, CHANGE).credit


def test_many_avoided_words_are_counted_in_a_title_and_left_to_a_file_in_a_command():
    words = WordList(["ab"])
    assert list_title(words.without(list("dcba")), "en") == "the list, without a, b, c, d"
    assert list_title(words.without(list("abcde")), "en") == "the list, without 5 words"
    assert command_options(words.without(list("abcdefghijkl")), CHANGE).count("--avoid ") == 12
    many = words.without(list("abcdefghijklm"))
    assert command_options(many, CHANGE) == "-w FILE --avoid-file FILE"


def test_the_command_names_its_files_without_their_folder(tmp_path):
    (tmp_path / "my words.txt").write_text("ab\nad\nabc\n")
    (tmp_path / "counts.txt").write_text("ab 90\nad 7\n")
    words = WordList.load(tmp_path / "my words.txt", length=2)
    assert command_options(words, CHANGE) == "-w 'my words.txt'"
    assert command_options(words, MoveSet.of("resize")).endswith("--moves resize --length 2")
    top = words.with_frequencies(tmp_path / "counts.txt").top(1)
    assert command_options(top, CHANGE).endswith("--length 2 --top 1 --frequencies counts.txt")


def test_the_command_names_a_language_unless_it_is_the_lists_own(english):
    own = WordList(["cat", "cot"]).with_frequencies("en").top(1)
    assert command_options(own, CHANGE).endswith("--top 1 --frequencies en")
    assert "--frequencies" not in command_options(english.with_frequencies("en").top(1), CHANGE)
