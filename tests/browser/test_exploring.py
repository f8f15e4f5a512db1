"""Choosing, finding, growing and dragging words, and moving the view."""

import oracle
import pytest
from pages import (
    ask,
    assert_true_picture,
    chips,
    ladder_between,
    lit,
    named,
    shown,
    spot,
    view,
    wait_until,
)
from playwright.sync_api import expect

import wordgraph as wg


@pytest.fixture
def neighbors(word3):
    return word3.successors()


def drag(tab, start, end):
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=3)
    tab.mouse.up()
    tab.wait_for_timeout(100)  # vis-network misses a press that follows faster than a hand can


def test_click_grow_and_reset(rings, neighbors):
    first = {"söt", *neighbors("söt")}
    summary = rings.inner_text("#summary")
    assert shown(rings) == first
    rings.mouse.click(*spot(rings, "sot"))
    assert chips(rings, "neighbors") == list(neighbors("sot"))
    assert set(lit(rings)) == {"sot", *neighbors("sot")} & first
    counts = (
        f"{len(neighbors('sot'))} neighbours, {len(set(neighbors('sot')) - first)} not drawn yet."
    )
    assert rings.inner_text("#word-status") == counts

    rings.click("#grow")
    expect(rings.locator("#grow")).to_be_hidden()
    rings.mouse.dblclick(*spot(rings, "sol"))
    grown = {*neighbors("sot"), *neighbors("sol")} - first
    assert shown(rings) == first | grown
    assert set(neighbors("sol")) <= {name["word"] for name in named(rings)}
    before, after = (oracle.graph_of(words, "change").size() for words in (first, first | grown))
    assert f"by {len(grown)} words and {after - before} edges" in rings.inner_text("#summary")
    assert f"grown ({len(grown)})" in rings.inner_text("#legend")
    assert_true_picture(rings)

    assert ladder_between(rings, "söt", "sol") and lit(rings)
    rings.click("#reset")
    assert (shown(rings), lit(rings), chips(rings, "ladder")) == (first, [], [])
    assert (rings.inner_text("#summary"), rings.inner_text("#ladder-status")) == (summary, "")


def test_a_word_is_dragged_but_never_onto_another(rings):
    x, y = spot(rings, "sot")
    before = view(rings)
    drag(rings, (x + 9, y + 4), (69, 304))
    assert spot(rings, "sot") == pytest.approx((60, 300), abs=1.5)
    assert view(rings) == before
    assert_true_picture(rings)
    drag(rings, (60, 300), spot(rings, "söt"))
    assert_true_picture(rings)


def test_the_view_is_moved_by_dragging_and_by_keys_and_then_stays(rings):
    x, y = spot(rings, "söt")
    drag(rings, (20, 120), (170, 210))
    assert spot(rings, "söt")[0] > x + 50
    rings.click("#fit")
    assert spot(rings, "söt") == pytest.approx((x, y), abs=1)

    home = view(rings)
    rings.locator("#graph .vis-network").focus()
    rings.keyboard.down("ArrowLeft")
    wait_until(rings, f"wordgraph.stage.camera.view.x < {home['x']}")
    rings.keyboard.up("ArrowLeft")
    moved = spot(rings, "söt")
    rings.set_viewport_size({"width": 1000, "height": 720})
    wait_until(rings, f"wordgraph.stage.camera.view.width < {home['width']}")
    after_resizing = spot(rings, "söt")
    rings.set_viewport_size({"width": 1280, "height": 720})
    assert after_resizing == pytest.approx(moved, abs=1)


def test_find_and_wander_by_keyboard(rings):
    rings.keyboard.press("/")
    rings.keyboard.type("UTE")
    expect(rings.locator("#word")).to_have_text("ute")
    assert rings.locator("#neighbors b").all_inner_texts() == ["i"]  # the letter that is new
    rings.locator("#neighbors button").first.press("Enter")
    expect(rings.locator("#word")).to_have_text("uti")
    expect(rings.locator("#neighbors button").first).to_be_focused()
    assert {"ute", "uti"} <= shown(rings)
    rings.keyboard.press("Escape")
    assert (lit(rings), chips(rings, "neighbors")) == ([], [])


def test_the_beginning_of_a_word_gives_suggestions_and_enter_takes_the_first(rings, word3):
    matches = [word for word in word3 if word.startswith("bl")]
    rings.fill("#find", "BL")
    offered = rings.eval_on_selector_all("#suggestions option", "all => all.map(one => one.value)")
    assert offered == matches
    assert lit(rings) == []
    rings.press("#find", "Enter")
    assert rings.inner_text("#word") == matches[0]


def test_an_unlisted_end_on_a_map_can_be_visited_and_no_other_unlisted_word(show):
    tab = show(wg.draw(["söt", "såt", "sår", "sur"]))
    assert ladder_between(tab, "söq", "sur") == ["söq", "söt", "såt", "sår", "sur"]
    ask(tab, "explorer.visit('söq')")
    assert ask(tab, "explorer.word") == "söq" and "söq" in lit(tab)
    ask(tab, "explorer.visit('xyz')")
    assert tab.inner_text("#word-status") == "xyz is not in the list."


def test_what_is_not_found_is_explained(rings):
    for typed, answer in [
        ("qqq", "qqq is not in the list."),
        ("s0t", "s0t is not a word; use letters only."),
    ]:
        rings.fill("#find", "söt")
        rings.fill("#find", typed)
        assert (rings.inner_text("#word-status"), lit(rings)) == (answer, [])
