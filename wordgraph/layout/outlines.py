"""The outlines of the map's regions: the shore of an island, and the borders of a family.

On a continent, each word claims the ground around it, and more weakly farther out (a kernel density
estimate). A spot belongs to the family whose words have the strongest claim together, or to the sea
if no claim is strong enough. The claims are sampled on a grid, and contourpy traces the borders.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from contourpy import LineType, contour_generator

from .plane import Extents, Floats, Positions, from_xy

SHORE = 36  # the width of the land around an island's words

_SHORE_CORNERS = 20
_GRID_STEP = 40  # pixels between the spots of the grid
_REACH = 9  # the spots that a word's claim reaches in each direction
_WINNING_RATIO = 1.25  # how many times stronger a claim must be, which leaves a gap at a border


def island_shore(centres: Positions, extents: Extents) -> Positions:
    """A rounded, convex outline around the labels of an island.

    For each of some directions, it has a corner that lies a little beyond the outermost label.
    """
    directions = np.exp(2j * np.pi * (np.arange(_SHORE_CORNERS) + 0.5) / _SHORE_CORNERS)
    # A label is taken for two circles, one at each end.
    to_end = (extents.real - extents.imag) / 2
    ends = np.concatenate([centres - to_end, centres + to_end])
    how_far_out = (ends * directions[:, None].conj()).real  # a dot product for each direction
    outermost = ends[how_far_out.argmax(axis=1)]
    outline: Positions = outermost + (SHORE + extents.imag.max() / 4) * directions
    return outline


class _Claim(NamedTuple):
    """One family's claim, on the part of the grid that its words reach."""

    window: tuple[slice, slice]
    """The rows and the columns of that part."""
    strength: Floats
    """It is 0 all along the window's rim, so every border closes within it."""


def family_borders(families: Sequence[Positions]) -> list[list[Positions]]:
    """For each family, given as points, the closed lines around its ground."""
    all_points = np.concatenate(families)
    margin = (_REACH + 2) * _GRID_STEP
    origin = complex(all_points.real.min() - margin, all_points.imag.min() - margin)
    claims = [_claim_of((points - origin) / _GRID_STEP) for points in families]
    # A small map is seen from near, and needs less of a coast, so its sea is stronger.
    sea = max(4 / len(all_points) ** 0.5, 0.06)
    strongest, runner_up = _two_strongest(claims, sea)

    borders = []
    for window, strength in claims:
        # At each spot, the rival is the strongest claim besides this family's own.
        rival = np.where(strength == strongest[window], runner_up[window], strongest[window])
        lead = np.log((strength + 1e-6) / (_WINNING_RATIO * rival))  # above 0 on its own ground
        rows, columns = window
        corner = origin + _GRID_STEP * complex(columns.start, rows.start)
        borders.append([corner + _GRID_STEP * line for line in _zero_contours(lead)])
    return borders


def _claim_of(points: Positions) -> _Claim:
    """Add up the claims of some words, whose positions are given in steps of the grid."""
    offsets = np.arange(-_REACH, _REACH + 1)
    columns = np.round(points.real).astype(np.intp)[:, None] + offsets  # that each word reaches
    rows = np.round(points.imag).astype(np.intp)[:, None] + offsets
    across = np.square(columns - points.real[:, None], dtype=np.float32)
    down = np.square(rows - points.imag[:, None], dtype=np.float32)

    # The squared distance from each word to each spot around it is 1 at the end of its reach. The
    # claim is very strong at the word itself, so that no word lies on another family's ground.
    squared = (down[:, :, None] + across[:, None, :]) / _REACH**2
    fading = np.maximum(1 - squared, 0)
    strengths = fading * fading * fading / (16 * squared + 0.002)

    left = columns.min() - 1
    top = rows.min() - 1
    width = columns.max() + 2 - left
    height = rows.max() + 2 - top
    # Number the window's spots row by row, and let `bincount` add up the strengths at each.
    spots = (rows - top)[:, :, None] * width + (columns - left)[:, None, :]
    sums = np.bincount(spots.ravel(), strengths.ravel(), width * height).astype(float)
    window = slice(top, top + height), slice(left, left + width)
    return _Claim(window, sums.reshape(height, width))


def _two_strongest(claims: Sequence[_Claim], sea: float) -> tuple[Floats, Floats]:
    """At each spot, the strongest claim and the next. Neither is weaker than the sea's."""
    height = max(claim.window[0].stop for claim in claims)
    width = max(claim.window[1].stop for claim in claims)
    strongest = np.full((height, width), sea)
    runner_up = np.full((height, width), sea)
    for window, strength in claims:
        runner_up[window] = np.maximum(runner_up[window], np.minimum(strongest[window], strength))
        strongest[window] = np.maximum(strongest[window], strength)
    return strongest, runner_up


def _zero_contours(values: Floats) -> list[Positions]:
    """The closed lines along which a grid of values passes 0."""
    lines = cast(list[Floats], contour_generator(z=values, line_type=LineType.Separate).lines(0))
    return [from_xy(*line[:-1].T) for line in lines]  # contourpy repeats the first point last
