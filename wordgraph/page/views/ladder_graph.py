"""All the best ladders between two words, as one directed graph without cycles."""

from collections.abc import Sequence

from ...errors import WordGraphError
from ...ladders.routes import Route
from ...layout.shapes import NodePair
from ..limits import require_drawable


class LadderGraph:
    """Every path from the first node to the last is a best ladder, and every best ladder is one.

    A ladder that must pass some words has several legs, and a later leg may come back to a word.
    So a word has a node for each leg that passes it. Every step leads to a node with a higher
    number.
    """

    def __init__(self, routes: Sequence[Route]) -> None:
        self.words = [routes[0].leg.start]
        """The word of each node."""
        self.next_nodes: list[list[int]] = [[]]
        """The nodes that each has a step to, from a to ö."""
        self.stops = {0}
        """The nodes at which a leg begins or ends."""
        self.ladder_count = 1
        for route in routes:
            self._add_leg(route)
        require_drawable(len(self.words), len(self.steps()))

    def _add_leg(self, route: Route) -> None:
        ways = route.ways()
        self.ladder_count *= ways[route.leg.goal]
        # The words come from the start to the goal. The start has its node from the leg before.
        passed = [word for word in reversed(route.remaining) if word in ways]
        node_of = {word: node for node, word in enumerate(passed, len(self.words) - 1)}
        self.words += passed[1:]
        require_drawable(len(self.words))
        self.next_nodes += [[] for _ in passed[1:]]
        self.stops.add(node_of[route.leg.goal])
        for word, node in node_of.items():
            self.next_nodes[node] = [node_of[step] for step, _ in route.steps_from(word)]

    def steps(self) -> list[NodePair]:
        return [(a, b) for a, following in enumerate(self.next_nodes) for b in following]

    def depths(self) -> list[int]:
        """For each node, the most steps that a ladder takes to reach it (longest-path layering)."""
        depths = [0] * len(self.words)
        for a, b in self.steps():
            depths[b] = max(depths[b], depths[a] + 1)
        return depths

    def path_of(self, picked: Sequence[str]) -> list[int]:
        """The nodes of one ladder."""
        not_best = WordGraphError("`picked` is not one of the best ladders; leave it out")
        path = []
        choices = [0]
        for word in picked:
            node = next((node for node in choices if self.words[node] == word), None)
            if node is None:
                raise not_best
            path.append(node)
            choices = self.next_nodes[node]
        if choices:  # it stops short of the goal
            raise not_best
        return path
