"""What every call has in common: refusals of ordinary mistakes, and results that read right."""

import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList

WORDS = WordList({"ful": 3, "fil": 2, "fin": 1})


@pytest.mark.parametrize("words", [{"ful", "fil"}, "word3", wg.build_graph(WORDS)], ids=type)
@pytest.mark.parametrize(
    ("name", "more"),
    [
        *((name, []) for name in "build_graph components draw eccentricities graph_stats".split()),
        *((name, ["ful", "fin"]) for name in "Game shortest_ladder why_no_ladder".split()),
        ("check_ladder", [["ful", "fol", "fin"]]),
        ("export_graph", ["a.csv"]),
        ("farthest", ["ful"]),
        ("generate_puzzles", [1]),
        ("ladder_cost", [["ful"], "common"]),
        ("neighbors", ["ful"]),
    ],
)
def test_only_a_wordlist_is_taken_for_one(words, name, more):
    with pytest.raises(WordGraphError, match=r"WordList\.load"):
        getattr(wg, name)(words, *more)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: wg.write_html(WORDS, "a.html"), "build_graph"),
        (lambda: wg.adjacency_matrix(WORDS), "adjacency_list"),
        (lambda: wg.adjacency_matrix({"ful": ["fil"]}), "fil is a neighbour"),
        (lambda: wg.ladder_cost(WORDS, ["ful", "fin"], "common"), "no step"),
        (lambda: wg.draw(WORDS, "ful", "fin", radius=1), "--radius"),
        (lambda: wg.solve_exercise(WORDS, edges=[("ful", "fin"), ("a", "b")]), "also wrong: a:b"),
        (lambda: WORDS.of_length("3"), "whole number"),
        (lambda: wg.puzzles.solve_elevator(7, 3, 1, 2.0), "whole number"),
        (lambda: wg.puzzles.solve_maze("S.G"), "Maze"),
    ],
)
def test_other_mistakes(mistake, cause):
    with pytest.raises(WordGraphError, match=cause):
        mistake()


def test_set_operations_keep_what_is_known():
    assert list((WORDS - {"ful"}).top(1)) == ["fil"]
    assert list((WORDS | {"FAL"}).top(4)) == ["fal", "fil", "fin", "ful"]
    assert (WordList.load("word3") & {"söt"}).name == "word3"


def test_a_verdict_is_true_for_a_valid_ladder():
    assert wg.check_ladder(WORDS, ["ful", "fil"]) and not wg.check_ladder(WORDS, ["ful", "fin"])


def test_a_word_that_an_option_took_out_is_not_blamed_on_the_list():
    [problem] = wg.check_ladder(WORDS.top(1), ["ful", "fil", "fin"]).problems
    assert problem == "fil is not in the list as narrowed by --top"
