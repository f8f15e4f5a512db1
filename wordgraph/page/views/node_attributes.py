"""Read the attributes `color`, `group`, `size` and `pos` of the nodes in a user's networkx graph.

A value that makes no sense is ignored, as a graph may use these names for something else.
"""

import math
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import NamedTuple

import numpy as np

from ...layout.text_sizes import WORD_SIZE
from ..colors import distinct_color, from_css, from_rgb
from ..picture import Key

_USUAL_SIZE = 10  # as in pyvis
_MOST_KEYS = 24


class NodeStyle(NamedTuple):
    color: str | None
    group: str | None
    size: float
    position: complex | None
    """Its y grows downwards, unlike that of `pos`."""


def style_of(attributes: Mapping[str, object]) -> NodeStyle:
    """A `color` that is no colour, such as the number from a graph colouring, names a group.

    >>> style_of({"color": 3, "size": "big", "pos": (1, 2)})
    NodeStyle(color=None, group='3', size=10, position=(1-2j))
    """
    color = _color(attributes.get("color"))
    group = attributes.get("group", None if color else attributes.get("color"))
    size = _number(attributes.get("size"))
    return NodeStyle(
        color=color,
        group=None if group is None else str(group),
        size=_USUAL_SIZE if size is None else size,
        position=_position(attributes.get("pos")),
    )


def with_group_colors(styles: Sequence[NodeStyle]) -> list[NodeStyle]:
    """Give each group a colour, for those of its nodes that have none of their own."""
    groups = sorted({style.group for style in styles if style.group is not None}, key=_by_number)
    color_of = {group: distinct_color(number) for number, group in enumerate(groups)}
    return [
        style if style.group is None else style._replace(color=style.color or color_of[style.group])
        for style in styles
    ]


def group_keys(styles: Sequence[NodeStyle]) -> list[Key]:
    """The legend of the groups. One whose nodes have several colours gets a key for each."""
    keys = {Key(style.group, style.color) for style in styles if style.group is not None}
    return sorted(keys, key=lambda key: (_by_number(key.text), key.color))[:_MOST_KEYS]


def font_sizes(styles: Sequence[NodeStyle]) -> list[float]:
    """The usual font for the smallest `size`, and twice that for the largest.

    In between, a label's area grows evenly with its `size`.
    """
    sizes = [style.size for style in styles]
    smallest = min(sizes)
    spread = (max(sizes) - smallest) or 1
    return [WORD_SIZE * math.sqrt(1 + 3 * ((size - smallest) / spread)) for size in sizes]


def _by_number(group: str) -> tuple[str, str]:
    """A key that sorts group 2 before group 10."""
    return group.zfill(12), group


def _color(value: object) -> str | None:
    """Read a colour of CSS, pyvis's {"background": colour}, or matplotlib's (red, green, blue)."""
    if isinstance(value, str):
        return from_css(value)
    if isinstance(value, Mapping):
        return _color(value.get("background"))
    rgb = _first_numbers(value, 3)
    if rgb is None:
        return None
    if max(rgb) <= 1:
        return from_rgb(255 * share for share in rgb)
    return from_rgb(rgb)


def _position(value: object) -> complex | None:
    numbers = _first_numbers(value, 2)
    if numbers is None:
        return None
    x, y = numbers
    return complex(x, -y)


def _first_numbers(value: object, count: int) -> list[float] | None:
    """The first items of a tuple, list or array, if it has that many and they are numbers."""
    if not isinstance(value, tuple | list | np.ndarray):
        return None
    numbers = [number for number in map(_number, value[:count]) if number is not None]
    return numbers if len(numbers) == count else None


def _number(value: object) -> float | None:
    return float(value) if isinstance(value, Real) and math.isfinite(value) else None
