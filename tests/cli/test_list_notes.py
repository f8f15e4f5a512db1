"""What a command says about the list that it has chosen, read and narrowed."""

import pytest


@pytest.mark.parametrize(("top", "kept"), [(1, None), (2, 1), (3, 2), (4, None)])
def test_a_note_says_how_many_words_tie_with_the_last_that_top_keeps(run, top, kept):
    notes = run("components -w - --top", top, stdin="a 1\nb 5\nc 9\nd 5\ne 5\n").err
    if kept:
        assert f"--top {top} keeps the first {kept} of 3 equally common words" in notes
    else:
        assert "equally common" not in notes


def test_close_matches_come_commonest_first(run):
    notes = run("neighbors söt -w - --moves resize", stdin="sot 1\nstöt 3\nöst 2\nsur 9\n").err
    assert "close matches: stöt, öst, sot;" in notes
