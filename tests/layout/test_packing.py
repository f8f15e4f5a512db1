"""Finding room on the map."""

from itertools import combinations

import numpy as np
import pytest
from drawings import least_gap
from hypothesis import given, strategies as st

from wordgraph.layout.packing import Crowd, Plot, free_site, gathered, in_rows, pushed_aside
from wordgraph.layout.plane import sunflower
from wordgraph.layout.shapes import Box

WANTED = Plot(100 + 100j, 60 + 20j)


def box_of(plot):
    return Box(plot.centre.real, plot.centre.imag, plot.extent.real, plot.extent.imag)


def test_a_box_stays_where_it_is_if_that_is_free():
    assert free_site(WANTED, 50, taken=[Plot(300 + 100j, 60 + 20j)]) == WANTED


def test_a_box_leaves_a_taken_plot_even_if_it_must_go_beyond_its_reach():
    taken = Plot(WANTED.centre, 200 + 200j)
    site = free_site(WANTED, 10, [taken])
    assert 0 <= least_gap([box_of(site), box_of(taken)]) < 30


def test_a_box_covers_the_words_that_cost_least():
    words = WANTED.centre + np.arange(-60, 61, 2) * 1j
    costs = np.where(words.imag > 105, 50.0, 1.0)
    assert 90 < free_site(WANTED, 30, [], Crowd(words, costs)).centre.imag < 97


def test_a_hole_empties_and_distant_points_stay():
    offsets = np.array([1, -2j, 5 + 5j, 2000])
    moved = pushed_aside(WANTED.centre + offsets, WANTED) - WANTED.centre
    assert (np.hypot(moved.real / 30, moved.imag / 10) > 0.99).all()
    assert np.angle(moved) == pytest.approx(np.angle(offsets)) and moved[-1] == pytest.approx(2000)


def test_gathered_shapes_are_close_but_keep_their_margins():
    shapes = [radius * sunflower(100) for radius in (500, 300, 300, 100, 100)]
    moved = [shape + centre for shape, centre in zip(shapes, gathered(shapes, 50), strict=True)]
    assert min(abs(a[:, None] - b).min() for a, b in combinations(moved, 2)) >= 100
    everything = np.concatenate(moved)
    assert np.ptp(everything.imag) < np.ptp(everything.real) < 3000


@given(st.lists(st.tuples(st.integers(1, 150), st.integers(1, 50)), min_size=1))
def test_rows_hold_every_box_in_reading_order(sizes):
    rows = in_rows(np.array([complex(*size) for size in sizes]), width=100)
    boxes = [Box(at.real, at.imag, *size) for at, size in zip(rows.centres, sizes, strict=True)]
    assert least_gap(boxes) >= 0
    assert boxes == sorted(boxes, key=lambda box: (box.y, box.x))
    assert all(abs(box.x) + box.width / 2 <= max(box.width, 100) / 2 for box in boxes)
    assert max(box.bottom_right[1] for box in boxes) == rows.height
