"""The game's page, played in Chromium."""

from datetime import UTC, date, datetime, timedelta

import networkx as nx
import pytest
from host import hosting
from oracle import graph_of
from playing import PUZZLES, WORDS, play, press, rows

import wordgraph as wg
from wordgraph import WordGraphError, WordList

TEXTS_AND_MIDDLES = """buttons => buttons.map(button => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [button.textContent, [x + width / 2, y + height / 2]];
})"""


@pytest.fixture(scope="module")
def page():
    return wg.draw_puzzles(WORDS, PUZZLES, keep_out=["wold", "corm"])


def test_a_generated_puzzle_is_won_on_a_phone_by_its_hints(visit):
    words = WordList.load("svenska", length=4)
    [puzzle] = wg.generate_puzzles(words, 5, seed=1, level="medium", start="säng")
    tab = visit(wg.draw_puzzles(words, [puzzle]), color_scheme="dark")
    assert tab.get_attribute("html", "lang") == "sv" and "hunspell-sv" in tab.content()
    assert tab.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [390, 720]
    keys = dict(tab.locator("#controls button").evaluate_all(TEXTS_AND_MIDDLES))
    for _ in range(5):
        tab.keyboard.type("?")
        assert tab.locator("#ladder .hinted").count() == 1
        tab.touchscreen.tap(*keys["Ledtråd"])
        for letter in tab.inner_text("#status").split()[2].strip(".").lower():
            tab.touchscreen.tap(*keys[letter])
        tab.touchscreen.tap(*keys["Spela"])
    assert tab.inner_text("#verdict") == "Du gick på par!"
    best = [*nx.all_shortest_paths(wg.build_graph(words), "säng", puzzle.goal)]
    assert rows(tab) in best and tab.inner_text("#score").endswith("5 steg · par 5 · 10 ledtrådar")
    assert tab.locator("#route g").count() == len({word for ladder in best for word in ladder})
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


def test_by_keyboard_alone_with_refusals_undo_and_a_detour(visit, page):
    tab = visit(page)
    for word, reason in {
        "": "Type the word after COLD",
        "col": "must have 4 letters",
        "cold": "already at COLD",
        "card": "CARD changes 2 letters of COLD",
        "colx": "COLX is not in the word list",
    }.items():
        tab.keyboard.type(word + "\n")
        assert reason in tab.inner_text("#status[role=status]")
        tab.fill("#entry", "")
    play(tab, "bold -CORD")
    assert rows(tab) == ["cold", "cord"] and tab.locator("#goal .lit").all_text_contents() == ["r"]
    assert "cord: 1 letter in place" in tab.locator("#ladder").aria_snapshot()
    assert tab.get_by_role("textbox", name="The word after cord").count() == 1
    play(tab, "cold wold word worm warm")  # a word that is kept out is a legal step
    assert tab.evaluate("document.activeElement.textContent") == "Solved, 2 over par"
    assert "after CORD: you played COLD" in tab.inner_text("#parting")

    best = [*nx.all_shortest_paths(graph_of(WORDS, ["change"]), "cold", "warm")]
    drawn = {*tab.locator("#route g").all_text_contents()}
    assert drawn == {word for ladder in best for word in ladder} - {"corm"} | {"····"}
    assert [tab.locator(f"#route path.{kind}").count() for kind in ("picked", "detour")] == [5, 1]

    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#copied:has-text('Copied')")
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert copied == "Word ladders #1\n🟩🟥🟩🟩🟩🟩\n6 steps · par 4"


def test_it_plays_in_a_frame_that_forbids_forms_and_storage(browser, page):
    with hosting({"game": page.html}) as host, browser.new_page(reduced_motion="reduce") as tab:
        noise = []
        tab.on("console", lambda message: noise.append(message.text))
        tab.on("pageerror", lambda error: noise.append(error))
        tab.goto(host.url)
        frame = tab.frame("game")
        assert frame.is_visible("#not-saved")
        for button in ("help", "offer-print"):
            press(frame, button)
            frame.press("dialog[open] button:text-is('Close')", "Enter")
            assert frame.locator("dialog[open]").count() == 0
        play(tab, "cord card ward warm")
        assert frame.inner_text("#verdict") == "You made par!" and noise == []


def test_in_a_frame_it_leaves_the_keyboard_and_the_scrolling_to_the_page_around_it(browser, page):
    with browser.new_page() as tab:
        tab.set_content("<textarea></textarea><p style='height: 200vh'></p><iframe></iframe>")
        tab.focus("textarea")
        tab.locator("iframe").evaluate("(frame, html) => { frame.srcdoc = html; }", page.html)
        game = tab.frame_locator("iframe")
        game.locator("body[data-ready]").wait_for()
        assert tab.evaluate("[document.activeElement.tagName, scrollY]") == ["TEXTAREA", 0]
        game.locator("#board").click()
        play(tab, "cord")
        assert rows(game) == ["cold", "cord"]


def test_one_a_day_by_the_players_own_calendar(show):
    daily = wg.draw_puzzles(WORDS, PUZZLES, daily=date(2030, 3, 31))
    tab = show(daily, timezone_id="Europe/Stockholm")
    for days_later, start, said in [
        (-1, [], "first puzzle comes"),
        (0, ["cold"], "No. 1 · today"),
        (5, ["bolt"], "last puzzle"),
    ]:
        tab.clock.set_fixed_time(datetime(2030, 3, 30, 23, 30, tzinfo=UTC) + timedelta(days_later))
        tab.reload()
        assert rows(tab) == start and said in tab.inner_text("body")
        assert tab.locator("option").count() == min(days_later + 1, 2)


def test_other_moves_alphabets_and_titles(visit):
    words, title = WordList("кот кто рот крот".split()), "</title><b>&"
    moves = "change,resize,anagram"
    puzzles = wg.generate_puzzles(words, 2, moves=moves, start="кто", keep_out=["рот"])
    tab = visit(wg.draw_puzzles(words, puzzles, moves=moves, title=title))
    assert tab.title() == tab.inner_text("header h1") == title
    assert sorted(tab.locator("#keyboard .letter").all_text_contents()) == [*"корт"]
    for word in ("кот", "рот", "крот"):
        tab.keyboard.insert_text(word)
        tab.keyboard.press("Enter")
    assert tab.inner_text("#verdict") == "Solved, 1 over par"


def test_a_puzzle_that_could_not_be_won_is_refused():
    for words, puzzles in ((WORDS.without(["card"]), PUZZLES), (WORDS, []), (WORDS, ["cold"])):
        with pytest.raises(WordGraphError, match=r"`words`|`puzzles`"):
            wg.draw_puzzles(words, puzzles)
