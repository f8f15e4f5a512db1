"""Families: words with many edges among themselves and few to the rest, and what to call them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..errors import WordGraphError
from ..words.spelling import PLAIN, Spelling
from .arrays import ArrayGraph
from .edges import Indices

ANY_LETTER = "·"
MAX_EDGES = 1_000_000  # in one component

_MOST_ROUNDS = 20
_HOME_BONUS = 1e-9  # so that a node stays where it is if another group is only as good
_BITS = 21  # enough for the number of any node or arc, within MAX_EDGES
_COARSENESS = 1500  # added to the graph's weight, or a small one would split into crumbs


def find_families(graph: ArrayGraph) -> Indices:
    """A number from 0 for each word of a connected graph, by Blondel et al.'s Louvain method.

    Nodes join their neighbours' groups while that raises the modularity. Then each group becomes
    one node, and it begins again. networkx's version takes longer than all the rest of the map.
    """
    if graph.edge_count > MAX_EDGES:
        raise WordGraphError(
            f"a component has more than the limit of {MAX_EDGES:,} edges for finding families;"
            " narrow the list with `length` or `top`"
        )
    family = np.arange(len(graph))
    sources, targets = graph.sources, graph.targets
    weights = np.ones(len(targets))
    while True:
        groups, group = np.unique(_regroup(sources, targets, weights), return_inverse=True)
        if len(groups) == len(group):  # no two nodes joined
            return family
        family = group[family]
        sources, targets, weights = _merged(group[sources], group[targets], weights)


def _regroup(sources: Indices, targets: Indices, weights: NDArray[np.float64]) -> Indices:
    """Each node's group. A random half moves at a time, or two nodes could swap for ever."""
    dice = np.random.RandomState(0)
    strength = np.bincount(sources, weights)
    total_weight = strength.sum() + _COARSENESS
    group = np.arange(len(strength))
    outward = sources != targets
    sources, targets, weights = sources[outward], targets[outward], weights[outward]
    for _ in range(_MOST_ROUNDS):
        # A row for each node and each group that it could join, with the weight between them.
        node, option, ties = _merged(sources, group[targets], weights)
        at_home = option == group[node]
        strength_of_others = np.bincount(group, strength)[option]
        strength_of_others[at_home] -= strength[node[at_home]]
        # Modularity rises by how far the ties exceed those that chance would give.
        gain = ties - strength[node] * strength_of_others / total_weight
        gain[at_home] += _HOME_BONUS
        best = np.zeros(len(group))
        np.maximum.at(best, node, gain)
        moving = (gain == best[node]) & ~at_home
        if not moving.any():
            break
        moving &= (dice.random_sample(len(group)) < 0.5)[node]
        movers, first = np.unique(node[moving], return_index=True)
        group[movers] = option[moving][first]
    return group


def _merged(
    sources: Indices, targets: Indices, weights: NDArray[np.float64]
) -> tuple[Indices, Indices, NDArray[np.float64]]:
    """The arcs, with those between the same two nodes added up."""
    # Each arc's place goes in the low bits, as sorting values is much faster than `argsort`.
    packed = np.sort((sources << _BITS | targets) << _BITS | np.arange(len(sources)))
    low_bits = (1 << _BITS) - 1
    arcs, places = packed >> _BITS, packed & low_bits
    firsts = np.flatnonzero(np.diff(arcs, prepend=-1))
    distinct = arcs[firsts]
    return distinct >> _BITS, distinct & low_bits, np.add.reduceat(weights[places], firsts)


def shared_pattern(words: Sequence[str], spelling: Spelling = PLAIN) -> str | None:
    """The letters that at least half of the words have in place. None if that says too little.

    >>> shared_pattern(["bares", "cares", "cared", "pages", "later", "water", "waxen"])
    '·a·e·'
    """
    cut = [spelling.letters(word) for word in words]
    [(length, _)] = Counter(map(len, cut)).most_common(1)
    columns = zip(*(letters for letters in cut if len(letters) == length), strict=True)
    commonest = (Counter(column).most_common(1)[0] for column in columns)
    pattern = [x if 2 * count >= len(words) else ANY_LETTER for x, count in commonest]
    return spelling.join(pattern) if 0 < pattern.count(ANY_LETTER) <= 2 * length / 3 else None
