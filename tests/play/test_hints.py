"""Hints, and the game at the prompt."""

import re
from itertools import permutations

import networkx as nx
import pytest
from hypothesis import given, settings
from oracle import graph_of, move_sets, word_sets

import wordgraph as wg
from wordgraph import Game, WordList

RARE_WORDS = dict.fromkeys("aaa bbb ccc ddd eee ggg hhh jjj kkk lll".split(), 1)


def test_hints_follow_everyday_words():
    words = WordList.load("english", length=4)
    game = Game(words, "cold", "warm")
    assert game.best_finish() == game.hint() and game.hint().steps == game.par == 4
    assert {*game.hint()} <= {"cold", "cord", "card", "word", "ward", "worm", "warm"}
    assert "cord" not in Game(words, "cold", "warm", keep_out=["cord"]).hint()


def test_a_hint_takes_a_rare_word_only_to_keep_par():
    common = dict.fromkeys("ful bul bun bin fin gul".split(), 9)
    game = Game(WordList(common | {"fil": 1}), "ful", "fin")
    assert game.hint() == ("ful", "fil", "fin")
    game.step("gul")
    assert game.best_finish() == ("gul", "ful", "fil", "fin")
    assert game.hint() == ("gul", "bul", "bun", "bin", "fin")


@settings(max_examples=20)
@given(word_sets, move_sets)
def test_following_the_hints_makes_par(listed, moves):
    words, graph = WordList({word: len({*word}) for word in listed}), graph_of(listed, moves)
    for start, goal in permutations(sorted(listed)[:3], 2):
        game = Game(words, start, goal, moves=moves)
        assert game.par == nx.single_source_shortest_path_length(graph, start).get(goal)
        while game.par and not game.won:
            game.step(game.hint()[1])
        assert game.ladder.steps == (game.par or 0)


@pytest.mark.parametrize("commoner", ["fil", "fun"])
def test_of_two_everyday_words_a_hint_takes_the_commoner(commoner):
    game = Game({"fil": 50, "fun": 50, commoner: 60} | RARE_WORDS, "ful", "fin")
    assert game.hint() == game.best_finish() == ("ful", commoner, "fin")


@pytest.mark.parametrize("commoner", ["fil", "fun"])
def test_commonness_decides_too_when_par_needs_a_rare_word(commoner):
    words = {"fil": 50, "fun": 50, "fin": 50, commoner: 60, "vin": 0} | RARE_WORDS
    assert Game(words, "ful", "van").hint() == ("ful", commoner, "fin", "vin", "van")


@pytest.mark.parametrize(("start", "goal"), [("cold", "warm"), ("lead", "gold"), ("more", "less")])
def test_a_hint_is_the_ladder_that_path_gives(start, goal):
    words = WordList.load("english", length=4)
    assert Game(words, start, goal).hint() == wg.shortest_ladder(words, start, goal)


def test_a_name_is_no_hint_however_common_it_is():
    words = WordList(["mike", "bile"]).with_frequencies("en")
    assert wg.shortest_ladder(words, "bike", "mile") == ("bike", "mike", "mile")
    assert Game(words, "bike", "mile").hint() == ("bike", "bile", "mile")


@pytest.mark.parametrize(("extra_steps", "takes_the_rare_word"), [(2, False), (3, True)])
def test_once_par_is_lost_a_rare_word_must_save_three_steps(extra_steps, takes_the_rare_word):
    ring = ["start", "rare", "goal", *"one two three four".split()[: 1 + extra_steps]]
    steps = nx.cycle_graph(ring)
    steps.add_edge("start", "aside")
    words = dict.fromkeys(steps, 9) | {"rare": 1, "aaaa": 5}
    game = Game(words, "start", "goal", moves=lambda word: steps.adj.get(word, ()))
    game.step("aside")
    game.step("start")
    assert ("rare" in game.hint()) == takes_the_rare_word


def test_a_hint_to_undo_spares_the_steps_that_were_good(run):
    """The way on from heat and from heap is by hear, which is a neighbour of head too."""
    said = run("play head tail -w english", stdin="heal\n?\nheat\n?\nheap\n?\n").out
    hints = re.findall(r"Hint: ([\w ]+)", said)
    assert hints == ["try teal", "undo back to heal", "undo back to heal"]  # par was lost at heat


def test_at_the_prompt_a_hint_is_counted_once_and_says_when_to_undo(run):
    (run.folder / "own.txt").write_text("quit\nquip\nsuit\nslit\n")
    said = run("play quit slit -w own.txt", stdin="quip\n?\n?\n-\n?\nsuit\nslit\n").out
    assert said.count("Hint: undo back to quit.") == 2 and "Hint: try suit; 2 steps" in said
    assert "Solved in 2 steps, with 2 hints: that is par." in said
