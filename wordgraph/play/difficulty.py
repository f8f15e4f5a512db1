"""How hard puzzles are. This is a model of a player, and was not tried on real ones.

The player knows the everyday words, and tries first the steps that put a letter of the goal in
place. The difficulty is the sum of:

- the par;
- 1 for each step that puts no letter in place, and 2 for each that gives one up;
- 1 for each dead end on the way: an everyday word that puts a letter in place, but loses par;
- 3 / n, where n everyday ladders make par.

The second and third are the effort, and are taken on the everyday best ladder where it is least.
An editor's own pair may have no such ladder. It is then measured as if the player knew the obscure
words of its key, and 3 is added for each.

A setter must look at a great many puzzles, so all those with one goal are measured at once. That is
called a survey, and is dynamic programming over the layers of one breadth-first search.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from .levels import BOUNDS
from .vocabulary import ROUGHNESS, Fit

Numbers = NDArray[np.float64]
Rows = NDArray[np.void]
"""A table of puzzles with the columns of `_ROW`, as a structured array."""

_ROW = np.dtype(
    [
        ("start", np.int32),  # a node of the whole graph
        ("par", np.int32),
        ("count", np.float64),  # the best ladders on the whole list
        ("wrong", np.int8),  # the start's letters that are not the goal's
        ("effort", np.float32),
        ("roughness", np.float32),  # of the key's words, on average
        ("difficulty", np.float64),
    ],
    align=True,
)
PER_OBSCURE_WORD = 3
_UNREACHED = -2  # not -1, which would look like one step closer than the goal
_MEMORY = 250_000_000  # bytes, for the surveys that are kept


def level_numbers(difficulties: Numbers) -> Indices:
    """The place in `LEVELS` of each difficulty."""
    return np.searchsorted(BOUNDS, difficulties, side="right")


class Steps(NamedTuple):
    """Many steps at once: step i leads from `source[i]` to `target[i]`. They are kept sorted."""

    source: Indices
    target: Indices

    def only(self, places: Indices) -> "Steps":
        return Steps(self.source[places], self.target[places])


class Component:
    """A component with numbers of its own, so that a survey spends nothing on the other words."""

    def __init__(self, whole: ArrayGraph, nodes: Indices, fits: Indices) -> None:
        self.nodes = nodes
        """The number that each of its words has in the whole graph."""
        self.graph = whole.part(nodes)
        self.fits = fits[nodes]
        self.roughness = np.array(ROUGHNESS, float)[self.fits]

        steps = Steps(self.graph.sources, self.graph.targets)
        everyday = self.fits <= Fit.EVERYDAY
        self.everyday_steps = steps.only(
            np.flatnonzero(everyday[steps.source] & everyday[steps.target])
        )

        # numpy stores a string as 32-bit code points, padded with zeros to the longest one.
        codes = whole.spelling.codes(self.graph.words)
        code_points = np.array(codes).view(np.uint32).reshape(len(nodes), -1)
        self._letters_by_position = code_points.T.copy()

    def number(self, node: int) -> int:
        """The component's own number for a node of the whole graph."""
        return int(self.nodes.searchsorted(node))

    def wrong_letters(self, goal: int) -> NDArray[np.int8]:
        """For each word, at how many positions it differs from the goal."""
        differs = self._letters_by_position != self._letters_by_position[:, goal, None]
        wrong: NDArray[np.int8] = differs.sum(axis=0, dtype=np.int8)
        return wrong


class Survey:
    """Every puzzle with one goal, up to the par `reach`. `puzzles` has a row for each start."""

    def __init__(self, component: Component, goal: int, reach: int) -> None:
        self._component = component
        self._goal = component.number(goal)
        par, count = _distances_and_counts(component.graph, self._goal, reach)
        wrong = component.wrong_letters(self._goal)
        steps, step_efforts = _best_steps(component.everyday_steps, par, wrong)
        ways = _best_ways(steps, step_efforts, par, component.roughness)
        self._key_steps = _smoothest_steps(steps, ways.roughness, component.roughness)

        starts = np.flatnonzero((component.fits == Fit.END) & (ways.number > 0) & (par > 0))
        words_between = np.maximum(par[starts] - 1, 1)
        difficulty = par[starts] + ways.effort[starts] + 3 / ways.number[starts]
        self.puzzles: Rows = np.empty(len(starts), _ROW)
        self.puzzles["start"] = component.nodes[starts]
        self.puzzles["par"] = par[starts]
        self.puzzles["count"] = count[starts]
        self.puzzles["wrong"] = wrong[starts]
        self.puzzles["effort"] = ways.effort[starts]
        self.puzzles["roughness"] = ways.roughness[starts] / words_between
        self.puzzles["difficulty"] = np.round(difficulty, 1)

    @property
    def bytes_used(self) -> int:
        return self.puzzles.nbytes + self._key_steps.nbytes

    def row(self, start: int) -> np.void:
        """What the survey says of the puzzle that begins at `start`."""
        row: np.void = self.puzzles[self.puzzles["start"] == start][0]
        return row

    def key(self, start: int) -> list[str]:
        """The everyday best ladder with the best-known words; of equals, the first from a to ö."""
        sources, targets = self._key_steps
        nodes = [self._component.number(start)]
        while nodes[-1] != self._goal:
            step = sources.searchsorted(np.int32(nodes[-1]))
            nodes.append(targets.item(step))
        return [self._component.graph.words[node] for node in nodes]


def _distances_and_counts(
    graph: ArrayGraph, goal: int, reach: int
) -> tuple[NDArray[np.int32], Numbers]:
    """Breadth-first search from the goal, which also counts the shortest ways to each word."""
    distances = np.full(len(graph), _UNREACHED, np.int32)
    counts = np.zeros(len(graph))
    distances[goal] = 0
    counts[goal] = 1
    layer = np.array([goal])
    for distance in range(1, reach + 1):
        neighbors = graph.neighbors_of(layer)
        new = np.flatnonzero(distances[neighbors] == _UNREACHED)
        if not len(new):
            break
        counts_of_parents = np.repeat(counts[layer], graph.degrees[layer])
        np.add.at(counts, neighbors[new], counts_of_parents[new])
        layer = graph.distinct(neighbors[new])
        distances[layer] = distance
    return distances, counts


def _best_steps(
    steps: Steps, par: NDArray[np.int32], wrong: NDArray[np.int8]
) -> tuple[Steps, Numbers]:
    """The steps that lie on a best ladder, as they lead one layer closer, and each one's effort."""
    keeps_par = par[steps.source] == par[steps.target] + 1
    # This is -1 for a step that puts a letter in place, and 1 for a step that gives one up.
    letters_lost = np.sign(wrong[steps.target] - wrong[steps.source])

    tempting = np.flatnonzero((letters_lost < 0) & ~keeps_par)
    dead_ends = np.bincount(steps.source[tempting], minlength=len(par))

    kept = np.flatnonzero(keeps_par)
    best = steps.only(kept)
    return best, 1.0 + letters_lost[kept] + dead_ends[best.source]


class _Ways(NamedTuple):
    """For each word, what is known of the everyday best ladders from it to the goal."""

    number: Numbers
    effort: Numbers
    """The least that any of them takes."""
    roughness: Numbers
    """The least that any of them has, summed over the words after the first."""


def _best_ways(
    steps: Steps, step_efforts: Numbers, par: NDArray[np.int32], word_roughness: Numbers
) -> _Ways:
    """Work outwards from the goal: a word's values follow from those of the layer before it."""
    ways = _Ways(np.zeros(len(par)), np.full(len(par), np.inf), np.full(len(par), np.inf))
    goal = np.flatnonzero(par == 0)
    ways.number[goal] = 1
    ways.effort[goal] = 0
    ways.roughness[goal] = 0

    layer_of_step = par[steps.source]
    for layer in range(1, layer_of_step.max(initial=0) + 1):
        here = np.flatnonzero(layer_of_step == layer)
        word, closer = steps.only(here)
        np.add.at(ways.number, word, ways.number[closer])
        np.minimum.at(ways.effort, word, ways.effort[closer] + step_efforts[here])
        np.minimum.at(ways.roughness, word, ways.roughness[closer] + word_roughness[closer])
    return ways


def _smoothest_steps(steps: Steps, least: Numbers, word_roughness: Numbers) -> NDArray[np.int32]:
    """Each word's first step that keeps to the `least` roughness, as sources above targets."""
    offered = least[steps.target] + word_roughness[steps.target]
    smooth = steps.only(np.flatnonzero(offered == least[steps.source]))
    first_of_each_source = np.flatnonzero(np.diff(smooth.source, prepend=-1))
    return np.array(smooth.only(first_of_each_source), np.int32)


class Surveyor:
    """Surveys a graph whose words have these `fits`, and keeps the surveys while there is room."""

    def __init__(self, graph: ArrayGraph, fits: Indices, reach: int) -> None:
        self.graph = graph
        self.fits = fits
        self._reach = reach
        self._components: dict[int, Component] = {}
        self._surveys: dict[int, Survey] = {}
        self._bytes_used = 0

    def survey(self, goal: int) -> Survey:
        if goal not in self._surveys:
            self._make_room()
            self._surveys[goal] = Survey(self._component_of(goal), goal, self._reach)
            self._bytes_used += self._surveys[goal].bytes_used
        return self._surveys[goal]

    def _make_room(self) -> None:
        """Forget the newest surveys. Goals come round in turn, so those are needed last."""
        while self._bytes_used > _MEMORY:
            _, newest = self._surveys.popitem()
            self._bytes_used -= newest.bytes_used

    def _component_of(self, node: int) -> Component:
        root = int(self.graph.components[node])
        if root not in self._components:
            nodes = np.flatnonzero(self.graph.components == root)
            self._components[root] = Component(self.graph, nodes, self.fits)
        return self._components[root]
