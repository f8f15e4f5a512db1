"""Lay out the map of a whole graph: continents on top, then rows of islands, then lone words.

These are the graph's large components, its small ones, and its words without neighbours. Each
component is first laid out by itself around the origin, and is then moved into place. The
continents end at y = 0, and the rows begin there. Points are complex numbers, as plane.py explains.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from .. import progress
from ..errors import WordGraphError
from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..graph.map_families import LARGEST_ISLAND, MapFamilies
from .continents import Continent, lay_out_continent
from .islands import lay_out_islands
from .outlines import SHORE
from .packing import WORD_GAP, gathered, in_rows
from .plane import Extents, Positions, extents_of, from_xy
from .shapes import Text
from .text_sizes import WORD_SIZE, label_box

MAX_WORDS = 25_000
MAX_EDGES = 300_000

_COAST = 300  # the most land that is drawn around a continent's words
_AROUND_AN_ISLAND = 3.2 * SHORE * (1 + 1j)  # its shore on both sides, and some sea
_LEAST_ASPECT = 1.35  # the map's width for its height

Section = Literal["islands", "lone"]


class Heading(NamedTuple):
    """The room that is kept for a line of text above a section."""

    centre: complex
    font_size: int


@dataclass
class MapLayout:
    positions: Positions
    """Each word's centre, in whole pixels."""
    font_sizes: Indices
    """One for each word. On a continent, a family's hub is larger than the rest."""
    names: list[Text] = field(default_factory=list)
    """The name of each family on a continent, in the order of `MapFamilies.on_continents`."""
    headings: dict[Section, Heading] = field(default_factory=dict)


def require_mappable(
    words: int, edges: int = 0, fix: str = "narrow the list with `length` or `top`"
) -> None:
    """Refuse a graph that is too large to lay out, and say what the user can do about it."""
    for count, limit, things in ((words, MAX_WORDS, "words"), (edges, MAX_EDGES, "edges")):
        if count > limit:
            raise WordGraphError(
                f"the picture has more than the limit of {limit:,} {things}; {fix}"
            )


def lay_out_map(
    graph: ArrayGraph, families: MapFamilies, extents: Extents | None = None
) -> MapLayout:
    """Lay out any graph. `extents` are the sizes of the labels, if they are not the usual ones."""
    if extents is None:
        extents = extents_of(map(label_box, graph.words))
    continents = []
    for done, continent in enumerate(families.continents):
        progress.report("Laying out the map", done, len(families.continents))
        continents.append(lay_out_continent(graph, continent, extents))
    layout = MapLayout(
        positions=lay_out_islands(graph, families.islands, extents),
        font_sizes=np.full(len(graph), WORD_SIZE),
    )
    land = _add_continents(layout, continents)
    _move_into_rows(layout, graph, extents, land)
    return layout


def _add_continents(layout: MapLayout, continents: Sequence[Continent]) -> complex:
    """Put the continents side by side above y = 0, and return the extent of them all."""
    if not continents:
        return 0
    centres = gathered([continent.corners for continent in continents], _COAST)
    corners = np.concatenate(
        [continent.corners + centre for continent, centre in zip(continents, centres, strict=True)]
    )
    coast = complex(_COAST, _COAST)
    top_left = complex(corners.real.min(), corners.imag.min()) - coast
    bottom_right = complex(corners.real.max(), corners.imag.max()) + coast
    middle_of_bottom = complex((top_left + bottom_right).real / 2, bottom_right.imag)
    shifts = np.round(centres - middle_of_bottom).tolist()
    for continent, shift in zip(continents, shifts, strict=True):
        layout.positions[continent.nodes] = continent.positions + shift
        layout.font_sizes[continent.nodes] = continent.font_sizes
        for name in continent.names:
            box = name.box.moved_to(name.box.x + shift.real, name.box.y + shift.imag)
            layout.names.append(name._replace(box=box))
    return bottom_right - top_left


def _move_into_rows(layout: MapLayout, graph: ArrayGraph, extents: Extents, land: complex) -> None:
    """Set the islands in rows below y = 0, and the lone words below them, each under a heading."""
    middles, sizes = _component_boxes(graph, layout.positions, extents)
    is_lone = graph.degrees == 0
    sizes += np.where(is_lone, WORD_GAP, _AROUND_AN_ISLAND)

    # A component is represented by its first node, its root. The tallest come first, which fills
    # the rows well, and then the narrowest. That puts lone words by length, and then from a to ö.
    roots = graph.roots[graph.component_sizes[graph.roots] <= LARGEST_ISLAND]
    roots = roots[np.lexsort((sizes[roots].real, -sizes[roots].imag))]
    sections: dict[Section, Indices] = {
        "islands": roots[~is_lone[roots]],
        "lone": roots[is_lone[roots]],
    }

    width = _row_width(sizes[roots], land)
    font_size = max(round(width / 70), WORD_SIZE)
    heading_height = 2.8 * font_size
    shifts = np.zeros(len(graph), complex)  # for each root
    top = 0.0
    for section, members in sections.items():
        if len(members) > 0:
            layout.headings[section] = Heading(1j * round(top + 1.6 * font_size), font_size)
            rows = in_rows(sizes[members], width)
            shifts[members] = rows.centres + 1j * (top + heading_height) - middles[members]
            top += heading_height + rows.height
    layout.positions += np.round(shifts)[graph.components]


def _component_boxes(
    graph: ArrayGraph, positions: Positions, extents: Extents
) -> tuple[Positions, Extents]:
    """For each node, the centre and the extent of the box around its whole component."""

    def greatest(corners: Positions) -> Positions:
        return from_xy(graph.most_in_component(corners.real), graph.most_in_component(corners.imag))

    def least(corners: Positions) -> Positions:
        return -greatest(-corners)

    top_left = least(positions - extents / 2)
    bottom_right = greatest(positions + extents / 2)
    return (top_left + bottom_right) / 2, bottom_right - top_left


def _row_width(sizes: Extents, land: complex) -> float:
    """Rows are as wide as the continents, or wider if the map would otherwise be too tall."""
    area_of_boxes = sizes.real @ sizes.imag  # the sum of each width times its height
    area = land.real * land.imag + area_of_boxes
    width = max(land.real, math.sqrt(area * _LEAST_ASPECT))
    while width < _LEAST_ASPECT * in_rows(sizes, width).height:  # as rows leave gaps
        width *= 1.1
    return width
