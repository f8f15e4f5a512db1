"""The map of a graph: continents divided into families, under them the islands, then lone words.

Lengths are pixels of the picture at full size. A point is x + iy, and y grows downwards.
"""

import math
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

import numpy as np

from .. import progress
from ..errors import WordGraphError
from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..graph.families import find_families, shared_pattern
from ..words.bundled import offensive_words
from .embedding import Points, Reals, by_distances, by_neighbors
from .map_spacing import Boxes, clearing, huddled, in_rows, on_free_cells, overlap, paired, parted
from .text_sizes import WORD_SIZE, label_size, text_extent

MAX_WORDS, MAX_EDGES = 25_000, 300_000
LARGEST_ISLAND = 30  # words; a larger component is a continent
SHORE = 36  # the land around an island's words
COAST = 300  # and, at most, around a continent's

_GAP = 18 + 16j  # between two words, so that an edge between them shows, or one can pass
_FILL = 0.21  # the share of a continent's cells that hold a word
_ASPECT = 1.35  # the least width of the map, for its height

Heading = Literal["islands", "lone"]


@dataclass
class Family:
    """A part of a continent, or a whole island, or a lone word."""

    name: str
    nodes: Indices
    """Those with most neighbours first."""
    site: complex = 0
    size: int = 0
    """Where the map has room for the name, and in what font size. Only on a continent."""

    @property
    def extent(self) -> complex:
        """The name's width + i height."""
        return text_extent(self.name, self.size)


@dataclass
class Atlas:
    points: Points
    """Each word's centre, in whole pixels."""
    sizes: Indices
    """Each word's font size. On a continent, a family's hub is larger than the rest."""
    families: list[Family] = field(default_factory=list)
    headings: dict[Heading, tuple[complex, int]] = field(default_factory=dict)
    """The centre and font size of a line that is kept free over each kind."""


def require_mappable(
    words: int, edges: int = 0, fix: str = "narrow the list with `length` or `top`"
) -> None:
    for count, limit, things in ((words, MAX_WORDS, "words"), (edges, MAX_EDGES, "edges")):
        if count > limit:
            raise WordGraphError(
                f"the picture has more than the limit of {limit:,} {things}; {fix}"
            )


def chart(graph: ArrayGraph, extents: Points | None = None) -> Atlas:
    """Lay out any graph. `extents` are the labels' width + i height, if not those of its words."""
    if extents is None:
        extents = np.array([complex(*label_size(word)) for word in graph.words], complex)
    maker, parts = _Maker(graph, extents), graph.islands()
    continents = [nodes for nodes in parts if len(nodes) > LARGEST_ISLAND]
    for done, nodes in enumerate(continents):
        progress.report("Laying out the map", done, len(continents))
        maker.add_continent(nodes)
    for _, alike in groupby(parts[len(continents) :], len):
        maker.add_islands(np.array(list(alike)))
    return maker.arranged()


class _Maker:
    """Lays out each component around the origin, and then moves them all into place."""

    def __init__(self, graph: ArrayGraph, extents: Points) -> None:
        self.graph, self.extents = graph, extents
        self.atlas = Atlas(np.zeros(len(graph), complex), np.full(len(graph), WORD_SIZE))
        self._patterns: set[str | None] = {None}
        self._corners: dict[int, Points] = {}
        """For each continent's first node, the corners of all that is written on it."""

    def add_continent(self, nodes: Indices) -> None:
        part, points, extents = self.graph.part(nodes), self.atlas.points, self.extents
        membership = find_families(part)
        families = [self._family(nodes[membership == n]) for n in range(membership.max() + 1)]
        families.sort(key=lambda family: -len(family.nodes))
        cell = 2 * complex(np.round((_largest(extents[nodes]) + _GAP) / 2))  # its half is whole
        rough = by_neighbors(part, membership)
        # An even disc's area is 2π times the variance of its points.
        area = len(nodes) * cell.real * cell.imag / _FILL
        points[nodes] = rough * np.sqrt(area / (2 * np.pi * rough.var()))
        for family in families:
            self._name(family, among=len(nodes))
            points[nodes] = parted(points[nodes], _middle(points[family.nodes]), family.extent)
        taken: Boxes = []
        for family in families:
            words, own = points[nodes], np.isin(nodes, family.nodes)
            middle, harm = _middle(words[own]), np.where(own, 1.0, 4.0)
            family.site = clearing(family.extent, middle, 2 * family.size, taken, words, harm)
            taken.append((family.site, family.extent))
        hubs = [family.nodes[0] for family in families]
        for hub, family in zip(hubs, families, strict=True):
            size = self.atlas.sizes[hub] = round(WORD_SIZE * len(family.nodes) ** 0.15)
            extent = extents[hub] * size / WORD_SIZE + _GAP
            points[hub] = clearing(extent, points[hub], extent.imag, taken)
            taken.append((points[hub], extent))
        rest = np.setdiff1d(nodes, hubs)
        points[rest] = on_free_cells(points[rest], cell, taken)
        centres, boxes = np.hstack([np.transpose(taken), [points[rest], extents[rest]]])
        diagonals = np.array([boxes, boxes.conj(), -boxes, -boxes.conj()])
        self._corners[nodes[0]] = (centres + diagonals / 2).ravel()
        self.atlas.families += families

    def add_islands(self, nodes: Indices) -> None:
        """Components of one size, a row of nodes for each, spread until no two words touch."""
        self.atlas.families += map(self._family, nodes)
        if nodes.shape[1] == 1:
            return
        rough = by_distances(_distances(self.graph, nodes))
        extents = self.extents[nodes] + _GAP
        unit = _largest(extents)[:, None] + 16 + 24j
        rough = paired(rough.real * unit.real, rough.imag * unit.imag)
        a, b = np.triu_indices(nodes.shape[1], 1)
        crowding = overlap(rough[:, a] - rough[:, b], extents[:, a] + extents[:, b])
        self.atlas.points[nodes] = np.round(rough * crowding.max(axis=1, initial=1)[:, None])

    def arranged(self) -> Atlas:
        """The continents end at y = 0, and the rows begin there."""
        graph, atlas = self.graph, self.atlas
        shifts = np.zeros(len(graph), complex)  # at each component's first node
        land = self._gather_continents(shifts)
        self._line_up_the_rest(shifts, land)
        shifts = np.round(shifts)[graph.components]
        atlas.points += shifts
        for family in atlas.families:
            family.site += shifts[family.nodes[0]]
        return atlas

    def _gather_continents(self, shifts: Points) -> complex:
        """Set their shifts, and return the extent of them all."""
        if not self._corners:
            return 0
        outlines = list(self._corners.values())
        centres = huddled(outlines, COAST)
        moved = np.concatenate([c + at for c, at in zip(outlines, centres, strict=True)])
        low, high = -_largest(COAST * (1 + 1j) - moved), _largest(COAST * (1 + 1j) + moved)
        shifts[list(self._corners)] = centres - complex((low + high).real / 2, high.imag)
        return complex(high - low)

    def _line_up_the_rest(self, shifts: Points, land: complex) -> None:
        graph, points = self.graph, self.atlas.points
        low, high = (
            paired(graph.most_in_component(corner.real), graph.most_in_component(corner.imag))
            for corner in (self.extents / 2 - points, self.extents / 2 + points)
        )
        lone = graph.degrees == 0
        extents = high + low + np.where(lone, _GAP, 3.2 * SHORE * (1 + 1j))
        roots = graph.roots[graph.component_sizes[graph.roots] <= LARGEST_ISLAND]
        # Islands go by height, to fill the rows, and lone words by length and then from a to ö.
        roots = roots[np.lexsort((extents[roots].real, -extents[roots].imag))]
        area = land.real * land.imag + extents[roots].real @ extents[roots].imag
        width, top = max(land.real, math.sqrt(area * _ASPECT)), 0.0
        while width < _ASPECT * in_rows(extents[roots], width)[1]:  # rows leave gaps
            width *= 1.1
        size = max(round(width / 70), WORD_SIZE)
        kinds: dict[Heading, Indices] = {"islands": roots[~lone[roots]], "lone": roots[lone[roots]]}
        for kind, chosen in kinds.items():
            if len(chosen):
                self.atlas.headings[kind] = 1j * round(top + 1.6 * size), size
                centres, height = in_rows(extents[chosen], width)
                shifts[chosen] = centres + 1j * (top + 2.8 * size) - (high - low)[chosen] / 2
                top += 2.8 * size + height

    def _family(self, nodes: Indices) -> Family:
        """Named after its hub, unless that word is offensive."""
        nodes = nodes[np.argsort(-self.graph.degrees[nodes], kind="stable")]
        return Family(min(self.graph.named(nodes), key=offensive_words().__contains__), nodes)

    def _name(self, family: Family, among: int) -> None:
        """Choose the size of the name, and prefer a pattern that no other family has."""
        family.size = round(12 * len(family.nodes) ** 0.35 * among**0.15)
        if (pattern := shared_pattern(self.graph.named(family.nodes))) not in self._patterns:
            self._patterns.add(pattern)
            family.name = str(pattern)


def _distances(graph: ArrayGraph, nodes: Indices) -> Reals:
    """A matrix for each row of nodes, which is a component. All rows are searched at once."""
    part = graph.part(members := np.sort(nodes, axis=None))
    local = np.searchsorted(members, nodes)
    return np.stack([part.distances_from(column)[local] for column in local.T], 1).astype(float)


def _largest(extents: Points) -> Points:
    return paired(extents.real.max(axis=-1), extents.imag.max(axis=-1))


def _middle(points: Points) -> complex:
    return complex(np.median(points.real), np.median(points.imag))
