"""From a word to the listed words one step away, found on demand and remembered."""

from collections.abc import Iterable, Sequence

from .by_length import ByLength
from .moves import MOVES, MoveSet
from .numbered import Indexes
from .rules import RuleSteps

MAX_REMEMBERED = 2_000_000  # words; past that a table starts again, so memory stays bounded
MAX_TABLES = 8  # every new function is a new set of moves, so old tables must go

_ENTRY_SIZE = 3  # what an entry itself takes, counted in words


class SuccessorTable(dict[str, tuple[str, ...]]):
    """`table[word]` is its successors. A dict, so that a word seen before costs one lookup."""

    def __init__(
        self, by_length: ByLength, indexes: Indexes, moves: MoveSet, rule_steps: RuleSteps | None
    ) -> None:
        self.rule_steps = rule_steps
        self._by_length = by_length
        self._indexes = indexes
        self._moves = moves
        self._remembered = 0

    def __missing__(self, word: str) -> tuple[str, ...]:
        found: list[str] = []
        for name in self._moves.names:
            found += self._by_move(name, word)
        if self.rule_steps:
            found += self.rule_steps.from_word(word)
        self._make_room(len(found) + _ENTRY_SIZE)
        self[word] = tuple(dict.fromkeys(found))  # a double letter can give a word twice
        return self[word]

    def _by_move(self, name: str, word: str) -> Iterable[str]:
        by_length = self._by_length
        if name == "change":
            index = self._indexes.for_lookup(by_length[len(word)], len(word))
            if index and word in index.number:
                return index.successors(word)
        move = MOVES[name]
        candidates = move.candidates(word, by_length)
        if move.keeps_length:
            return filter(by_length[len(word)].has, candidates)
        return [other for other in candidates if by_length[len(other)].has(other)]

    def _make_room(self, size: int) -> None:
        self._remembered += size
        if self._remembered > MAX_REMEMBERED:
            self.clear()
            self._remembered = 0


class Successors:
    """All that one list has found out about its steps: a table for each set of moves."""

    def __init__(self, words: Sequence[str], by_length: ByLength) -> None:
        self.indexes = Indexes()
        self._words = words
        self._by_length = by_length
        self._tables: dict[MoveSet, SuccessorTable] = {}

    def table(self, moves: MoveSet) -> SuccessorTable:
        if moves not in self._tables:
            if len(self._tables) == MAX_TABLES:
                oldest = next(iter(self._tables))
                del self._tables[oldest]
            self._tables[moves] = self._new_table(moves)
        return self._tables[moves]

    def _new_table(self, moves: MoveSet) -> SuccessorTable:
        rule_steps = None
        if moves.rules:
            rule_steps = RuleSteps(self._words, moves.rules, moves.is_built_in_step)
        return SuccessorTable(self._by_length, self.indexes, moves, rule_steps)
