"""Moves that the caller defines. tests/project/test_open_library.py tries them in every call."""

from dataclasses import dataclass

import pytest

import wordgraph as wg
from wordgraph import WordGraphError, WordList
from wordgraph.words import rules


def backwards(word):
    return [word[::-1]]


def add_s(word):
    return [word + "s"]


def drop_s(word):
    return [word.removesuffix("s")]


def test_a_one_way_step_that_no_search_would_meet_is_refused():
    """From its two ends, a search finds only the long way: the shortcut is in the middle."""
    steps = {"start": ["x", "y", "z"], "x": ["start", "goal"], "y": ["start"], "z": ["start"]}
    with pytest.raises(WordGraphError, match="from x to goal, but nothing leads back"):
        wg.shortest_ladder([*steps, "goal"], "start", "goal", moves=lambda w: steps.get(w, []))


@pytest.mark.parametrize(("start", "goal"), [("cat", "cats"), ("cats", "cat")])
@pytest.mark.parametrize("listed", [["cat"], ["cats"], []])
def test_so_is_one_that_touches_an_unlisted_end(listed, start, goal):
    with pytest.raises(WordGraphError, match=r"add_s .* from cat to cats"):
        wg.shortest_ladder(listed, start, goal, moves=add_s)


def test_and_one_from_an_unlisted_word_whose_neighbours_are_asked_for():
    with pytest.raises(WordGraphError, match="from cat to cats"):
        wg.neighbors(["cats"], "cat", moves=add_s)
    assert wg.neighbors(["cats"], "cat", moves=[add_s, drop_s]) == [["cats"]]


@pytest.mark.parametrize("way_back", [drop_s, "resize"])
def test_another_move_may_lead_back(way_back):
    assert wg.graph_stats(["cat", "cats"], moves=[add_s, way_back]).edges == 1


@pytest.mark.parametrize(
    "rule",
    [
        lambda word: word[::-1],
        lambda word: {word, word[::-1].upper(), "no word!"},
        lambda word: (word[::-1] for _ in range(2)),
    ],
    ids=["a lone string", "itself, capitals and junk", "a generator that repeats"],
)
def test_what_a_rule_may_give(rule):
    assert WordList(["sur", "rus", "ara"]).successors(rule)("sur") == ("rus",)
    assert list(wg.build_graph(["sur", "rus", "ara"], moves=rule).edges) == [("rus", "sur")]


@pytest.mark.parametrize("given", [None, 3, [None], [("s", "u")]])
def test_what_it_may_not(given):
    with pytest.raises(WordGraphError, match=r"what rule\('sur'\) in `moves` gives"):
        wg.build_graph(["sur"], moves=lambda word: given)


def test_built_in_steps_come_first_and_the_rest_from_a_to_ö():
    words = WordList(["äg", "ål", "bo", "sur", "sör"])
    step = words.successors([lambda word: set(words), "change"])
    assert step("sur") == ("sör", "bo", "ål", "äg")


def test_a_rule_is_run_once_for_each_word_however_many_questions_come():
    @dataclass
    class Counting:  # which has no hash
        calls: int = 0

        def __call__(self, word):
            self.calls += 1
            return backwards(word)

    rule = Counting()
    words = WordList(["sur", "rus", "sol"])
    assert wg.shortest_ladder(words, "sur", "rus", moves=["change", rule]).steps == 1
    assert wg.graph_stats(words, moves=["change", rule]).edges == 1
    assert rule.calls == 3


def test_many_rules_on_one_list_are_kept_apart():
    words = WordList("abcdefghijkl"[:n] for n in range(1, 13))
    for gap in range(1, 12):

        def rule(word, gap=gap):
            return [other for other in words if abs(len(other) - len(word)) == gap]

        assert wg.graph_stats(words, moves=rule).edges == 12 - gap


def test_too_many_steps_are_refused(monkeypatch):
    monkeypatch.setattr(rules, "MAX_STEPS", 5)
    with pytest.raises(WordGraphError, match="limit of 5 steps"):
        wg.build_graph(["a", "bb", "ccc"], moves=lambda word: ["a", "bb", "ccc"])


def test_how_a_rule_is_named():
    moves = ["change", backwards, lambda word: [word * 2, word[:3]]]
    pages = [wg.draw([], "sur", word, moves=moves) for word in ("sår", "rus", "sursur")]
    signs = [edge["label"] for page in pages for edge in wg.to_pyvis(page).edges]
    assert signs == ["u→å", "⇄", "rule"]
    [problem] = wg.check_ladder([], ["sur", "sol"], moves=moves).problems
    assert "a step may change one letter, or do what backwards() allows" in problem


@pytest.mark.parametrize("growing", [False, True])
def test_a_rule_that_yields_for_ever_meets_the_limit(growing):
    def endless(word):
        while True:
            word += "a" * growing
            yield word

    with pytest.raises(WordGraphError, match=r"endless.* limit of 5,000,000 steps"):
        wg.neighbors(["cat", "cot"], "cat", moves=endless)
