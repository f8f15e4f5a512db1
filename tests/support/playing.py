"""A small series of puzzles, and what a player does and sees on the game's page."""

from wordgraph import Ladder, Puzzle, WordList

WORDS = WordList("cold cord card ward warm word worm wold corm bold bolt hold held head".split())
PUZZLES = [
    Puzzle("cold", "warm", 4, 7, Ladder("cold cord card ward warm".split())),
    Puzzle("bolt", "head", 4, 1, Ladder("bolt bold hold held head".split())),
]


def play(tab, words):
    for word in words.split():
        tab.keyboard.type(word + "\n")


def press(tab, button):
    """Press a button by the keyboard, where no two presses are taken for a double tap."""
    tab.press(f"#{button}", "Enter")


def give_up(tab):
    press(tab, "give-up")
    press(tab, "give-up")


def rows(tab):
    return tab.locator("#ladder .tiles").all_text_contents()


def menu(tab):
    return tab.locator("#chosen option").all_text_contents()
