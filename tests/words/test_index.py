"""What a much used list remembers. No answer shows that, so these tests look inside."""

from itertools import product

import oracle
from hypothesis import assume, given, strategies as st

import wordgraph as wg
from wordgraph import WordList
from wordgraph.words import numbered, successors


@given(st.sets(st.text("asßeéåä", min_size=2, max_size=2), min_size=1))
def test_the_index_keeps_the_order_of_trying_letters(listed):
    indexed = WordList(listed)
    for outsider in product("pqrstuvw", repeat=2):  # enough tries to pay for the index
        indexed.successors()("".join(outsider))
    assert indexed._index_with(min(listed), max(listed))
    for word in listed:
        assert indexed.successors()(word) == WordList(listed).successors()(word)


@given(oracle.searches(listed_ends=True))
def test_a_much_used_list_gives_the_same_ladder_as_a_fresh_one(search):
    listed, _, start, goal = search
    used = WordList(listed)
    for letters in product("pqr", repeat=len(start)):  # enough tries to pay for the index
        used.successors()("".join(letters))
    for word in listed:
        used.successors()(word)
    assume(used._index_with(start, goal))
    ladder = wg.search_ladder(WordList(listed), start, goal).ladder
    assert wg.shortest_ladder(used, start, goal) == ladder


def test_one_search_pays_for_no_index_but_many_do():
    words = WordList.load("english", length=5)
    assert wg.shortest_ladder(words, "heart", "heard").steps == 1
    assert words._index_with("heart", "heard") is None
    for word in words:
        words.successors()(word)
    assert words._index_with("heart", "heard")


def test_an_index_that_would_be_too_large_is_not_made(monkeypatch):
    monkeypatch.setattr(numbered, "MAX_INDEXED", 60)  # room for the 52 letters, not for the edges
    words = WordList(letter + "x" for letter in "abcdefghijklmnopqrstuvwxyz")
    assert [len(words.successors()(word)) for word in words] == [25] * 26
    assert words._index_with("ax", "bx") is None


def test_remembered_successors_take_bounded_room(monkeypatch):
    monkeypatch.setattr(successors, "MAX_REMEMBERED", 30)
    words = WordList(map("".join, product("abc", repeat=3)))
    step = words.successors()
    assert [len(step(word)) for word in words] == [6] * 27
    assert 0 < len(step.__self__) <= 4
