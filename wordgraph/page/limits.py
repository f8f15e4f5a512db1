"""How large a picture may be."""

from ..errors import WordGraphError

MAX_NODES = 25_000
MAX_EDGES = 300_000
MAX_CARRIED = 150_000  # the words that a page holds to answer from
MAX_LISTED = 200  # ladders
MAX_ROUTED = 1200  # the edges that are led around the words in their way


def require_drawable(nodes: int, edges: int = 0) -> None:
    for count, limit, things in ((nodes, MAX_NODES, "words"), (edges, MAX_EDGES, "edges")):
        if count > limit:
            raise WordGraphError(
                f"the picture has more than the limit of {limit:,} {things};"
                " draw less, with a word and a small `radius`, or with `length` or `top`"
            )
