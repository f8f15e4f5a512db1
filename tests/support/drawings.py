"""Checks that a drawing shows a reader nothing false, and ways to read what a picture holds."""

import json
import math
import re
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

from wordgraph.graph.arrays import ArrayGraph

_FAR = 9.0  # pixels; a box that is farther from a line is not looked at


def along(points):
    """Points on a line, at most two pixels apart."""
    pieces = [np.linspace(a, b, int(math.dist(a, b) / 2) + 2) for a, b in pairwise(points)]
    return np.concatenate(pieces)


def outside(points, boxes):
    """How far each point is outside each box. Inside, that is negative."""
    boxes = np.array(boxes)
    return (abs(np.array(points)[:, None] - boxes[:, :2]) - boxes[:, 2:] / 2).max(axis=2)


def inside(points, outlines):
    """For each point, whether a ray to the right crosses the outlines an odd number of times."""
    sides = np.vstack([np.hstack([line, np.roll(line, 1, axis=0)]) for line in outlines])
    x1, y1, x2, y2 = sides.T
    x, y = np.array(points).T[:, :, None]
    level_with_it = (y1 > y) != (y2 > y)
    to_its_right = ((x2 - x1) * (y - y1) > (x - x1) * (y2 - y1)) == (y2 > y1)
    return (level_with_it & to_its_right).sum(axis=1) % 2 == 1


def least_gap(boxes):
    """The least room between two of the boxes, across or down. It is negative if two overlap."""
    boxes = np.array(boxes)
    least = math.inf
    for number, box in enumerate(boxes):
        earlier = boxes[:number]
        gaps = abs(earlier[:, :2] - box[:2]) - (earlier[:, 2:] + box[2:]) / 2
        least = gaps.max(axis=1).min(initial=least)
    return least


def assert_true(drawing):
    """Nothing covers anything, and a line touches its own two words and its own sign only."""
    assert_clear([label.box for label in drawing.labels], drawing.edges)


def assert_clear(labels, edges):
    """The same for what a layout gives: the boxes of the labels, and the edges."""
    signed = [number for number, edge in enumerate(edges) if edge.sign]
    boxes = np.array([*labels, *(edges[number].sign.box for number in signed)])
    assert least_gap(boxes) > 0
    for number, edge in enumerate(edges):
        room = _room_around(along([*edge.points, *edge.head[:1]]), boxes)
        assert room[0, edge.source] == pytest.approx(0, abs=0.01)
        assert room[-1, edge.target] == pytest.approx(0, abs=0.01)
        own = [edge.source, edge.target]
        if edge.sign:
            sign = len(labels) + signed.index(number)
            assert room[:, sign].min() < 0
            own.append(sign)
        assert np.delete(room, own, axis=1).min(initial=_FAR) > 2
    shapes = [np.round([*edge.points, *edge.head[:1]]).tolist() for edge in edges]
    assert len({str(sorted(shape)) for shape in shapes}) == len(shapes)


def _room_around(line, boxes):
    """`outside`, but quicker, as it gives _FAR for each box that is far from the whole line."""
    middle = (line.min(axis=0) + line.max(axis=0)) / 2
    grown = boxes + np.r_[0, 0, np.ptp(line, axis=0)]
    near = outside([middle], grown)[0] < _FAR
    room = np.full((len(line), len(boxes)), _FAR)
    room[:, near] = outside(line, boxes[near])
    return room


def named(drawing, *kinds):
    """The two words of each edge that is of one of these kinds."""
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


def array_graph(graph):
    """A networkx graph whose nodes are 0, 1, 2 and so on, as the layouts take it."""
    ends = np.array(graph.edges, np.intp).reshape(-1, 2)
    return ArrayGraph([f"{node:03}" for node in range(len(graph))], (ends[:, 0], ends[:, 1]))


def svg_texts(file, role):
    """The texts in an SVG file that have a role, such as "word" or "title"."""
    elements = ElementTree.parse(file).iter("{http://www.w3.org/2000/svg}text")
    return [element.text for element in elements if element.get("class") == role]


def data_of(page):
    """The JSON that a page's scripts read."""
    return json.loads(re.search(r'<script id="data".*?>(.*?)</script>', page.html, re.DOTALL)[1])
