"""Numerical methods, whose small errors a picture would hide."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy import optimize

from wordgraph.layout.layer_order import isotonic_regression
from wordgraph.layout.repulsion import exact_repulsion, repulsion_on_grid


@given(st.lists(st.integers(-50, 50), min_size=1))
def test_isotonic_regression_agrees_with_scipy(values):
    assert isotonic_regression(values) == pytest.approx(optimize.isotonic_regression(values).x)


def scattered(count):
    x, y = np.random.default_rng(1).normal(0, 4, (2, count))
    return x + 1j * y


def test_the_exact_force_of_tsne_follows_the_formula():
    points = scattered(6)
    total = sum(1 / (1 + abs(a - b) ** 2) for a, b in product(points, points) if a != b)
    pushes = [sum((a - b) / (1 + abs(a - b) ** 2) ** 2 for b in points) for a in points]
    assert exact_repulsion(points) == pytest.approx(np.array(pushes) * len(points) / total)


def test_the_force_on_a_grid_is_nearly_the_exact_one():
    points = scattered(900)
    exact = exact_repulsion(points)
    assert abs(repulsion_on_grid(points) - exact).mean() < 0.08 * abs(exact).mean()
