"""How large a picture may be, and how much a page may hold."""

from ..layout.map import require_mappable

MAX_EMBEDDED = 150_000  # the words that a page holds to answer from
MAX_EMBEDDED_STEPS = 1_000_000  # about the most that it holds between them, if it must hold any


def require_drawable(nodes: int, edges: int = 0) -> None:
    """Refuse a picture that has too many words or edges."""
    fix = "draw less, with a word and a small `radius`, or with `length` or `top`"
    require_mappable(nodes, edges, fix)
