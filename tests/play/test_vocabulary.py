"""What each word is fit for. No public call gives that verdict, so these tests look inside."""

from functools import cache

import pytest

import wordgraph as wg
from wordgraph import WordList
from wordgraph.play.vocabulary import Fit, Vocabulary


@cache
def bundled(name, length):
    return WordList.load(name, length=length)


@pytest.mark.parametrize(
    ("name", "fit", "examples"),
    [
        ("english", Fit.END, "cold house water grass bring"),
        ("english", Fit.WELL_KNOWN, "told women taken moved bigger that"),
        ("english", Fit.EVERYDAY, "cats dogs moat"),
        ("english", Fit.RARE, "wold corm john sally"),
        ("english", Fit.SHUNNED, "shit poop"),
        ("svenska", Fit.END, "hund kurs glas springa varm"),
        ("svenska", Fit.WELL_KNOWN, "huset gick varmt mina"),
        ("svenska", Fit.RARE, "voms vems koms guds take like lisa"),
        ("svenska", Fit.SHUNNED, "turk bajs satan"),
    ],
)
def test_what_words_are_fit_for(name, fit, examples):
    for word in examples.split():
        assert Vocabulary(bundled(name, len(word))).fit(word) == fit, word


def test_a_list_of_ones_own_is_judged_by_what_is_known_of_it():
    own = WordList("hund voms take bajs".split())
    assert {*map(Vocabulary(own).fit, own)} == {Fit.END}
    fit = Vocabulary(own.with_frequencies("sv")).fit
    assert [fit(word) for word in own] == [Fit.SHUNNED, Fit.END, Fit.RARE, Fit.RARE]
    counted = WordList({"aa": 9, "ab": 5, "ac": 1})
    assert [*map(Vocabulary(counted).fit, counted)] == [Fit.END, Fit.RARE, Fit.RARE]
    assert [*map(Vocabulary(counted, top=2).fit, counted)] == [Fit.END, Fit.END, Fit.RARE]


def test_a_hint_departs_from_path_only_to_keep_to_everyday_words():
    words = bundled("svenska", 4)
    vocabulary = Vocabulary(words)
    improved = 0
    for puzzle in wg.generate_puzzles(words, number=20, seed=1, level="medium"):
        hint = wg.Game(words, puzzle.start, puzzle.goal).hint()
        usual = wg.shortest_ladder(words, puzzle.start, puzzle.goal)
        assert hint.steps == puzzle.steps and all(map(vocabulary.is_everyday, hint))
        if all(map(vocabulary.is_everyday, usual)):
            assert hint == usual
        else:
            improved += 1
    assert 0 < improved < 20
