"""Lay out a few words on a circle, as a textbook draws a small graph."""

import math
from collections.abc import Sequence

from .routes import GAP
from .shapes import Box

_RADIUS_PER_WORD = 22  # even short words get a circle this large, up to eight of them


def on_a_circle(boxes: Sequence[Box]) -> list[Box]:
    """Spread the boxes evenly around the origin, clockwise from the top."""
    count = len(boxes)
    width = max(box.width for box in boxes)
    height = max(box.height for box in boxes)
    # Boxes whose centres are this far apart have room for an arrow between them, at any angle.
    chord = math.hypot(width + GAP, height + GAP) + 2 * GAP
    radius_for_chord = chord / 2 / math.sin(math.pi / max(count, 2))
    radius = max(_RADIUS_PER_WORD * min(count, 8), radius_for_chord)
    placed = []
    for number, box in enumerate(boxes):
        angle = 2 * math.pi * number / count
        placed.append(box.moved_to(radius * math.sin(angle), -radius * math.cos(angle)))
    return placed
