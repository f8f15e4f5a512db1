"""An exercise's page, where an edge and its cells light up together."""

import pytest
from chromium import PHONE
from pages import ask, chips, lit, spot
from playwright.sync_api import expect

import wordgraph as wg


@pytest.mark.parametrize("directed", [False, True])
def test_an_exercise(show, directed):
    exercise = wg.solve_exercise(["öre", "tre", "tri"], directed=directed)
    tab = show(wg.draw_exercise(exercise), **PHONE)
    assert tab.locator("button:visible, input").all_inner_texts() == ["Fit", "Save", "Dark"]
    (x1, y1), (x2, y2) = spot(tab, "tre"), spot(tab, "tri")
    tab.touchscreen.tap((x1 + x2) / 2, (y1 + y2) / 2)
    expect(tab.locator("#matrix .lit")).to_have_count(1 if directed else 2)
    expect(tab.locator("#adjacency .lit").first).to_have_text("tri")
    assert ask(tab, "stage.scene.edges.map(edge => edge.head.length > 0)") == [directed] * 2
    tab.touchscreen.tap(x1, y1)
    expect(tab.locator("#word")).to_have_text("tre")
    assert chips(tab, "neighbors") == list(exercise.adjacency["tre"])
    assert chips(tab, "incoming") == (["öre"] if directed else [])
    tab.locator("#matrix [data-to]").first.focus()
    assert set(lit(tab)) == {exercise.words[0], exercise.adjacency[exercise.words[0]][0]}
