"""How large a picture may be."""

from ..layout.map import require_mappable

MAX_CARRIED = 150_000  # the words that a page holds to answer from
MAX_LISTED = 200  # ladders


def require_drawable(nodes: int, edges: int = 0) -> None:
    fix = "draw less, with a word and a small `radius`, or with `length` or `top`"
    require_mappable(nodes, edges, fix)
