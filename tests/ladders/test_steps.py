"""Judging the steps that somebody else takes, in a ladder or in a game."""

from itertools import pairwise

import oracle
import pytest
from hypothesis import given, strategies as st
from oracle import distance, graph_of

import wordgraph as wg
from wordgraph import WordGraphError, WordList


@given(
    oracle.word_sets, oracle.move_sets, st.lists(st.text("ab", min_size=2, max_size=3), min_size=1)
)
def test_check_agrees_with_the_rules(listed, moves, ladder):
    verdict = wg.check_ladder(WordList(listed), ladder, moves=moves)
    bad_steps = sum(not oracle.is_step(a, b, moves) for a, b in pairwise(ladder))
    allowed = {*listed, ladder[0], ladder[-1]}
    assert len(verdict.problems) == bad_steps + sum(word not in allowed for word in ladder)
    assert verdict.par == distance(graph_of(allowed, moves), ladder[0], ladder[-1])


def test_a_ladder_must_have_the_ends_that_were_asked_for():
    verdict = wg.check_ladder(["fil", "fin"], ["fil", "fin"], start="ful", goal="vin")
    assert verdict.problems == ["it starts with fil, not ful", "it ends with fin, not vin"]
    assert verdict.shortest == ("ful", "fil", "fin", "vin")


def test_a_game():
    game = wg.Game(WordList(["såt", "sår", "sot"]), "SÖT", "sur")
    for word, reason in (("sol", "differ in 2"), ("sit", "not in"), ("söt", "nothing")):
        with pytest.raises(WordGraphError, match=reason):
            game.step(word)
    game.step("sot")
    assert game.best_finish() == ("sot", "såt", "sår", "sur")
    game.undo()
    with pytest.raises(WordGraphError, match="no step to undo"):
        game.undo()
    for word in ("såt", "sår", "sur"):
        game.step(word)
    assert game.won and game.ladder.steps == game.par == 3
