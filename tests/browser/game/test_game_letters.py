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
