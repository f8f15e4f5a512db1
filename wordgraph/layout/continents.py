"""Lay out one continent of the map around the origin: its words, and the names of its families.

A *continent* is a large component of the graph, and a *family* is a group of closely linked words
in it. A family's *hub* is its word with the most neighbours, and is written larger than the others.

t-SNE gives each word a rough position. Then the largest things get their room first: the families'
names, then their hubs, and last all the other words.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..graph.map_families import Family
from .cells import on_free_cells
from .packing import WORD_GAP, Crowd, Plot, free_site, pushed_aside
from .plane import Extents, Positions, enclosing_extent
from .shapes import Text
from .text_sizes import WORD_SIZE, text_box
from .tsne import tsne_layout

_FILL = 0.21  # the share of a continent's cells that hold a word
_COST_OF_A_STRANGER = 4.0  # for a name to cover another family's word; its own words cost 1


class Continent(NamedTuple):
    nodes: Indices
    """Its words' numbers in the whole graph, in rising order."""
    positions: Positions
    font_sizes: Indices
    """These two have an entry for each of the nodes."""
    names: list[Text]
    """One for each family."""
    corners: Positions
    """The corners of all that is written on it."""


def lay_out_continent(graph: ArrayGraph, families: Sequence[Family], extents: Extents) -> Continent:
    """Place the words and names of these families, which together are one continent.

    `extents` has the size of every label in the graph, at the ordinary font size.
    """
    nodes = np.sort(np.concatenate([family.nodes for family in families]))
    # From here on, a word is known by its place in `nodes`.
    members = [np.searchsorted(nodes, family.nodes) for family in families]
    extents = extents[nodes]
    cell = _cell_for(extents)
    positions = _rough_positions(graph.part(nodes), members, cell)

    names = [_name_of(family, continent_size=len(nodes)) for family in families]
    positions, taken = _place_names(names, members, positions)
    names = [_moved(name, plot.centre) for name, plot in zip(names, taken, strict=True)]

    font_sizes = np.full(len(nodes), WORD_SIZE)
    hubs = [family[0] for family in members]
    for hub, family in zip(hubs, members, strict=True):
        font_sizes[hub] = round(WORD_SIZE * len(family) ** 0.15)
        extent = extents[hub] * font_sizes[hub] / WORD_SIZE + WORD_GAP
        plot = free_site(Plot(positions[hub], extent), reach=extent.imag, taken=taken)
        positions[hub] = plot.centre
        taken.append(plot)

    rest = np.setdiff1d(np.arange(len(nodes)), hubs)
    positions[rest] = on_free_cells(positions[rest], cell, taken)
    taken_centres, taken_extents = np.transpose(taken)
    corners = np.append(
        _corners(taken_centres, taken_extents), _corners(positions[rest], extents[rest])
    )
    return Continent(nodes, positions, font_sizes, names, corners)


def _cell_for(extents: Extents) -> complex:
    """The extent of a cell that holds any of the labels. Its half is a whole number of pixels."""
    return 2 * complex(np.round((enclosing_extent(extents) + WORD_GAP) / 2))


def _rough_positions(graph: ArrayGraph, members: Sequence[Indices], cell: complex) -> Positions:
    """t-SNE's positions, scaled so that the continent has the right number of cells."""
    family_of = np.empty(len(graph), np.intp)
    for number, family in enumerate(members):
        family_of[family] = number
    positions = tsne_layout(graph, family_of)
    wanted_area = len(graph) * cell.real * cell.imag / _FILL
    area = 2 * np.pi * positions.var()  # which is exact for points spread evenly over a disc
    scaled: Positions = positions * np.sqrt(wanted_area / area)
    return scaled


def _name_of(family: Family, continent_size: int) -> Text:
    """A name is larger for a larger family, and on a continent that is seen from farther off."""
    size = round(12 * len(family.nodes) ** 0.35 * continent_size**0.15)
    return Text(family.name, text_box(family.name, size), size)


def _place_names(
    names: Sequence[Text], members: Sequence[Indices], positions: Positions
) -> tuple[Positions, list[Plot]]:
    """Open a hole in the middle of each family, and put its name there or close by.

    Returns the words' new positions, and the plot of each name.
    """
    extents = [complex(name.box.width, name.box.height) for name in names]
    for extent, family in zip(extents, members, strict=True):
        positions = pushed_aside(positions, Plot(_median(positions[family]), extent))
    plots: list[Plot] = []
    for name, extent, family in zip(names, extents, members, strict=True):
        costs = np.full(len(positions), _COST_OF_A_STRANGER)
        costs[family] = 1
        wanted = Plot(_median(positions[family]), extent)
        plots.append(free_site(wanted, 2 * name.size, plots, Crowd(positions, costs)))
    return positions, plots


def _moved(name: Text, centre: complex) -> Text:
    return name._replace(box=name.box.moved_to(centre.real, centre.imag))


def _median(positions: Positions) -> complex:
    return complex(np.median(positions.real), np.median(positions.imag))


def _corners(centres: Positions, extents: Extents) -> Positions:
    """The four corners of each box. `conj` mirrors a diagonal, from w + ih to w - ih."""
    diagonals = np.array([extents, extents.conj(), -extents, -extents.conj()])
    corners: Positions = (centres + diagonals / 2).ravel()
    return corners
