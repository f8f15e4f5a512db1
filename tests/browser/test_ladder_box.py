"""The Ladder box answers as `wordgraph path` does, or says why it cannot."""

import random

import oracle
from pages import assert_true_picture, call, chips, ladder_between, lit, named, shown
from playwright.sync_api import expect

import wordgraph as wg
from wordgraph import WordList
from wordgraph.page.views import embedded_words

ASK_THE_COMMAND = "The command “wordgraph path” can answer from the whole list."


def status(tab):
    return tab.text_content("#ladder-status")


def assert_same_ladders(tab, words, pairs, moves="change"):
    found = call(tab, "picture/graph.js", "ladderBetween", [[pair] for pair in pairs])
    expected = [wg.shortest_ladder(words, *pair, moves=moves) for pair in pairs]
    assert found == [ladder and list(ladder) for ladder in expected]


def random_pairs(words, count):
    dice = random.Random(1)
    return [dice.sample(list(words), 2) for _ in range(count)]


def test_a_list_without_commonness(rings, word3):
    unlisted = [("utx", "xtx"), ("ute", "xtx"), ("ösq", "söq")]
    assert_same_ladders(rings, word3, random_pairs(word3, 150) + unlisted)


def test_a_list_with_commonness_of_which_the_page_has_one_length(show):
    english = WordList.load("english")
    tab = show(wg.draw(english, "cold", radius=1))
    assert ladder_between(tab, "cold", "warm")[:3] == ["cold", "cord", "card"]
    assert_same_ladders(tab, english, random_pairs(english.of_length(4), 150))
    expect(tab.locator("#credit")).to_contain_text("SCOWL")

    assert ladder_between(tab, "stone", "money") == []
    assert status(tab) == f"stone is not on this page. {ASK_THE_COMMAND}"
    assert ladder_between(tab, "cold", "qqqq") == []
    assert status(tab) == "No ladder from cold to qqqq. qqqq is not in the list."


def test_moves_that_lead_to_other_lengths(show, word3):
    moves = "change,resize,anagram"
    words = word3.including("å ö på så ås öl is stöt".split())
    tab = show(wg.draw(words, "blå", "röd", moves=moves))
    assert_same_ladders(tab, words, random_pairs(words, 60), moves)
    assert ladder_between(tab, "Å", "stöt") == list(
        wg.shortest_ladder(words, "å", "stöt", moves=moves)
    )
    assert_true_picture(tab, lambda a, b: oracle.is_step(a, b, moves))


def test_a_ladder_that_the_picture_lacks_takes_its_place(rings):
    first = shown(rings)
    ladder = ladder_between(rings, "BLÅ", "röd")
    assert [name["word"] for name in named(rings)] == ladder
    assert rings.inner_text("h1") == "From blå to röd"
    assert status(rings) == f"{len(ladder) - 1} steps. Reset brings back the first picture."
    assert_true_picture(rings)
    rings.keyboard.press("Escape")
    assert shown(rings) == first


def test_a_lit_ladder_stays_while_its_own_words_are_looked_at(rings):
    ladder = ladder_between(rings, "sot", "söt")
    assert lit(rings) == ladder == ["sot", "söt"]
    assert_true_picture(rings)
    rings.locator("#ladder button").nth(1).click()
    assert (lit(rings), chips(rings, "ladder")) == (["söt", "sot"], ladder)
    rings.fill("#find", "söm")
    assert (chips(rings, "ladder"), status(rings)) == ([], "")


def test_an_unlisted_end_leaves_no_trace(rings, word3):
    assert ladder_between(rings, "söx", "sol")
    assert "söx is not in the list." in status(rings)
    rings.fill("#find", "söt")
    assert chips(rings, "neighbors") == list(word3.successors()("söt"))


def test_refusals(rings):
    for start, goal, answer in [
        ("s0t", "sol", "s0t is not a word; use letters only."),
        ("söt", " ", "Type a word in each box."),
        ("söt", "surt", "No ladder: the words differ in length."),
        ("söt", "ute", "No ladder from söt to ute."),
    ]:
        assert ladder_between(rings, start, goal) == lit(rings) == []
        assert status(rings) == answer


def test_a_page_that_is_cut_off_says_so(show, word3, monkeypatch):
    monkeypatch.setattr(embedded_words, "MAX_EMBEDDED", 100)
    tab = show(wg.draw(word3, "söt", radius=1))
    expect(tab.locator("#cut")).to_contain_text(f"100 of {len(word3)} words")
    assert len(ladder_between(tab, "söt", "sol")) == 3
    assert f"Only this page's words were searched. {ASK_THE_COMMAND}" in status(tab)
    assert ladder_between(tab, "söt", "blå") == []
    assert "blå is not on this page" in status(tab)


def test_the_pages_stops_and_cost_are_kept_or_said_to_be_dropped(show, word3):
    options = {"via": "grå", "cost": "alphabet"}
    own = wg.shortest_ladder(word3, "blå", "röd", **options)
    tab = show(wg.draw(word3, "blå", "röd", **options))
    assert ladder_between(tab, "blå", "röd") == list(own)
    cost = wg.ladder_cost(word3, own, "alphabet")
    assert status(tab) == f"{own.steps} steps, cost {cost}, by way of grå."
    assert ladder_between(tab, "blå", "söt") == list(wg.shortest_ladder(word3, "blå", "söt"))
    assert "need not pass grå. It has the fewest steps" in status(tab)
    tab.click("#watch")
    assert "this search need not pass grå. The search counts steps" in status(tab)


def test_a_page_of_one_length_does_not_deny_a_ladder_among_other_lengths(show):
    tab = show(wg.draw(WordList.load("english", length=4), "back", radius=1, moves="change,resize"))
    tab.fill("#find", "qqqq")
    assert tab.inner_text("#word-status") == "qqqq is not in the list."
    assert ladder_between(tab, "as", "was") == []
    assert status(tab) == f"as is not on this page. {ASK_THE_COMMAND}"


def test_words_with_spaces(show):
    words = WordList(["K AE1 T", "B AE1 T", "k AE1 T", "S K AE1 T"], separator=" ")
    tab = show(wg.draw(words, "K AE1 T"))
    assert ladder_between(tab, "k AE1 T", "B AE1 T") == ["k AE1 T", "B AE1 T"]
    assert tab.locator("#ladder b").all_text_contents() == ["B"]
