"""The parameters that many calls share are explained once, here, and added to each call's help."""

import inspect
from typing import Any

_MEANINGS = {
    "words": """
        `words` is a collection of words, a mapping from words to their counts, a file's path,
        "word3", "svenska" or "english", or a `WordList`, which is fastest for many questions.
        Of an undirected networkx graph, the nodes are the words and the edges are the steps.
    """,
    "moves": """
        `moves` says what a step may do: "change" a letter, "resize" the word by adding or
        dropping one, or make an "anagram". A function from a word to the strings that it may
        become is a move too, if each step can be taken back. Give several as a list, or as
        "change,resize".
    """,
    "via": """
        `via` names words that the ladder must pass, in order. The parts between them are found
        one by one, so a word can be in two parts.
    """,
    "cost": """
        `cost` is the price of a step, and the best ladder is then the cheapest. It is
        "alphabet" (the distance between the two letters), "common" (1 for the commonest words,
        up to 10 for the rarest), or a function cost(a, b) that gives a number above zero.
    """,
    "language": """
        `language` is that of the text: "en" for English, or "sv" for Swedish.
    """,
}


def explain_shared_parameters(call: Any) -> None:
    """Put the meanings in the docstring of a function or a class, before its examples."""
    text, prompt, examples = (inspect.getdoc(call) or "").partition(">>>")
    shared = [name for name in inspect.signature(call).parameters if name in _MEANINGS]
    meanings = [inspect.cleandoc(_MEANINGS[name]).strip() for name in shared]
    call.__doc__ = "\n\n".join([text.strip(), *meanings, prompt + examples]).strip()
