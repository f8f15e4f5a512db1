"""Order and space the nodes within each layer of a layered drawing, so that few lines cross.

These are the two middle steps of Sugiyama's method; layered.py has the others. Both move a node
towards its *barycentre*, the mean position of its neighbours. Only positions across the layers are
decided here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

_ORDERING_SWEEPS = 5
_STRAIGHTENING_ROUNDS = 8


@dataclass(eq=False)
class Node:
    """A word, the sign of an edge, or a dummy that keeps room where a long edge passes a layer."""

    layer: int
    """Words are in the even layers, and signs in the odd ones."""
    length: float
    """Its size in the direction in which the edges go."""
    breadth: float
    """Its size across that direction."""
    across: float = 0
    """Where its centre lies within its layer."""
    before: list["Node"] = field(default_factory=list)
    after: list["Node"] = field(default_factory=list)
    """Its neighbours in the previous layer, and in the next."""
    lane: list["Node"] = field(default_factory=list)
    """On a long edge, all that edge's nodes between its two words. They keep level together."""


Layer = list[Node]


class Gaps(NamedTuple):
    """The least room between two neighbours in a layer."""

    between_words: float
    between_signs: float

    def within(self, layer: Layer) -> float:
        return self.between_words if layer[0].layer % 2 == 0 else self.between_signs


def arrange(layers: Sequence[Layer], gaps: Gaps) -> None:
    """Sort each layer, and set `across` for each node."""
    _order_by_barycentres(layers, gaps)
    _straighten(layers, gaps)


def _order_by_barycentres(layers: Sequence[Layer], gaps: Gaps) -> None:
    """Sweep to and fro, and sort each layer by its nodes' neighbours in the layer just passed."""
    for sweep in range(_ORDERING_SWEEPS):
        forwards = sweep % 2 == 0
        layers_in_turn = layers if forwards else layers[::-1]
        for layer in layers_in_turn:
            targets = {
                node: _barycentre(node, node.before if forwards else node.after) for node in layer
            }
            layer.sort(key=lambda node: targets[node])
            _place(layer, [targets[node] for node in layer], gaps)
    # With the signs in this order, two lines cross only if the order of their words makes them.
    for layer in layers[1::2]:
        layer.sort(key=lambda node: _barycentre(node, node.before + node.after))


def _straighten(layers: Sequence[Layer], gaps: Gaps) -> None:
    """Keep the order, but move each node level with its neighbours on both sides.

    A node on a long edge follows the rest of its lane instead, which keeps that edge straight.
    """

    def level(some_layers: Sequence[Layer]) -> None:
        for layer in some_layers:
            targets = [_barycentre(node, node.lane or node.before + node.after) for node in layer]
            _place(layer, targets, gaps)

    word_layers = layers[0::2]
    sign_layers = layers[1::2]
    level(sign_layers)
    for _ in range(_STRAIGHTENING_ROUNDS):
        level(word_layers)
        level(sign_layers)


def _barycentre(node: Node, neighbors: Sequence[Node]) -> float:
    """The mean position of the neighbours. A node that has none stays where it is."""
    return fmean([neighbor.across for neighbor in neighbors]) if neighbors else node.across


def _place(layer: Layer, targets: Sequence[float], gaps: Gaps) -> None:
    """Place a layer's nodes as close to their targets as their order and spacing allow.

    Pack the nodes tightly from 0, and call each one's position its *offset*. Now shift each node
    from there. A node keeps its distance from the one before it if it is shifted at least as far.
    So the shifts must never decrease, and finding the best such numbers is isotonic regression.
    """
    gap = gaps.within(layer)
    least_distances = [(a.breadth + b.breadth) / 2 + gap for a, b in pairwise(layer)]
    offsets = [0, *accumulate(least_distances)]
    wished_shifts = [target - offset for target, offset in zip(targets, offsets, strict=True)]
    for node, shift, offset in zip(layer, isotonic_regression(wished_shifts), offsets, strict=True):
        node.across = shift + offset


def isotonic_regression(values: Sequence[float]) -> list[float]:
    """The nearest sequence to the values that never decreases, by pooling adjacent violators.

    Where the values decrease, they are pooled and replaced by their mean:

    >>> isotonic_regression([1, 5, 3, 8])
    [1.0, 4.0, 4.0, 8.0]
    """
    pools: list[tuple[float, int]] = []  # the sum of each, and how many values it has
    for value in values:
        total = value
        count = 1
        # Merge with the pool before for as long as that has the greater mean.
        while pools and pools[-1][0] / pools[-1][1] > total / count:
            earlier_total, earlier_count = pools.pop()
            total += earlier_total
            count += earlier_count
        pools.append((total, count))
    return [total / count for total, count in pools for _ in range(count)]
