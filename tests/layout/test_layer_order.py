"""The order and the spacing within the layers of a layered drawing."""

from itertools import pairwise, product

import pytest
from hypothesis import given, strategies as st
from scipy import optimize

from wordgraph.layout.layer_order import Gaps, Node, arrange, isotonic_regression


def two_layers(pairs):
    """Words 0, 1, 2 and so on in two layers, with a layer of signs between them."""
    count = max(map(max, pairs)) + 1
    left = [Node(0, 40, 26) for _ in range(count)]
    right = [Node(2, 40, 26) for _ in range(count)]
    signs = [Node(1, 20, 10, before=[left[a]], after=[right[b]]) for a, b in pairs]
    for sign in signs:
        sign.before[0].after.append(sign)
        sign.after[0].before.append(sign)
    return [left, signs, right]


@given(st.lists(st.integers(-50, 50), min_size=1))
def test_isotonic_regression_agrees_with_scipy(values):
    assert isotonic_regression(values) == pytest.approx(optimize.isotonic_regression(values).x)


@given(st.permutations(range(5)))
def test_lines_that_need_not_cross_come_out_level(order):
    layers = two_layers(list(enumerate(order)))
    arrange(layers, Gaps(between_words=18, between_signs=5))
    for sign in layers[1]:
        assert sign.before[0].across == pytest.approx(sign.across)
        assert sign.after[0].across == pytest.approx(sign.across)


def test_words_and_signs_each_keep_their_own_gap():
    layers = two_layers(list(product(range(2), repeat=2)) * 2)
    arrange(layers, Gaps(between_words=18, between_signs=5))
    left, signs, _ = ([b.across - a.across for a, b in pairwise(layer)] for layer in layers)
    assert min(signs) == pytest.approx(10 + 5) and min(left) >= 26 + 18
