"""The game's page, played in Chromium."""

import subprocess
from datetime import date, timedelta

import networkx as nx
import pytest
from chromium import PHONE
from oracle import graph_of
from playing import PUZZLES, WORDS, give_up, play, rows

import wordgraph as wg
from wordgraph import WordGraphError, WordList

NAME = "wordgraph.game.ec4e33263a65ab9e"
STORED = "Object.entries(localStorage).map(([key, value]) => [key, JSON.parse(value)])"


@pytest.fixture(scope="module")
def page():
    return wg.draw_puzzles(WORDS, PUZZLES, keep_out=["wold", "corm"])


def test_a_generated_puzzle_is_won_on_a_phone_by_its_hints(show):
    words = WordList.load("svenska", length=4)
    [puzzle] = wg.generate_puzzles(words, 5, seed=1, level="medium", start="säng")
    tab = show(wg.draw_puzzles(words, [puzzle]), color_scheme="dark", **PHONE)
    assert tab.get_attribute("html", "lang") == "sv" and "hunspell-sv" in tab.content()
    assert tab.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [390, 720]
    for _ in range(5):
        tab.get_by_role("button", name="Ledtråd").tap()
        assert tab.locator("#ladder .hinted").count() == 1
        tab.get_by_role("button", name="Ledtråd").tap()
        for letter in tab.inner_text("#status").split()[2].strip(".").lower():
            tab.locator(f"#keyboard button:text-is('{letter}')").tap()
        tab.tap("#keyboard .primary")
    assert tab.inner_text("#verdict") == "Du gick på par!"
    best = [*nx.all_shortest_paths(wg.build_graph(words), "säng", puzzle.goal)]
    assert rows(tab) in best and tab.inner_text("#score").endswith("5 steg · par 5 · 10 ledtrådar")
    assert tab.locator("#route g").count() == len({word for ladder in best for word in ladder})
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


def test_by_keyboard_alone_with_refusals_undo_and_a_detour(show, page):
    tab = show(page, permissions=["clipboard-read", "clipboard-write"])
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


def test_progress_survives_a_reload_and_is_kept_apart(show, page, tmp_path):
    tab = show(page)
    tab.click("#next")
    play(tab, "bold ?hold")
    tab.reload()
    assert rows(tab) == ["bolt", "bold", "hold"]
    # Players hold records of this name and form, so neither may change.
    game = {"words": ["bold", "hold"], "hints": 1, "gaveUp": False, "hinted": ["bold: letter 1"]}
    record = [NAME, {"version": 1, "current": 1, "games": {"1": game}}]
    assert tab.evaluate(STORED) == [record]
    (tmp_path / "0.html").write_text(wg.draw_puzzles(WORDS, PUZZLES[::-1]).html, encoding="utf-8")
    tab.reload()
    assert rows(tab) == ["bolt"] and record in tab.evaluate(STORED)
    give_up(tab)
    tab.reload()
    assert "bolt → bold → hold → held → head" in tab.inner_text("#result")


def test_it_plays_without_storage(show, page):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    tab = show(page, init_script=refuse)
    assert tab.is_visible("#not-saved")
    play(tab, "cord card ward warm")
    assert tab.inner_text("#verdict") == "You made par!"


def test_a_damaged_record_is_replaced_and_a_later_versions_is_kept(show, page):
    tab, fresh = show(page), {"0": {"words": ["cord"], "hints": 0, "gaveUp": False}}
    for record in (
        "{not JSON",
        '{"version": 1, "current": 7, "games": {"0": {"words": 3}, "1": null}}',
        '{"version": 1, "games": {"0": {"words": ["warm"], "hints": 0, "gaveUp": false}}}',
        '{"version": 2, "games": "other"}',
    ):
        tab.evaluate("([key, record]) => localStorage.setItem(key, record)", [NAME, record])
        tab.reload()
        play(tab, "cord")
        [[_, stored]] = tab.evaluate(STORED)
        assert rows(tab) == ["cold", "cord"]
        assert stored["games"] == ("other" if "other" in record else fresh)


@pytest.mark.parametrize(
    ("days_ago", "start", "said"),
    [(-1, [], "first puzzle comes"), (0, ["cold"], "No. 1 · today"), (5, ["bolt"], "last puzzle")],
)
def test_one_a_day(show, days_ago, start, said):
    page = wg.draw_puzzles(WORDS, PUZZLES, daily=date(2030, 3, 31) - timedelta(days_ago))
    clock = """const Real = Date;
        Date = class extends Real { constructor() { super("2030-03-30T23:30Z"); } };"""
    tab = show(page, init_script=clock, timezone_id="Europe/Stockholm")
    assert rows(tab) == start and said in tab.inner_text("body")
    assert tab.locator("option").count() == min(days_ago + 1, 2)


def test_printed_it_is_a_worksheet_with_the_key_on_its_own_page(show, page, debian, tmp_path):
    debian("/usr/bin/pdftotext", "poppler-utils")
    tab = show(page, color_scheme="dark")
    tab.pdf(path=tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "a.pdf", "-"], text=True)
    sheet, key = ("".join(side.split()).lower() for side in text.split("\f")[:-1])
    assert "warm" in sheet and "card" not in sheet and "hint" not in sheet
    assert "answerkey" in key and "cold→cord→card→ward→warm" in key
    assert tab.locator(".task .tiles > span:empty").count() == 2 * 3 * 4


def test_other_moves_alphabets_and_titles(show):
    words, title = WordList("кот кто рот крот".split()), "</title><b>&"
    moves = "change,resize,anagram"
    puzzles = wg.generate_puzzles(words, 2, moves=moves, start="кто", keep_out=["рот"])
    tab = show(wg.draw_puzzles(words, puzzles, moves=moves, title=title))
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
