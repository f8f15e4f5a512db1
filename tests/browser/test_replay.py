"""Watching a search among words on a page, in Chromium."""

import json
from itertools import pairwise

import pytest
from pages import ask, assert_true_picture, chips, named, shown, wait_until
from playwright.sync_api import expect

import wordgraph as wg
from wordgraph import WordList

WORD3 = WordList.load("word3")
METHODS = ["bfs", "dfs", "bidirectional", "astar"]
EVERY_TURN = """([method, start, goal]) => {
    const { Run, planOf } = wordgraphModules["replay/run.js"];
    const { problemOf } = wordgraphModules["picture/graph.js"];
    const run = new Run(planOf(method, problemOf([start, goal]))), turns = [];
    while (!run.over) {
        run.goTo(run.frame + 1);
        turns.push({ ...run.turn, queue: run.turn.queue() });
    }
    return JSON.stringify([turns, run.ladder]);
}"""
FIGURES = """explorer.figures().map(({ scene, name }) => ({
    name,
    shape: scene.bounds.width / scene.bounds.height,
    arrows: scene.edges.map(({ source, target }) => [source.word, target.word]),
}))"""


@pytest.fixture
def watch(show):
    def from_söt_to(goal, method="bfs", rival=""):
        tab = show(wg.draw(WORD3, "söt", radius=1))
        tab.fill("#to", goal)
        tab.click("#watch")
        tab.select_option("#method", method)
        tab.select_option("#rival", rival)
        return tab

    return from_söt_to


def go_to_the_end(tab):
    tab.fill("#position", tab.get_attribute("#position", "max"))


def in_sight(tab, name):
    """The texts of a list's items, none of which may lie outside its box."""
    box = tab.locator(f"#{name}")
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    return box.locator("> *").all_text_contents()


@pytest.mark.parametrize("moves", ["change", "change,resize,anagram"])
def test_every_method_agrees_with_the_trace(show, moves):
    short = "å ö på så ås öl is se te stöt söta sött surt süt sét öst".split()
    words = WordList([word for word in WORD3 if word[0] in "sröåu"] + short)
    tab = show(wg.draw(words, "söt", radius=1, moves=moves))
    pairs = [("söt", "sur"), ("röd", "sqr"), ("sèt", "rök"), ("söt", "qqq"), ("söq", "sqq")]
    pairs.append(("sur", "sur"))
    if "resize" in moves:
        pairs.append(("å", "surt"))
    for start, goal in pairs:
        for method in METHODS:
            turns, ladder = json.loads(tab.evaluate(EVERY_TURN, [method, start, goal]))
            traced = wg.trace_search(words, start, goal, moves=moves, method=method)
            assert turns == [vars(turn) for turn in traced], (method, start, goal)
            found = wg.search_ladder(words, start, goal, moves=moves, method=method).ladder
            assert ladder == (found and list(found))


def test_stepping_on_a_projector(watch):
    tab = watch("sur")
    turns = list(wg.trace_search(WORD3, "söt", "sur"))
    for turn in turns[:3]:
        tab.click("#step")
        assert chips(tab, "queue") == turn.queue
        assert chips(tab, "seen")[0] == f"{turn.children[-1]}→{turn.word}"
        expect(tab.locator("#turn")).to_contain_text(", ".join(turn.skipped))
        sizes = {word["word"]: word["size"] for word in named(tab)}
        assert min(sizes[word] for word in (turn.word, *turn.children)) >= 16

    tab.mouse.move(400, 400)
    tab.mouse.wheel(0, -100)
    wait_until(tab, "wordgraph.stage.camera.view.scale > 1.2")
    zoom = ask(tab, "stage.camera.view.scale")
    tab.fill("#find", "röd")
    expect(tab.locator("#word")).to_be_visible()
    tab.click("#play")
    tab.click("#back")
    expect(tab.locator("#play")).to_have_text("Play")
    tab.fill("#position", str(len(turns) - 1))
    assert turns[-2].word in {word["word"] for word in named(tab)}
    assert ask(tab, "stage.camera.view.scale") == pytest.approx(zoom)
    assert_true_picture(tab)

    tab.fill("#speed", "6")
    tab.click("#play")
    expect(tab.locator("#turn")).to_contain_text("söt has no parent", timeout=30_000)
    ladder = wg.search_ladder(WORD3, "söt", "sur", method="bfs").ladder
    assert chips(tab, "found") == list(ladder)
    assert chips(tab, "seen")[:4] == [*(f"{b}→{a}" for a, b in [*pairwise(ladder)][::-1]), "söt"]
    tab.click("#stop")
    assert shown(tab) == {"söt", *wg.neighbors(WORD3, "söt")[0]}
    expect(tab.locator("#transport")).to_be_hidden()


def test_a_press_too_many_does_nothing(watch):
    tab = watch("sot")
    last = tab.get_attribute("#position", "max")
    for key, end in (("Space", last), ("PageUp", "0")):
        for _ in range(int(last) + 2):
            tab.keyboard.press(key)
        assert tab.input_value("#position") == end


def test_the_keys_step_wherever_the_focus_is_but_in_a_text_field(watch):
    tab = watch("sur")
    keys = {"Space": 1, "ArrowRight": 1, "ArrowDown": 1, "PageDown": 1}
    keys |= {"ArrowLeft": -1, "ArrowUp": -1, "PageUp": -1}
    frame = 0
    for control in ("#back", "#play", "#fit", "#method", "#speed", "#position", ".vis-network"):
        tab.locator(control).first.focus()
        for key, frames in keys.items():
            tab.keyboard.press(key)
            frame += frames
            assert tab.input_value("#position") == str(frame), (control, key)
    assert (tab.input_value("#method"), tab.input_value("#speed")) == ("bfs", "1")
    assert (tab.inner_text("#fit"), tab.inner_text("#play")) == ("Fit", "Play")

    tab.press("#speed", "Shift+ArrowRight")
    tab.press("#find", "ArrowLeft")
    assert (tab.input_value("#speed"), tab.input_value("#position")) == ("2", str(frame))


def test_two_side_by_side(watch):
    tab = watch("sur", "bfs", "dfs")
    stacks = [turn.queue for turn in wg.trace_search(WORD3, "söt", "sur", method="dfs")]
    for frame in range(20, 27):
        tab.fill("#position", str(frame))
        hidden, *top = in_sight(tab, "queue-2")
        assert len(top) >= 5 and top == stacks[frame - 1][-len(top) :]
        assert hidden == f"{len(stacks[frame - 1]) - len(top)} more"
    for part in ("#turn-2", "#queue-2 span", "#seen-2 span"):
        size = tab.locator(part).first.evaluate("part => getComputedStyle(part).fontSize")
        assert size == "20px"

    go_to_the_end(tab)
    for suffix, method in (("", "bfs"), ("-2", "dfs")):
        search = wg.search_ladder(WORD3, "söt", "sur", method=method)
        score = f"{search.visited} words visited · a ladder of {search.ladder.steps} steps"
        assert tab.inner_text(f"#score{suffix}") == score
    ends = chips(tab, "found-2")
    assert (ends[0], ends[-1]) == ("söt", "sur")
    assert f"{len(stacks[-1]) - len(ends)} more" in in_sight(tab, "found-2")
    tab.click("#found-2 .more")
    assert chips(tab, "found-2") == stacks[-1]
    assert tab.locator("#graph-2").bounding_box()["x"] > 600


def test_the_whole_tree_is_folded_and_follow_leads_back(watch):
    tab = watch("sur", "dfs", "bfs")
    go_to_the_end(tab)
    tab.click("#fit")
    assert_true_picture(tab)
    assert len({round(word["y"]) for word in named(tab)}) > 5
    assert len(named(tab)) == ask(tab, "stage.scene.labels.length")  # none hides another

    figures = ask(tab, FIGURES)
    assert figures[0]["name"] != figures[1]["name"]
    assert all(0.6 < figure["shape"] < 2.5 for figure in figures)  # a page is upright
    deep = [turn.queue for turn in wg.trace_search(WORD3, "söt", "sur", method="dfs")]
    assert {*map(tuple, figures[0]["arrows"])} == {(stack[-1], stack[-2]) for stack in deep[1:]}
    broad = wg.trace_search(WORD3, "söt", "sur")
    parents = {(child, turn.word) for turn in broad for child in turn.children}
    assert {*map(tuple, figures[1]["arrows"])} == parents

    expect(tab.locator("#fit")).to_have_text("Follow")
    tab.click("#fit")
    assert {word["word"]: word["size"] for word in named(tab)}["sur"] >= 18


def test_no_word_of_a_small_whole_tree_is_enlarged(watch):
    tab = watch("sur", "dfs", "bfs")
    tab.set_viewport_size({"width": 900, "height": 600})
    go_to_the_end(tab)
    tab.click("#fit")
    assert_true_picture(tab)
    assert ask(tab, "stage.camera.view.scale") < 0.55  # where other pictures enlarge some words
    assert set(ask(tab, "stage.marks.map(mark => mark.width / mark.label.width)")) == {1}


def test_from_both_ends_the_newest_seen_word_comes_first(watch):
    tab = watch("sur", "bidirectional", "astar")
    turns = list(wg.trace_search(WORD3, "söt", "sur", method="bidirectional"))
    assert {turn.side for turn in turns[:3]} == {"start", "goal"}
    for turn in turns[:3]:
        tab.click("#step")
        assert in_sight(tab, "seen")[0] == f"{turn.children[-1]}→{turn.word}"
    go_to_the_end(tab)
    for name, method in (("found", "bidirectional"), ("found-2", "astar")):
        assert chips(tab, name) == list(wg.search_ladder(WORD3, "söt", "sur", method=method).ladder)


def test_without_a_goal_the_search_goes_everywhere(show):
    tab = show(wg.draw(WORD3, "ute", radius=1))
    tab.click("#watch")
    tab.select_option("#method", "dfs")
    go_to_the_end(tab)
    assert shown(tab) == next(set(part) for part in wg.components(WORD3) if "ute" in part)
    expect(tab.locator("#turn")).to_contain_text("all that can be reached")
