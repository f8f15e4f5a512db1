"""The real page, driven in Chromium."""

import random
import struct
from itertools import combinations

import networkx as nx
import oracle
import pytest
from chromium import PHONE
from pages import (
    ask,
    assert_true_picture,
    chips,
    ladder_between,
    lit,
    named,
    overlap,
    shown,
    spot,
)
from playwright.sync_api import expect

import wordgraph as wg
from wordgraph import WordList
from wordgraph.page.views import embedded_words as carrying
from wordgraph.words.moves import CHANGE, MoveSet

WORD3 = WordList.load("word3")
NEIGHBORS = WORD3.successors()


@pytest.fixture(scope="module")
def atlas():
    return wg.draw(WORD3)


def test_click_grow_and_reset(show):
    tab = show(wg.draw(WORD3, "söt", radius=1))
    first, summary = {"söt", *NEIGHBORS("söt")}, tab.inner_text("#summary")
    assert shown(tab) == first
    tab.mouse.click(*spot(tab, "sot"))
    assert chips(tab, "neighbors") == list(NEIGHBORS("sot"))
    assert set(lit(tab)) == {"sot", *NEIGHBORS("sot")} & first
    tab.click("#grow")
    tab.mouse.dblclick(*spot(tab, "sol"))
    grown = {*NEIGHBORS("sot"), *NEIGHBORS("sol")} - first
    assert shown(tab) == first | grown
    edges = (
        oracle.graph_of(first | grown, "change").size() - oracle.graph_of(first, "change").size()
    )
    expect(tab.locator("#summary")).to_contain_text(f"by {len(grown)} words and {edges} edges")
    expect(tab.locator("#legend")).to_contain_text(f"grown ({len(grown)})")
    assert_true_picture(tab, CHANGE.sign)

    (x, y), before = spot(tab, "sol"), ask(tab, "stage.scene.labelOf('sol').y")
    tab.mouse.move(x, y)
    tab.mouse.down()
    tab.mouse.move(x, 100, steps=5)
    tab.mouse.up()
    assert ask(tab, "stage.scene.labelOf('sol').y") != before
    assert_true_picture(tab, CHANGE.sign)

    assert ladder_between(tab, "söt", "sol") and lit(tab)
    tab.click("#reset")
    assert (shown(tab), lit(tab), chips(tab, "ladder")) == (first, [], [])
    assert (tab.inner_text("#summary"), tab.inner_text("#ladder-status")) == (summary, "")


def test_find_and_wander_by_keyboard(show):
    tab = show(wg.draw(WORD3, "söt", radius=1))
    tab.keyboard.press("/")
    tab.keyboard.type("UTE")
    expect(tab.locator("#word")).to_have_text("ute")
    tab.locator("#neighbors button").first.press("Enter")
    expect(tab.locator("#word")).to_have_text("uti")
    assert {"ute", "uti"} <= shown(tab)
    tab.fill("#find", "qqq")
    expect(tab.locator("#word-status")).to_have_text("qqq is not in the list.")
    assert lit(tab) == []


@pytest.mark.parametrize("moves", ["change", "change,resize,anagram"])
def test_looked_up_ladders_are_as_long_as_the_librarys(show, moves):
    words = WORD3 if moves == "change" else WORD3.including("å ö på så ås öl is stöt".split())
    tab, dice = show(wg.draw(words, "blå", "röd", moves=moves)), random.Random(1)
    pairs = [dice.sample(list(words), 2) for _ in range(5)]
    for start, goal in [*pairs, ("ute", "hit"), ("utx", "xtx"), ("ute", "xtx"), ("ösq", "söq")]:
        ladder = ladder_between(tab, start.upper(), goal)
        assert len(ladder) == len(wg.shortest_ladder(words, start, goal, moves=moves) or [])
        if ladder:
            oracle.assert_ladder(ladder, words, start, goal, moves)
            assert shown(tab) == set(ladder)
            assert tab.inner_text("h1") == f"From {start} to {goal}"
            assert_true_picture(tab, MoveSet.of(moves).sign)


def test_old_answers_and_unlisted_ends_leave_no_trace(show):
    tab = show(wg.draw(WORD3, "söt"))
    assert ladder_between(tab, "söx", "sol")
    expect(tab.locator("#ladder-status")).to_contain_text("söx is not in the list.")
    tab.fill("#find", "söt")
    assert chips(tab, "neighbors") == list(NEIGHBORS("söt"))
    assert_true_picture(tab, CHANGE.sign)
    assert ladder_between(tab, "get", "sol") == lit(tab)
    assert_true_picture(tab, CHANGE.sign)
    assert ladder_between(tab, "s0t", "sol") == lit(tab) == []
    expect(tab.locator("#ladder-status")).to_contain_text("s0t is not a word")


def test_a_page_carries_enough_to_answer(show):
    english = WordList.load("english")
    tab = show(wg.draw(english, "cold", radius=1, moves="change,resize"))
    assert len(ladder_between(tab, "detail", "remain")) == 4
    expect(tab.locator("#credit")).to_contain_text("SCOWL")
    tab = show(wg.draw(english, "cold", radius=1))
    assert ladder_between(tab, "stone", "money") == []
    expect(tab.locator("#ladder-status")).to_contain_text("stone is not on this page")
    expect(tab.locator("#ladder-status code")).to_have_text("wordgraph path stone money -w english")


def test_a_page_that_is_cut_off_says_so(show, monkeypatch):
    monkeypatch.setattr(carrying, "MAX_CARRIED", 100)
    tab = show(wg.draw(WORD3, "söt", radius=1))
    expect(tab.locator("#cut")).to_contain_text(f"100 of {len(WORD3)} words")
    assert len(ladder_between(tab, "söt", "sol")) == 3
    expect(tab.locator("#ladder-status code")).to_contain_text("wordgraph path söt sol")
    assert ladder_between(tab, "söt", "blå") == []
    expect(tab.locator("#ladder-status")).to_contain_text("blå is not on this page")


def test_ladders_are_listed_and_picked(show):
    query = {"via": "grå", "moves": "change"}
    tab = show(wg.draw(WORD3, "blå", "röd", **query))
    ladders = [" → ".join(each) for each in wg.all_shortest_ladders(WORD3, "blå", "röd", **query)]
    rows = tab.locator("#ladders span").all_text_contents()
    assert sorted(rows) == sorted(ladders)
    assert rows[0] == " → ".join(wg.shortest_ladder(WORD3, "blå", "röd", **query))

    def picked():
        steps = "stage.scene.edges.filter(edge => edge.kind === 'picked')"
        painted = " → ".join(["blå", *ask(tab, f"{steps}.map(edge => edge.target.word)")])
        assert tab.inner_text("#ladders [aria-current=true] span") == painted
        return painted

    assert picked() == rows[0]
    tab.click("#next")
    assert picked() == rows[1]
    tab.click("#previous", click_count=2)
    assert picked() == rows[-1]
    word = next(word for word in rows[0].split(" → ") if word not in rows[-1])
    tab.mouse.click(*spot(tab, word))
    assert word in picked()
    edge = "stage.scene.edges.findLast(edge => edge.kind === 'plain')"
    sign, step = ask(
        tab, f"[onScreen(stage, {edge}.sign), [{edge}.source.word, {edge}.target.word]]"
    )
    tab.mouse.click(sign["x"], sign["y"])
    assert " → ".join(step) in picked()


def test_long_ladders_scroll_at_a_readable_size(show, knuth):
    page = wg.draw(knuth, "chaos", "order")
    for options in (PHONE, {}):
        tab, read = show(page, **options), set()
        frame = tab.locator("#graph").bounding_box()
        tab.mouse.move(frame["x"] + 5, frame["y"] + 5)
        for _ in range(4):
            words = named(tab)
            assert min(word["size"] for word in words) >= 12.5
            assert all(0 < word["x"] < frame["width"] for word in words)
            read |= {word["word"] for word in words}
            if len(read) == 44:
                break
            tab.mouse.wheel(0, 300)
            tab.evaluate("new Promise(requestAnimationFrame)")
        assert len(read) == 44


@pytest.mark.parametrize("view", ["rings", "map"])
def test_off_centre_taps_on_a_phone(show, atlas, view):
    tab = show(atlas if view == "map" else wg.draw(WORD3, "söt"), **PHONE)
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
        named(tab)
    ladder_between(tab, "blå", "röd")
    expect(tab.locator("#ladder button").last).to_be_in_viewport(ratio=1)
    expect(tab.locator("#graph")).to_be_in_viewport(ratio=0.99)
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


def test_the_map(show, atlas):
    tab, graph = show(atlas), oracle.graph_of(WORD3, "change")
    parts = sorted(nx.connected_components(graph), key=len)
    expect(tab.locator("#figures")).to_contain_text(f"components {len(parts)}")
    tab.locator("#islands button").first.click()
    assert set(lit(tab)) in parts and len(lit(tab)) == len(parts[-2])
    family = tab.locator("#families button").first
    family.click()
    assert len(lit(tab)) == int(family.locator("small").inner_text())
    tab.get_by_role("button", name="diameter").click()
    route = chips(tab, "ladder")
    assert lit(tab) == route and len(route) - 1 == nx.shortest_path_length(
        graph, route[0], route[-1]
    )
    assert set(route) <= {word["word"] for word in named(tab)}
    assert ladder_between(tab, "söx", "sol") == lit(tab) and "söx" not in shown(tab)

    tab.locator("#hubs button").first.click()
    hub = tab.inner_text("#word")
    assert graph.degree[hub] == max(degree for _, degree in graph.degree)
    assert set(lit(tab)) == {hub, *graph[hub]}
    distances = nx.single_source_shortest_path_length(graph, hub)
    for by, values in {"neighbours": dict(graph.degree), "distance": distances}.items():
        tab.select_option("#colors", by)
        keys = {key.get("color"): key["text"] for key in ask(tab, "stage.scene.legend")}
        for word, color in ask(tab, "stage.scene.labels.map(label => [label.word, label.color])"):
            if word in values:
                limits = [int(limit) for limit in keys[color].split("–")]
                assert limits[0] <= values[word] <= limits[-1]
            else:
                assert keys[color] == "out of reach"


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
    assert chips(tab, "incoming") == ["öre"] * directed


def test_a_directed_graph_whose_words_are_markup(show):
    nasty = ["</script><img src=x onerror=alert(1)>", "<a href='x'>{{ 1 }}</a>", "<!--", "&amp;"]
    tab = show(wg.draw_graph(nx.path_graph(nasty, nx.DiGraph), title=nasty[0]))
    assert tab.title() == tab.inner_text("h1") == nasty[0]
    tab.fill("#find", nasty[1])
    assert (chips(tab, "incoming"), chips(tab, "neighbors")) == ([nasty[0]], [nasty[2]])
    assert ladder_between(tab, nasty[0], nasty[3]) == nasty
    assert ladder_between(tab, nasty[3], nasty[0]) == []
    assert tab.locator("img, a").count() == 0


def test_a_swedish_page_has_no_english(show):
    texts = []
    for language in ("en", "sv"):
        tab = show(wg.draw(WORD3, "söt", "sur", language=language))
        tab.click("#watch")
        tab.click("#step")
        tab.fill("#find", "söt")
        assert tab.get_attribute("html", "lang") == language
        parts = tab.evaluate(
            """[...document.querySelectorAll("header *, main :not(pre, .chips *)")]
            .flatMap(part => [
                part.title, part.ariaLabel, part.placeholder,
                ...[...part.childNodes].map(node => node.nodeValue),
            ])"""
        )
        texts.append({word for part in parts if part for word in part.split() if word.isalpha()})
    assert texts[0] & texts[1] - set(WORD3) <= {
        "PNG",
        "Göran",
        "GNU",
        "LGPL",
        "under",
        "plus",
        "minus",
    }


def test_saving_and_printing(show):
    tab = show(wg.draw(WORD3, "blå", "röd"), color_scheme="dark")
    pictures = []
    for label in ("Light", "Dark"):
        with tab.expect_download() as download:
            tab.click("#save")
        pictures.append(download.value.path().read_bytes())
        tab.get_by_role("button", name=label).click()
        tab.locator(".vis-network").press("+", delay=50)
    assert pictures[0] == pictures[1]  # whatever the theme and the zoom
    assert struct.unpack(">I", pictures[0][16:20])[0] >= 2480
    tab.emulate_media(media="print")
    expect(tab.locator("#sheet canvas")).to_be_visible()
    corner = "canvas => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data]"
    assert tab.eval_on_selector("#sheet canvas", corner) == [255] * 4
    assert tab.locator("input:visible, nav:visible, #next:visible").count() == 0
