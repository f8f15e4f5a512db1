"""What every call has in common: refusals of ordinary mistakes, and results that read right."""

import math
from collections.abc import Iterator
from inspect import signature
from pathlib import Path

import numpy as np
import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList

WORDS = WordList({"ful": 3, "fil": 2, "fin": 1})


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: wg.write_html(WORDS, "a.html"), "build_graph"),
        (lambda: wg.adjacency_matrix(WORDS), "adjacency_list"),
        (lambda: wg.adjacency_matrix({"ful": ["fil"]}), "fil is a neighbour"),
        (lambda: wg.ladder_cost(WORDS, ["ful", "fin"], "common"), "no step"),
        (lambda: wg.draw(WORDS, "ful", "fin", radius=1), "`radius`"),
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
    assert problem == "fil is not in the list as narrowed by `top`"


def test_a_copy_keeps_what_is_known():
    english = WordList.load("english", length=4)
    assert WordList(english).commonness == english.commonness
    assert WordList(english).offensive == english.top(9).offensive != set()


def test_a_file_with_a_bundled_name_has_no_offensive_words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("english").write_text("cold\n")
    assert not WordList.load(Path("english")).offensive


LADDER = {"words": WORDS, "start": "ful", "goal": "fin"}
CALLS = {
    WordList: {"words": ["ful"]},
    WordList.load: {"source": "word3", "length": 3},
    WORDS.top: {"count": 2},
    WORDS.of_length: {"length": 3},
    WORDS.without: {"words": ["ful"]},
    WORDS.including: {"words": ["fal"]},
    WORDS.with_frequencies: {"source": {"ful": 1}},
    wg.Game: LADDER,
    wg.adjacency_list: {"words": ["ful"]},
    wg.all_shortest_ladders: {**LADDER, "slack": 1},
    wg.batch_ladders: {"words": WORDS, "pairs": []},
    wg.distance_stats: {"words": WORDS},
    wg.draw_puzzles: {"words": WORDS, "puzzles": wg.generate_puzzles(WORDS, 1, top=3, seed=1)},
    wg.generate_exercises: {"words": WordList.load("word3"), "number": 1, "seed": 1},
    wg.mark_programs: {"programs": [__file__]},
    wg.to_pyvis: {"page_or_graph": wg.build_graph(WORDS)},
    wg.write_exercises: {"exercises": [wg.solve_exercise(["ful"])], "path": "a.md"},
    wg.write_picture: {"graph": wg.build_graph(WORDS), "path": "a.svg"},
    wg.puzzles.trace_elevator: {"floors": 7, "up": 3, "down": 1, "to": 2},
    wg.check_ladder: {"words": WORDS, "ladder": ["ful"]},
    wg.count_shortest_ladders: LADDER,
    wg.draw: {"words": WORDS, "word": "ful", "goal": "fin"},
    wg.draw_exercise: {"exercise": wg.solve_exercise(["ful"])},
    wg.export_graph: {"words": WORDS, "path": "a.csv"},
    wg.generate_puzzles: {"words": WORDS, "steps": 1, "number": 1, "seed": 1, "top": 3},
    wg.graph_stats: {"words": WORDS},
    wg.ladder_cost: {"words": WORDS, "ladder": ["ful"], "cost": "common"},
    wg.neighbors: {"words": WORDS, "word": "ful", "radius": 2},
    wg.puzzles_from_pairs: {"words": WORDS, "pairs": [("ful", "fin")]},
    wg.search_ladder: LADDER,
    wg.shortest_ladder: LADDER,
    wg.solve_exercise: {"words": ["ful"], "directed": True},
    wg.trace_search: LADDER,
    wg.why_no_ladder: LADDER,
    wg.word_measures: {"words": WORDS, "items": ["ful"]},
    wg.write_html: {"graph": wg.build_graph(WORDS), "path": "a.html"},
    wg.puzzles.cheapest_coins: {"target": 109},
    wg.puzzles.fewest_coins: {"target": 109},
    wg.puzzles.count_hanoi_moves: {"disks": 64},
    wg.puzzles.count_trominoes: {"size": 4, "gray": (1, 1)},
    wg.puzzles.solve_elevator: {"floors": 7, "up": 3, "down": 1, "to": 2, "method": "recursive"},
    wg.puzzles.solve_hanoi: {"disks": 2, "source": 1},
    wg.puzzles.solve_pegs: {"pieces": 1},
    wg.puzzles.solve_queens: {"size": 4},
    wg.puzzles.Maze: {"text": "SG"},
}


def call(function, arguments):
    given = signature(function).bind_partial()
    given.arguments.update(arguments)
    return function(*given.args, **given.kwargs)


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_a_wrong_argument_fails_at_the_call_and_is_named(function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, parameter in signature(function).parameters.items():
        if "bool" not in str(parameter.annotation) and parameter.kind != parameter.VAR_KEYWORD:
            for wrong in [object()] + [None] * (parameter.default is not None):
                with pytest.raises(WordGraphError, match=name) as error:
                    call(function, CALLS[function] | {name: wrong})
                assert "--" not in str(error.value)


@pytest.mark.parametrize("function", [f for f in CALLS if int in map(type, CALLS[f].values())])
def test_numpy_integers_are_integers(function):
    def result(arguments):
        found = call(function, arguments)
        return repr(list(found) if isinstance(found, Iterator | WordList) else found)

    numbers = {name: np.int8(x) for name, x in CALLS[function].items() if type(x) is int}
    assert result(CALLS[function] | numbers) == result(CALLS[function])


@pytest.mark.parametrize("words", [["cat", None], {"cat": "5"}, {"cat": math.nan}, {3: 1}])
def test_wrong_entries(words):
    with pytest.raises(WordGraphError, match="`words`"):
        WordList(words)
