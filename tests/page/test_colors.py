"""The colours of pictures."""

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
