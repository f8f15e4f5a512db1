"""The colours of pictures."""

import networkx as nx
import pytest
from drawings import drawing_in, picture_in, svg_elements

import wordgraph as wg


def brightness(color):
    return sum(bytes.fromhex(color[1:]))


def in_colors(colors):
    graph = nx.Graph()
    graph.add_nodes_from((number, {"color": color}) for number, color in enumerate(colors))
    return wg.draw_graph(graph)


@pytest.mark.parametrize("radius", [1, 4, 10])
def test_rings_go_from_light_to_dark_in_different_colours(radius):
    chain = ["b" * count + "a" * (10 - count) for count in range(11)]
    ramp = [label.color for label in drawing_in(wg.draw(chain, chain[0], radius=radius)).labels]
    assert len(set(ramp)) == radius + 1 and brightness(ramp[0]) > brightness(ramp[-1])


def test_text_stands_out_from_its_background(tmp_path):
    page = in_colors(["#ffffff", "#fad65c", "#00ff00", "#000000", "#5848a0", "#ff0000", "#0000ff"])
    wg.write_picture(page, tmp_path / "a.svg")
    inks = [word.get("fill") for word in svg_elements(tmp_path / "a.svg", "text", "word")]
    assert max(map(brightness, inks[:3])) < 100 and inks[3:] == ["#ffffff"] * 4


@pytest.mark.parametrize(
    ("texts", "color"),
    [
        (["rebeccapurple", " RebeccaPurple", "#639", "#6398", "#66339980"], "#663399"),
        (["hsl(270, 50%, 40%)", "hsla(0.75turn 50% 40% / .5)", "hwb(270 20% 40%)"], "#663399"),
        (["rgb(40%, 20%, 60%)", "rgba(102,51,153,0.3)", "RGB(102.2 51 153)"], "#663399"),
        (["rgb(1e999, 0, 0)"], "#ff0000"),
        (["rgb(300, 0, 0)", "oklch(62.8% 0.2577 29.23)", "color(srgb 1 0 0)"], "#ff0000"),
        (["transparent", "lab(100 0 0)"], "#ffffff"),
    ],
)
def test_every_way_to_write_a_color_in_css(texts, color):
    assert {label.color for label in drawing_in(in_colors(texts)).labels} == {color}


def test_what_is_no_colour_names_a_group():
    groups = ["nouns", "3", "#12", "red team", "hsl(", "bad"]
    assert set(picture_in(in_colors(groups)).legend) == set(groups)
