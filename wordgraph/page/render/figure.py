"""A picture as a figure for a report: a sheet that is made to be read at a certain width.

A drawing is shrunk as a whole for as long as its text can be read. If that is not enough, it is
reduced (reduction.py), and the legend says what that has cost.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...layout.shapes import Box
from ...phrases import Phrases
from ..colors import WHITE, from_rgb
from ..picture import Drawing, Key, Picture
from .margins import MARGIN, Margins
from .marks import Line, Mark, RoundedBox
from .reduction import LEAST_SIZE, reduced
from .sheet import (
    Sheet,
    beneath,
    best_for_a_page,
    height_of_a_page,
    mesh_of,
    scale_on_a_page,
    texts_of,
)

_PIXELS_PER_MM = 96 / 25.4
_LEAST_SCALE = 8.4 / LEAST_SIZE  # the smallest text then has 8.4 pixels, which is 6.3 points
_PROSE_SCALE = 0.75  # of the text around the drawing
_HAIRLINE = 0.6  # a little over a quarter of a point at the least scale, which any printer shows
_PALE = 0.25  # the strength of the colour behind the names on a reduced map


def figure_of(picture: Picture, millimetres: float) -> Sheet:
    """The picture at that width and at most a page's height, with no text under 6 points."""
    room = millimetres * _PIXELS_PER_MM - 2 * MARGIN * _PROSE_SCALE
    picture = best_for_a_page(picture, room)
    scale = scale_on_a_page(picture.drawing.bounds, room)
    if scale >= _LEAST_SCALE:
        words = texts_of(picture.drawing)
    else:
        scale = _LEAST_SCALE
        drawing = reduced(picture, room / scale, height_of_a_page(room) / scale)
        picture = replace(
            picture, drawing=drawing, legend=[*picture.legend, *_cost(picture, drawing)]
        )
        words = _dots_and_names(drawing)

    bounds = picture.drawing.bounds
    margins = Margins(bounds, room / scale, zoom=_PROSE_SCALE / scale)
    margins.add_all(picture)
    mesh = _as_hairlines(mesh_of(picture), bounds)
    marks = [*beneath(picture.drawing, mesh), *words, *margins.marks]
    return Sheet(picture.title, picture.language, margins.frame(), marks, millimetres)


def _cost(picture: Picture, kept: Drawing) -> Iterator[Key]:
    """What the legend says about the names and the edges that are left out."""
    say = Phrases(picture.language, "views", *picture.wording)
    named = {label.word for label in kept.labels if label.size}
    words = {label.word for label in kept.labels}
    if named != words:
        yield Key(say("named", count=len(named), all=len(words)))
    if missing := len(picture.drawing.edges) - len(kept.edges):
        yield Key(say("edges left out", count=missing))


def _dots_and_names(drawing: Drawing) -> Iterator[Mark]:
    """On a map, all text stands on pale patches, which keep the lines and the dots off it."""
    dots = [label for label in drawing.labels if not label.size]
    for dot in sorted(dots, key=lambda dot: dot.color):
        yield RoundedBox(dot.box, dot.color, radius=dot.box.width / 2)
    for name, color, _ in drawing.regions:
        if name:
            yield RoundedBox(name.box, _paler(color, _PALE), radius=name.size / 2)
    for caption in drawing.captions:
        yield RoundedBox(caption.box, WHITE, radius=0)
    names = [label for label in drawing.labels if label.size]
    if drawing.regions:
        names = [name._replace(color=_paler(name.color, _PALE)) for name in names]
    yield from texts_of(replace(drawing, labels=names))


def _as_hairlines(mesh: Sequence[Line], bounds: Box) -> list[Line]:
    """Lines that a printer can show. The more ground they cover, the paler they must be.

    Those that are thinner on a poster are paler here.
    """
    ink = _HAIRLINE * sum(math.dist(*line.points) for line in mesh)
    strength = max(1 - 2 * math.sqrt(ink / (bounds.width * bounds.height)), 0.5)
    thickest = max((line.thickness for line in mesh), default=1)
    return [
        Line(points, _paler(color, strength * thickness / thickest), _HAIRLINE)
        for points, color, thickness in mesh
    ]


def _paler(color: str, strength: float) -> str:
    """The colour mixed with white. At strength 1 it is unchanged, and at 0 it is white."""
    return from_rgb(255 - strength * (255 - channel) for channel in bytes.fromhex(color[1:]))
