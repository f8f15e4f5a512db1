"""Boxes."""

from wordgraph.layout.shapes import Box, box_around


def test_a_box_is_given_by_its_centre():
    box = Box(10, 20, 4, 6)
    assert (box.top_left, box.bottom_right) == ((8, 17), (12, 23))
    assert box_around([box.bottom_right, box.centre, box.top_left]) == box


def test_the_rim_is_not_inside():
    box = Box(10, 20, 4, 6)
    assert box.contains((11.9, 17.1))
    assert not box.contains((12, 20)) and not box.contains((10, 17))
