"""A picture on paper: what is marked, in what order, and that the frame holds it all."""

from itertools import pairwise

import pytest

from wordgraph.layout.shapes import Box, Edge, Text
from wordgraph.page.picture import Drawing, EmbeddedWords, Key, Label, Picture
from wordgraph.page.render.marks import Area, Line, RoundedBox, Writing
from wordgraph.page.render.sheet import sheet_of


def picture_with(drawing, **changes):
    usual = {
        "title": "A title",
        "summary": "A summary",
        "legend": [],
        "embedded": EmbeddedWords({}),
    }
    return Picture(view="graph", language="en", drawing=drawing, **usual | changes)


def row_of_words(width, height=0):
    boxes = [Box(0, 0, 40, 26), Box(width, height, 40, 26)]
    return Drawing([Label(word, box, "#ffeeaa") for word, box in zip("ab", boxes, strict=True)])


def writings(sheet):
    return [mark for mark in sheet.marks if isinstance(mark, Writing)]


@pytest.mark.parametrize("size", [(100, 0), (3000, 200), (50, 2500)])
def test_the_heading_is_above_the_drawing_and_the_legend_and_credit_below(size):
    keys = [Key(f"key number {number}", "#112233") for number in range(12)]
    drawing = row_of_words(*size)
    sheet = sheet_of(picture_with(drawing, legend=keys, credit="A credit"))
    at = {mark.text: mark for mark in writings(sheet)}
    downwards = ["A title", "A summary", "a", "key number 0", "key number 11", "A credit"]
    assert all(at[upper].y + at[lower].size < at[lower].y for upper, lower in pairwise(downwards))
    assert at["key number 0"].y - at["key number 0"].size > drawing.bounds.bottom_right[1]
    for mark in at.values():
        width = 0.5 * mark.size * len(mark.text)
        assert sheet.frame.contains((mark.x, mark.y - mark.size))
        assert sheet.frame.contains((mark.x + width, mark.y))
    samples = [mark.box for mark in sheet.marks if mark.color == "#112233"]
    for sample, key in zip(samples, keys, strict=True):
        text = at[key.text]
        assert sheet.frame.contains(sample.top_left) and sample.bottom_right[0] < text.x
        assert text.y - text.size < sample.y < text.y


def test_the_prose_is_legible_on_a_page_however_wide_the_drawing():
    for width in (100, 5000):
        sheet = sheet_of(picture_with(row_of_words(width)))
        [summary] = [mark for mark in writings(sheet) if mark.text == "A summary"]
        assert 10 < summary.size * min(0.85, 620 / sheet.frame.width) < 12


def test_a_long_title_is_wrapped_and_reads_downwards():
    title = " ".join(f"word{number}" for number in range(30))
    sheet = sheet_of(picture_with(row_of_words(100), title=title))
    lines = sorted((mark.y, mark.text) for mark in writings(sheet) if mark.role == "title")
    assert len(lines) > 2 and " ".join(text for _, text in lines) == title


def test_an_untitled_sheet_is_just_the_drawing():
    sheet = sheet_of(picture_with(row_of_words(100), credit="A credit"), titled=False)
    assert [mark.text for mark in writings(sheet)] == ["a", "b"]
    assert sheet.frame == Box(50, 0, 140 + 24, 26 + 24)


def test_the_tall_drawing_is_printed_only_if_it_comes_out_larger():
    tall = row_of_words(0, 500)
    assert sheet_of(picture_with(row_of_words(2000), tall=tall), titled=False).frame.y == 250
    assert sheet_of(picture_with(row_of_words(300), tall=tall), titled=False).frame.y == 0


def test_a_picked_edge_lies_over_the_others_and_the_words_over_all():
    line = [(20, 0), (80, 0)]
    sign = Text("a→b", Box(50, 0, 30, 16))
    edges = [
        Edge(0, 1, "picked", line, [(80, 0), (71, 4), (71, -4)], sign),
        Edge(0, 1, "faint", line),
    ]
    drawing = Drawing(row_of_words(100).labels, edges)
    marks = sheet_of(picture_with(drawing), titled=False).marks
    assert [type(mark) for mark in marks] == [Line, Line, Area, *[RoundedBox, Writing] * 3]
    assert marks[0].thickness < marks[1].thickness
    assert marks[1].color == marks[2].color == marks[4].color != marks[0].color


def test_the_mesh_has_a_familys_colour_within_it_and_is_grey_beneath_between_families():
    regions = {"a": 0, "b": 0, "c": 1}
    labels = [
        Label(word, Box(100 * number, 0, 40, 26), "#2f6fc4", region=region)
        for number, (word, region) in enumerate(regions.items())
    ]
    embedded = EmbeddedWords({"a": ["b"], "b": ["a", "c"], "c": ["b"]})
    sheet = sheet_of(picture_with(Drawing(labels), embedded=embedded, mesh=True))
    between, within = [mark for mark in sheet.marks if isinstance(mark, Line)]
    assert within == Line([(0, 0), (100, 0)], "#2f6fc4", 0.7)
    assert between == Line([(100, 0), (200, 0)], "#939bab", 0.35)
