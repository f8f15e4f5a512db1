"""Lists whose letters are not single characters, made from their letters, and their true graphs."""

import random
from itertools import combinations
from typing import NamedTuple

import networkx as nx
import oracle

from wordgraph import WordList


class Script(NamedTuple):
    letters: list[str]
    options: dict
    clashes: tuple[str, ...] = ()
    """Neighbouring letters, with a bar between, that would be read as another letter."""

    def join(self, letters):
        return self.options.get("separator", "").join(letters)

    def flags(self):
        """The options as the command takes them."""
        for name, value in self.options.items():
            text = ",".join(value) if isinstance(value, list) else value
            yield f"--{name}" if value is True else f"--{name}={text}"


SCRIPTS = {
    "hindi": Script(["क", "का", "कि", "म", "क्षे"], {}),
    "hebrew": Script(["ש", "שָׁ", "יָ", "ם"], {}),
    "thai": Script(["ท", "ทำ", "น้ำ", "า"], {}),
    "welsh": Script(["l", "ll", "a", "ch", "é"], {"letters": "ll,ch"}, ("l|l",)),
    "catalan": Script(["l·l", "o", "l", "’"], {"letters": ["l·l", "’"]}),
    "sampa": Script(["I", "i", "@", "2", "&"], {"verbatim": True}),
    "arpabet": Script(["K", "AE1", "AE", "T", "1"], {"separator": " "}),
}


def some_words(script, seed=0, count=45):
    """Random words of one to four letters, each with its letters."""
    dice = random.Random(seed)
    words = {}
    while len(words) < count:
        letters = dice.choices(script.letters, k=dice.choice([1, 2, 3, 3, 3, 4]))
        if not any(clash in "|".join(letters) for clash in script.clashes):
            words[script.join(letters)] = tuple(letters)
    return words


def list_of(script, words):
    return WordList(list(words), **script.options)


def true_graph(words, moves):
    """By comparing the letters of every pair."""
    graph = nx.empty_graph(words)
    pairs = combinations(words, 2)
    graph.add_edges_from((a, b) for a, b in pairs if oracle.is_step(words[a], words[b], moves))
    return graph
