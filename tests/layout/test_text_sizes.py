"""The room that text takes."""

from wordgraph.layout.shapes import Box
from wordgraph.layout.text_sizes import label_box, sign_box, text_box, text_width


def test_accents_take_no_room_and_wide_letters_take_double():
    assert text_width("so\u0308t", 16) == text_width("söt", 16) == text_width("sot", 16)
    assert text_width("日本", 16) == text_width("abcd", 16) == text_width("ab", 32)


def test_labels_and_signs_have_a_margin_around_their_text():
    assert label_box("cat", 1, 2) == Box(1, 2, 46, 26)
    assert label_box("cat", size=32) == Box(0, 0, 92, 52)
    assert sign_box("a→b").width > text_width("a→b", 14) and sign_box("a→b").height > 14
    assert text_box("cat", 16).width == 30
