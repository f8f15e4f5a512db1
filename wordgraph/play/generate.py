"""Setting puzzles whose par is right, and whose answers people can find."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import get_args

import numpy as np

from .. import progress
from ..errors import NoPuzzleError, WordGraphError, require_choice, require_range, require_type
from ..graph.arrays import ArrayGraph
from ..ladders.ladder import Ladder
from ..ladders.shortest import count_shortest_ladders
from ..words.moves import Moves, MoveSet
from ..words.wordlist import WordList, commonness_at_hand, meant, require_list
from .difficulty import Numbers, Surveyor, level_numbers
from .levels import LEVELS, Grading, Level
from .series import Pick, Series
from .ungraded import draw_pairs, fair_words
from .vocabulary import Fit, Vocabulary

MAX_PUZZLES = 10_000


@dataclass(frozen=True)
class Puzzle:
    start: str
    goal: str
    steps: int
    """The par: the fewest steps on the whole list."""
    count: int
    """How many ladders make par."""
    ladder: Ladder
    """The key: one of those, made of common words."""
    level: Level = field(default="easy", compare=False)
    difficulty: float = field(default=0.0, compare=False)
    """The par, and more for detours, dead ends and few answers. See docs/puzzles.md."""


def generate_puzzles(
    words: WordList,
    steps: int | range,
    number: int = 1,
    *,
    seed: int | None = None,
    unique: bool = False,
    top: int | None = None,
    moves: Moves = "change",
    level: Grading | None = None,
    start: str | None = None,
    keep_out: Iterable[str] = (),
) -> list[Puzzle]:
    """`number` puzzles with par `steps`, or all that there are if that is fewer.

    With a `level`, the ends are well-known words in their base form, the key is all everyday words,
    and the series is varied. A range of `steps`, a fixed `start`, or words to `keep_out` of ends
    and keys imply the level "any". Without a level, the ends and the key are drawn from the
    commonest third of each length, where the list knows.

    `top` makes that many words the common ones instead. With `unique`, no other ladder is as short.
    A seed always gives the same puzzles from the same list. With none, raises `NoPuzzleError`.

    >>> words = WordList(["söt", "såt", "sår", "sur"])
    >>> [puzzle] = generate_puzzles(words, range(3, 9), level="easy", start="söt")
    >>> puzzle.goal, puzzle.steps, puzzle.count, puzzle.difficulty
    ('sur', 3, 1, 7.0)
    """
    require_list(words)
    pars, moves = _pars(steps), MoveSet.of(moves)
    number = require_range(number, 1, MAX_PUZZLES, "`number`")
    seed = int(seed) if isinstance(seed, np.integer) else seed
    require_type(seed, int | float | str | bytes | None, "`seed`", "give a whole number")
    if level is not None:
        require_choice(level, get_args(Grading), "`level`")
    start = None if start is None else meant(words, start, "`start`")
    vocabulary = Vocabulary(words, top, keep_out)
    if start in vocabulary.kept_out:
        raise WordGraphError(f"{start} is both the start and in `keep_out`; leave one of them out")
    setter = _Setter(words if start is None else words.including([start]), moves, seed)
    if level or start or vocabulary.kept_out or isinstance(steps, range):
        return setter.graded(vocabulary, pars, number, unique, level or "any", start)
    return setter.ungraded(pars[0], number, unique, top)


def _pars(steps: int | range) -> range:
    if not isinstance(steps, range):
        steps = require_range(steps, 1, None, "`steps`")
        return range(steps, steps + 1)
    if not steps or steps.step != 1:
        raise WordGraphError(f"`steps` cannot be {steps}; give a rising range, such as range(3, 7)")
    require_range(steps.start, 1, None, "`steps`")
    return steps


class _Setter:
    def __init__(self, words: WordList, moves: MoveSet, seed: int | None) -> None:
        self.words, self.moves, self.graph = words, moves, ArrayGraph.of(words, moves)
        dice = random.Random(
            seed
        )  # Python promises the same `random()` for a seed in every version
        self.lots: Numbers = np.array([dice.random() for _ in self.graph.words])

    def graded(
        self,
        vocabulary: Vocabulary,
        pars: range,
        number: int,
        unique: bool,
        level: Grading,
        start: str | None,
    ) -> list[Puzzle]:
        graph, fits = self.graph, np.full(len(self.graph), Fit.RARE)
        linked = np.flatnonzero(graph.degrees)
        fits[linked] = [*map(vocabulary.fit, graph.named(linked))]
        first = None if start is None else graph.words.index(start)
        if first is not None:
            fits[first] = Fit.END
        series = Series(Surveyor(graph, fits, pars[-1]), self.lots, pars, unique, first)
        puzzles: list[Puzzle] = []
        for part, total in _parts(level, number):
            if missing := total - len(puzzles):
                puzzles += map(self._puzzle, islice(series.picks(part), missing))
        if not puzzles:
            others = " or ".join(f"`level='{LEVELS[n]}'`" for n in sorted(series.levels_seen))
            kind = _kind(unique) if level in ("any", "rising") else f"{level} {_kind(unique)}"
            span = f"{pars[0]} to {pars[-1]}" if pars[0] < pars[-1] else pars[0]
            raise NoPuzzleError(
                f"{self.words.name} has no {kind} of {span} steps"
                + (f" from {start}" if start else "")
                + f" among its everyday words; try {others or 'other `steps`'}"
                + (" or another word" if start else "")
            )
        return sorted(puzzles, key=lambda p: p.difficulty) if level == "rising" else puzzles

    def ungraded(self, steps: int, number: int, unique: bool, top: int | None) -> list[Puzzle]:
        fair = fair_words(self.words, top)
        pairs, largest_par = draw_pairs(self.graph, fair, self.lots, steps, number, unique)
        chosen = top is not None or bool(commonness_at_hand(self.words))
        if not pairs and not chosen and self.words.commonness:  # the user asked for no commonness
            fair = np.array([word not in self.words.offensive for word in self.words])
            pairs, largest_par = draw_pairs(self.graph, fair, self.lots, steps, number, unique)
        if not pairs:
            among = " among its common words" if chosen else ""
            fix = f"the largest par is {largest_par}" if largest_par else "it has no ladder to set"
            raise NoPuzzleError(
                f"{self.words.name} has no {_kind(unique)} of {steps} steps{among}; {fix}"
            )
        surveyor, puzzles = Surveyor(self.graph, np.where(fair, Fit.END, Fit.RARE), steps), []
        for done, (start, goal) in enumerate(pairs):
            progress.report("Solving the puzzles", done, len(pairs))
            survey = surveyor.survey(goal)
            [row] = survey.puzzles[survey.puzzles["start"] == start]
            puzzles.append(self._puzzle(Pick(survey.key(start), row)))
        return puzzles

    def _puzzle(self, pick: Pick) -> Puzzle:
        key, difficulty = Ladder(pick.key), float(pick.row["difficulty"])
        if (count := pick.row["count"]) >= 2**53:  # beyond what a float holds exactly
            count = count_shortest_ladders(self.words, key[0], key[-1], moves=self.moves)
        level = LEVELS[level_numbers(difficulty)]
        return Puzzle(key[0], key[-1], key.steps, int(count), key, level, difficulty)


def _parts(level: Grading, number: int) -> Iterator[tuple[Level | None, int]]:
    """Each level to pick from, and how many puzzles there should be by then. None is any."""
    if level == "rising":
        yield from zip(LEVELS, [(number + 2) // 3, number - (number + 1) // 3, number], strict=True)
    yield (None if level == "rising" or level == "any" else level), number


def _kind(unique: bool) -> str:
    return "puzzle with a single answer" if unique else "puzzle"
