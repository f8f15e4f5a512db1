"""Which option would make words of the entries that a list's reader skipped."""

import re
from collections import Counter
from collections.abc import Sequence

from wordgraph.words.spelling import Spelling

_SIGNS_IN_WORDS = "·'’-\u200c\u200d"
"""The middle dot, the apostrophes, the hyphen, and the zero-width non-joiner and joiner."""


def option_that_keeps(skipped: Sequence[str], spelling: Spelling) -> str | None:
    """The option as one would type it, if it fits most of these entries.

    >>> from wordgraph.words.spelling import PLAIN
    >>> print(option_that_keeps(["col·legi", "il·lús"], PLAIN))
    --letters l·l
    >>> print(option_that_keeps(["K AE1 T", "B AE1 T"], PLAIN))
    --verbatim
    """
    if spelling.verbatim:
        return None
    letters = Counter(letter for entry in skipped if (letter := _missing_letter(entry, spelling)))
    if 2 * letters.total() > len(skipped):
        return f"--letters {_as_typed(','.join(letters))}"
    with_letters = [entry for entry in skipped if any(map(str.isalpha, entry))]
    return "--verbatim" if 2 * len(with_letters) > len(skipped) else None


def _missing_letter(entry: str, spelling: Spelling) -> str | None:
    """What would have to be a letter for the entry to be a word."""
    word = spelling.normalize(entry)
    for letter in ("l·l", *_SIGNS_IN_WORDS):  # Catalan's l·l is one letter, and not three
        if letter in word and spelling._replace(named=(*spelling.named, letter)).is_word(word):
            return letter
    return None


def _as_typed(letters: str) -> str:
    """Invisible signs go by their numbers. Every shell takes an apostrophe in double quotes."""
    visible = "".join(sign if sign.isprintable() else f"U+{ord(sign):04X}" for sign in letters)
    return f'"{visible}"' if re.search("['’]", visible) else visible
