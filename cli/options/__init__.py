"""The options that commands share, and the check for conflicts."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Annotated, Any, TypeVar

from typer import Argument, Option

from wordgraph import WordGraphError

from ..show.terminal import use_utf8

T = TypeVar("T")

Json = Annotated[bool, Option("--json", help="Answer in JSON.")]
Strict = Annotated[
    bool, Option("--strict", help="Refuse a start or goal word that is not in the list.")
]
Word = Annotated[str, Argument(metavar="WORD", show_default=False)]


def format_option(help: str) -> Any:
    """`--format`, for a command that can write its answer in several ways."""
    return Option("--format", help=help, show_default=False)


def check_format(style: str | None, json: bool) -> None:
    """Refuse a second format for the answer, and see that the one gets out in UTF-8."""
    refuse_together({"--format": style}, {"--json": json})
    if style is not None:
        use_utf8()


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


def is_given(value: object) -> bool:
    """An option that was not given is None, False or an empty list. A 0 was given."""
    return value is not None and value is not False and value != []


def _first_given(options: Mapping[str, object]) -> str | None:
    return next((name for name, value in options.items() if is_given(value)), None)
