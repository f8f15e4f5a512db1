"""Checks that a drawing shows a reader nothing false."""

import math
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest


def along(points):
    """Points on a line, at most two pixels apart."""
    pieces = [np.linspace(a, b, int(math.dist(a, b) / 2) + 2) for a, b in pairwise(points)]
    return np.concatenate(pieces)


def outside(points, boxes):
    """How far each point is outside each box. Inside, that is negative."""
    return (abs(np.array(points)[:, None] - boxes[:, :2]) - boxes[:, 2:] / 2).max(axis=2)


def assert_true(drawing):
    """Nothing covers anything, and a line touches its own two words and its own sign only."""
    signed = [i for i, edge in enumerate(drawing.edges) if edge.sign]
    boxes = np.array(
        [label.box for label in drawing.labels] + [drawing.edges[i].sign.box for i in signed]
    )
    apart = (abs(boxes[:, None, :2] - boxes[:, :2]) - (boxes[:, None, 2:] + boxes[:, 2:]) / 2).max(
        2
    )
    assert (apart[~np.eye(len(boxes), dtype=bool)] > 0).all()
    for i, edge in enumerate(drawing.edges):
        line = along([*edge.points, *edge.head[:1]])
        near = outside([(line.min(0) + line.max(0)) / 2], boxes + np.r_[0, 0, np.ptp(line, axis=0)])
        room = np.full((len(line), len(boxes)), 9.0)
        room[:, near[0] < 9] = outside(line, boxes[near[0] < 9])
        own = [edge.source, edge.target]
        assert room[0, edge.source] == pytest.approx(0, abs=0.01)
        assert room[-1, edge.target] == pytest.approx(0, abs=0.01)
        if edge.sign:
            own.append(len(drawing.labels) + signed.index(i))
            assert room[:, own[-1]].min() < 0
        assert np.delete(room, own, axis=1).min(initial=9) > 2
    shapes = [np.round([*edge.points, *edge.head[:1]]).tolist() for edge in drawing.edges]
    assert len({str(sorted(shape)) for shape in shapes}) == len(shapes)


def named(drawing, *kinds):
    words = [label.word for label in drawing.labels]
    return [(words[e.source], words[e.target]) for e in drawing.edges if e.kind in kinds]


def readable(drawing):
    """The ladders that a reader finds by following arrows from the first word to the last."""
    arrows = nx.DiGraph((edge.source, edge.target) for edge in drawing.edges if edge.head)
    last = len(drawing.labels) - 1
    paths = list(nx.all_simple_paths(arrows, 0, last)) if last else [[0]]
    assert {step for path in paths for step in pairwise(path)} == set(arrows.edges)
    assert {i for path in paths for i in path} == set(range(last + 1))
    assert len(arrows.edges) == len(drawing.edges)
    return sorted(tuple(drawing.labels[i].word for i in path) for path in paths)
