"""The map of a whole list, and pages that are too large to read at once on a phone."""

from itertools import combinations

import networkx as nx
import oracle
import pytest
from chromium import PHONE
from pages import ask, call, chips, colors_in, ladder_between, lit, named, overlap, shown, written
from playwright.sync_api import expect

import wordgraph as wg


@pytest.fixture(scope="module")
def page(word3):
    return wg.draw(word3)


@pytest.fixture(scope="module")
def map_tab(shared_tabs, page):
    return shared_tabs.open(page)


@pytest.fixture
def tab(shared, map_tab):
    return shared(map_tab)


@pytest.fixture(scope="module")
def graph(word3):
    return oracle.graph_of(word3, "change")


def test_from_afar_families_and_hubs_are_named_on_land_in_a_sea(tab, graph):
    texts = written(tab)
    assert not any(overlap(a, b) for a, b in combinations(texts, 2))
    families = set(ask(tab, "stage.scene.regions.flatMap(region => region.name?.text ?? [])"))
    assert len(families & {text["text"] for text in texts}) > len(families) / 2
    names = named(tab)
    degrees = [graph.degree[name["word"]] for name in names]
    assert len(names) > 50 and sum(degrees) / len(names) > 2 * graph.size() / len(graph)

    frame = tab.locator("#graph canvas").bounding_box()
    corner = {"x": frame["x"] + 2, "y": frame["y"] + 2, "width": 2, "height": 2}
    assert colors_in(tab, [corner]) == [{"#e9f0f3"}]
    dots = ask(
        tab,
        """stage.marks.filter(mark => !mark.size).slice(0, 40)
            .map(mark => ({ ...onScreen(stage, mark), color: mark.label.color }))""",
    )
    assert dots
    for dot, colors in zip(dots, colors_in(tab, dots), strict=True):
        assert dot["color"] in colors


def test_from_very_far_no_family_has_a_name_much_wider_than_itself(tab):
    ask(tab, "stage.camera.go(() => ({ ...stage.scene.bounds, scale: 0.012 }))")
    families = "stage.scene.regions.filter(region => region.name)"
    widths = dict(
        ask(tab, f"{families}.map(({{ name, box }}) => [name.text, onScreen(stage, box).width])")
    )
    texts = written(tab)
    assert not any(overlap(a, b) for a, b in combinations(texts, 2))
    names = [text for text in texts if text["text"] in widths]
    assert 0 < len(names) < len(widths)
    assert all(name["width"] <= 1.3 * widths[name["text"]] for name in names)


def test_the_panel_lights_islands_families_and_the_diameter(tab, graph):
    parts = sorted(nx.connected_components(graph), key=len)
    expect(tab.locator("#figures")).to_contain_text(f"components {len(parts)}")
    tab.locator("#islands button").first.click()
    assert set(lit(tab)) in parts and len(lit(tab)) == len(parts[-2])
    tab.click("#islands .more")
    assert len(chips(tab, "islands")) == min(40, len(parts) - 1)

    family = tab.locator("#families button").first
    family.click()
    assert len(lit(tab)) == int(family.locator("small").inner_text())

    tab.get_by_role("button", name="diameter").click()
    route = chips(tab, "ladder")
    assert lit(tab) == route
    assert len(route) - 1 == nx.shortest_path_length(graph, route[0], route[-1])
    assert set(route) <= {word["word"] for word in named(tab)}


def test_an_unlisted_end_is_lit_but_not_added(tab):
    assert ladder_between(tab, "söx", "sol") == lit(tab) != []
    assert "söx" in {text["text"] for text in written(tab)} - shown(tab)


def test_on_a_phone_the_ends_and_the_chosen_word_are_always_named(show, page, word3):
    tab = show(page, **PHONE)
    for ends in [("blå", "röd"), ("söt", "sur"), ("zöt", "ork")]:
        assert ladder_between(tab, *ends)
        assert set(ends) <= {name["word"] for name in named(tab)}
    tab.click("#reset")
    for word in list(word3)[::40]:
        ask(tab, f"explorer.select('{word}')")
        assert word in {name["word"] for name in named(tab)}


def test_no_family_has_its_name_on_a_ladder(show, page):
    tab = show(page, **PHONE)
    families = set(ask(tab, "stage.scene.regions.flatMap(region => region.name?.text ?? [])"))
    for ends in [("blå", "röd"), ("söt", "sur"), ("bil", "ork"), ("mat", "ugn"), ("sol", "hav")]:
        ladder = ladder_between(tab, *ends)
        steps = ask(tab, "stage.focus.edges.map(edge => edge.points.map(p => onScreen(stage, p)))")
        names = [text for text in written(tab) if text["text"] in families - set(ladder)]
        cases = [[points, name] for points in steps for name in names]
        assert cases and not any(call(tab, "stage/geometry.js", "crosses", cases))


def test_find_puts_its_word_in_the_middle_at_a_readable_size(tab):
    tab.fill("#find", "sur")
    [name] = [name for name in named(tab) if name["word"] == "sur"]
    frame = tab.locator("#graph canvas").bounding_box()
    middle = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    assert (name["x"], name["y"]) == pytest.approx(middle, abs=2) and name["size"] >= 12


def test_colors_by_neighbors_and_by_distance(tab, graph):
    label_colors = "stage.scene.labels.map(label => [label.word, label.color])"
    by_family = ask(tab, label_colors)
    tab.locator("#hubs button").nth(1).click()
    hub = tab.inner_text("#word")
    assert graph.degree[hub] == sorted(degree for _, degree in graph.degree)[-2]
    assert set(lit(tab)) == {hub, *graph[hub]}
    distances = nx.single_source_shortest_path_length(graph, hub)
    for coloring, values in {"neighbours": dict(graph.degree), "distance": distances}.items():
        tab.select_option("#colors", coloring)
        keys = {key.get("color"): key["text"] for key in ask(tab, "stage.scene.legend")}
        found = {}
        for word, color in ask(tab, label_colors):
            found.setdefault(keys[color], set()).add(values.get(word))
        assert found.pop("out of reach", {None}) == {None}
        for key, in_band in found.items():
            limits = [int(limit) for limit in key.split("–")]
            assert limits[0] == min(in_band) and max(in_band) <= limits[-1]
    tab.select_option("#colors", "family")
    assert ask(tab, label_colors) == by_family


@pytest.mark.parametrize("view", ["rings", "map"])
def test_off_centre_taps_on_a_phone(show, page, word3, view):
    tab = show(page if view == "map" else wg.draw(word3, "söt"), **PHONE)
    words = named(tab)
    assert len(words) >= 10 and min(word["size"] for word in words) > 11
    assert not any(overlap(a, b) for a, b in combinations(words, 2))
    for word, (dx, dy) in zip(words[::3], [(-1, -1), (1, 1), (1, -1), (-1, 1)], strict=False):
        tab.touchscreen.tap(
            word["x"] + 0.42 * dx * word["width"], word["y"] + 0.4 * dy * word["height"]
        )
        expect(tab.locator("#word")).to_have_text(word["word"])
        expect(tab.locator("#neighbors button").first).to_be_in_viewport(ratio=1)
        tab.keyboard.press("Escape")
    ladder_between(tab, "blå", "röd")
    expect(tab.locator("#ladder button").last).to_be_in_viewport(ratio=1)
    expect(tab.locator("#graph canvas")).to_be_in_viewport(ratio=0.99)
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
