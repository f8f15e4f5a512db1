"""From a word to the listed words one step away, found on demand and remembered."""

from collections.abc import Iterable, Sequence

from .codebook import Codebook
from .moves import MOVES, MoveSet
from .numbered import Indexes
from .rules import RuleSteps

MAX_REMEMBERED = 2_000_000  # words; past that a table starts again, so memory stays bounded
MAX_TABLES = 8  # every new function is a new set of moves, so old tables must go

_ENTRY_SIZE = 3  # what an entry itself takes, counted in words


class SuccessorTable(dict[str, tuple[str, ...]]):
    """`table[word]` is its successors. A dict, so that a word seen before costs one lookup."""

    def __init__(
        self, codebook: Codebook, indexes: Indexes, moves: MoveSet, rule_steps: RuleSteps | None
    ) -> None:
        self.rule_steps = rule_steps
        self._codebook = codebook
        self._indexes = indexes
        self._moves = moves
        self._remembered = 0

    def __missing__(self, word: str) -> tuple[str, ...]:
        found: list[str] = []
        code = self._codebook.encode(word)
        for name in self._moves.names:
            found += self._codebook.decode(self._by_move(name, code))
        if self.rule_steps:
            found += self.rule_steps.from_word(word)
        self._make_room(len(found) + _ENTRY_SIZE)
        self[word] = tuple(dict.fromkeys(found))  # a double letter can give a word twice
        return self[word]

    def _by_move(self, name: str, code: str) -> Iterable[str]:
        by_length = self._codebook.by_length
        if name == "change":
            index = self._indexes.for_lookup(by_length[len(code)], len(code))
            if index and code in index.number:
                return index.successors(code)
        move = MOVES[name]
        candidates = move.candidates(code, by_length)
        if move.keeps_length:
            return filter(by_length[len(code)].has, candidates)
        return [other for other in candidates if by_length[len(other)].has(other)]

    def _make_room(self, size: int) -> None:
        self._remembered += size
        if self._remembered > MAX_REMEMBERED:
            self.clear()
            self._remembered = 0


class Successors:
    """All that one list has found out about its steps: a table for each set of moves."""

    def __init__(self, words: Sequence[str], codebook: Codebook) -> None:
        self.indexes = Indexes()
        self._words = words
        self._codebook = codebook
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
            rule_steps = RuleSteps(self._words, moves.rules, moves.is_built_in_step, moves.spelling)
        return SuccessorTable(self._codebook, self.indexes, moves, rule_steps)
