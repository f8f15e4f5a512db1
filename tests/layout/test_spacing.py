"""From points on any scale to labels with room between them."""

import math

import numpy as np
import pytest
from drawings import least_gap
from hypothesis import given, strategies as st

from wordgraph.layout.routes import GAP
from wordgraph.layout.shapes import Box, box_around
from wordgraph.layout.spacing import enlarged, separated

WORD = Box(0, 0, 46, 26)


@pytest.mark.parametrize("scale", [0.001, 1, 5000])
def test_a_shape_gets_the_same_size_whatever_its_scale(scale):
    square = scale * np.array([1 + 1j, 2 + 1j, 2 + 2j, 1 + 2j])
    side = 1.3 * (46 + 2 * GAP)
    assert np.diff(enlarged(square, [WORD] * 4)) == pytest.approx([side, side * 1j, -side])


def test_two_words_that_nearly_coincide_do_not_make_the_picture_huge():
    positions = np.array([0, 1e-6, 1, 2, 3, 4], complex)
    assert 4 * 46 < enlarged(positions, [WORD] * 6)[-1].real < 1000


def test_labels_that_have_room_stay_where_they_are():
    positions = np.array([0, 46 + GAP, (26 + GAP) * 1j])
    assert [complex(*box.centre) for box in separated(positions, [WORD] * 3)] == [*positions]


@given(
    st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99), st.integers(20, 90)), min_size=1)
)
def test_labels_that_collide_move_a_little_apart(labels):
    positions = np.array([complex(x, y) for x, y, _ in labels])
    placed = separated(positions, [Box(0, 0, width, 26) for _, _, width in labels])
    assert least_gap(placed) >= GAP - 1e-9
    moves = abs(np.array([complex(*box.centre) for box in placed]) - positions)
    assert moves.max() < 150 * math.sqrt(len(labels))


def test_labels_at_one_point_spread_in_every_direction():
    placed = separated(np.zeros(30, complex), [WORD] * 30)
    around = box_around([box.centre for box in placed])
    assert around.width < 500 and around.height < 350 and abs(complex(*around.centre)) < 50
