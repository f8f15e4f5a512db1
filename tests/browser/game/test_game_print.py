"""The game on paper: a worksheet, whose key is secret unless it is asked for."""

from datetime import UTC, date, datetime

import pytest
from host import hosting
from playing import PUZZLES, WORDS, give_up, play, press, printed_pages

import wordgraph as wg
from wordgraph import WordList


@pytest.fixture(autouse=True)
def _pdftotext(debian):
    debian("/usr/bin/pdftotext", "poppler-utils")


def ask_for_the_key(tab):
    press(tab, "offer-print")
    tab.check("#with-key")


def test_the_worksheet_has_boxes_and_clues_and_the_key_only_when_asked(visit):
    pairs = [("cold", "warm", "A <b>thaw</b>"), ("four", "five")]
    tab = visit(wg.draw_puzzles(WordList.load("english", length=4), pairs), color_scheme="dark")
    [sheet] = printed_pages(tab)
    assert "A <b>thaw</b>" in sheet and "W A R M" in sheet
    assert "torr" not in sheet and "Hint" not in sheet
    assert tab.locator(".task .tiles > span:empty").count() == (3 + 5) * 4
    ask_for_the_key(tab)
    same_sheet, key = printed_pages(tab)
    assert same_sheet == sheet and "Answer key" in key and "four → tour → torr" in key
    assert "everyday one: torr. With everyday words it takes 7 steps" in key


@pytest.mark.parametrize("finish", [give_up, lambda tab: play(tab, "hold held head")])
def test_todays_key_is_left_out_until_that_game_is_over(show, finish):
    tab = show(wg.draw_puzzles(WORDS, PUZZLES, daily=date(2030, 1, 1)), timezone_id="UTC")
    tab.clock.set_fixed_time(datetime(2030, 1, 2, 12, tzinfo=UTC))
    tab.reload()
    play(tab, "bold")
    ask_for_the_key(tab)
    _, key = printed_pages(tab)
    assert "cold → cord" in key and "held" not in key and "Today's answer is left out" in key
    finish(tab)
    assert "bolt → bold → hold → held → head" in printed_pages(tab)[1]


def test_print_says_so_where_it_is_not_allowed(browser):
    html = wg.draw_puzzles(WORDS, PUZZLES).html
    with hosting({"game": html}) as host, browser.new_page() as tab:
        for address, is_allowed in ((host.url, False), (host.url + "game", True)):
            tab.goto(address)
            game = tab.frames[-1]
            game.click("#offer-print")
            assert not game.inner_text("#not-printed")
            game.click("#print")
            assert game.is_visible(":text('does not let the game print')") != is_allowed
            assert bool(game.locator(".task").count()) == is_allowed
