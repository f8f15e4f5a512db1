"""Packing things on the map so that they do not overlap.

`free_site` finds room for one box, and `pushed_aside` moves words away to make room for one.
`gathered` packs the continents, and `in_rows` packs the islands and the lone words.

Points and extents are complex numbers, as plane.py explains.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .plane import Extents, Floats, Positions, from_xy, sunflower
from .tsne import OVAL

WORD_GAP = 18 + 16j  # between two words, so that an edge between them shows, or one can pass

_SITES_TRIED = 120  # for one box, at each reach
_SPOTS_TRIED = 20_000  # for one continent


class Plot(NamedTuple):
    """A rectangle of the map that something has taken."""

    centre: complex
    extent: complex


class Crowd(NamedTuple):
    """Words that would have to make way for a box that was put on them."""

    positions: Positions
    costs: Floats
    """How bad it is to move each."""


_NO_CROWD = Crowd(np.zeros(0, complex), np.zeros(0))


def overlap(apart: Positions, summed_extents: Extents | complex) -> Floats:
    """The factor by which the offset between two boxes must grow for them to just touch.

    They overlap if it is above 1. Two boxes that are 10 wide and lie 5 apart must move twice as far
    from each other:

    >>> overlap(np.array([5 + 0j]), (10 + 10j) + (10 + 10j)).round(3).tolist()
    [2.0]
    """
    across = abs(apart.real) / summed_extents.real
    down = abs(apart.imag) / summed_extents.imag
    factors: Floats = 0.5 / (np.maximum(across, down) + 1e-9)
    return factors


def free_site(wanted: Plot, reach: float, taken: Sequence[Plot], crowd: Crowd = _NO_CROWD) -> Plot:
    """Move a box off the plots that are taken, to a site that is near and covers few words.

    Sites within `reach` are tried first. If none of them is free, the reach grows.
    """
    centre, extent = wanted
    taken_centres, taken_extents = np.array(taken, complex).reshape(-1, 2).T
    offsets = sunflower(_SITES_TRIED)
    while True:
        sites = np.round(centre + reach * offsets)
        # This has a row for each site, and a column for each taken plot.
        collides = overlap(sites[:, None] - taken_centres, extent + taken_extents) > 1
        blocked = collides.any(axis=1)
        if not blocked.all():
            break
        reach = 1.5 * reach

    # A site costs more the more words it covers, and the farther it is from the wanted one.
    nearby = np.flatnonzero(abs(crowd.positions - centre) < reach + abs(extent))
    covered = overlap(sites[:, None] - crowd.positions[nearby], extent) > 1
    harm = np.where(covered, crowd.costs[nearby], 0).sum(axis=1)
    costs = harm / (harm.mean() + 1) + 2 * abs(offsets) ** 2
    costs[blocked] = np.inf
    return Plot(complex(sites[costs.argmin()]), extent)


def pushed_aside(positions: Positions, hole: Plot) -> Positions:
    """The points after an oval hole has opened among them. Those farther off give way less."""
    centre, extent = hole
    offsets = positions - centre
    # This is the squared distance in units of the hole's size, which is 0.25 on its rim.
    squared = (offsets.real / extent.real) ** 2 + (offsets.imag / extent.imag) ** 2 + 1e-9
    moved: Positions = centre + offsets * np.sqrt(1 + 0.25 * np.exp(-squared / 5) / squared)
    return moved


def gathered(shapes: Sequence[Positions], margin: float) -> Positions:
    """Where to move each of some shapes, so that they lie close together but do not touch.

    Each shape is given as points around the origin, and the largest comes first. It is treated as
    an oval, which becomes a circle when x is squeezed, so this is greedy circle packing: each
    circle in turn takes the free spot that is nearest to the middle of those before it.

    There is always a free spot. The earlier circles keep a smaller one out of at most four times
    their area, and the spots that are tried cover nine times the area of all the circles.
    """
    radii = np.array([np.hypot(shape.real / OVAL, shape.imag).max() + margin for shape in shapes])
    joint_radius = np.hypot.reduce(radii)  # of one circle with the area of them all
    spots = 3 * joint_radius * sunflower(_SPOTS_TRIED)
    room = np.full(len(spots), np.inf)  # from each spot to the nearest circle so far
    centres = np.zeros(len(radii), complex)
    middle = 0j
    for number, radius in enumerate(radii):
        offsets = spots - middle
        remoteness = np.hypot(offsets.real, 1.1 * offsets.imag)  # beside is better than above
        remoteness[room < radius] = np.inf  # the circle does not fit there
        centres[number] = spots[remoteness.argmin()]
        room = np.minimum(room, abs(spots - centres[number]) - radius)
        middle = np.average(centres[: number + 1], weights=radii[: number + 1] ** 2)
    return from_xy(OVAL * centres.real, centres.imag)


class Rows(NamedTuple):
    centres: Positions
    height: float


def in_rows(extents: Extents, width: float) -> Rows:
    """Set boxes in rows as the words of a centred text are set, from y = 0 downwards.

    >>> rows = in_rows(np.array([4 + 2j, 4 + 2j, 4 + 2j]), width=10)
    >>> rows.centres.tolist(), rows.height
    ([(-2+1j), (2+1j), 3j], 4.0)
    """
    centres = np.empty_like(extents)
    right_sides = extents.real.cumsum()  # as if all stood in one long row
    first = 0
    top = 0.0
    while first < len(extents):
        left = right_sides[first] - extents[first].real
        first_outside = int(np.searchsorted(right_sides, left + width, "right"))
        row = slice(first, max(first_outside, first + 1))  # a box that is too wide stands alone
        height = float(extents[row].imag.max())
        middle = (left + right_sides[row][-1]) / 2
        xs = right_sides[row] - extents[row].real / 2 - middle
        centres[row] = from_xy(xs, top + height / 2)
        first = row.stop
        top += height
    return Rows(centres, top)
