"""What a command says about the list that it has chosen, read and narrowed."""

import re

import pytest


@pytest.mark.parametrize(("top", "kept"), [(1, None), (2, 1), (3, 2), (4, None)])
def test_a_note_says_how_many_words_tie_with_the_last_that_top_keeps(run, top, kept):
    notes = run("components -w - --top", top, stdin="word,count\na,1\nb,5\nc,9\nd,5\ne,5\n").err
    if kept:
        assert f"--top {top} keeps the first {kept} of 3 equally common words" in notes
    else:
        assert "equally common" not in notes


def test_a_tie_that_decides_few_of_the_top_words_gets_no_note(run):
    counts = [f"{letter},{max(1, 11 - place)}" for place, letter in enumerate("abcdefghijkl")]
    notes = run("components -w - --top 11", stdin="\n".join(["word,count", *counts])).err
    assert "top 11" in notes and "equally common" not in notes


def test_top_chooses_among_the_words_of_all_lengths(run):
    counts = "word,count\noch,9\nhund,8\nock,7\n"
    assert run.json("neighbors och -w - --top 2", stdin=counts)["layers"] == []
    assert run.json("neighbors och -w - --top 3", stdin=counts)["layers"] == [["ock"]]


def test_without_typed_words_there_is_no_note_on_the_language(run):
    assert run("components --limit 1").err.count("\n") == 1


def test_five_close_matches_are_named(run):
    notes = run("neighbors z -w -", stdin="a\nb\nc\nd\ne\nf\n").err
    assert re.search("close matches: ([^;\n]*)", notes)[1] == "a, b, c, d, e"


def test_close_matches_come_commonest_first(run):
    notes = run("neighbors söt -w - --moves resize", stdin="sot 1\nstöt 3\nöst 2\nsur 9\n").err
    assert "close matches: stöt, öst, sot;" in notes
