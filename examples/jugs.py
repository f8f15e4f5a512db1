"""Measure 4 litres with jugs of 3 and 5, and watch two searches do it.

`python examples/jugs.py` prints the shortest way, and writes the page jugs.html.
"""

from wordgraph import Board, Tile, draw_search, search, write_html

SMALL, LARGE = 3, 5
Jugs = tuple[int, int]  # the litres in each


def moves(jugs: Jugs) -> list[Jugs]:
    """Fill a jug, empty one, or pour from one until it is empty or the other is full."""
    small, large = jugs
    to_large = min(small, LARGE - large)
    to_small = min(large, SMALL - small)
    poured = [(small - to_large, large + to_large), (small + to_small, large - to_small)]
    results = [(SMALL, large), (small, LARGE), (0, large), (small, 0), *poured]
    return [result for result in dict.fromkeys(results) if result != jugs]


def has_four(jugs: Jugs) -> bool:
    return 4 in jugs


def water(jugs: Jugs) -> list[Tile]:
    return [Tile(1.2 * i, -held, 1, held, str(held), "skyblue") for i, held in enumerate(jugs)]


if __name__ == "__main__":
    print(search.breadth_first((0, 0), moves, has_four))
    glass = [Tile(0, -SMALL, 1, SMALL, color="silver"), Tile(1.2, -LARGE, 1, LARGE, color="silver")]
    board = Board(fixed=glass, pieces=water)
    write_html(draw_search((0, 0), moves, has_four, beside="dfs", board=board), "jugs.html")
