"""The colours of pictures. A colour is a string of the form #rrggbb."""

import colorsys
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

INK = "#1d2330"
MUTED = "#5c6474"
WHITE = "#ffffff"
EDGE_COLORS = {"picked": "#c2490a", "plain": "#6c7689", "faint": "#b9bfca"}
"""On paper. A page has its own, which follow its light or dark theme."""

# These go from light to dark, so that their order shows without any colour vision.
_RAMP = np.array([[250, 214, 92], [150, 214, 160], [84, 180, 199], [66, 122, 196], [88, 72, 160]])

# Okabe and Ito chose these so that the colour-blind can tell them apart.
_DISTINCT = "#56b4e9 #e69f00 #009e73 #f0e442 #cc79a7 #0072b2 #d55e00".split()


def from_rgb(channels: Iterable[float]) -> str:
    """The colour with this much red, green and blue, each from 0 to 255.

    >>> from_rgb([300, 127.6, 0])
    '#ff8000'
    """
    return "#" + bytes(round(min(max(channel, 0), 255)) for channel in channels).hex()


@lru_cache
def from_css(text: str) -> str | None:
    """The colour that a text means in CSS, without its transparency, or None if it means none.

    >>> [from_css(text) for text in ("tomato", "#0a0", "hsl(240 100% 50%)", "nouns")]
    ['#ff6347', '#00aa00', '#0000ff', None]
    """
    from coloraide import Color  # only here, as it takes long to load

    try:
        color = Color(text.strip()).convert("srgb")
    except ValueError:
        return None
    if color.alpha() == 0:  # "transparent" is a black that cannot be seen
        return WHITE
    return from_rgb(255 * share for share in color.coords(nans=False))


def ramp(count: int) -> list[str]:
    """That many colours from light to dark, for things that have an order."""
    stops = np.linspace(0, min(len(_RAMP), count) - 1, count)
    channels = [np.interp(stops, range(len(_RAMP)), channel) for channel in _RAMP.T]
    return [from_rgb(rgb) for rgb in zip(*channels, strict=True)]


PLAIN_WORD = ramp(2)[1]
"""For a word whose colour means nothing."""


def distinct_color(number: int) -> str:
    """Colours 0, 1, 2 and so on, for things that have no order and must be told apart."""
    if number < len(_DISTINCT):
        return _DISTINCT[number]
    hue = number * 0.382 % 1  # a golden angle on from the last
    lightness = 0.45 + 0.15 * (number % 3)
    return from_rgb(255 * channel for channel in colorsys.hls_to_rgb(hue, lightness, 0.6))


def darker(color: str) -> str:
    """A darker shade, for a family's name, which must stand out among words of its colour."""
    return from_rgb(0.55 * channel for channel in _channels(color))


def text_color_on(background: str) -> str:
    """Black or white, whichever can be read on a colour."""
    red, green, blue = _channels(background)
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue  # the eye sees green best
    return "#14181f" if brightness > 135 else WHITE


def _channels(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))
