"""What was typed: words, the options that commands share, and the check for conflicts."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Annotated, TypeVar

from typer import Argument, Option

from wordgraph import WordGraphError
from wordgraph.words.spelling import PLAIN, Spelling, as_word

from ..show.terminal import typed

T = TypeVar("T")

Json = Annotated[bool, Option("--json", help="Answer in JSON.")]
Strict = Annotated[bool, Option("--strict", help="Refuse an end that is not in the list.")]
Word = Annotated[str, Argument(metavar="WORD", show_default=False)]


def word(text: str, spelling: Spelling = PLAIN) -> str:
    """A word from the command line or a prompt, normalised."""
    return as_word(typed(text), spelling=spelling)


def words(texts: list[str] | None, spelling: Spelling = PLAIN) -> list[str]:
    return [as_word(part, spelling=spelling) for part in parts(texts, spelling)]


def parts(texts: list[str] | None, spelling: Spelling = PLAIN) -> list[str]:
    """The words as typed. One argument may hold several, or a pasted ladder.

    A verbatim word may have spaces and commas of its own, so only arrows part such words.
    """
    if spelling.verbatim:
        pieces = (piece for text in texts or () for piece in re.split("->|→", typed(text)))
        return [piece.strip() for piece in pieces if piece.strip()]
    joined = " ".join(map(typed, texts or ()))
    for separator in ("->", "→", ","):
        joined = joined.replace(separator, " ")
    if file := re.search(r"\S+\.(txt|csv|dat|dic|json|gz)\b", joined[:1000]):
        raise WordGraphError(f"{file[0]!r} is not a word; name a list's file with -w")
    return joined.split()


def some_seed(seed: int | None) -> int:
    """The seed that was given, or else one that is short enough to type again."""
    from random import randrange

    return randrange(100_000) if seed is None else seed


def first(items: Iterable[T], limit: int | None) -> Iterator[T]:
    """As many as --limit allows."""
    return islice(items, None if limit is None else min(limit, sys.maxsize))


def refuse_together(these: Mapping[str, object], those: Mapping[str, object]) -> None:
    """Refuse any of these options with any of those. Each maps an option's name to its value."""
    one, other = _first_given(these), _first_given(those)
    if one and other:
        raise WordGraphError(f"{one} does not go with {other}; leave one of them out")


def _first_given(options: Mapping[str, object]) -> str | None:
    """An option that was not given is None, False or an empty list. A 0 was given."""
    for name, value in options.items():
        if value is not None and value is not False and value != []:
            return name
    return None
