"""Figures as SVG."""

import re
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from drawings import picture_in, svg_box, svg_elements, svg_points, svg_texts

import wordgraph as wg
from wordgraph import WordList

FEW = WordList("söt såt sår sur sot ute uti".split())


@pytest.mark.parametrize("ends", [(), ("söt",), ("söt", "sur")])
def test_every_view_as_svg(tmp_path, ends):
    page = wg.draw(FEW, *ends, language="sv")
    wg.write_picture(page, file := tmp_path / "view.SVG")
    picture = picture_in(page)
    assert svg_texts(file, "word") == [label.word for label in picture.drawing.labels]
    assert " ".join(svg_texts(file, "title")) == page.title
    assert set(picture.legend) <= set(svg_texts(file, "prose"))
    assert svg_texts(file, "sign") == (["ö→å", "t→r", "å→u"] if ends[1:] else [])


@pytest.fixture
def saved(tmp_path):
    def save(page):
        wg.write_picture(page, tmp_path / "a.svg")
        return tmp_path / "a.svg"

    return save


def frame_of(file):
    """The least x and y that can be seen, and the greatest."""
    [root], [group] = svg_elements(file, "svg"), svg_elements(file, "g")
    corner = -np.array(re.findall(r"[-\d.]+", group.get("transform")), float)
    return corner, corner + np.array(root.get("viewBox").split()[2:], float)


def test_words_and_lines_are_where_the_page_has_them_and_the_picked_lines_on_top(saved):
    page = wg.draw("aa ab ba bb".split(), "aa", "bb")
    drawing, file = picture_in(page).drawing, saved(page)
    pills = {svg_box(pill): pill.get("fill") for pill in svg_elements(file, "rect")[1:]}
    for label in drawing.labels:
        assert [pills[box] for box in pills if np.allclose(box, label.box, atol=0.2)] == [
            label.color
        ]
    lines = [path for path in svg_elements(file, "path") if path.get("stroke")][:4]
    picked_last = sorted(drawing.edges, key=lambda edge: edge.kind == "picked")
    for line, edge in zip(lines, picked_last, strict=True):
        assert np.allclose(svg_points(line), edge.points, atol=0.2)
    assert float(lines[0].get("stroke-width")) < float(lines[-1].get("stroke-width"))


@pytest.mark.parametrize("step", [(1, 0), (0, 1)], ids=["wide", "tall"])
@pytest.mark.parametrize("count", [2, 30])
def test_the_heading_and_the_legend_lie_round_the_drawing_and_can_be_read(saved, step, count):
    graph = nx.Graph()
    graph.add_nodes_from((n, {"pos": np.multiply(n, step), "group": f"g{n}"}) for n in range(count))
    title = " ".join(f"word{number}" for number in range(30))
    file = saved(wg.draw_graph(graph, title=title))
    heights = {text.text: float(text.get("y")) for text in svg_elements(file, "text")}
    title_lines = sorted(svg_texts(file, "title"), key=heights.get)
    assert len(title_lines) > 2 and " ".join(title_lines) == title
    summary, *keys = svg_texts(file, "prose")
    for upper, lower in pairwise([title_lines, [summary], svg_texts(file, "word"), keys]):
        assert max(map(heights.get, upper)) < min(map(heights.get, lower))

    least, greatest = frame_of(file)
    scale = float(svg_elements(file, "svg")[0].get("width")) / (greatest - least)[0]
    for text in svg_elements(file, "text", "prose"):
        x, y, size = (float(text.get(name)) for name in ("x", "y", "font-size"))
        assert (least < (x, y - size)).all() and (
            greatest > (x + size * len(text.text) / 2, y)
        ).all()
        assert size * scale > 10


def test_on_a_map_the_lines_within_families_are_coloured_and_lie_over_the_grey_ones(saved):
    page = wg.draw("word3")
    picture = picture_in(page)
    labels = {label.word: label for label in picture.drawing.labels}
    ends = [[labels[word] for word in edge] for edge in picture.mesh]
    within = sorted(a.color for a, b in ends if a.region == b.region)
    strokes = [path.get("stroke") for path in svg_elements(saved(page), "path")]
    mesh = [stroke for stroke in strokes if stroke][: len(ends)]
    assert mesh == ["#939bab"] * (len(ends) - len(within)) + within


def test_the_graphs_of_exercises_lie_under_each_other_without_headings(tmp_path):
    exercises = [wg.solve_exercise(["bil", "bal"]), wg.solve_exercise(["sol", "sot"])]
    wg.write_exercises(exercises, file := tmp_path / "a.svg")
    upper, lower = (
        [float(group.get("transform").split()[1][:-1]) + float(text.get("y")) for text in texts]
        for group in svg_elements(file, "g")
        for texts in [group.findall("{*}text[@class='word']")]
    )
    assert min(upper) > 0 and max(upper) < min(lower)
