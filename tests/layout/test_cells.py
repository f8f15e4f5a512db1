"""A cell of its own for each word of a continent."""

import numpy as np
from drawings import least_gap

from wordgraph.layout.cells import on_free_cells
from wordgraph.layout.packing import Plot
from wordgraph.layout.shapes import Box

CELL = 60 + 40j


def boxes_at(centres):
    return [Box(centre.real, centre.imag, CELL.real, CELL.imag) for centre in centres]


def test_a_point_goes_to_the_nearest_cell_and_the_nearer_of_two_gets_it():
    points = np.array([10 + 5j, 1 + 1j, -95 - 35j])
    assert on_free_cells(points, CELL, []).tolist() == [30 + 40j, 0, -90 - 40j]


def test_a_heap_of_points_spreads_closely_around_a_taken_plot():
    plot = Plot(515 + 210j, 200 + 90j)
    placed = on_free_cells(np.full(80, plot.centre), CELL, [plot])
    assert least_gap([*boxes_at(placed), Box(515, 210, 200, 90)]) >= 0
    assert abs(placed - plot.centre).max() < 330
