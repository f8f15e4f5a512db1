"""Choosing a series of graded puzzles, as an editor would: good ones, and no two alike."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, product
from typing import NamedTuple

import numpy as np

from .. import progress
from ..graph.arrays import ArrayGraph
from ..graph.distances import Sweep
from ..graph.edges import Indices
from .difficulty import Numbers, Rows, Surveyor, level_numbers
from .levels import LEVELS, Level
from .vocabulary import Fit

SHORTLIST = 12  # the starts whose keys are read, for each goal
TOO_HARD = 17.0
PUZZLES_PER_RETURN = 25  # a word may be in one more key for this many puzzles


class Pick(NamedTuple):
    key: list[str]
    row: np.void
    """What a survey says of the puzzle."""


class Standard(NamedTuple):
    """What a puzzle must live up to. It is lowered only when no unused ends meet it."""

    effort: float
    """At least this, so that the puzzle needs thought."""
    difficulty: float
    roughness: float
    """Of the key's words, on average."""
    returns: float
    """How many times its share of keys a word may be in."""


STANDARDS = (
    Standard(effort=1, difficulty=TOO_HARD, roughness=1, returns=1),
    Standard(effort=1, difficulty=TOO_HARD, roughness=math.inf, returns=2),
    Standard(effort=0, difficulty=math.inf, roughness=math.inf, returns=4),
    Standard(effort=0, difficulty=math.inf, roughness=math.inf, returns=math.inf),
)


class Series:
    """Picks puzzles one at a time, and remembers what they have used.

    `lots` holds a random number for each word, and is all the chance that there is.
    """

    def __init__(
        self, surveyor: Surveyor, lots: Numbers, pars: range, unique: bool, start: int | None
    ) -> None:
        self._surveyor, self._lots = surveyor, lots
        self._pars, self._unique, self._start = pars, unique, start
        self._as_end = np.zeros(len(lots), np.intp)
        self._in_keys: Counter[str] = Counter()
        self._of_par: Counter[int] = Counter()
        self._partners: defaultdict[int, list[int]] = defaultdict(list)
        self.levels_seen: set[int] = set()
        """The places in `LEVELS` of the puzzles that were met, picked or not."""

    def picks(self, level: Level | None) -> Iterator[Pick]:
        """Every puzzle of the level. No end comes n + 1 times while two with fewer make one."""
        goals = self._goals()
        for most in count():
            goals.sort(key=lambda goal: (self._as_end[goal], self._lots[goal]))
            left: dict[int, Indices] = {}  # for the goals that were passed over: their starts
            for standard, goal in product(STANDARDS, goals):
                if self._as_end[goal] > most:
                    continue
                if goal in left and not (self._as_end[left[goal]] <= most).any():
                    continue
                progress.report("Setting puzzles", self._of_par.total())
                rows = self._new_puzzles(goal, level)
                fresh = rows.compress(self._as_end[rows["start"]] <= most)
                if pick := self._choose(goal, fresh, standard):
                    self._remember(goal, pick)
                    yield pick
                else:
                    left[goal] = rows["start"].copy()
            goals = [goal for goal in goals if goal not in left or len(left[goal])]
            if not goals:
                return

    def _goals(self) -> list[int]:
        if self._start is not None:  # a best ladder can be walked both ways
            return [int(goal) for goal in self._puzzles(self._start)["start"]]
        whole, fits = self._surveyor.graph, self._surveyor.fits
        a, b = whole.edges()
        everyday = np.maximum(fits[a], fits[b]) <= Fit.EVERYDAY
        graph = ArrayGraph(whole.words, (a[everyday], b[everyday]))
        depth = Sweep(graph).depth  # no two words are farther apart than by way of the centre
        far_enough = depth + graph.most_in_component(depth) >= min(self._pars[0], len(graph))
        return [int(goal) for goal in np.flatnonzero((fits == Fit.END) & far_enough)]

    def _puzzles(self, goal: int) -> Rows:
        rows = self._surveyor.survey(goal).puzzles
        wanted = rows["par"] >= min(self._pars[0], len(self._lots))
        return rows.compress(wanted & (rows["count"] == 1) if self._unique else wanted)

    def _new_puzzles(self, goal: int, level: Level | None) -> Rows:
        rows = self._puzzles(goal)
        if self._start is not None:
            rows = rows.compress(rows["start"] == self._start)
        levels = level_numbers(rows["difficulty"])
        self.levels_seen.update(np.flatnonzero(np.bincount(levels)).tolist())
        wanted = np.isin(rows["start"], self._partners[goal], invert=True)
        return rows.compress(wanted if level is None else wanted & (levels == LEVELS.index(level)))

    def _choose(self, goal: int, rows: Rows, standard: Standard) -> Pick | None:
        """The best that meets the standard: with a fresh start and par, and a smooth key."""
        rows = rows.compress(
            (rows["effort"] >= standard.effort)
            & (rows["difficulty"] <= standard.difficulty)
            & (rows["roughness"] <= standard.roughness)
        )
        if not len(rows):
            return None
        luck = (self._lots[rows["start"]] * 7919 + self._lots[goal]) % 1
        flaws = rows["roughness"] - rows["wrong"] / 2 + luck  # unlike ends look better
        of_par = np.array([self._of_par[par] for par in range(rows["par"].max() + 1)])
        order = np.lexsort((flaws, of_par[rows["par"]], self._as_end[rows["start"]]))
        allowed = standard.returns * (1 + self._of_par.total() // PUZZLES_PER_RETURN)
        survey = self._surveyor.survey(goal)
        for row in rows[order[:SHORTLIST]]:
            key = survey.key(row["start"])
            if all(self._in_keys[word] < allowed for word in key[1:-1]):
                return Pick(key, row)
        return None

    def _remember(self, goal: int, pick: Pick) -> None:
        start = int(pick.row["start"])
        self._as_end[[goal] if start == self._start else [start, goal]] += 1
        self._partners[start].append(goal)
        self._partners[goal].append(start)
        self._in_keys.update(pick.key)
        self._of_par[len(pick.key) - 1] += 1
