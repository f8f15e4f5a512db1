"""Which parts of a picture are taken, so that something new can be put where it covers nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from .shapes import Box

_SIDE = 64  # of a square. Asking is quickest when that is about the size of a box.


class TakenSpace:
    """A spatial hash: each box is filed under the squares of a grid that it reaches into.

    >>> space = TakenSpace([Box(0, 0, 200, 20)])
    >>> space.is_free(Box(95, 0, 20, 20)), space.is_free(Box(115, 0, 20, 20))
    (False, True)
    """

    def __init__(self, boxes: Iterable[Box] = ()) -> None:
        self._boxes_in: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for box in boxes:
            self.take(box)

    def take(self, box: Box) -> None:
        for square in _squares_of(box):
            self._boxes_in[square].append(box)

    def is_free(self, box: Box) -> bool:
        near = (other for square in _squares_of(box) for other in self._boxes_in[square])
        return not any(map(box.overlaps, near))


def _squares_of(box: Box) -> Iterator[tuple[int, int]]:
    left, top = (int(place // _SIDE) for place in box.top_left)
    right, bottom = (int(place // _SIDE) for place in box.bottom_right)
    return product(range(left, right + 1), range(top, bottom + 1))
