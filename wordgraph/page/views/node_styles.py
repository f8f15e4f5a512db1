"""What the attributes `color`, `group` and `size` of a user's nodes come to."""

import colorsys
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np

from ...layout.text_sizes import WORD_SIZE
from ..picture import Key

Attributes = Mapping[str, Any]

_PALETTE = "#56b4e9 #e69f00 #009e73 #f0e442 #cc79a7 #0072b2 #d55e00".split()  # Okabe and Ito's
_USUAL_SIZE = 10  # as in pyvis
_MAX_KEYS = 24


def colors_of(nodes: Sequence[Attributes]) -> tuple[list[str | None], list[Key]]:
    """Each node's colour, if it has one or is in a group, and a legend of the groups.

    A `color` that is no colour, such as the number from a graph colouring, names a group.
    """
    own = [_color(node.get("color")) for node in nodes]
    groups = [
        node.get("group", None if color else node.get("color"))
        for node, color in zip(nodes, own, strict=True)
    ]
    names = sorted({str(g) for g in groups if g is not None}, key=lambda g: (g.zfill(12), g))
    shade = {name: _distinct(i) for i, name in enumerate(names)}
    colors = [c or (None if g is None else shade[str(g)]) for c, g in zip(own, groups, strict=True)]
    used = {(str(g), color) for g, color in zip(groups, colors, strict=True) if g is not None}
    keys = [Key(*pair) for pair in sorted(used, key=lambda pair: (pair[0].zfill(12), pair))]
    return colors, keys[:_MAX_KEYS]


def sizes_of(nodes: Sequence[Attributes]) -> list[float]:
    """Font sizes, from the usual one for the smallest `size` to twice that for the largest."""
    given = (node.get("size") for node in nodes)
    sizes = np.array([float(x) if is_number(x) else _USUAL_SIZE for x in given])  # type: ignore[arg-type]
    shares = (sizes - sizes.min()) / (np.ptp(sizes) or 1)
    return list(map(float, WORD_SIZE * np.sqrt(1 + 3 * shares)))  # the area grows evenly


def is_number(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _color(value: object) -> str | None:
    """As #rrggbb, from the forms of CSS, pyvis's {"background": …} or matplotlib's (r, g, b)."""
    if isinstance(value, Mapping):
        return _color(value.get("background"))
    if (
        isinstance(value, tuple | list | np.ndarray)
        and len(value) > 2
        and all(map(is_number, value))
    ):
        rgb = np.array(value[:3], float)
        return (
            "#"
            + bytes(np.rint(rgb * (255 if rgb.max() <= 1 else 1)).clip(0, 255).astype("u1")).hex()
        )
    if not isinstance(value, str):
        return None
    if match := re.match(r"rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)", value):
        return "#" + bytes(min(int(part), 255) for part in match.groups()).hex()
    import webcolors

    with suppress(ValueError):
        code = value[:7] if "#" in value else webcolors.name_to_hex(value)
        return str(webcolors.normalize_hex(code))
    return None


def _distinct(index: int) -> str:
    """Past the palette, each hue is a golden angle from the last."""
    if index < len(_PALETTE):
        return _PALETTE[index]
    rgb = colorsys.hls_to_rgb(index * 0.382 % 1, 0.45 + 0.15 * (index % 3), 0.6)
    return "#" + bytes(round(255 * part) for part in rgb).hex()
