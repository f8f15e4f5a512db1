"""Choosing a series of graded puzzles, as an editor would: good ones, and no two alike.

The choice is greedy. Each goal in turn gets the best start that is still unused, if that meets a
standard. The standard is lowered when no goal can meet it, and only after that is an end used
again.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from .. import progress
from ..graph.arrays import ArrayGraph
from ..graph.distances import Sweep
from ..graph.edges import Indices
from .difficulty import Numbers, Rows, Surveyor, level_numbers
from .levels import LEVELS, Level
from .lots import lots_of_pairs
from .vocabulary import Fit

SHORTLIST = 12  # the starts whose keys are read, for each goal
TOO_HARD = 17.0
PUZZLES_PER_RETURN = 25  # a word may be in one more key for this many puzzles


class Pick(NamedTuple):
    """A chosen puzzle: its key, and what a survey says of it."""

    key: list[str]
    row: np.void


class Standard(NamedTuple):
    """What a puzzle must live up to."""

    least_effort: float
    """A puzzle that takes no effort needs no thought."""
    most_difficulty: float
    most_roughness: float
    """Of the key's words, on average."""
    most_keys: float
    """How many keys a word may be in, for every `PUZZLES_PER_RETURN` puzzles."""

    def met_by(self, rows: Rows) -> Rows:
        return rows.compress(
            (rows["effort"] >= self.least_effort)
            & (rows["difficulty"] <= self.most_difficulty)
            & (rows["roughness"] <= self.most_roughness)
        )


STANDARDS = (
    Standard(least_effort=1, most_difficulty=TOO_HARD, most_roughness=1, most_keys=1),
    Standard(least_effort=1, most_difficulty=TOO_HARD, most_roughness=math.inf, most_keys=2),
    Standard(least_effort=0, most_difficulty=math.inf, most_roughness=math.inf, most_keys=4),
    Standard(least_effort=0, most_difficulty=math.inf, most_roughness=math.inf, most_keys=math.inf),
)


class Series:
    """Picks puzzles one at a time, and remembers what they have used.

    With `unique`, a puzzle has only one best ladder. With a `start`, all of them begin there.
    """

    def __init__(
        self, surveyor: Surveyor, lots: Numbers, least_par: int, unique: bool, start: int | None
    ) -> None:
        self._surveyor = surveyor
        self._lots = lots
        self._least_par = min(least_par, len(lots))  # no par is larger, and numpy's ints are small
        self._unique = unique
        self._start = start

        self._uses_as_end = np.zeros(len(lots), np.intp)
        self._uses_in_keys: Counter[str] = Counter()
        self._uses_of_par: Counter[int] = Counter()
        self._partners: defaultdict[int, list[int]] = defaultdict(list)
        """For each end, the words that it has already made a puzzle with."""
        self.levels_seen: set[Level] = set()
        """The levels of all the puzzles that were looked at, picked or not."""

    def picks(self, level: Level | None) -> Iterator[Pick]:
        """Every puzzle of the level: first with unused ends, then ends used once, and so on."""
        goals = self._possible_goals()
        most_uses = 0
        while goals:
            goals.sort(key=lambda goal: (self._uses_as_end[goal], self._lots[goal]))
            starts_left: dict[int, Indices] = {}  # of the goals that were passed over
            for standard, goal in product(STANDARDS, goals):
                if self._is_used_up(goal, starts_left.get(goal), most_uses):
                    continue
                progress.report("Setting puzzles", self._picked)
                rows = self._new_puzzles(goal, level)
                fresh = rows.compress(self._uses_as_end[rows["start"]] <= most_uses)
                if pick := self._choose(goal, fresh, standard):
                    self._remember(goal, pick)
                    yield pick
                else:
                    starts_left[goal] = rows["start"].copy()  # a view would keep all the rows alive
            exhausted = {goal for goal, starts in starts_left.items() if len(starts) == 0}
            goals = [goal for goal in goals if goal not in exhausted]
            most_uses += 1

    @property
    def _picked(self) -> int:
        return self._uses_of_par.total()

    def _is_used_up(self, goal: int, starts: Indices | None, most_uses: int) -> bool:
        """Whether the goal, or all of its `starts` if they are known, have been used too often."""
        if self._uses_as_end[goal] > most_uses:
            return True
        return starts is not None and bool((self._uses_as_end[starts] > most_uses).all())

    def _possible_goals(self) -> list[int]:
        if self._start is not None:  # a best ladder can be walked both ways
            return [int(goal) for goal in self._puzzles(self._start)["start"]]
        whole = self._surveyor.graph
        fits = self._surveyor.fits
        a, b = whole.edges()
        everyday = (fits[a] <= Fit.EVERYDAY) & (fits[b] <= Fit.EVERYDAY)
        graph = ArrayGraph(whole.words, (a[everyday], b[everyday]), whole.spelling)
        # No two words are farther apart than by way of their component's centre.
        depth = Sweep(graph).depth
        largest_par = depth + graph.most_in_component(depth)
        goals = np.flatnonzero((fits == Fit.END) & (largest_par >= self._least_par))
        return [int(goal) for goal in goals]

    def _puzzles(self, goal: int) -> Rows:
        """The puzzles with this goal that have the right par, and one answer if that is wanted."""
        rows = self._surveyor.survey(goal).puzzles
        wanted = rows["par"] >= self._least_par
        if self._unique:
            wanted &= rows["count"] == 1
        return rows.compress(wanted)

    def _new_puzzles(self, goal: int, level: Level | None) -> Rows:
        """Those of `_puzzles` that have the level, and have not been picked in either direction."""
        rows = self._puzzles(goal)
        if self._start is not None:
            rows = rows.compress(rows["start"] == self._start)
        levels = level_numbers(rows["difficulty"])
        self.levels_seen.update(LEVELS[number] for number in np.flatnonzero(np.bincount(levels)))
        wanted = np.isin(rows["start"], self._partners[goal], invert=True)
        if level is not None:
            wanted &= levels == LEVELS.index(level)
        return rows.compress(wanted)

    def _choose(self, goal: int, rows: Rows, standard: Standard) -> Pick | None:
        """The best puzzle that meets the standard, and whose key has no overused word."""
        rows = standard.met_by(rows)
        if len(rows) == 0:
            return None
        most_keys = standard.most_keys * (1 + self._picked // PUZZLES_PER_RETURN)
        survey = self._surveyor.survey(goal)
        for row in rows[self._best_first(goal, rows)[:SHORTLIST]]:
            key = survey.key(row["start"])
            if all(self._uses_in_keys[word] < most_keys for word in key[1:-1]):
                return Pick(key, row)
        return None

    def _best_first(self, goal: int, rows: Rows) -> Indices:
        """The order of the rows: by the least used start, the least used par, and fewest flaws.

        A rough key is a flaw, and so are ends that look alike. Some luck is added.
        """
        luck = lots_of_pairs(self._lots, rows["start"], goal)
        flaws = rows["roughness"] - rows["wrong"] / 2 + luck
        uses_of_par = np.array([self._uses_of_par[par] for par in range(rows["par"].max() + 1)])
        # `lexsort` sorts by its last key first.
        return np.lexsort((flaws, uses_of_par[rows["par"]], self._uses_as_end[rows["start"]]))

    def _remember(self, goal: int, pick: Pick) -> None:
        start = int(pick.row["start"])
        self._uses_as_end[goal] += 1
        if start != self._start:  # a fixed start never wears out
            self._uses_as_end[start] += 1
        self._partners[start].append(goal)
        self._partners[goal].append(start)
        self._uses_in_keys.update(pick.key)
        self._uses_of_par[len(pick.key) - 1] += 1
