"""The scripts' geometry and counting against brute force, many cases to a tab."""

import math
import random
from itertools import pairwise, product

import networkx as nx
import numpy as np
import pytest
from pages import call, overlap


def point(dice):
    return {"x": dice.uniform(-150, 150), "y": dice.uniform(-150, 150)}


def box(dice):
    return point(dice) | {"width": dice.uniform(20, 120), "height": dice.uniform(20, 60)}


def xy(place):
    return place["x"], place["y"]


def along(line):
    """Many points on a line, at most half a pixel apart."""
    return np.concatenate([np.linspace(xy(a), xy(b), 900) for a, b in pairwise(line)])


def depth_in(shape, points):
    """How far inside a box the deepest of the points is. Outside, that is negative."""
    half_size = np.array([shape["width"], shape["height"]]) / 2
    return (half_size - abs(points - np.array(xy(shape)))).min(axis=-1).max()


def test_lines_and_boxes(rings):
    dice = random.Random(1)
    cases = [([point(dice) for _ in range(3)], box(dice)) for _ in range(200)]
    measure = """({ crosses, distanceToLine, distanceToBox, rim }, line, box) => [
        crosses(line, box),
        distanceToLine(box, line),
        rim(box, line[0]),
        distanceToBox(line[0], box),
    ]"""
    answers = call(rings, "stage/geometry.js", measure, cases)
    for (line, shape), (crosses, to_line, rim, to_box) in zip(cases, answers, strict=True):
        depth = depth_in(shape, along(line))
        assert crosses == (depth > 0) or abs(depth) < 0.5
        assert to_line == pytest.approx(np.hypot(*(along(line) - xy(shape)).T).min(), abs=0.5)
        starts_inside = depth_in(shape, xy(line[0])) > 0
        assert (to_box == 0) == starts_inside
        if not starts_inside:
            assert depth_in(shape, xy(rim)) == pytest.approx(0, abs=1e-6)
            assert to_box <= math.dist(xy(rim), xy(line[0])) + 1e-6


def test_taken_space(rings):
    dice = random.Random(2)
    taken, asked = [box(dice) for _ in range(6)], [box(dice) for _ in range(300)]
    ask_all = """({ TakenSpace }, taken, asked) => {
        const space = new TakenSpace(25);
        for (const box of taken) space.take(box);
        return asked.map((box) => space.isFree(box));
    }"""
    [free] = call(rings, "stage/taken_space.js", ask_all, [(taken, asked)])
    assert free == [not any(overlap(one, other) for other in taken) for one in asked]


def test_an_arrow_goes_round_words_and_its_sign_covers_none(rings):
    dice = random.Random(3)
    grid = [
        {"x": 90 * column, "y": 60 * row, "width": 46, "height": 26}
        for column, row in product(range(5), range(4))
    ]
    cases = [dice.sample(grid, 14) for _ in range(40)]
    join = """({ route, addSign }, ...boxes) => {
        const edge = route(boxes[0], boxes[1], "plain", boxes, true);
        addSign(edge, "a→b", boxes);
        return edge;
    }"""
    for boxes, edge in zip(cases, call(rings, "stage/routes.js", join, cases), strict=True):
        source, target, *others = boxes
        tip, left, right = edge["head"]
        line = [*edge["points"], tip]
        assert depth_in(source, xy(line[0])) == pytest.approx(0, abs=1e-6)
        assert depth_in(target, xy(tip)) == pytest.approx(0, abs=1e-6)
        assert max(depth_in(other, along(line)) for other in others) < -2
        length = sum(math.dist(xy(a), xy(b)) for a, b in pairwise(line))
        assert length < 1.25 * math.dist(xy(source), xy(target))
        assert math.dist(xy(tip), xy(left)) == pytest.approx(math.dist(xy(tip), xy(right)))
        assert np.mean([xy(left), xy(right)], axis=0) == pytest.approx(xy(line[-2]))
        assert math.dist(xy(left), xy(right)) > 5
        if "sign" in edge:
            assert not any(overlap(edge["sign"], other) for other in boxes)


def test_every_ladder_has_one_number(rings):
    layers = [[0], [1, 2, 3], [4, 5], [6, 7, 8], [9]]
    steps = [step for a, b in pairwise(layers) for step in product(a, b) if step != (2, 4)]
    paths = sorted(nx.all_simple_paths(nx.DiGraph(steps), 0, 9))
    number_all = """({ LadderNumbers }, steps, picked) => {
        const ladders = new LadderNumbers(steps, picked);
        const paths = [];
        for (let number = 0n; number < ladders.count; number++) paths.push(ladders.path(number));
        const numbers = paths.map((path) => Number(ladders.numberOf(path)));
        return [paths, numbers, ladders.completed([5], picked)];
    }"""
    cases = [(steps, picked) for picked in paths]
    answers = call(rings, "picture/ladder_numbers.js", number_all, cases)
    for picked, (listed, numbers, through_5) in zip(paths, answers, strict=True):
        assert listed == [picked, *(path for path in paths if path != picked)]
        assert numbers == list(range(len(paths)))
        assert through_5 == [*picked[:2], 5, *picked[3:]]
