"""Setting puzzles whose par is right, and whose answers people can find."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import get_args

import numpy as np

from ..errors import NoPuzzleError, WordGraphError, require_choice, require_range, require_type
from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..ladders.ladder import Ladder
from ..ladders.shortest import count_shortest_ladders
from ..words.moves import DEFAULT_MOVES, Moves, MoveSet
from ..words.wordlist import WordList, Words, as_word_list, meant
from .difficulty import Surveyor
from .levels import LEVELS, Grading, Level, level_of, possible_levels, usual_steps
from .lots import draw_lots
from .puzzle import MAX_PUZZLES, Puzzle
from .series import Pick, Series
from .vocabulary import Fit, Vocabulary

_EXACT_IN_A_FLOAT = 2**53


def generate_puzzles(
    words: Words,
    steps: int | range | None = None,
    number: int = 1,
    *,
    seed: int | None = None,
    unique: bool = False,
    top: int | None = None,
    moves: Moves = DEFAULT_MOVES,
    level: Grading | None = None,
    start: str | None = None,
    keep_out: Iterable[str] = (),
) -> list[Puzzle]:
    """`number` puzzles with par `steps`, or all that there are if that is fewer.

    Without `steps`, the par is from 3 to 8 as the `level` needs, or else 4.

    The ends are well-known words in their base form, the key is all everyday words, and the series
    is varied. `level` is "easy", "medium", "hard", "rising" (from easy to hard) or "any", which is
    the same as none. `top` makes that many of the commonest words the everyday ones.

    Every puzzle begins at `start`, if that is given. Words to `keep_out` are in no end or key, but
    still count for par. With `unique`, no other ladder is as short. The same `seed` gives the same
    puzzles from the same list. If there is no such puzzle, this raises `NoPuzzleError`.

    >>> [puzzle] = generate_puzzles({"söt", "såt", "sår", "sur"}, level="easy", start="söt")
    >>> puzzle.goal, puzzle.steps, puzzle.count, puzzle.difficulty
    ('sur', 3, 1, 7.0)
    """
    words = as_word_list(words)
    level = "any" if level is None else level
    require_choice(level, get_args(Grading), "`level`")
    pars = _as_range(usual_steps(level) if steps is None else steps)
    moves = words._move_set(moves)
    number = require_range(number, 1, MAX_PUZZLES, "`number`")
    seed = _plain_seed(seed)
    _refuse_impossible_level(level, pars[0])
    vocabulary = Vocabulary(words, top, keep_out)
    if start is not None:
        start = _allowed_start(words, start, vocabulary)
        words = words.including([start])

    graph = ArrayGraph.of(words, moves)
    fits = _fits(graph, vocabulary)
    first = None
    if start is not None:
        first = graph.words.index(start)
        fits[first] = Fit.END
    surveyor = Surveyor(graph, fits, reach=pars[-1])
    series = Series(surveyor, draw_lots(len(graph), seed), pars[0], unique, first)

    if level == "rising":
        picks = _rising(series, number, possible_levels(pars[0]))
    else:
        picks = list(islice(series.picks(None if level == "any" else level), number))
    if not picks:
        wanted = _described(level, pars, start, unique)
        fix = _what_else_to_try(words, series.levels_seen, start)
        raise NoPuzzleError(f"{words.name} has no {wanted} among its everyday words; try {fix}")
    return [puzzle_of(pick, words, moves) for pick in picks]


def _as_range(steps: int | range) -> range:
    if not isinstance(steps, range):
        steps = require_range(steps, 1, None, "`steps`")
        return range(steps, steps + 1)
    if not steps or steps.step != 1:
        raise WordGraphError(f"`steps` cannot be {steps}; give a rising range, such as range(3, 7)")
    require_range(steps.start, 1, None, "`steps`")
    return steps


def _plain_seed(seed: int | None) -> int | None:
    if isinstance(seed, np.integer):
        return int(seed)
    require_type(seed, int | float | str | bytes | None, "`seed`", "give a whole number")
    return seed


def _allowed_start(words: WordList, typed: str, vocabulary: Vocabulary) -> str:
    start = meant(words, typed, "`start`")
    if start in vocabulary.kept_out:
        raise WordGraphError(f"{start} is both the start and in `keep_out`; leave one of them out")
    return start


def _refuse_impossible_level(level: Grading, least_par: int) -> None:
    """Refuse at once what a search of the whole list would take long to find nothing for."""
    possible = possible_levels(least_par)
    if level in LEVELS and level not in possible:
        raise NoPuzzleError(
            f"there is no {level} puzzle of {least_par} steps or more, as each step adds to the"
            f" difficulty; give fewer `steps`, or try {_as_choices(possible)}"
        )


def _fits(graph: ArrayGraph, vocabulary: Vocabulary) -> Indices:
    """The `Fit` of each word. One with no neighbour is in no puzzle, and is not looked up."""
    fits = np.full(len(graph), Fit.RARE)
    linked = np.flatnonzero(graph.degrees)
    fits[linked] = [vocabulary.fit(word) for word in graph.named(linked)]
    return fits


def _described(level: Grading, pars: range, start: str | None, unique: bool) -> str:
    """Such as "easy puzzle of 3 to 8 steps from cold"."""
    puzzle = f"{level} puzzle" if level in LEVELS else "puzzle"
    if unique:
        puzzle += " with a single answer"
    steps = f"{pars[0]} to {pars[-1]}" if pars[0] < pars[-1] else f"{pars[0]}"
    return f"{puzzle} of {steps} steps" + ("" if start is None else f" from {start}")


def _what_else_to_try(words: WordList, levels_seen: set[Level], start: str | None) -> str:
    fix = _as_choices(levels_seen) or "other `steps`"
    if start is not None:
        fix += " or another word"
    if not levels_seen and words.commonness:
        fix += ", or let rarer words in with `top`"
    return fix


def puzzle_of(pick: Pick, words: WordList, moves: MoveSet) -> Puzzle:
    """The puzzle that a survey has measured."""
    key = Ladder(pick.key)
    start, goal = key[0], key[-1]
    if pick.row["count"] < _EXACT_IN_A_FLOAT:
        count = int(pick.row["count"])
    else:
        count = count_shortest_ladders(words, start, goal, moves=moves)
    difficulty = float(pick.row["difficulty"])
    return Puzzle(start, goal, key.steps, count, key, level_of(difficulty), difficulty)


def _rising(series: Series, number: int, possible: tuple[Level, ...]) -> list[Pick]:
    """A third of each level, the easiest first. What a level lacks is made up by the next."""
    enough_by_level: dict[Level, int] = {
        "easy": (number + 2) // 3,
        "medium": number - (number + 1) // 3,
        "hard": number,
    }
    picks: list[Pick] = []
    for level in possible:
        picks += islice(series.picks(level), enough_by_level[level] - len(picks))
    picks += islice(series.picks(None), number - len(picks))  # if the hard ones ran out
    return sorted(picks, key=lambda pick: float(pick.row["difficulty"]))


def _as_choices(levels: Iterable[Level]) -> str:
    return " or ".join(f"`level='{level}'`" for level in sorted(levels, key=LEVELS.index))
