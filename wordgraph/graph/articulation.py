"""The words whose removal splits a component."""

import numpy as np

from .. import progress
from .arrays import ArrayGraph


def articulation_points(graph: ArrayGraph) -> list[int]:
    """Hopcroft and Tarjan's depth-first search, on the arrays: networkx would need gigabytes.

    A node splits its component if some child's subtree has no edge to a node above it.
    """
    targets, ends = graph.targets.data, graph.starts[1:].data
    cursor = graph.starts.copy().data  # each node's next edge
    entered, lowest = np.zeros(len(graph), np.intp).data, np.zeros(len(graph), np.intp).data
    points, clock = set(), 0
    roots = graph.roots
    for root in roots[graph.component_sizes[roots] > 2].tolist():
        progress.report("Finding the words that split the graph", root, len(graph))
        path, branches = [root], 0
        entered[root] = lowest[root] = clock = clock + 1
        while path:
            node = path[-1]
            for edge in range(cursor[node], ends[node]):
                other = targets[edge]
                if not entered[other]:
                    entered[other] = lowest[other] = clock = clock + 1
                    cursor[node] = edge + 1
                    path.append(other)
                    break
                if entered[other] < lowest[node]:
                    lowest[node] = entered[other]
            else:
                path.pop()
                if len(path) == 1:
                    branches += 1
                elif path and lowest[node] >= entered[path[-1]]:
                    points.add(path[-1])
                elif path:
                    lowest[path[-1]] = min(lowest[path[-1]], lowest[node])
        if branches > 1:
            points.add(root)
    return sorted(points)
