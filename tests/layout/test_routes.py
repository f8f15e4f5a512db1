"""Lines past obstacles that no public call can place so exactly, as labels move apart."""

import numpy as np
import pytest
from drawings import along, assert_clear
from hypothesis import given, settings, strategies as st

from wordgraph.layout.routes import GAP, connect
from wordgraph.layout.shapes import Box


def boxes_at(*centres):
    return [Box(x, y, 40, 26) for x, y in centres]


ENDS = boxes_at((0, 0), (400, 0))
WALL = [Box(200, 2, 40, 400)]  # no bow gets past it, and its upper end is a little nearer
BOTH_WAYS = {(0, 1): "plain", (1, 0): "plain"}


def test_a_line_bows_no_more_than_it_must_and_away_from_what_is_in_its_way():
    [edge] = connect([*ENDS, *boxes_at((200, 10))], {(0, 1): "plain"})
    heights = [y for _, y in edge.points]
    assert min(heights) == pytest.approx(-0.06 * 400) and max(heights) < 0


def test_a_label_beyond_an_end_or_beside_the_line_is_not_in_the_way():
    boxes = ENDS + boxes_at((-60, 0), (460, 0), (200, 20), (100, -20))
    [edge] = connect(boxes, {(0, 1): "plain"})
    assert edge.points == [(20, 0), (380, 0)]


def test_a_detour_takes_the_shorter_side_and_is_pulled_taut():
    wall = [box.moved_to(box.x, box.y + 5) for box in WALL]
    [edge] = connect(ENDS + wall, {(0, 1): "plain"})
    assert edge.points[1:-1] == [(174.5, -198.5), (225.5, -198.5)]


@pytest.mark.parametrize("others", [[], boxes_at((200, 0)), WALL], ids=["free", "bow", "detour"])
@pytest.mark.parametrize("turned", [False, True])
def test_opposite_arrows_do_not_lie_on_top_of_each_other(others, turned):
    boxes = ENDS + others
    if turned:
        boxes = [Box(box.y, box.x, box.height, box.width) for box in boxes]
    there, back = connect(boxes, BOTH_WAYS, arrows=True)
    assert_clear(boxes, [there, back])
    distances = np.linalg.norm(along(there.points)[:, None] - along(back.points), axis=2)
    assert np.median(distances.min(axis=1)) > 6 and distances.min() > 3


@settings(max_examples=20)
@given(
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=8, max_size=30, unique=True)
)
def test_no_line_touches_a_third_label_however_tightly_they_are_packed(cells):
    boxes = boxes_at(*((column * (40 + GAP), row * (26 + GAP)) for column, row in cells))
    kinds = {(0, other): "plain" for other in range(1, len(boxes))}
    assert_clear(boxes, connect(boxes, kinds))
