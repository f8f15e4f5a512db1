"""Watching a search on a page, in Chromium."""

import json
from itertools import pairwise

import pytest
from pages import ask, assert_true_picture, chips, named, shown
from playwright.sync_api import expect

import wordgraph as wg
from wordgraph import WordList
from wordgraph.words.moves import CHANGE

WORD3 = WordList.load("word3")
METHODS = ["bfs", "dfs", "bidirectional", "astar"]
EVERY_TURN = """async ([method, start, goal]) => {
    const { Run } = await import("wordgraph/replay/run.js");
    const { problemOf } = await import("wordgraph/picture/graph.js");
    const run = new Run(method, problemOf([start, goal])), turns = [];
    while (!run.over) {
        run.goTo(run.frame + 1);
        turns.push({ ...run.turn, queue: run.turn.queue() });
    }
    return JSON.stringify([turns, run.ladder]);
}"""


def watch(tab, goal, method="bfs", rival=""):
    tab.fill("#to", goal)
    tab.click("#watch")
    tab.select_option("#method", method)
    tab.select_option("#rival", rival)


@pytest.mark.parametrize("moves", ["change", "change,resize", "change,resize,anagram"])
def test_every_method_agrees_with_the_trace(show, moves):
    short = "å ö på så ås öl is se te stöt söta sött surt süt sét öst".split()
    words = WordList([word for word in WORD3 if word[0] in "sröåu"] + short)
    tab = show(wg.draw(words, "söt", radius=1, moves=moves))
    pairs = [("söt", "sur"), ("röd", "sqr"), ("sèt", "rök"), ("söt", "qqq"), ("söq", "sqq")]
    for start, goal in [*pairs, ("sur", "sur"), *[("å", "surt")] * ("resize" in moves)]:
        for method in METHODS:
            turns, ladder = json.loads(tab.evaluate(EVERY_TURN, [method, start, goal]))
            traced = wg.trace_search(words, start, goal, moves=moves, method=method)
            assert turns == [vars(turn) for turn in traced], (method, start, goal)
            found = wg.search_ladder(words, start, goal, moves=moves, method=method).ladder
            assert ladder == (found and list(found))


def test_stepping_on_a_projector(show):
    tab = show(wg.draw(WORD3, "söt", radius=1))
    first, turns = shown(tab), list(wg.trace_search(WORD3, "söt", "sur"))
    watch(tab, "sur")
    for turn in turns[:3]:
        tab.click("#step")
        assert chips(tab, "queue") == turn.queue
        assert chips(tab, "seen")[0] == f"{turn.children[-1]}→{turn.word}"
        expect(tab.locator("#turn")).to_contain_text(", ".join(turn.skipped))
        sizes = {word["word"]: word["size"] for word in named(tab)}
        assert min(sizes[word] for word in (turn.word, *turn.children)) >= 16

    tab.mouse.move(400, 400)
    tab.mouse.wheel(0, -100)
    tab.wait_for_function("wordgraph.stage.camera.view.scale > 1.2")
    zoom = ask(tab, "stage.camera.view.scale")
    tab.fill("#find", "röd")
    tab.click("#play")
    tab.click("#back")
    expect(tab.locator("#play")).to_have_text("Play")
    tab.fill("#position", str(len(turns) - 1))
    assert turns[-2].word in {word["word"] for word in named(tab)}
    assert ask(tab, "stage.camera.view.scale") == pytest.approx(zoom)
    assert_true_picture(tab, CHANGE.sign)

    tab.fill("#speed", "6")
    tab.click("#play")
    expect(tab.locator("#turn")).to_contain_text("söt has no parent", timeout=30_000)
    ladder = wg.search_ladder(WORD3, "söt", "sur", method="bfs").ladder
    assert tab.inner_text("#found") == " → ".join(ladder)
    assert chips(tab, "seen")[:4] == [*(f"{b}→{a}" for a, b in [*pairwise(ladder)][::-1]), "söt"]
    tab.click("#stop")
    assert shown(tab) == first


@pytest.mark.parametrize("pair", [METHODS[:2], METHODS[2:]])
def test_two_side_by_side(show, pair):
    tab = show(wg.draw(WORD3, "söt", radius=1))
    watch(tab, "sur", *pair)
    tab.fill("#position", tab.get_attribute("#position", "max"))
    for suffix, method in zip(("", "-2"), pair, strict=True):
        search = wg.search_ladder(WORD3, "söt", "sur", method=method)
        score = f"{search.visited} words visited · a ladder of {search.ladder.steps} steps"
        assert tab.inner_text(f"#score{suffix}") == score
        assert tab.inner_text(f"#found{suffix}") == " → ".join(search.ladder)
    assert tab.locator("#graph-2").bounding_box()["x"] > 400


def test_without_a_goal_the_search_goes_everywhere(show):
    tab = show(wg.draw(WORD3, "ute", radius=1))
    watch(tab, "", "dfs")
    tab.fill("#position", tab.get_attribute("#position", "max"))
    assert shown(tab) == next(set(part) for part in wg.components(WORD3) if "ute" in part)
    expect(tab.locator("#turn")).to_contain_text("all that can be reached")
