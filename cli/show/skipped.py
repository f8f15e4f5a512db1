"""Which option would make words of the entries that a list's reader skipped."""

import re
from collections import Counter
from collections.abc import Sequence

from wordgraph.words.spelling import Spelling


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
    missing = [spelling.missing_letter(spelling.normalize(entry)) for entry in skipped]
    letters = Counter(filter(None, missing))
    if 2 * letters.total() > len(skipped):
        return f"--letters {_quoted(','.join(letters))}"
    with_letters = [entry for entry in skipped if any(map(str.isalpha, entry))]
    return "--verbatim" if 2 * len(with_letters) > len(skipped) else None


def _quoted(letters: str) -> str:
    """Every shell takes an apostrophe in double quotes."""
    return f'"{letters}"' if re.search("['’]", letters) else letters
