"""The colours of words, and of lines on paper."""

import numpy as np

ON_PAPER = {"picked": "#c2490a", "plain": "#6c7689", "faint": "#b9bfca"}
INK, MUTED = "#1d2330", "#5c6474"

# From light to dark, so that the order shows without any colour vision.
_RAMP = np.array([[250, 214, 92], [150, 214, 160], [84, 180, 199], [66, 122, 196], [88, 72, 160]])


def ramp(count: int) -> list[str]:
    """That many colours, in order."""
    stops = np.linspace(0, min(len(_RAMP), count) - 1, count)
    channels = [np.interp(stops, range(len(_RAMP)), channel) for channel in _RAMP.T]
    return ["#{:02x}{:02x}{:02x}".format(*map(round, rgb)) for rgb in zip(*channels, strict=True)]


def darker(color: str) -> str:
    """For a name that must stand out among words of its own colour."""
    return "#" + bytes(round(0.55 * part) for part in bytes.fromhex(color[1:])).hex()
