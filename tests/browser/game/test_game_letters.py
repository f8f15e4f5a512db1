"""The game on lists where a letter is more than one character."""

import pytest
from playing import rows

import wordgraph as wg
from wordgraph import WordList

# The list's options, its only ladder, the letters of the second word, and the first hint.
LISTS = {
    "Hindi": ({}, ["काम", "नाम", "नानी"], ["ना", "म"], "letter 1, the का"),
    "Welsh": ({"letters": "ll"}, ["gwan", "gwall", "gwell"], ["g", "w", "a", "ll"], "letter 4"),
    "sounds": (
        {"separator": " "},
        ["K AE1 T", "K AA1 T", "D AA1 T"],
        ["K", "AA1", "T"],
        "letter 2, the AE1",
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_tile_holds_a_whole_letter(visit, name):
    options, ladder, letters, hint = LISTS[name]
    start, middle, goal = ladder
    tab = visit(wg.draw_puzzles(WordList(ladder, **options), [(start, goal)]))
    tab.keyboard.type("?")
    assert hint in tab.inner_text("#status")
    tab.keyboard.type(middle.lower() + options.get("separator", "") + goal[0])  # one too many
    assert tab.locator("#typed span").all_text_contents() == letters
    tab.keyboard.press("Enter")
    for character in goal:
        tab.locator("#keyboard .letter").get_by_text(
            character.replace(" ", "␣"), exact=True
        ).dispatch_event("click")
    tab.keyboard.press("Enter")
    assert rows(tab) == [word.replace(" ", "") for word in ladder]
    assert tab.inner_text("#verdict") == "You made par!"
    overflowing = "tiles => tiles.filter(tile => tile.scrollWidth > tile.clientWidth).length"
    assert tab.locator("#ladder .tiles > span").evaluate_all(overflowing) == 0


@pytest.mark.parametrize(
    ("options", "ladder", "refused", "more", "typed"),
    [
        ({"letters": "ll"}, ["gall", "ball", "bell"], "BAL", "L", "ball"),
        ({"letters": "ll"}, ["gall", "ball", "bell"], "BAL", "B", "b"),
        ({"letters": "dzs"}, ["la", "ladzs"], "ld", "zs", "ldzs"),
        ({}, ["नानी", "रानी"], "रान", "ी", "रानी"),
        ({}, ["नानी", "रानी"], "रान", "र", "र"),
        ({"separator": " "}, ["B AE TH", "M AE TH"], "M AE T", "H", "M AE TH"),
        ({"separator": " "}, ["B AE TH", "M AE TH"], "M AE T", "M", "M"),
    ],
)
def test_after_a_refused_word_its_last_letter_can_be_finished(
    visit, options, ladder, refused, more, typed
):
    words = WordList(ladder, **options)
    tab = visit(wg.draw_puzzles(words, [(ladder[0], ladder[-1])], moves="change,resize"))
    tab.keyboard.type(refused + "\n")
    assert tab.get_attribute("#status", "class") == "refused"
    tab.keyboard.type(more)
    assert tab.input_value("#entry") == typed


def test_the_player_is_told_which_strings_are_one_letter(visit, run):
    words = WordList(["gwan", "gwall"], letters="ll,ch,'")
    told = "Every step must give a word. Each of CH, LL counts as one letter."
    assert visit(wg.draw_puzzles(words, [("gwan", "gwall")])).inner_text("#status").endswith(told)
    for line in ("play gwan gwall", "generate --from gwan --to gwall --format markdown"):
        (run.folder / "cy.txt").write_text("gwan\ngwall\n")
        said = run(f"{line} -w cy.txt --letters ll", stdin="gwall\n").out
        assert "word. LL counts as one letter." in said


def test_a_letter_is_made_smaller_only_as_far_as_its_width_needs(visit):
    words = WordList(["mस्त्री", "mwwwww"], letters="wwwww")
    tab = visit(wg.draw_puzzles(words, [("mस्त्री", "mwwwww")]))
    tiles = tab.locator(":is(#ladder, #goal) .tiles > span")
    plain, conjunct, _, wide = tiles.evaluate_all(
        "tiles => tiles.map(tile => parseFloat(getComputedStyle(tile).fontSize))"
    )
    assert conjunct > 0.8 * plain > wide
    assert tiles.evaluate_all("tiles => tiles.every(tile => tile.scrollWidth <= tile.clientWidth)")
