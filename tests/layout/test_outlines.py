"""The outlines of the map's regions."""

import numpy as np
from drawings import inside, outside

from wordgraph.layout.outlines import SHORE, family_borders, island_shore
from wordgraph.layout.plane import in_whole_pixels
from wordgraph.layout.shapes import Box


def holds(lines, positions):
    """For each position, whether it is on the ground within the lines."""
    outlines = [in_whole_pixels(line) for line in lines]
    return inside(in_whole_pixels(np.array(positions)), outlines).tolist()


def test_a_shore_goes_round_every_label_at_about_the_same_distance():
    shore = island_shore(np.array([0, 200 + 50j]), np.array([46 + 26j, 120 + 26j]))
    room = outside(in_whole_pixels(shore), [Box(0, 0, 46, 26), Box(200, 50, 120, 26)]).min(axis=1)
    assert room.min() > SHORE / 3 and room.max() < SHORE
    assert holds([shore], [-23 - 13j, 260 + 63j, 100 + 25j, 100 + 150j]) == [
        True,
        True,
        True,
        False,
    ]


def test_two_families_share_the_ground_between_them_with_a_gap():
    left = np.arange(0, 500, 50) * 1j
    left_lines, right_lines = family_borders([left, left + 160])
    across = 200j + np.array([-400, 0, 60, 80, 100, 160, 560])
    assert holds(left_lines, across) == [False, True, True, False, False, False, False]
    assert holds(right_lines, across) == [False, False, False, False, True, True, False]


def test_a_word_among_strangers_has_an_enclave():
    ring = 150 * np.exp(2j * np.pi * np.arange(12) / 12)
    around, enclave = family_borders([ring, np.array([0j])])
    assert len(around) == 2  # its coast, and a hole
    assert holds(around, [0, 150]) == [False, True] and holds(enclave, [0, 150]) == [True, False]
