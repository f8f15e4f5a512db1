"""The map of a graph: continents divided into families, under them the islands, then lone words.

Lengths are pixels of the picture at full size, and y grows downwards.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

import numpy as np

from .. import progress
from ..words.bundled import offensive_words
from .arrays import ArrayGraph
from .edges import Indices
from .embedding import Points, Reals, by_distances, by_neighbors
from .families import find_families, shared_pattern
from .lettering import LABEL_HEIGHT, WORD_SIZE, label_size
from .placing import Boxes, around_the_first, clearing, in_rows, on_free_cells, overlap

LARGEST_ISLAND = 30  # words; a larger component is a continent
SHORE = 36  # the land around an island's words
COAST = 260  # and, at most, around a continent's

_GAP = 18 + 16j  # between two words, so that an edge between them shows
_FILL = 0.2  # the share of a continent's cells that hold a word
_ASPECT = 1.4  # the least width of the map, for its height


@dataclass
class Family:
    """A part of a continent, or a whole island, or a lone word."""

    name: str
    nodes: Indices
    """Those with most neighbours first."""
    site: complex = 0
    size: int = 0
    """Where the map has room for the name, and in what size. Only on a continent."""


@dataclass
class Atlas:
    points: Points
    """Each word's centre, as x + iy, in whole pixels."""
    sizes: Reals
    """Each word's font size. A family's hub is larger than the rest."""
    families: list[Family]
    headings: dict[Literal["islands", "lone"], tuple[complex, int]]
    """The centre and font size of the line that is kept free over each kind."""


def chart(graph: ArrayGraph, extents: Points | None = None) -> Atlas:
    """Lay out any graph. `extents` are the labels' width + i height, if they are not the words'."""
    if extents is None:
        extents = np.array([complex(*label_size(word)) for word in graph.words], complex)
    maker = _Maker(graph, extents)
    parts = graph.islands()
    continents = [nodes for nodes in parts if len(nodes) > LARGEST_ISLAND]
    islands = [nodes for nodes in parts if 1 < len(nodes) <= LARGEST_ISLAND]
    lone = sorted((nodes for nodes in parts if len(nodes) == 1), key=lambda n: extents[n[0]].real)
    for done, nodes in enumerate(continents):
        progress.report("Laying out the map", done, len(continents))
        maker.continent(nodes)
    for _, alike in groupby(islands, len):
        maker.islands(np.array(list(alike)))
    maker.atlas.families += [maker.family(nodes) for nodes in islands + lone]
    maker.arrange(continents, islands, lone)
    return maker.atlas


class _Maker:
    """Lays out each component around the origin, and then moves them all into place."""

    def __init__(self, graph: ArrayGraph, extents: Points) -> None:
        self.graph, self.extents, self._unfit = graph, extents, offensive_words()
        self.atlas = Atlas(np.zeros(len(graph), complex), np.full(len(graph), WORD_SIZE), [], {})
        self._patterns: set[str] = set()

    def family(self, nodes: Indices) -> Family:
        """Named after its hub, unless that word is offensive."""
        nodes = nodes[np.argsort(-self.graph.degrees[nodes], kind="stable")]
        return Family(min(self.graph.named(nodes), key=self._unfit.__contains__), nodes)

    def continent(self, nodes: Indices) -> None:
        part, points = self.graph.part(nodes), self.atlas.points
        membership = find_families(part)
        cell = _even(_largest(self.extents[nodes]) + _GAP)
        rough = by_neighbors(part, membership)
        # An even disc has an area of 2π times the mean of the squared distances from its middle.
        area = len(nodes) * cell.real * cell.imag / _FILL
        points[nodes] = rough * np.sqrt(area / (2 * np.pi * np.mean(abs(rough) ** 2)))
        by_size = np.argsort(-np.bincount(membership), kind="stable")
        families = [self.family(nodes[membership == number]) for number in by_size]
        taken: Boxes = []
        for family in families:
            self._raise_hub(family, taken)
        for family, number in zip(families, by_size, strict=True):
            self._write_name(family, points[nodes], np.where(membership == number, 1.0, 4.0), taken)
        rest = np.setdiff1d(nodes, [family.nodes[0] for family in families])
        points[rest] = on_free_cells(points[rest], cell, taken)
        self.atlas.families += families

    def _raise_hub(self, family: Family, taken: Boxes) -> None:
        hub, points = family.nodes[0], self.atlas.points
        size = self.atlas.sizes[hub] = round(WORD_SIZE * len(family.nodes) ** 0.15)
        extent = self.extents[hub] * size / WORD_SIZE + _GAP
        points[hub] = clearing(extent, points[hub], 0, points[:0], np.zeros(0), taken)
        taken.append((points[hub], extent))

    def _write_name(self, family: Family, words: Points, harm: Reals, taken: Boxes) -> None:
        pattern = shared_pattern(self.graph.named(family.nodes))
        if pattern and pattern not in self._patterns:
            self._patterns.add(pattern)
            family.name = pattern
        family.size = round(20 * len(family.nodes) ** 0.42)
        own = self.atlas.points[family.nodes]
        middle = complex(np.median(own.real), np.median(own.imag))
        reach = max(0.8 * float(np.median(abs(own - middle))), 2 * family.size)
        extent = complex(*name_extent(family))
        family.site = clearing(extent, middle, reach, words, harm, taken)
        taken.append((family.site, extent))

    def islands(self, nodes: Indices) -> None:
        """Islands of one size, a row of nodes for each, spread until no two words touch."""
        rough = by_distances(_distances(self.graph, nodes))
        extents = self.extents[nodes] + _GAP
        unit = _largest(extents) + 16 + 24j
        rough = rough.real * unit.real[:, None] + 1j * rough.imag * unit.imag[:, None]
        a, b = np.triu_indices(nodes.shape[1], 1)
        crowding = overlap(rough[:, a] - rough[:, b], extents[:, a] + extents[:, b])
        self.atlas.points[nodes] = np.round(rough * crowding.max(axis=1, initial=1)[:, None])

    def arrange(
        self, continents: list[Indices], islands: list[Indices], lone: list[Indices]
    ) -> None:
        points = self.atlas.points
        radii = np.array([self._radius(nodes) for nodes in continents])
        centres = around_the_first(radii)
        for nodes, centre in zip(continents, centres, strict=True):
            self._move(nodes, centre)
        width = top = area = 0.0
        if continents:
            nodes = np.concatenate(continents)
            middle, extent = self._bounds(nodes, COAST)
            self._move(nodes, -middle - 0.5j * extent.imag)
            width, area = extent.real, extent.real * extent.imag
        rows = {"islands": (islands, 1.6 * SHORE), "lone": (lone, 6)}
        boxes = {
            kind: np.array([self._bounds(nodes, margin) for nodes in parts]).T
            for kind, (parts, margin) in rows.items()
            if parts
        }
        area += sum((extents.real * extents.imag).sum() for _, extents in boxes.values())
        width = max(width, np.sqrt(area * _ASPECT))
        size = max(round(width / 70), WORD_SIZE)
        for kind, (middles, extents) in boxes.items():
            self.atlas.headings[kind] = (1j * round(top + 2 * size), size)
            order = np.argsort(-extents.imag, kind="stable")
            centres, height = in_rows(extents[order], width)
            for number, centre in zip(order, centres + 1j * (top + 3.2 * size), strict=True):
                points[rows[kind][0][number]] += np.round(centre - middles[number])
            top += 3.2 * size + height

    def _move(self, nodes: Indices, shift: complex) -> None:
        self.atlas.points[nodes] += np.round(shift)
        for family in self._named_in(nodes):
            family.site += np.round(shift)

    def _named_in(self, nodes: Indices) -> Iterator[Family]:
        among = set(nodes.tolist())
        return (each for each in self.atlas.families if each.size and each.nodes[0] in among)

    def _corners(self, nodes: Indices) -> Points:
        """Two opposite corners of each word and name."""
        centres, extents = self.atlas.points[nodes], self.extents[nodes]
        if len(nodes) > LARGEST_ISLAND:
            named = list(self._named_in(nodes))
            centres = np.append(centres, [family.site for family in named])
            extents = np.append(extents, [complex(*name_extent(family)) for family in named])
        return np.concatenate([centres - extents / 2, centres + extents / 2])

    def _radius(self, nodes: Indices) -> float:
        return float(abs(self._corners(nodes)).max()) + COAST

    def _bounds(self, nodes: Indices, margin: float) -> tuple[complex, complex]:
        """The centre and extent of a box around some components."""
        corners = self._corners(nodes)
        low, high = -_largest(-corners), _largest(corners)
        return (low + high) / 2, high - low + 2 * margin * (1 + 1j)


def name_extent(family: Family) -> tuple[float, float]:
    width, height = label_size(family.name, family.size)
    return width - 0.8 * family.size, height * 1.15 * WORD_SIZE / LABEL_HEIGHT


def _distances(graph: ArrayGraph, nodes: Indices) -> Reals:
    """A matrix for each row of nodes, which is a component. All rows are searched at once."""
    part = graph.part(members := np.sort(nodes, axis=None))
    local = np.searchsorted(members, nodes)
    return np.stack([part.distances_from(column)[local] for column in local.T], 1).astype(float)


def _largest(extents: Points) -> Points:
    return extents.real.max(axis=-1) + 1j * extents.imag.max(axis=-1)


def _even(cell: complex) -> complex:
    """Rounded up, so that half a cell is whole pixels too."""
    return 2 * complex(np.ceil(cell.real / 2), np.ceil(cell.imag / 2))
