"""The picture of an exercise."""

import oracle
from drawings import assert_true, drawing_in, named
from hypothesis import given, settings, strategies as st

import wordgraph as wg


@settings(max_examples=30)
@given(st.lists(oracle.words, min_size=1, max_size=16, unique=True), oracle.move_sets, st.data())
def test_an_exercise(words, moves, data):
    orient = data.draw(st.sampled_from([None, "forward", "both"]))
    exercise = wg.solve_exercise(words, directed=bool(orient), orient=orient, moves=moves)
    drawing = drawing_in(wg.draw_exercise(exercise))
    steps = [(a, b) for a in words for b in words if oracle.is_step(a, b, moves)]
    wanted = [(a, b) for a, b in steps if orient == "both" or words.index(a) < words.index(b)]
    assert named(drawing, "plain") == wanted
    assert all(bool(edge.head) == bool(orient) for edge in drawing.edges)
    assert_true(drawing)


def test_both_directions_are_two_arrows():
    words = "arg ärg agg alg ark arm art arv".split()
    drawing = drawing_in(wg.draw_exercise(wg.solve_exercise(words, directed=True, orient="both")))
    assert len({tuple(edge.head[0]) for edge in drawing.edges}) == 28
