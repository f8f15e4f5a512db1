"""How the map divides a graph into families of words, and what it calls each.

A large component is a *continent*, and the Louvain method divides it into several families. A small
one is an *island*, and is one family. So is a *lone word*, which has no neighbours.
"""

from typing import NamedTuple

import numpy as np

from ..words.bundled import offensive_words
from .arrays import ArrayGraph
from .edges import Indices
from .families import find_families, shared_pattern

LARGEST_ISLAND = 30  # words; a larger component is a continent


class Family(NamedTuple):
    name: str
    """A pattern that most of its words fit, such as "·a·e·", or else the word of its hub."""
    nodes: Indices
    """Those with most neighbours come first."""

    @property
    def hub(self) -> int:
        """The node with most neighbours."""
        return int(self.nodes[0])


class MapFamilies(NamedTuple):
    """Every word is in just one family. In each list, the largest come first."""

    continents: list[list[Family]]
    islands: list[Family]
    lone_words: list[Family]

    @property
    def on_continents(self) -> list[Family]:
        return [family for continent in self.continents for family in continent]

    @property
    def all(self) -> list[Family]:
        return self.on_continents + self.islands + self.lone_words


def map_families(graph: ArrayGraph) -> MapFamilies:
    """The families of any graph."""
    found = MapFamilies([], [], [])
    used_patterns: set[str] = set()
    for nodes in graph.islands():
        if len(nodes) > LARGEST_ISLAND:
            families = _families_of_continent(graph, nodes)
            found.continents.append([_renamed(graph, each, used_patterns) for each in families])
        elif len(nodes) > 1:
            found.islands.append(_named_after_hub(graph, nodes))
        else:
            found.lone_words.append(Family(graph.words[nodes[0]], nodes))
    return found


def _families_of_continent(graph: ArrayGraph, nodes: Indices) -> list[Family]:
    family_of = find_families(graph.part(nodes))
    groups = [nodes[family_of == number] for number in range(family_of.max() + 1)]
    return [_named_after_hub(graph, group) for group in sorted(groups, key=len, reverse=True)]


def _named_after_hub(graph: ArrayGraph, nodes: Indices) -> Family:
    """If the hub is an offensive word, the next word that is not gives the name."""
    nodes = nodes[np.argsort(-graph.degrees[nodes], kind="stable")]
    words = graph.named(nodes)
    decent = (word for word in words if word not in offensive_words())
    return Family(next(decent, words[0]), nodes)


def _renamed(graph: ArrayGraph, family: Family, used_patterns: set[str]) -> Family:
    """Name the family by its words' pattern, if they have one that no other family has used."""
    pattern = shared_pattern(graph.named(family.nodes), graph.spelling)
    if pattern is None or pattern in used_patterns:
        return family
    used_patterns.add(pattern)
    return Family(pattern, family.nodes)
