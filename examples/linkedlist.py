"""A list defined by recursion: it is empty (None), or a first value and then a list."""

from collections.abc import Sequence
from typing import NamedTuple


class Link(NamedTuple):
    first: object
    rest: "LinkedList"


LinkedList = Link | None


def linked(values: Sequence[object]) -> LinkedList:
    return Link(values[0], linked(values[1:])) if values else None


def length(items: LinkedList) -> int:
    return 0 if items is None else 1 + length(items.rest)


def text(items: LinkedList) -> str:
    """Such as [a ==> b ==> c]."""
    return f"[{_joined(items)}]"


def _joined(items: LinkedList) -> str:
    if items is None:
        return ""
    if items.rest is None:
        return str(items.first)
    return f"{items.first} ==> {_joined(items.rest)}"


if __name__ == "__main__":
    print(text(linked("abc")))
