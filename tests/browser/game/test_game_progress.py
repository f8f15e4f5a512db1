"""The game never loses a win, and never charges a player for a slip of the finger."""

from datetime import UTC, date, datetime

import pytest
from pages import wait_until
from playing import PUZZLES, WORDS, give_up, menu, play, press, rows

import wordgraph as wg

AT_PAR = "cord card ward warm"
SMALL = {"width": 390, "height": 600}
OVER_PAR = "bold wold word worm warm"


@pytest.fixture(scope="module")
def page():
    return wg.draw_puzzles(WORDS, PUZZLES)


@pytest.fixture(scope="module")
def daily():
    return wg.draw_puzzles(WORDS, PUZZLES, daily=date(2030, 1, 1))


def double_tap(tab, button):
    """Two taps at one spot, whatever has come to lie there after the first."""
    tab.evaluate(
        """id => {
            const box = document.getElementById(id).getBoundingClientRect();
            const spot = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
            const tap = () => new MouseEvent("click", { ...spot, detail: 1, bubbles: true });
            for (const event of [tap(), tap()]) {
                document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(event);
            }
        }""",
        button,
    )


def at_time(tab, *moment):
    tab.clock.install(time=datetime(*moment, tzinfo=UTC))
    tab.reload()


def test_playing_again_keeps_the_best_result_and_marks_the_later_try(visit, page):
    tab = visit(page)
    play(tab, OVER_PAR)
    assert not tab.is_visible("#best") and "try" not in tab.inner_text("#share")
    press(tab, "again")
    tab.reload()
    assert rows(tab) == ["cold"] and menu(tab)[0].endswith("✓")
    assert tab.inner_text("#best") == "Your best: 5 steps · par 4"
    play(tab, AT_PAR)
    assert tab.inner_text("#share").endswith("4 steps · par 4 · try 2")
    press(tab, "again")
    play(tab, "?" + AT_PAR)  # as short, but with a hint
    press(tab, "again")
    give_up(tab)
    tab.reload()
    assert menu(tab)[0].endswith("★")
    press(tab, "best")
    assert tab.inner_text("#share").endswith("4 steps · par 4 · try 2")
    press(tab, "again")
    assert tab.inner_text("#score").endswith("try 5")


def test_a_win_after_giving_up_is_no_first_try_and_the_series_ends(visit, page):
    tab = visit(page)
    give_up(tab)
    assert menu(tab) == ["Puzzle 1 of 2 ✗", "Puzzle 2 of 2"] and not tab.inner_text("#afterword")
    press(tab, "again")
    play(tab, AT_PAR)
    assert tab.inner_text("#share").endswith("try 2")
    press(tab, "onward")
    play(tab, "bold")
    assert menu(tab)[1].endswith("✎")
    give_up(tab)
    assert "series is over. You solved 1 of its 2 puzzles, 1 at par" in tab.inner_text("#afterword")


def test_a_reload_keeps_the_open_puzzle_and_a_game_given_up(visit, page):
    tab = visit(page)
    tab.click("#next")
    play(tab, "bold hold")
    tab.reload()
    assert rows(tab) == ["bolt", "bold", "hold"]
    give_up(tab)
    tab.reload()
    assert "bolt → bold → hold → held → head" in tab.inner_text("#result")
    press(tab, "previous")
    tab.reload()
    assert rows(tab) == ["cold"]


def test_a_second_tab_does_not_overwrite_a_win(browser, page, tmp_path):
    (tmp_path / "game.html").write_text(page.html, encoding="utf-8")
    with browser.new_context(reduced_motion="reduce", viewport=SMALL) as context:
        first, awake, asleep = (context.new_page() for _ in range(3))
        asleep.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
        for tab in (first, awake, asleep):
            tab.goto((tmp_path / "game.html").as_uri())
        play(first, AT_PAR)
        awake.wait_for_selector("#verdict:text('You made par!')")
        wait_until(asleep, "Object.values(localStorage).join().includes('warm')")
        play(asleep, "bold")
        asleep.wait_for_selector("#verdict:text('You made par!')")
        first.reload()
        assert rows(first) == ["cold", *AT_PAR.split()]


def test_a_double_tap_presses_once(visit, page):
    tab = visit(page)
    double_tap(tab, "hint")
    assert tab.inner_text("#score").endswith("1 hint")
    double_tap(tab, "give-up")
    assert "again to see the answer" in tab.inner_text("#status")
    tab.wait_for_timeout(550)
    tab.tap("#give-up")
    assert tab.inner_text("#verdict") == "You gave up"
    tab.wait_for_timeout(550)
    tab.evaluate("document.addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1))")
    double_tap(tab, "onward")
    assert tab.evaluate("window.taps") == 1
    assert rows(tab) == ["bolt"] and "hint" not in tab.inner_text("#score")


@pytest.mark.parametrize("button", ["give-up", "hint"])
def test_holding_enter_presses_once(visit, page, button):
    tab = visit(page)
    tab.focus(f"#{button}")
    tab.keyboard.down("Enter")
    after_one_press = tab.inner_text("main")
    tab.keyboard.down("Enter")
    tab.keyboard.up("Enter")
    assert tab.inner_text("main") == after_one_press
    tab.keyboard.press("Enter")
    assert tab.inner_text("main") != after_one_press


def test_a_hint_is_paid_for_once_and_says_when_to_undo(visit, page):
    tab = visit(page)
    tab.keyboard.type("?")
    tab.reload()
    tab.keyboard.type("?")
    assert "change letter 3" in tab.inner_text("#status")
    assert tab.inner_text("#score").endswith("1 hint")
    tab.keyboard.type("???")
    assert "try CORD" in tab.inner_text("#status") and tab.inner_text("#score").endswith("2 hints")
    play(tab, "bold")  # from where the way on passes a neighbour of cold
    tab.keyboard.type("?")
    assert tab.inner_text("#status") == "Hint: undo back to COLD."
    play(tab, "bolt")  # from where it passes bold itself
    tab.keyboard.type("?")
    assert tab.inner_text("#status") == "Hint: undo back to BOLD."
    tab.keyboard.type("--?")
    assert "try CORD" in tab.inner_text("#status") and tab.inner_text("#score").endswith("4 hints")


def test_after_a_refused_word_typing_begins_anew_and_undo_takes_only_that_word(visit, page):
    tab = visit(page)
    play(tab, "cord carx card")
    assert rows(tab) == ["cold", "cord", "card"]
    play(tab, "warx")
    tab.click("#undo")
    assert rows(tab) == ["cold", "cord", "card"] and tab.input_value("#entry") == ""
    play(tab, "war d warx")  # a word that is too short is only unfinished
    tab.keyboard.press("Backspace")
    play(tab, "m")
    assert tab.inner_text("#verdict") == "You made par!"


def test_a_letter_that_is_typed_with_a_dead_key_reaches_the_tiles(visit, page):
    tab = visit(page)
    keyboard = tab.context.new_cdp_session(tab)
    keyboard.send("Input.imeSetComposition", {"text": "¨", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "Ö"})
    assert tab.locator("#typed .tiles").text_content() == "ö"


def test_a_daily_page_offers_the_new_puzzle_at_midnight_and_stays_put_on_a_reload(show, daily):
    tab = show(daily, **SMALL, timezone_id="UTC")
    at_time(tab, 2029, 12, 31, 23, 0)
    assert tab.is_visible("#not-yet")
    tab.clock.fast_forward("02:00:00")
    play(tab, "cord")
    assert not tab.is_visible("#new-puzzle")
    tab.clock.fast_forward("24:00:00")
    assert rows(tab) == ["cold", "cord"] and menu(tab) == ["No. 1 · Jan 1, 2030 ✎", "No. 2 · today"]
    tab.click("#new-puzzle")
    assert rows(tab) == ["bolt"] and not tab.is_visible("#new-puzzle")
    press(tab, "previous")
    tab.reload()
    assert rows(tab) == ["cold", "cord"]
    tab.clock.fast_forward("24:00:00")
    tab.reload()
    assert rows(tab) == ["bolt"]


def test_a_reload_stays_in_the_puzzle_that_was_played_on_past_midnight(show, daily):
    tab = show(daily, **SMALL, timezone_id="UTC")
    at_time(tab, 2030, 1, 1, 23, 0)
    play(tab, "cord")
    tab.clock.fast_forward("02:00:00")
    play(tab, "card")
    tab.reload()
    assert rows(tab) == ["cold", "cord", "card"]


def test_the_theme_follows_the_system_until_one_is_chosen_and_is_then_remembered(visit, page):
    def is_dark_when_the_system_turns(scheme):
        tab.emulate_media(color_scheme=scheme)
        tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        return tab.get_attribute("html", "class") == "dark"

    tab = visit(page)
    assert not tab.is_visible("#not-saved")
    assert is_dark_when_the_system_turns("dark") and not is_dark_when_the_system_turns("light")
    tab.click("#theme")
    assert is_dark_when_the_system_turns("dark") and is_dark_when_the_system_turns("light")
    tab.reload()
    assert tab.get_attribute("html", "class") == "dark"
