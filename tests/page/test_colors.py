"""The colours of pictures."""

import pytest

from wordgraph.page import colors


def brightness(color):
    return sum(bytes.fromhex(color[1:]))


def test_a_ramp_goes_from_light_to_dark_in_different_colours():
    for count in range(2, 12):
        ramp = colors.ramp(count)
        assert len(set(ramp)) == count and brightness(ramp[0]) > brightness(ramp[-1])


def test_text_stands_out_from_its_background():
    for background in ("#ffffff", "#fad65c", "#00ff00"):
        assert brightness(colors.text_color_on(background)) < 100
    for background in ("#000000", "#5848a0", "#ff0000", "#0000ff"):
        assert colors.text_color_on(background) == "#ffffff"


def test_a_darker_shade_keeps_its_hue():
    assert colors.darker("#c86400") == "#6e3700"


@pytest.mark.parametrize(
    ("texts", "color"),
    [
        (["rebeccapurple", " RebeccaPurple", "#639", "#6398", "#66339980"], "#663399"),
        (["hsl(270, 50%, 40%)", "hsla(0.75turn 50% 40% / .5)", "hwb(270 20% 40%)"], "#663399"),
        (["rgb(40%, 20%, 60%)", "rgba(102,51,153,0.3)", "RGB(102.2 51 153)"], "#663399"),
        (["rgb(1e999, 0, 0)"], "#ff0000"),
        (["rgb(300, 0, 0)", "oklch(62.8% 0.2577 29.23)", "color(srgb 1 0 0)"], "#ff0000"),
        (["transparent", "lab(100 0 0)"], "#ffffff"),
        (["nouns", "", "3", "#12", "red team", "hsl(", "bad"], None),
    ],
)
def test_every_way_to_write_a_color_in_css(texts, color):
    assert [colors.from_css(text) for text in texts] == [color] * len(texts)
