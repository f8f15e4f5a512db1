"""The real page, driven in Chromium. Any console message or network request fails a test."""

import random
import shutil

import networkx as nx
import oracle
import pytest
from playwright.sync_api import expect, sync_playwright

import wordgraph as wg
from wordgraph import WordList
from wordgraph.page import picture

WORD3 = WordList.load("word3")
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs Chromium on PATH: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def show(browser, tmp_path):
    tabs, noise = [], []

    def open_page(page, width=1300, **options):
        file = tmp_path / f"{len(tabs)}.html"
        wg.write_html(page, file)
        tabs.append(tab := browser.new_page(viewport={"width": width, "height": 800}, **options))
        tab.on("console", lambda message: noise.append(message.text))
        tab.on("pageerror", lambda error: noise.append(error))
        tab.on("request", lambda request: request.url == file.as_uri() or noise.append(request.url))
        tab.goto(file.as_uri())
        tab.wait_for_selector("body[data-ready]")
        return tab

    yield open_page
    for tab in tabs:
        tab.close()
    assert noise == []


def shown(tab):
    return set(tab.evaluate("[...wordgraph.stage.places.keys()].map(id => wordgraph.words[id])"))


def lit(tab):
    return set(
        tab.evaluate("[...wordgraph.stage.focus.looks.keys()].map(id => wordgraph.words[id])")
    )


def spot(tab, word):
    return tab.evaluate(
        """word => {
            const { stage, words } = wordgraph, box = stage.container.getBoundingClientRect();
            const { x, y } = stage.network.canvasToDOM(stage.places.get(words.indexOf(word)));
            return [x + box.x, y + box.y];
        }""",
        word,
    )


def chips(tab, name):
    return tab.locator(f"#{name} > *").all_text_contents()


def ladder_between(tab, start, goal):
    tab.fill("#from", start)
    tab.fill("#to", goal)
    tab.press("#to", "Enter")
    return chips(tab, "ladder")


def test_click_and_grow(show):
    tab = show(wg.draw(WORD3, "söt", radius=1))
    first, around_sot = {"söt", *WORD3.successors()("söt")}, wg.neighbors(WORD3, "sot")[0]
    assert shown(tab) == first
    tab.mouse.click(*spot(tab, "sot"))
    expect(tab.locator("#word")).to_have_text("sot")
    assert chips(tab, "neighbors") == around_sot
    assert lit(tab) == {"sot", *around_sot} & first
    tab.wait_for_timeout(400)  # or the next click would pair up with that one
    tab.mouse.dblclick(*spot(tab, "sot"))
    expect(tab.locator("#grow")).to_be_hidden()
    assert shown(tab) == first | set(around_sot)
    tab.click("#reset")
    assert shown(tab) == first


def test_find_and_wander_by_keyboard(show):
    tab = show(wg.draw(WORD3, "söt", radius=1))
    tab.keyboard.press("/")
    tab.keyboard.type("UTE")
    expect(tab.locator("#word")).to_have_text("ute")
    tab.locator("#neighbors button").first.press("Enter")
    expect(tab.locator("#word")).to_have_text("uti")
    assert {"ute", "uti"} <= shown(tab)
    tab.fill("#find", "qqq")
    expect(tab.locator("#word-status")).to_contain_text("qqq is not among")


def test_a_large_page_answers_clicks(show):
    words = WordList.load("english", length=5)
    tab = show(wg.draw(words))
    tab.fill("#find", "stone")
    tab.mouse.click(*spot(tab, "store"))
    expect(tab.locator("#word")).to_have_text("store")
    assert lit(tab) == {"store", *words.successors()("store")}


@pytest.mark.parametrize("moves", ["change", "change,resize,anagram"])
def test_ladders_are_as_long_as_the_librarys(show, moves):
    words = WORD3 if moves == "change" else WORD3.including(WordList.load("svenska", length=2))
    tab, dice = show(wg.draw(words, "blå", "röd", moves=moves)), random.Random(1)
    pairs = [dice.sample(list(words), 2) for _ in range(6)]
    for start, goal in [*pairs, ("ute", "hit"), ("utx", "xtx"), ("ute", "xtx"), ("ösq", "söq")]:
        ladder = ladder_between(tab, start.upper(), goal)
        assert len(ladder) == len(wg.shortest_ladder(words, start, goal, moves=moves) or [])
        if ladder:
            oracle.assert_ladder(ladder, words, start, goal, moves)
            assert lit(tab) == set(ladder)


def test_the_replay_is_the_librarys_trace(show):
    tab, turns = show(wg.draw(WORD3, "söt")), list(wg.trace_search(WORD3, "söt", "sur"))
    first = shown(tab)
    tab.fill("#to", "sur")
    tab.click("#watch")
    for turn in turns[:4]:
        tab.click("#step")
        assert chips(tab, "queue") == turn.queue
        assert f"{turn.children[-1]}→{turn.word}" == chips(tab, "seen")[0]
        expect(tab.locator("#turn")).to_contain_text(", ".join(turn.skipped))
    tab.click("#back")
    assert chips(tab, "queue") == turns[2].queue
    tab.fill("#speed", "6")
    tab.click("#play")
    expect(tab.locator("#turn")).to_contain_text("Found in 3 steps", timeout=60_000)
    assert chips(tab, "queue") == turns[-1].queue
    tab.click("#stop")
    assert shown(tab) == first


@pytest.mark.parametrize("directed", [False, True])
def test_pointing_at_an_edge_lights_its_cells(show, directed):
    exercise = wg.solve_exercise(["tre", "öre", "tri"], directed=directed)
    tab = show(wg.draw_exercise(exercise))
    (x1, y1), (x2, y2) = spot(tab, "tre"), spot(tab, "tri")
    tab.mouse.move((x1 + x2) / 2, (y1 + y2) / 2)
    expect(tab.locator("#matrix .lit")).to_have_count(1 if directed else 2)
    expect(tab.locator("#adjacency .lit").first).to_have_text("tri")
    arrows = tab.evaluate("wordgraph.stage.edges.map(edge => edge.arrows.to.enabled)")
    assert arrows == [directed] * 2


def test_a_page_that_is_cut_off_says_so(show, monkeypatch):
    monkeypatch.setattr(picture, "MAX_CARRIED", 100)
    tab = show(wg.draw(WORD3, "söt", radius=1))
    expect(tab.locator("#cut")).to_contain_text(f"100 of {len(WORD3)} words")
    assert len(ladder_between(tab, "söt", "sol")) == 3


def test_markup_stays_text(show):
    nasty = ["</script><img src=x onerror=alert(1)>", "<a href='x'>{{ 1 }}</a>", "<!--", "&amp;"]
    tab = show(wg.draw_graph(nx.star_graph(nasty), title=nasty[0]))
    assert tab.title() == tab.inner_text("h1") == nasty[0]
    tab.fill("#find", nasty[0])
    assert set(chips(tab, "neighbors")) == set(nasty[1:])
    assert tab.locator("img, a").count() == 0


def test_themes_and_png(show):
    tab = show(wg.draw(WORD3, "söt"), color_scheme="dark")
    pictures = []
    for label in ("Light", "Dark"):
        with tab.expect_download() as download:
            tab.click("#save")
        pictures.append(download.value.path().read_bytes())
        tab.get_by_role("button", name=label).click()
    assert pictures[0] != pictures[1]
    assert all(png.startswith(b"\x89PNG") and len(png) > 50_000 for png in pictures)


def test_phone_width(show):
    exercise = wg.solve_exercise("arg ärg agg alg ark arm art arv".split())
    for page in (wg.draw(WORD3, "blå", "röd"), wg.draw_exercise(exercise)):
        tab = show(page, width=360)
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
        assert all(0 < spot(tab, word)[0] < 360 for word in shown(tab))
