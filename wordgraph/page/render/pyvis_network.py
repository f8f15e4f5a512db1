"""`to_pyvis` has moved to page/draw.py."""

from ..draw import to_pyvis as to_pyvis
