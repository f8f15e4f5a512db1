"""Setting puzzles whose par is right, and whose answers people can find."""

from collections.abc import Iterable
from itertools import islice
from typing import get_args

import numpy as np

from .. import progress
from ..errors import NoPuzzleError, WordGraphError, require_choice, require_range, require_type
from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from ..ladders.ladder import Ladder
from ..ladders.shortest import count_shortest_ladders
from ..words.moves import Moves, MoveSet
from ..words.wordlist import WordList, Words, as_word_list, meant
from .difficulty import Surveyor
from .levels import LEVELS, Grading, Level, level_of, possible_levels, usual_steps
from .lots import draw_lots
from .puzzle import MAX_PUZZLES, Puzzle
from .series import Pick, Series
from .ungraded import decent_words, draw_pairs, fair_words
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
    moves: Moves = "change",
    level: Grading | None = None,
    start: str | None = None,
    keep_out: Iterable[str] = (),
) -> list[Puzzle]:
    """`number` puzzles with par `steps`, or all that there are if that is fewer.

    Without `steps`, the par is from 3 to 8 as the `level` needs, or else 4.

    With a `level`, the ends are well-known words in their base form, the key is all everyday words,
    and the series is varied. A range of `steps`, a fixed `start`, or words to `keep_out` of ends
    and keys imply the level "any". Without a level, the ends and the key are drawn from the
    commonest third of each length, where the list knows.

    `top` makes that many words the common ones instead. With `unique`, no other ladder is as short.
    A seed always gives the same puzzles from the same list. If there is no such puzzle, this raises
    `NoPuzzleError`.

    >>> [puzzle] = generate_puzzles({"söt", "såt", "sår", "sur"}, level="easy", start="söt")
    >>> puzzle.goal, puzzle.steps, puzzle.count, puzzle.difficulty
    ('sur', 3, 1, 7.0)
    """
    words = as_word_list(words)
    if steps is None:
        steps = usual_steps(level)
    pars = _as_range(steps)
    moves = words._move_set(moves)
    number = require_range(number, 1, MAX_PUZZLES, "`number`")
    seed = _plain_seed(seed)
    if level is not None:
        require_choice(level, get_args(Grading), "`level`")
        _refuse_impossible_level(level, pars[0])
    vocabulary = Vocabulary(words, top, keep_out)
    if start is not None:
        start = _allowed_start(words, start, vocabulary)
        words = words.including([start])

    setter = _Setter(words, moves, seed, number, unique)
    if level or start or vocabulary.kept_out or isinstance(steps, range):
        return setter.graded(vocabulary, pars, level or "any", start)
    return setter.ungraded(pars[0], top)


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


class _Setter:
    """Sets `number` puzzles on one list, in either of the two ways."""

    def __init__(
        self, words: WordList, moves: MoveSet, seed: int | None, number: int, unique: bool
    ) -> None:
        self._words = words
        self._moves = moves
        self._number = number
        self._unique = unique
        self._graph = ArrayGraph.of(words, moves)
        self._lots = draw_lots(len(self._graph), seed)

    def graded(
        self, vocabulary: Vocabulary, pars: range, level: Grading, start: str | None
    ) -> list[Puzzle]:
        fits = self._fits(vocabulary)
        first = None
        if start is not None:
            first = self._graph.words.index(start)
            fits[first] = Fit.END
        surveyor = Surveyor(self._graph, fits, reach=pars[-1])
        series = Series(surveyor, self._lots, pars[0], self._unique, first)

        if level == "rising":
            picks = _rising(series, self._number, possible_levels(pars[0]))
        else:
            picks = list(islice(series.picks(None if level == "any" else level), self._number))
        if not picks:
            raise NoPuzzleError(self._why_none_is_graded(pars, level, start, series.levels_seen))
        return [puzzle_of(pick, self._words, self._moves) for pick in picks]

    def ungraded(self, steps: int, top: int | None) -> list[Puzzle]:
        fair = fair_words(self._words, top)
        drawn = draw_pairs(self._graph, fair, self._lots, steps, self._number, self._unique)
        must_be_common = top is not None or bool(self._words._given_commonness)
        if not drawn.ends and not must_be_common and self._words.commonness:
            # The commonness is wordfreq's, which the caller never asked for, so do without it.
            fair = decent_words(self._words)
            drawn = draw_pairs(self._graph, fair, self._lots, steps, self._number, self._unique)
        if not drawn.ends:
            raise NoPuzzleError(self._why_none_is_drawn(steps, must_be_common, drawn.largest_par))

        surveyor = Surveyor(self._graph, np.where(fair, Fit.END, Fit.RARE), reach=steps)
        puzzles: list[Puzzle] = []
        for start, goal in drawn.ends:
            progress.report("Solving the puzzles", len(puzzles), len(drawn.ends))
            survey = surveyor.survey(goal)
            pick = Pick(survey.key(start), survey.row(start))
            puzzles.append(puzzle_of(pick, self._words, self._moves))
        return puzzles

    def _fits(self, vocabulary: Vocabulary) -> Indices:
        """The `Fit` of each word. One with no neighbour is in no puzzle, and is not looked up."""
        fits = np.full(len(self._graph), Fit.RARE)
        linked = np.flatnonzero(self._graph.degrees)
        fits[linked] = [vocabulary.fit(word) for word in self._graph.named(linked)]
        return fits

    @property
    def _noun(self) -> str:
        return "puzzle with a single answer" if self._unique else "puzzle"

    def _why_none_is_graded(
        self, pars: range, level: Grading, start: str | None, levels_seen: set[Level]
    ) -> str:
        noun = f"{level} {self._noun}" if level in LEVELS else self._noun
        steps = f"{pars[0]} to {pars[-1]}" if pars[0] < pars[-1] else f"{pars[0]}"
        wanted = f"{noun} of {steps} steps"
        fix = _as_choices(levels_seen) or "other `steps`"
        if start is not None:
            wanted += f" from {start}"
            fix += " or another word"
        return f"{self._words.name} has no {wanted} among its everyday words; try {fix}"

    def _why_none_is_drawn(self, steps: int, must_be_common: bool, largest_par: int) -> str:
        among = " among its common words" if must_be_common else ""
        fix = f"the largest par is {largest_par}" if largest_par else "it has no ladder to set"
        return f"{self._words.name} has no {self._noun} of {steps} steps{among}; {fix}"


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
