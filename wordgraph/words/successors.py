"""From a word to the listed words one step away, found on demand and remembered."""

from .moves import CHANGE, MoveSet, Shelves
from .numbered import Indexes

MAX_REMEMBERED = 2_000_000  # words; past that the table starts again, so memory stays bounded


class SuccessorTable(dict[str, tuple[str, ...]]):
    """`table[word]` is its successors. A dict, so that a word seen before costs one lookup."""

    def __init__(self, shelves: Shelves, moves: MoveSet, indexes: Indexes) -> None:
        self._shelves, self._moves, self._indexes = shelves, moves, indexes
        self._remembered = 0

    def __missing__(self, word: str) -> tuple[str, ...]:
        shelves, found = self._shelves, list[str]()
        shelf = shelves[len(word)]
        for name, move in self._moves.in_order():
            if name in CHANGE and (known := self._indexes.changed(word, shelf)) is not None:
                found += known
            elif move.keeps_length:
                found += filter(shelf.has, move.candidates(word, shelves))
            else:
                found += [x for x in move.candidates(word, shelves) if shelves[len(x)].has(x)]
        self._remembered += 3 + len(found)
        if self._remembered > MAX_REMEMBERED:
            self.clear()
            self._remembered = 0
        self[word] = distinct = tuple(dict.fromkeys(found))
        return distinct
