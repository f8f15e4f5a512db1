"""The errors that a user can cause, and the checks of arguments that raise them.

A message names a parameter in backticks, as `slack` or `cost='common'`. The command shows those as
its own options.
"""

import operator
from collections.abc import Collection, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


class WordGraphError(Exception):
    """Bad input. The message is one line that names the cause and the fix."""


class Question(WordGraphError):
    """A file can be read in several ways, and any one of the `fixes` would settle which."""

    def __init__(self, doubt: str, *fixes: str) -> None:
        super().__init__(doubt, *fixes)
        self.doubt = doubt
        self.fixes = fixes

    def __str__(self) -> str:
        return f"{self.doubt}; {', or '.join(self.fixes)}"


class NoPuzzleError(WordGraphError):
    """The list has no puzzle of the kind that was asked for."""


def require_choice(value: object, choices: Collection[str], name: str) -> None:
    """Refuse a value that is not one of the choices."""
    if not isinstance(value, str) or value not in choices:
        raise WordGraphError(f"{name} cannot be {value!r}; choose from {', '.join(choices)}")


def require_type(value: object, kind: Any, name: str, fix: str) -> None:
    """Refuse a value of another type, which would fail deep down or be misread."""
    if not isinstance(value, kind):
        what = "None" if value is None else f"of type {type(value).__name__}"
        raise WordGraphError(f"{name} cannot be {what}; {fix}")


def require_many(values: Iterable[T], name: str, of: str) -> list[T]:
    """The values as a list, or an error if they are no collection."""
    require_type(values, Iterable, name, f"give a list of {of}")
    return list(values)


def require_range(value: int, least: int, most: int | None, name: str) -> int:
    """The value as a plain int, if it is a whole number in least..most. None is no upper limit."""
    try:
        value = operator.index(value)
    except TypeError:
        raise WordGraphError(f"{name} must be a whole number, not {value!r}") from None
    if value < least or (most is not None and value > most):
        allowed = f"at least {least:,}" if most is None else f"from {least:,} to {most:,}"
        raise WordGraphError(f"{name} must be {allowed}, not {value}")
    return value
