"""Words on a circle."""

import numpy as np
import pytest
from drawings import least_gap

from wordgraph.layout.circle import on_a_circle
from wordgraph.layout.routes import GAP
from wordgraph.layout.shapes import Box


def test_the_words_go_clockwise_from_the_top():
    centres = [box.centre for box in on_a_circle([Box(0, 0, 20, 20)] * 4)]
    assert np.round(centres).tolist() == [[0, -88], [88, 0], [0, 88], [-88, 0]]


@pytest.mark.parametrize(("count", "width"), [(1, 40), (2, 300), (7, 150), (60, 40)])
def test_there_is_room_for_an_arrow_between_any_two(count, width):
    assert least_gap(on_a_circle([Box(0, 0, width, 26)] * count)) >= 2 * GAP
