"""The lab's first function, in the lab's own words."""

from __future__ import annotations

from collections.abc import MutableSet
from functools import lru_cache

from ..errors import WordGraphError
from ..words.wordlist import WordList, Words, as_word_list, meant

_list_of = lru_cache(maxsize=1)(WordList)  # a search gives the same set for every word


def makechildren(word: str, svenska: Words, gamla: MutableSet[str]) -> list[str]:
    """The words of `svenska` that differ from `word` in one letter, and are not in `gamla`.

    They come in the lab's order: position by position, and from a to ö in each. They are added to
    the set `gamla`, and so is the word itself. `svenska` is a set of words, or any other list that
    wordgraph takes. For a large one, a `WordList` is much faster.

    >>> svenska, gamla = {"söt", "såt", "nöt", "sår"}, set()
    >>> makechildren("söt", svenska, gamla), makechildren("såt", svenska, gamla)
    (['nöt', 'såt'], ['sår'])
    """
    if not hasattr(gamla, "add"):
        raise WordGraphError("`gamla` must be a set, which words can be added to; begin with set()")
    if isinstance(svenska, set | frozenset):
        svenska = _list_of(frozenset(svenska))
    words = as_word_list(svenska)
    word = meant(words, word)
    children = [child for child in words.successors()(word) if child not in gamla]
    for seen in (word, *children):
        gamla.add(seen)
    return children
