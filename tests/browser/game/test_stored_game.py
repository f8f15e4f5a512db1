"""Progress belongs to a puzzle, and outlasts changes to its series, its list and the release.

stored-games.json holds what releases 0.2 and 0.3 really wrote to localStorage while their pages
were played in Chromium: wins at par and over it, give-ups, later tries, games half done, and one
with only a hint. Beside each record is what that release showed of it after a reload.
"""

import json
from datetime import date
from functools import cache
from pathlib import Path

import pytest
from playing import WORDS, give_up, menu, play, press, rows

import wordgraph as wg
from wordgraph import WordList

RECORDS = json.loads(Path(__file__).with_name("stored-games.json").read_text("utf-8"))
ON_THE_DAY_OF_PLAY = """<script>
    Date = class extends Date { constructor() { super("2026-12-25T12:00Z"); } };
</script>"""
WITH_STORAGE_FULL = """<script>
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
</script>"""
COLD, BOLT, HOLD = ("cold", "warm"), ("bolt", "head"), ("hold", "card")
AT_PAR = "cord card ward warm"

# Players hold records with these names, so they may never change.
COLD_TO_WARM = "wordgraph.puzzle.2d9ff78e3e765735"
OLD_SERIES_OF_COLD = "wordgraph.game.0e3cca4f7e945fb8"
OLD_SERIES_OF_COLD_AND_BOLT = "wordgraph.game.ec4e33263a65ab9e"
OLD_SERIES_OF_COLD_TO_CARD = "wordgraph.game.4c5c6fb77d422ddc"

load = cache(WordList.load)


def stored(tab):
    return tab.evaluate("({ ...localStorage })")


def store(tab, records):
    tab.evaluate("records => void Object.assign(localStorage, records)", records)
    tab.reload()


def version_1(*games):
    tries = [{"words": words.split(), "hints": 0, "gaveUp": False} for words in games]
    return json.dumps({"version": 1, "current": 0, "games": dict(enumerate(tries))})


def marks(tab):
    return "".join(entry[-1] if entry[-1] in "★✓✗✎" else "-" for entry in menu(tab))


def game_shown(tab):
    lines = tab.locator(":is(#score, #verdict):visible").all_inner_texts()
    return " | ".join(
        [" ".join(rows(tab)), *lines, *tab.locator("#best:visible").all_inner_texts()]
    )


def games_shown(tab, indices):
    return [tab.select_option("#chosen", index=index) and game_shown(tab) for index in indices]


def pairs_of(record):
    return [pair.split() for pair in record["pairs"].split(", ")]


def page_of(record, pairs, script=""):
    words = load(record["list"], length=record["length"])
    daily = record["daily"] and date.fromisoformat(record["daily"])
    html = wg.draw_puzzles(words, pairs, moves=record["moves"], daily=daily).html
    return html.replace("<head>", "<head>" + ON_THE_DAY_OF_PLAY + script, 1)


@pytest.mark.parametrize("added", [0, 2])
@pytest.mark.parametrize("name", RECORDS)
def test_what_a_release_stored_opens_whole_also_with_puzzles_added(visit, name, added):
    record = RECORDS[name]
    pairs = pairs_of(record)
    tab = visit(page_of(record, pairs + [pair[::-1] for pair in pairs[:added]]))
    store(tab, record["localStorage"])
    assert game_shown(tab) == record["shown"][4 if record["daily"] else record["opened"]]
    assert games_shown(tab, range(5)) == record["shown"]
    assert record["localStorage"].items() <= stored(tab).items()


@pytest.mark.parametrize("name", RECORDS)
def test_an_old_record_is_known_by_its_words_after_a_new_first_date(visit, name):
    record = RECORDS[name]
    tab = visit(page_of(record | {"daily": "2026-11-01"}, pairs_of(record)))
    [without_a_step] = games_shown(tab, [4])  # which could have been any puzzle's
    store(tab, record["localStorage"])
    assert games_shown(tab, range(5)) == [*record["shown"][:4], without_a_step]


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([AT_PAR, "bold", "cold"], "★✎✎"),
        ([AT_PAR, "bold", "mist"], "★--"),  # the third puzzle was another, and so may the second be
        (["cord", "bold"], "---"),  # many series have puzzles that can begin so
        (["wars warm", "bold"], "---"),  # the same goal, from another start
        (["bold", AT_PAR], "---"),
    ],
)
def test_another_series_record_gives_only_what_its_words_show(visit, games, expected):
    tab = visit(wg.draw_puzzles(WORDS, [COLD, BOLT, HOLD]))
    store(tab, {"wordgraph.game.other": version_1(*games)})
    assert marks(tab) == expected


def test_a_best_win_at_another_goal_gives_no_star(visit):
    pairs = pairs_of(RECORDS["0.3 plain"])  # wild to pond was won, and then begun again
    tab = visit(page_of(RECORDS["0.3 plain"], [("wild", "fond"), *pairs[1:]]))
    store(tab, RECORDS["0.3 plain"]["localStorage"])
    assert marks(tab) == "-✓----"


def test_an_old_win_is_not_under_par_when_its_word_has_been_taken_out(visit):
    tab = visit(wg.draw_puzzles(WORDS.without(["cord"]), [("cold", "card")]))
    store(tab, {OLD_SERIES_OF_COLD_TO_CARD: version_1("cord card")})
    assert game_shown(tab).endswith("2 steps · par 2 | You made par!")


def test_after_one_visit_an_old_record_outlasts_any_edit(visit):
    record = RECORDS["0.3 plain"]
    tab = visit(page_of(record, pairs_of(record)))
    store(tab, record["localStorage"])
    visit(page_of(record, pairs_of(record)[4::-1]), keeping_storage=True)
    assert game_shown(tab) == record["shown"][record["opened"]]
    tab.keyboard.type("?")  # the hint that was paid for in 0.3
    assert games_shown(tab, range(5)) == record["shown"][::-1]


def test_an_old_record_opens_and_is_kept_when_the_new_one_cannot_be_saved(visit):
    record = RECORDS["0.3 plain"]
    tab = visit(page_of(record, pairs_of(record), WITH_STORAGE_FULL))
    store(tab, record["localStorage"])
    assert games_shown(tab, range(5)) == record["shown"] and tab.is_visible("#not-saved")
    assert stored(tab) == record["localStorage"]


def test_an_old_record_never_undoes_later_play_but_gives_its_wins(visit):
    tab = visit(wg.draw_puzzles(WORDS, [COLD, BOLT]))
    store(tab, {OLD_SERIES_OF_COLD_AND_BOLT: version_1("bold", "bold")})
    tab.keyboard.type("-")
    tab.reload()
    assert rows(tab) == ["cold"] and marks(tab) == "-✎"
    store(tab, {OLD_SERIES_OF_COLD: version_1(AT_PAR)})  # from when the series was shorter
    tab.reload()
    assert game_shown(tab) == "cold | easy · 0 steps · par 4 · try 2 | Your best: 4 steps · par 4"


def test_an_old_win_is_copied_once_even_if_the_par_then_rises(visit):
    tab = visit(wg.draw_puzzles(WORDS, [("cold", "card")]))
    store(tab, {OLD_SERIES_OF_COLD_TO_CARD: version_1("wold word ward card")})
    as_won = game_shown(tab)
    visit(wg.draw_puzzles(WORDS.without(["cord"]), [("cold", "card")]), keeping_storage=True)
    assert game_shown(tab).partition("·")[2] == as_won.partition("·")[2] and marks(tab) == "✓"


def test_progress_follows_its_puzzle_through_every_edit_of_the_series(visit):
    def publish(*pairs, **options):
        return visit(wg.draw_puzzles(WORDS, pairs, **options), keeping_storage=True)

    tab = visit(wg.draw_puzzles(WORDS, [COLD, BOLT]))
    play(tab, AT_PAR)
    press(tab, "onward")
    play(tab, "bold")
    assert marks(publish(HOLD, BOLT, COLD, title="New")) == "-✎★" and rows(tab) == ["bolt", "bold"]
    assert marks(publish(HOLD, COLD)) == "-★" and rows(tab)[0] == "cold"
    assert marks(publish(BOLT, (*COLD, "A thaw"), daily=date(2020, 1, 1))) == "✎★"
    assert marks(publish(COLD[::-1], ("cold", "ward"))) == "--"
    assert marks(publish(COLD, moves="change,anagram")) == "-"


def test_the_form_of_a_record(visit):
    tab = visit(wg.draw_puzzles(WORDS, [COLD]))
    play(tab, AT_PAR)
    press(tab, "again")
    tab.keyboard.type("?")
    best = {"words": AT_PAR.split(), "par": 4, "hints": 0, "gaveUp": False}
    tries = best | {"words": [], "hints": 1, "hinted": ["cold: letter 3"], "try": 2, "best": best}
    [(name, text)] = stored(tab).items()
    assert (name, json.loads(text)) == (COLD_TO_WARM, {"version": 2, "opened": 5, "tries": tries})


@pytest.mark.parametrize(
    "record",
    [
        {COLD_TO_WARM: "{not JSON"},
        {COLD_TO_WARM: '{"version": 2, "opened": "x", "tries": {"words": 3}}'},
        {OLD_SERIES_OF_COLD: '{"version": 1, "current": 7, "games": {"0": null}}'},
        {"wordgraph.game.other": '{"version": 1, "games": {"0": {"best": 3}}}'},
    ],
)
def test_a_damaged_record_is_replaced(visit, record):
    tab = visit(wg.draw_puzzles(WORDS, [COLD]))
    store(tab, record)
    play(tab, "cord")
    tab.reload()
    assert rows(tab) == ["cold", "cord"]


def test_a_later_versions_record_is_kept(visit):
    tab, record = visit(wg.draw_puzzles(WORDS, [COLD])), {COLD_TO_WARM: '{"version": 3}'}
    store(tab, record)
    play(tab, "cord")
    assert rows(tab) == ["cold", "cord"] and tab.is_visible("#not-saved") and stored(tab) == record


def reverse(word):
    return [word[::-1]]


@pytest.mark.parametrize("moves", ["change", ["change", reverse]])
@pytest.mark.parametrize("avoided", ["card", "cord corm wold"])
def test_a_win_stands_when_one_of_its_words_is_taken_out(visit, avoided, moves):
    words = WordList([*WORDS, "hard", "herd", "harm"])  # a longer way round
    tab = visit(wg.draw_puzzles(words, [COLD], moves=moves))
    play(tab, AT_PAR)
    assert tab.is_visible("#route") and not tab.is_visible("#list-changed")
    fewer = words.without(avoided.split())
    visit(wg.draw_puzzles(fewer, [COLD], moves=moves), keeping_storage=True)
    assert game_shown(tab).endswith("4 steps · par 4 | You made par!") and marks(tab) == "★"
    assert tab.is_visible("#list-changed") and not tab.is_visible("#route")
    tab.set_viewport_size({"width": 600, "height": 600})
    press(tab, "again")
    assert tab.inner_text("#best") == "Your best: 4 steps · par 4" and marks(tab) == "★"


def test_a_star_stands_when_new_words_lower_the_par(visit):
    tab = visit(wg.draw_puzzles(WORDS.without(["cord"]), [("cold", "card")]))
    play(tab, "wold word ward card")
    visit(wg.draw_puzzles(WORDS, [("cold", "card")]), keeping_storage=True)
    assert tab.inner_text("#verdict") == "You made par!" and tab.is_visible("#list-changed")
    press(tab, "again")
    play(tab, "cord corm cord card")
    assert tab.inner_text("#verdict") == "Solved, 2 over par" and marks(tab) == "★"


def test_a_game_that_was_given_up_stands_too(visit):
    tab = visit(wg.draw_puzzles(WORDS, [COLD]))
    play(tab, "cord card")
    give_up(tab)
    visit(wg.draw_puzzles(WORDS.without(["card"]), [COLD]), keeping_storage=True)
    assert rows(tab) == ["cold", "cord", "card"] and tab.is_visible("#list-changed")


def test_an_unfinished_game_goes_back_to_before_a_word_that_is_taken_out(visit):
    tab = visit(wg.draw_puzzles(WORDS, [COLD]))
    play(tab, "cord card ward")
    visit(wg.draw_puzzles(WORDS.without(["card"]), [COLD]), keeping_storage=True)
    assert rows(tab) == ["cold", "cord"]
    assert "CARD is no longer in the word list, so you are back at CORD" in tab.inner_text(
        "#status"
    )
    play(tab, "word worm warm")
    assert tab.inner_text("#verdict") == "You made par!" and tab.is_visible("#route")
