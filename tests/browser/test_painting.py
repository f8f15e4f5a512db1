"""What really reaches the canvas: its pixels, and the text that is written on it."""

from itertools import combinations

import pytest
from pages import ask, colors_in, overlap, spot, written

ACCENT, DARK_INK = "#c2490a", "#14181f"
EDGES_FROM_AFAR = """() => {
    const { Brush } = wordgraphModules["stage/brush.js"];
    const { crosses } = wordgraphModules["stage/geometry.js"];
    const { stage } = wordgraph, { edges } = Brush.prototype, painted = [];
    Brush.prototype.edges = (some) => painted.push(...some);
    stage.redraw();
    Brush.prototype.edges = edges;
    const inSight = stage.marks.map((mark) => mark.label);
    const names = stage.marks.filter((mark) => mark.size);
    return stage.scene.edges.map((edge) => {
        const ends = [edge.source, edge.target];
        const hidesIt = (name) => !ends.includes(name.label) && crosses(edge.points, name);
        const misleads = !ends.every((end) => inSight.includes(end)) || names.some(hidesIt);
        return { painted: painted.includes(edge), misleads };
    });
}"""


def labels(tab):
    return ask(tab, "stage.scene.labels.map(label => ({ ...label, ...onScreen(stage, label) }))")


def middles(tab, edges):
    """A small box on the middle of each edge's first segment."""
    ends = ask(tab, f"{edges}.map(edge => edge.points.slice(0, 2).map(at => onScreen(stage, at)))")
    assert ends
    return [
        {"x": (a["x"] + b["x"]) / 2, "y": (a["y"] + b["y"]) / 2, "width": 3, "height": 3}
        for a, b in ends
    ]


def zoom(tab, scale):
    ask(tab, f"stage.camera.go(() => ({{ ...stage.scene.bounds, scale: {scale} }}))")


def test_every_word_is_in_ink_on_its_pill(rings):
    pills = labels(rings)
    texts = {text["text"]: text for text in written(rings)}
    for pill, colors in zip(pills, colors_in(rings, pills), strict=True):
        assert {pill["color"], DARK_INK} <= colors
        text = texts[pill["word"]]
        assert (text["x"], text["y"]) == pytest.approx((pill["x"], pill["y"]), abs=2)
        assert text["size"] >= 16 and text["width"] < pill["width"]


def test_edges_are_painted_and_the_corners_left_blank(rings):
    assert all(colors_in(rings, middles(rings, "stage.scene.edges")))
    frame = rings.locator("#graph").bounding_box()
    corner = {"x": frame["x"] + 5, "y": frame["y"] + 5, "width": 10, "height": 10}
    assert colors_in(rings, [corner]) == [set()]


def test_a_chosen_word_and_its_neighbors_stand_out_and_the_rest_fades(rings, word3):
    rings.fill("#find", "sot")
    pills = labels(rings)
    for pill, colors in zip(pills, colors_in(rings, pills), strict=True):
        is_neighbor = pill["word"] in word3.successors()("sot")
        assert (pill["color"] in colors) == is_neighbor, pill["word"]
        if is_neighbor or pill["word"] == "sot":
            assert ACCENT in colors
    assert all(ACCENT in colors for colors in colors_in(rings, middles(rings, "stage.focus.edges")))
    assert {text["text"] for text in written(rings)} >= {pill["word"] for pill in pills}


def test_signs_and_arrowheads_show_which_ladder_is_picked(ladders):
    edges = ask(
        ladders,
        """stage.scene.edges.map(({ kind, sign, head: [a, b, c] }) => ({
            kind,
            sign: sign.text,
            head: onScreen(stage, { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 }),
        }))""",
    )
    signs = [
        (text["text"], text["color"] == ACCENT) for text in written(ladders) if "→" in text["text"]
    ]
    assert sorted(signs) == sorted((edge["sign"], edge["kind"] == "picked") for edge in edges)
    heads = colors_in(ladders, [edge["head"] | {"width": 3, "height": 3} for edge in edges])
    assert all(heads)
    assert all(
        ACCENT in head for edge, head in zip(edges, heads, strict=True) if edge["kind"] == "picked"
    )


def test_from_afar_names_keep_their_size_and_no_edge_misleads(ladders):
    zoom(ladders, 0.22)
    texts = written(ladders)
    assert 3 <= len(texts) < len(labels(ladders))
    assert all(text["size"] == pytest.approx(11.5, abs=0.1) for text in texts)
    assert not any(overlap(a, b) for a, b in combinations(texts, 2))

    edges = ladders.evaluate(EDGES_FROM_AFAR)
    assert {(edge["painted"], edge["misleads"]) for edge in edges} == {(True, False), (False, True)}


def test_the_dark_theme_repaints_the_canvas(rings):
    rings.fill("#find", "sot")
    x, y = spot(rings, "sot")
    word = [{"x": x, "y": y, "width": 40, "height": 20}]
    rings.get_by_role("button", name="Dark").click()
    [in_the_dark] = colors_in(rings, word)
    rings.get_by_role("button", name="Light").click()
    assert "#ff9552" in in_the_dark
    assert ACCENT in colors_in(rings, word)[0]
