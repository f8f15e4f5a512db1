"""Figures that are made for a width, judged from the SVG as a printer would read it."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest
from drawings import ROUNDING, along, drawing_in, least_gap, outside, svg_box, svg_points

import wordgraph as wg
from wordgraph import WordGraphError

POINTS_PER_MM = 72 / 25.4
A4_TEXT_HEIGHT = 247  # millimetres
SVG = "{http://www.w3.org/2000/svg}"

VIEWS = {
    "map": lambda: wg.draw("word3"),
    "rings": lambda: wg.draw("word3", "söt", radius=3),
    "ladders": lambda: wg.draw("word3", "boj", "ulk"),
}
each_view = pytest.mark.parametrize("view", VIEWS)


@cache
def page_of(view):
    return VIEWS[view]()


class Printed(NamedTuple):
    root: ElementTree.Element
    points_per_unit: float

    def texts(self, *roles):
        return [text for text in self.root.iter(f"{SVG}text") if text.get("class") in roles]

    def words(self):
        return [text.text for text in self.texts("word")]

    def prose(self):
        return " ".join(text.text for text in self.texts("prose"))

    def sizes(self, tag, attribute):
        """In points, for each such element that has the attribute."""
        values = [element.get(attribute) for element in self.root.iter(SVG + tag)]
        return [float(value) * self.points_per_unit for value in values if value]


@pytest.fixture
def printed(tmp_path):
    def print_at(page, width):
        wg.write_picture(page, tmp_path / "figure.svg", width=width)
        root = ElementTree.parse(tmp_path / "figure.svg").getroot()
        assert root.get("width") == f"{width}mm"
        return Printed(root, width * POINTS_PER_MM / float(root.get("viewBox").split()[2]))

    return print_at


def box_of(text):
    size = float(text.get("font-size"))
    return float(text.get("x")), float(text.get("y")), 0.6 * size * len(text.text), size


@each_view
@pytest.mark.parametrize("width", [60, 160])
def test_a_figure_can_be_read_on_a_page(printed, view, width):
    figure = printed(page_of(view), width)
    assert min(figure.sizes("text", "font-size")) >= 6
    assert min(figure.sizes("path", "stroke-width")) >= 0.25
    assert float(figure.root.get("height").removesuffix("mm")) <= A4_TEXT_HEIGHT
    assert least_gap([box_of(text) for text in figure.texts("word", "sign", "caption")]) > 0


@each_view
def test_the_legend_says_how_many_words_are_named(printed, view):
    page = page_of(view)
    figure = printed(page, 40)
    named, everything = len(figure.words()), len(drawing_in(page).labels)
    assert 0 < named < everything
    assert re.search(rf"\b{named}\b\D+\b{everything}\b", figure.prose())


def test_a_wider_figure_names_more_words(printed):
    narrow, wide = (len(printed(page_of("map"), width).words()) for width in (80, 240))
    assert wide > 2 * narrow


def test_a_drawing_that_fits_loses_nothing(printed):
    page = wg.draw("word3", "söt", radius=1)
    figure = printed(page, 160)
    assert sorted(figure.words()) == sorted(["söt", *wg.neighbors("word3", "söt")[0]])
    assert "named" not in figure.prose()


@pytest.mark.parametrize(("view", "ends"), [("rings", {"söt"}), ("ladders", {"boj", "ulk"})])
def test_the_ends_are_named_in_the_narrowest_figure(printed, view, ends):
    assert ends <= set(printed(page_of(view), 40).words())


def test_a_map_names_its_hubs(printed):
    degree = wg.build_graph("word3").degree
    named = [degree[word] for word in printed(page_of("map"), 80).words()]
    assert np.mean(named) > np.mean([count for _, count in degree]) + 1


@pytest.mark.parametrize("view", ["rings", "ladders"])
def test_no_line_goes_behind_a_name(printed, view):
    figure = printed(page_of(view), 50)
    assert "words are named" in figure.prose()
    marks = pairwise(figure.root.find(f"{SVG}g"))
    names = [svg_box(pill) for pill, text in marks if text.get("class") == "word"]
    lines = [path for path in figure.root.iter(f"{SVG}path") if path.get("stroke")]
    assert len(lines) > 10
    for line in lines:
        assert outside(along(svg_points(line)), names).min() > -ROUNDING


@pytest.mark.parametrize(
    ("name", "width", "message"),
    [
        ("a.svg", 39, "not 39"),
        ("a.tex", 1201, "not 1201"),
        ("a.svg", float("nan"), "not nan"),
        ("a.svg", "160mm", "number of millimetres"),
    ],
)
def test_a_width_that_no_figure_has_is_refused(tmp_path, name, width, message):
    with pytest.raises(WordGraphError, match=message):
        wg.write_picture(page_of("rings"), tmp_path / name, width=width)
    assert not (tmp_path / name).exists()


def test_the_command_takes_a_width_for_figures_only(run):
    run("draw söt sur -o a.svg --width 80")
    assert 'width="80mm"' in (run.folder / "a.svg").read_text("utf-8")
    assert ".svg or .tex" in run.refusal("draw söt sur -o a.html --width 80")
