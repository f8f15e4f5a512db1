"""A small series of puzzles, and what a player does and sees on the game's page."""

import subprocess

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


def is_in_sight(tab, selector):
    """Whether the middle of the element can be seen: it is in the window, and nothing covers it."""
    return tab.locator(selector).evaluate(
        """element => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def printed_pages(tab):
    """The text of each page that the tab prints. This needs pdftotext."""
    text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=tab.pdf()).decode()
    return [" ".join(side.split()) for side in text.split("\f")[:-1]]


def rows(tab):
    return tab.locator("#ladder .tiles").all_text_contents()


def menu(tab):
    return tab.locator("#chosen option").all_text_contents()
