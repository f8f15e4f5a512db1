"""The picture of ladders: its arrows spell every best ladder, and nothing else."""

from itertools import pairwise, product

import networkx as nx
import oracle
import pytest
from drawings import assert_true, drawing_in, named, picture_in, readable, size_of
from hypothesis import given, strategies as st

import wordgraph as wg
from wordgraph import WordGraphError, WordList


@pytest.fixture(scope="module")
def english():
    return WordList.load("english", length=4)


@st.composite
def ladder_queries(draw):
    """A list with commonness, its graph, stops that are all connected, the moves and a cost."""
    listed, moves = sorted(draw(oracle.word_sets)), draw(oracle.move_sets)
    graph = oracle.graph_of(listed, moves)
    largest = sorted(max(nx.connected_components(graph), key=len))
    stops = draw(st.lists(st.sampled_from(largest), min_size=2, max_size=4))
    costs = [None, "common", "alphabet"] if moves == {"change"} else [None, "common"]
    cost = draw(st.sampled_from(costs))
    words = WordList({word: draw(st.integers(1, 9)) + i / 100 for i, word in enumerate(listed)})
    return words, graph, stops, moves, cost


@given(ladder_queries())
def test_the_arrows_spell_every_best_ladder_and_nothing_else(query):
    words, graph, stops, moves, cost = query
    options = {"moves": moves, "via": stops[1:-1], "cost": cost}
    picture = picture_in(wg.draw(words, stops[0], stops[-1], **options))

    def price(a, b, _):
        return wg.ladder_cost(words, [a, b], cost) if cost else 1

    legs = [list(nx.all_shortest_paths(graph, a, b, price)) for a, b in pairwise(stops)]
    best = sorted((stops[0], *(w for leg in each for w in leg[1:])) for each in product(*legs))
    printed = wg.shortest_ladder(words, stops[0], stops[-1], **options)
    for drawing in (picture.drawing, picture.tall):
        assert_true(drawing)
        assert readable(drawing) == best
        assert named(drawing, "picked") == list(pairwise(printed))
    assert tuple(drawing.labels[i].word for i in picture.picked["labels"]) == printed
    assert picture.picked["cost"] == sum(price(*step, 0) for step in pairwise(printed))


def test_each_arrow_says_what_its_step_does():
    page = wg.draw(["tar", "tor", "rot", "trot"], "tar", "trot", moves="change,anagram,resize")
    assert [edge.sign.text for edge in drawing_in(page).edges] == ["a→o", "⇄", "+t"]


def test_a_long_edge_has_a_lane(english):
    picture = picture_in(wg.draw(english, "cold", "warm", cost="common"))
    assert ("worm", "warm") in named(picture.drawing, "picked", "plain")
    assert_true(picture.drawing)


def test_a_word_that_comes_back_has_a_place_for_each_visit(kth):
    drawing = drawing_in(wg.draw(kth, "blå", "röd", via="grå"))
    assert len(readable(drawing)) == 16
    assert [label.word for label in drawing.labels].count("gro") == 2
    assert_true(drawing)


@pytest.mark.parametrize(("ends", "count"), [(("chaos", "order"), 37), (("amigo", "signs"), 3)])
def test_long_ladders_fold_to_suit_a_desk_and_a_phone(knuth, ends, count):
    picture = picture_in(wg.draw(knuth, *ends))
    assert (size_of(picture.drawing) < (1300, 700)).all()
    assert size_of(picture.tall)[0] < 520
    for drawing in (picture.drawing, picture.tall):
        assert len(readable(drawing)) == count
        assert_true(drawing)


def test_any_best_ladder_can_be_the_picked_one(english):
    for ladder in wg.all_shortest_ladders(english, "cold", "warm"):
        drawing = drawing_in(wg.draw(english, "cold", "warm", picked=ladder))
        assert named(drawing, "picked") == list(pairwise(ladder))
    for wrong in (ladder[:-1], ladder[1:], ["cold", "bold", *ladder], ["cold", "warm"]):
        with pytest.raises(WordGraphError, match="not one of the best"):
            wg.draw(english, "cold", "warm", picked=wrong)


@pytest.mark.parametrize(
    ("listed", "goal", "via", "legend"),
    [
        ("ful fil", "fil", [], ["ends"]),
        ("ful fil fin", "fin", [], ["ends", "between"]),
        ("ful fil fin", "fin", ["fil"], ["stops"]),
        ("ful fil fun fin", "fin", [], ["ends", "between", "one ladder", "the rest"]),
    ],
)
def test_the_legend_explains_just_what_is_drawn(listed, goal, via, legend):
    picture = picture_in(wg.draw(listed.split(), "ful", goal, via=via))
    assert list(picture.legend) == legend
    stops = {
        label.word for label in picture.drawing.labels if label.color == picture.legend[legend[0]]
    }
    assert stops == {"ful", *via, goal}


def test_the_summary_counts_ladders_and_rounds_a_huge_number():
    words = WordList("aa ab ba bb".split())
    page = wg.draw(words, "aa", "bb")
    assert page.summary == "2 ladders of 2 steps · 4 words · the list"
    page = wg.draw(words, "aa", "bb", via=["bb", "aa"] * 25)  # 2 ** 51 ladders
    assert page.summary.startswith("about 2.3e+15 ladders of 102 steps · 4 words")


def test_a_missing_ladder_is_explained():
    with pytest.raises(WordGraphError, match="no ladder from ful to sol: "):
        wg.draw(["ful", "sol"], "ful", "sol")
