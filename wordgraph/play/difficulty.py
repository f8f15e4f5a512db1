"""How hard a puzzle is. This is a model of a player, and was not tried on real ones.

The player knows the everyday words, and tries first the steps that put a letter of the goal in
place. The difficulty is the sum of:

- the par;
- 1 for each step that puts no letter in place, and 2 for each that gives one up;
- 1 for each dead end on the way: an everyday word that puts a letter in place, but loses par;
- 3 / n, where n everyday ladders make par.

The second and third are the effort, and are taken on the everyday best ladder where it is least.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..graph.arrays import ArrayGraph
from ..graph.edges import Indices
from .levels import BOUNDS
from .vocabulary import ROUGHNESS, Fit

Numbers = NDArray[np.float64]
Rows = NDArray[np.void]
_ROW = np.dtype(
    [
        ("start", np.int32),
        ("par", np.int32),
        ("count", np.float64),  # the best ladders on the whole list
        ("wrong", np.int8),  # the start's letters that are not the goal's
        ("effort", np.float32),
        ("roughness", np.float32),  # of the key's words, on average
        ("difficulty", np.float64),
    ],
    align=True,
)
_MEMORY = 250_000_000  # bytes, for the surveys that are kept


def level_numbers(difficulty: Numbers | float) -> Indices:
    """The place in `LEVELS` of each difficulty."""
    return np.asarray(np.searchsorted(BOUNDS, difficulty, side="right"))


class Island:
    """One component, numbered by itself, so that a survey costs nothing for the rest of a list."""

    def __init__(self, whole: ArrayGraph, nodes: Indices, fits: Indices) -> None:
        self.nodes, self.fits = nodes, fits[nodes]
        a = np.repeat(np.arange(len(nodes)), whole.degrees[nodes])
        b = np.searchsorted(nodes, whole.neighbors_of(nodes))
        self.graph = ArrayGraph(whole.named(nodes), (a[a < b], b[a < b]))
        everyday = (self.fits[a] <= Fit.EVERYDAY) & (self.fits[b] <= Fit.EVERYDAY)
        self.steps = a[everyday], b[everyday]
        """The steps between everyday words, in both directions."""
        self.letters = np.array(self.graph.words).view(np.uint32).reshape(len(nodes), -1).T.copy()
        self.roughness = np.array(ROUGHNESS, float)[self.fits]

    def number(self, node: int) -> int:
        """The island's number for a node of the whole graph."""
        return int(self.nodes.searchsorted(node))


class Survey:
    """Every puzzle with one goal, up to the par `reach`: a row of `puzzles` for each start.

    A step lies on a best ladder exactly when it leads one layer closer to the goal, so all that is
    known of a word follows from its neighbours in the layer before.
    """

    def __init__(self, island: Island, goal: int, reach: int) -> None:
        self._island, self._goal = island, island.number(goal)
        size, (a, b) = len(island.nodes), island.steps
        par, count = _layers(island.graph, self._goal, reach)
        wrong = (island.letters != island.letters[:, self._goal, None]).sum(axis=0, dtype=np.int8)

        lost, best = np.sign(wrong[b] - wrong[a]), par[a] == par[b] + 1
        dead_ends = np.bincount(a[np.flatnonzero((lost < 0) & ~best)], minlength=size)
        a, b, lost = (values.take(np.flatnonzero(best)) for values in (a, b, lost))
        toil, layer = 1.0 + lost + dead_ends[a], par[a]

        ladders, (effort, roughness) = np.zeros(size), np.full((2, size), np.inf)
        ladders[self._goal], effort[self._goal], roughness[self._goal] = 1, 0, 0
        for steps in range(1, layer.max(initial=0) + 1):
            here = np.flatnonzero(layer == steps)
            word, onto = a[here], b[here]
            np.add.at(ladders, word, ladders[onto])
            np.minimum.at(effort, word, effort[onto] + toil[here])
            np.minimum.at(roughness, word, roughness[onto] + island.roughness[onto])

        smoothest = np.flatnonzero(roughness[a] == roughness[b] + island.roughness[b])
        a, b = a[smoothest], b[smoothest]
        first = np.flatnonzero(np.diff(a, prepend=-1))  # the steps are sorted
        self._onward = np.array([a[first], b[first]], np.int32)

        starts = np.flatnonzero((island.fits == Fit.END) & (ladders > 0) & (par > 0))
        self.puzzles = rows = np.empty(len(starts), _ROW)
        rows["start"], rows["par"], rows["count"] = island.nodes[starts], par[starts], count[starts]
        rows["wrong"], rows["effort"] = wrong[starts], effort[starts]
        rows["roughness"] = roughness[starts] / np.maximum(par[starts] - 1, 1)
        rows["difficulty"] = np.round(par[starts] + effort[starts] + 3 / ladders[starts], 1)
        self.size = rows.nbytes + self._onward.nbytes

    def key(self, start: int) -> list[str]:
        """The everyday best ladder with the best-known words; of equals, the first from a to ö."""
        nodes, (words, onto) = [self._island.number(start)], self._onward
        while nodes[-1] != self._goal:
            nodes.append(onto.item(words.searchsorted(np.int32(nodes[-1]))))
        return [self._island.graph.words[node] for node in nodes]


def _layers(graph: ArrayGraph, goal: int, reach: int) -> tuple[NDArray[np.int32], Numbers]:
    """Breadth-first search that counts the shortest ways. Beyond `reach`, distances are -2."""
    distances, ways = np.full(len(graph), -2, np.int32), np.zeros(len(graph))
    distances[goal], ways[goal], layer = 0, 1, np.array([goal])
    for steps in range(1, reach + 1):
        near = graph.neighbors_of(layer)
        new = np.flatnonzero(distances[near] < 0)
        if not len(new):
            break
        np.add.at(ways, near[new], np.repeat(ways[layer], graph.degrees[layer])[new])
        layer = graph.distinct(near[new])
        distances[layer] = steps
    return distances, ways


class Surveyor:
    """Surveys a graph whose words have these `fits`, and keeps the surveys while there is room."""

    def __init__(self, graph: ArrayGraph, fits: Indices, reach: int) -> None:
        self.graph, self.fits, self._reach = graph, fits, reach
        self._island = cache(lambda n: Island(graph, np.flatnonzero(graph.components == n), fits))
        self._kept: dict[int, Survey] = {}
        self._room = _MEMORY

    def survey(self, goal: int) -> Survey:
        if goal not in self._kept:
            while self._room < 0:  # goals come round in turn, so the latest is needed last
                self._room += self._kept.popitem()[1].size
            self._kept[goal] = Survey(self._island(self.graph.components[goal]), goal, self._reach)
            self._room -= self._kept[goal].size
        return self._kept[goal]
