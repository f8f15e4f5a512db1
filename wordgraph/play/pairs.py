"""Puzzles from an editor's own pairs of words, graded by the same measure as any other."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from .. import progress
from ..errors import NoPuzzleError, WordGraphError, require_many
from ..files import StrPath
from ..graph.arrays import ArrayGraph
from ..ladders.around import why_no_ladder
from ..ladders.ladder import Ladder, Leg, legs
from ..ladders.ties import words_by_step
from ..words.moves import DEFAULT_MOVES, Moves, MoveSet
from ..words.spelling import Spelling, alphabetical
from ..words.wordlist import WordList, Words, as_word_list, meant
from .difficulty import PER_OBSCURE_WORD, Surveyor
from .generate import puzzle_of
from .hints import Guide
from .levels import level_of
from .pair_files import read_pairs
from .puzzle import MAX_PUZZLES, Pair, Puzzle
from .series import Pick
from .vocabulary import Fit, Vocabulary

Pairs = Iterable[Sequence[str] | Pair] | StrPath
"""Each is (start, goal) or (start, goal, clue). The name of a file of pairs will do too."""


def puzzles_from_pairs(
    words: Words,
    pairs: Pairs,
    *,
    top: int | None = None,
    moves: Moves = DEFAULT_MOVES,
    keep_out: Iterable[str] = (),
) -> list[Puzzle]:
    """A puzzle for each pair, in order, with its par, level and key. The ends need not be listed.

    `top` and `keep_out` are as for `generate_puzzles`. If any pairs have no ladder, this raises a
    `NoPuzzleError` that names them all.

    >>> [puzzle] = puzzles_from_pairs("english", [("ape", "man", "Evolution")])
    >>> puzzle.steps, puzzle.level, puzzle.clue
    (5, 'hard', 'Evolution')
    """
    words = as_word_list(words)
    grader = _Grader(words, words._move_set(moves), Vocabulary(words, top, keep_out))
    wanted = [
        pair._replace(start=meant(words, pair.start), goal=meant(words, pair.goal))
        for pair in _as_pairs(pairs, words._spelling)
    ]
    _refuse_any_without_a_puzzle(wanted, grader, words.name)
    puzzles: list[Puzzle] = []
    for pair in wanted:
        progress.report("Grading the puzzles", len(puzzles), len(wanted))
        puzzles.append(grader.puzzle(pair))
    return puzzles


def is_pair(entry: object) -> bool:
    """Whether it is two words, perhaps with a clue."""
    if isinstance(entry, Pair):
        return True
    if isinstance(entry, Ladder) or not isinstance(entry, tuple | list):
        return False
    return len(entry) in (2, 3) and all(isinstance(part, str) for part in entry)


def _as_pairs(given: Pairs, spelling: Spelling) -> list[Pair]:
    if isinstance(given, str | os.PathLike):
        return read_pairs(given, spelling).pairs
    entries = require_many(given, "`pairs`", "(start, goal), or the name of a file")
    if len(entries) > MAX_PUZZLES:
        raise WordGraphError(f"`pairs` has over {MAX_PUZZLES:,} entries; split the series")
    pairs = []
    for number, entry in enumerate(entries, 1):
        if not is_pair(entry):
            raise WordGraphError(
                f"entry {number} of `pairs` is no pair; give (start, goal) or (start, goal, clue)"
            )
        if isinstance(entry, Pair):
            pairs.append(entry)
        else:
            start, goal, *clue = entry
            pairs.append(Pair(start, goal, "".join(clue), f"pair {number}"))
    return pairs


def _refuse_any_without_a_puzzle(pairs: list[Pair], grader: _Grader, list_name: str) -> None:
    problems = []
    for pair in pairs:
        if problem := grader.problem(pair):
            problems.append(f"{pair.place}: {problem}" if pair.place else problem)
    if not problems:
        return
    if len(pairs) > 1:
        summary = f"no puzzle in {list_name} for {len(problems):,} of the {len(pairs):,} pairs"
        problems.append(f"{summary}; change or remove each pair that is named here")
    raise NoPuzzleError("\n".join(problems))


class _Grader:
    def __init__(self, words: WordList, moves: MoveSet, vocabulary: Vocabulary) -> None:
        self._words = words
        self._moves = moves
        self._vocabulary = vocabulary
        self._guide = Guide(words, moves, vocabulary)

    def problem(self, pair: Pair) -> str | None:
        """Why the pair makes no puzzle, or None if it makes one."""
        start, goal = pair.start, pair.goal
        if start == goal:
            return f"{start} is both the start and the goal"
        if unwanted := self._vocabulary.kept_out & {start, goal}:
            return f"{min(unwanted)} is both an end and in `keep_out`"
        if reason := why_no_ladder(self._words, start, goal, moves=self._moves):
            return f"no ladder from {start} to {goal}: {reason}"
        return None

    def puzzle(self, pair: Pair) -> Puzzle:
        """The puzzle of a pair that has no `problem`."""
        measured = self._measured(pair)
        obscure = tuple(w for w in measured.ladder[1:-1] if not self._vocabulary.is_everyday(w))
        if not obscure:
            return replace(measured, clue=pair.clue)
        difficulty = round(measured.difficulty + PER_OBSCURE_WORD * len(obscure), 1)
        return replace(
            measured,
            level=level_of(difficulty),
            difficulty=difficulty,
            clue=pair.clue,
            obscure=obscure,
            everyday_ladder=self._guide.everyday(pair.start, pair.goal),
        )

    def _measured(self, pair: Pair) -> Puzzle:
        """The puzzle as it is to a player who knows its ends, and any rare words that par needs."""
        [leg] = legs(self._words, pair.start, pair.goal, (), self._moves)
        best_known = self._guide.shortest(pair.start, pair.goal)
        assert best_known is not None
        graph = _graph_around(leg, best_known.steps)
        fits = {word: self._vocabulary.fit(word) for word in graph.words}
        for word in best_known:
            fits[word] = min(fits[word], Fit.EVERYDAY)
        fits[pair.start] = Fit.END

        surveyor = Surveyor(graph, np.array(list(fits.values())), reach=best_known.steps)
        survey = surveyor.survey(graph.words.index(pair.goal))
        start = graph.words.index(pair.start)
        return puzzle_of(Pick(survey.key(start), survey.row(start)), self._words, self._moves)


def _graph_around(leg: Leg, steps: int) -> ArrayGraph:
    """Every step from a word of a best ladder. That is all that the measure looks at."""
    successors = leg.successors
    on_best_ladders = [word for layer in words_by_step(leg, steps) for word in layer]
    edges = {frozenset((word, other)) for word in on_best_ladders for other in successors(word)}
    words = alphabetical({word for edge in edges for word in edge})
    numbers = {word: number for number, word in enumerate(words)}
    a, b = np.array([sorted(numbers[word] for word in edge) for edge in edges], np.intp).T
    return ArrayGraph(words, (a, b), leg.moves.spelling)
