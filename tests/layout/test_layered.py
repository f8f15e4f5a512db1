"""Ladders and trees in layers."""

from itertools import pairwise

import numpy as np
import pytest
from drawings import assert_clear
from hypothesis import given, settings, strategies as st

from wordgraph.layout.layered import Link, layered
from wordgraph.layout.routes import edge_along
from wordgraph.layout.shapes import Box, Text

WORD = Box(0, 0, 46, 26)
SIGN = Box(0, 0, 30, 16)


def assert_layout_is_clear(layout, links):
    edges = []
    for link, line, box in zip(links, layout.lines, layout.signs, strict=True):
        sign = Text("", box) if link.sign.width else None
        edges.append(edge_along(line, link.source, link.target, "plain", arrow=True, sign=sign))
    assert_clear(layout.boxes, edges)


def chain(length, sign=SIGN, **options):
    links = [Link(a, b, sign) for a, b in pairwise(range(length))]
    return layered([WORD] * length, range(length), links, **options), links


def test_a_short_chain_is_one_straight_line_and_boxes_keep_their_sizes():
    across, _ = chain(4)
    down, _ = chain(4, downwards=True)
    assert len({y for line in across.lines for _, y in line}) == 1
    assert len({x for line in down.lines for x, _ in line}) == 1
    assert all(a.y < b.y for a, b in pairwise(down.boxes))
    assert {box.moved_to(0, 0) for box in down.boxes + down.signs} == {WORD, SIGN}


@pytest.mark.parametrize("sign", [SIGN, Box(0, 0, 0, 0)], ids=["signs", "bare"])
def test_a_long_chain_is_folded_like_a_snake(sign):
    layout, links = chain(40, sign)
    assert_layout_is_clear(layout, links)
    heights = sorted({box.y for box in layout.boxes})
    bands = [[box.x for box in layout.boxes if box.y == y] for y in heights]
    assert 3 <= len(bands) <= 5 and max(map(np.ptp, bands)) < 1200
    for number, (band, below) in enumerate(pairwise(bands)):
        assert band == sorted(band, reverse=number % 2 == 1)
        assert abs(band[-1] - below[0]) < 100


def test_an_edge_with_no_sign_bends_only_once():
    layout = layered([WORD] * 3, [0, 1, 1], [Link(0, 1), Link(0, 2)])
    for line in layout.lines:
        level = [a[1] == b[1] for a, b in pairwise(line)]
        assert level == [True, *[False] * 8, True]


@settings(max_examples=25)
@given(st.sets(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=25), st.booleans())
def test_nothing_covers_anything_in_any_graph_without_cycles(pairs, downwards):
    steps = sorted((a, b) for a, b in pairs if a < b)
    depths = [0] * 10
    for a, b in steps:
        depths[b] = max(depths[b], depths[a] + 1)
    links = [Link(a, b, SIGN) for a, b in steps]
    assert_layout_is_clear(layered([WORD] * 10, depths, links, downwards=downwards), links)
