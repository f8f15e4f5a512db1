"""Checks that a drawing shows a reader nothing false, and ways to read what a picture holds."""

import json
import math
import re
from collections import namedtuple
from itertools import pairwise
from types import SimpleNamespace
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

_FAR = 9.0  # pixels; a box that is farther from a line is not looked at
ROUNDING = 0.15  # pixels; a page has its lengths in tenths

Box = namedtuple("Box", "x y width height")
Text = namedtuple("Text", "text box size")
Label = namedtuple("Label", "word box color size region")
Edge = namedtuple("Edge", "source target kind points head sign")
Region = namedtuple("Region", "name color outlines")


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
        assert room[0, edge.source] == pytest.approx(0, abs=ROUNDING)
        assert room[-1, edge.target] == pytest.approx(0, abs=ROUNDING)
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


def svg_elements(file, tag, role=None):
    """The elements of an SVG file in the order of painting. A role is such as "word" or "title"."""
    elements = ElementTree.parse(file).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [element for element in elements if role in (None, element.get("class"))]


def svg_box(rectangle):
    x, y, width, height = (float(rectangle.get(name)) for name in Box._fields)
    return Box(x + width / 2, y + height / 2, width, height)


def svg_points(path):
    return np.array(re.findall(r"([-\d.]+),([-\d.]+)", path.get("d")), float)


def svg_texts(file, role):
    return [element.text for element in svg_elements(file, "text", role)]


def data_of(page):
    """The JSON that a page's scripts read."""
    return json.loads(re.search(r'<script id="data".*?>(.*?)</script>', page.html, re.DOTALL)[1])


def picture_in(page):
    """What a page draws. `tall` is the layout of ladders for a narrow screen."""
    data = data_of(page)
    drawings = [_drawing(**drawing) for drawing in data["drawings"]]
    words = [label.word for label in drawings[0].labels]
    links = enumerate(data["carried"]["links"]) if data["mesh"] else []
    return SimpleNamespace(
        view=data["view"],
        drawing=drawings[0],
        tall=drawings[-1],
        mesh={frozenset((words[a], words[b])) for a, linked in links for b in linked},
        legend={key["text"]: key["color"] for key in data["legend"]},
        picked=data["picked"],
        panel=data["atlas"] and SimpleNamespace(**data["atlas"]),
    )


def drawing_in(page):
    return picture_in(page).drawing


def places_in(drawing):
    """The centre of each word, as x + yj."""
    return {label.word: complex(label.box.x, label.box.y) for label in drawing.labels}


def size_of(drawing):
    """The width and the height of the box round the words."""
    boxes = np.array([label.box for label in drawing.labels])
    centres, halves = boxes[:, :2], boxes[:, 2:] / 2
    return np.ptp(np.vstack([centres - halves, centres + halves]), axis=0)


def _drawing(labels, edges, regions, captions):
    def text(raw):
        return raw and Text(raw[0], Box(*raw[1]), raw[2])

    return SimpleNamespace(
        labels=[Label(word, Box(*box), *looks) for word, box, *looks in labels],
        edges=[Edge(*line, text(sign)) for *line, sign in edges],
        regions=[Region(text(name), *land) for name, *land in regions],
        captions=[text(caption) for caption in captions],
    )
