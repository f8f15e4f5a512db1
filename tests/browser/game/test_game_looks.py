"""What the game shows: its hints, and its board and picture on a phone."""

import random
import string

import networkx as nx
import pytest
from playing import give_up, is_in_sight, play, rows

import wordgraph as wg
from wordgraph import Game, WordList

TURNED = {"width": 720, "height": 340}
HINDI_LETTERS = [chr(code) for code in range(0x904, 0x93A)]
PAIRS = [("head", "tail", "Toss a <b>coin</b>"), ("four", "five")]
HINTED_WAYS = """(ladders) => {
    const { Game } = wordgraphModules["game/game.js"];
    const { wayOn } = wordgraphModules["game/hints.js"];
    const { data } = wordgraphModules["game/series.js"];
    return ladders.map(([index, words]) => wayOn(new Game(data.puzzles[index], { words })));
}"""


@pytest.fixture(scope="module")
def english():
    return WordList.load("english", length=4)


@pytest.fixture(scope="module")
def page(english):
    return wg.draw_puzzles(english, PAIRS)


@pytest.mark.parametrize("name", ["english", "svenska"])
def test_hints_on_the_page_are_those_of_the_library(visit, name):
    words, dice = WordList.load(name, length=4), random.Random(1)
    puzzles = wg.generate_puzzles(words, 5, 8, seed=1)
    kept_out = [puzzles[0].ladder[2]]
    positions, expected = [], []
    for index, puzzle in enumerate(puzzles):
        game = Game(words, puzzle.start, puzzle.goal, keep_out=kept_out)
        for _ in range(4):
            positions.append([index, game.ladder[1:]])
            expected.append(list(game.hint()))
            game.step(dice.choice(words.successors()(game.ladder[-1])))
    tab = visit(wg.draw_puzzles(words, puzzles, keep_out=kept_out))
    assert tab.evaluate(HINTED_WAYS, positions) == expected


@pytest.mark.parametrize("commoner", ["fil", "fun"])
def test_a_hint_takes_the_commoner_word(visit, commoner):
    rare = dict.fromkeys("aaa bbb ccc ddd eee ggg hhh".split(), 1)
    words = WordList({"fil": 50, "fun": 50, commoner: 60} | rare)
    tab = visit(wg.draw_puzzles(words, [("ful", "fin")]))
    tab.keyboard.type("??")
    assert f"try {commoner.upper()}" in tab.inner_text("#status")
    play(tab, f"{commoner} fin")  # neither end is listed
    assert tab.inner_text("#verdict") == "You made par!"


def test_a_callers_own_move_can_be_played(visit):
    def double_or_halve(word):
        half = word[: len(word) // 2]
        return [word * 2, half] if word == half * 2 else [word * 2]

    moves = ["change", double_or_halve]
    tab = visit(wg.draw_puzzles({"can", "cancan", "tan"}, [("ban", "cancan")], moves=moves))
    assert "or make the move “double or halve”" in tab.inner_text("#status")
    play(tab, "tan")
    play(tab, "tant")
    assert "TANT is not one step from TAN" in tab.inner_text("#status")
    play(tab, "can cancan")
    assert tab.inner_text("#verdict") == "Solved, 1 over par"


def test_on_a_phone_the_typing_row_stays_in_sight_and_rare_letters_are_put_away(visit, page):
    tab = visit(page)
    assert tab.inner_text("#clue") == "Toss a <b>coin</b>"
    keys = tab.locator("#keyboard .letter:visible").all_text_contents()
    assert "".join(keys) == "qwertyuiopasdfghjklzxcvbnm"
    tab.tap("#more-letters")
    tab.tap("#keyboard button:text-is('é')")
    assert tab.input_value("#entry") == "é"
    tab.tap("#more-letters")
    play(tab, "-heal heat")
    tab.keyboard.type("?")
    assert tab.inner_text("#status") == "Hint: undo back to HEAL."  # and not as far as HEAD
    play(tab, "beat boat coat cost most must mast")
    assert len(rows(tab)) == 10
    for size in (TURNED, {"width": 390, "height": 720}):
        tab.set_viewport_size(size)
        tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        assert is_in_sight(tab, "#turn") and is_in_sight(tab, "#keyboard .primary")
        assert tab.evaluate("document.documentElement.scrollHeight") == size["height"]


def test_the_picture_fits_a_phone_with_whole_ladders_and_counts_what_it_leaves_out(visit, english):
    graph = wg.build_graph(english)
    best = {word for way in nx.all_shortest_paths(graph, "head", "tail") for word in way}
    tab = visit(wg.draw_puzzles(english, [("head", "tail")]), width=1280)
    give_up(tab)
    assert tab.locator("#route g").count() == len(best) and not tab.inner_text("#left-out")

    tab.set_viewport_size({"width": 260, "height": 720})
    tab.wait_for_selector("#left-out:has-text('wider screen')")
    drawn = [word.replace("····", "hell") for word in tab.locator("#route g").all_text_contents()]
    assert "unwanted word" in tab.inner_text("#legend")
    assert f" {len(best) - len(drawn)} more word" in tab.inner_text("#left-out")
    whole = nx.all_shortest_paths(graph.subgraph(drawn), "head", "tail")
    assert {word for way in whole for word in way} == set(drawn)
    key = tab.inner_text("#key").removeprefix("Answer: ").split(" → ")
    assert tab.locator("#route g.answer").all_text_contents() == key
    assert tab.locator("#route").evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    boxes = [pill.bounding_box() for pill in tab.locator("#route g rect").all()]
    assert min(box["height"] for box in boxes) >= 24  # so nothing is scaled down
    for a in boxes:
        beside = [b for b in boxes if b is not a and abs(b["y"] - a["y"]) < 12]
        assert all(abs(b["x"] - a["x"]) >= a["width"] for b in beside)
    assert tab.is_visible("#legend :text('the answer')")
    assert not tab.is_visible("#legend :text('your step')")


@pytest.mark.parametrize("size", [{"width": 360, "height": 560}, TURNED])
@pytest.mark.parametrize("alphabet", [string.ascii_lowercase, HINDI_LETTERS], ids=["en", "hi"])
def test_nothing_pushes_enter_and_backspace_off_a_small_screen(visit, alphabet, size):
    words = [a + b for a in alphabet for b in alphabet[:4]]
    pair = (words[0], words[5], "A clue that goes on and on. " * 9)
    tab = visit(wg.draw_puzzles(words, [pair], title="A title that goes on and on. " * 4))
    tab.set_viewport_size(size)
    for part in ("#turn", "#hint", "#keyboard .primary", "#keyboard :text('⌫')"):
        assert is_in_sight(tab, part), part
    assert tab.evaluate("document.documentElement.scrollHeight") == size["height"]
    tab.tap(f"#keyboard :text-is('{alphabet[-1]}')")
    assert tab.input_value("#entry") == alphabet[-1]
