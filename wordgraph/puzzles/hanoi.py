"""The towers of Hanoi. There is nothing to search for: the recursion is the solution."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, get_args

from ..errors import WordGraphError, require_choice, require_range

MAX_LISTED = 30
MAX_COUNTED = 1000

Peg = int
Move = tuple[Peg, Peg]
Method = Literal["recursive", "iterative"]


def solve_hanoi(
    disks: int, *, source: Peg = 1, target: Peg = 3, method: Method = "recursive"
) -> Iterator[Move]:
    """The moves, lazily. "recursive" and "iterative" give the same ones.

    >>> list(solve_hanoi(2))
    [(1, 2), (1, 3), (2, 3)]
    """
    require_choice(method, get_args(Method), "`method`")
    disks = require_range(disks, 0, MAX_LISTED, "to list the moves, the number of disks")
    solve = _recursive if method == "recursive" else _iterative
    return solve(disks, *three_pegs(source, target))


def three_pegs(source: Peg, target: Peg) -> tuple[Peg, Peg, Peg]:
    """The source and the target, checked, and then the spare peg."""
    source = require_range(source, 1, 3, "`source`")
    target = require_range(target, 1, 3, "`target`")
    if source == target:
        raise WordGraphError("`source` and `target` are the same peg; choose two different ones")
    [spare] = {1, 2, 3} - {source, target}
    return source, target, spare


def count_hanoi_moves(disks: int) -> int:
    """Each further disk doubles the moves and adds one.

    >>> count_hanoi_moves(6)
    63
    """
    disks = require_range(disks, 0, MAX_COUNTED, "the number of disks")
    return (1 << disks) - 1


def _recursive(disks: int, source: Peg, target: Peg, spare: Peg) -> Iterator[Move]:
    if disks:
        yield from _recursive(disks - 1, source, spare, target)
        yield source, target
        yield from _recursive(disks - 1, spare, target, source)


def _iterative(disks: int, source: Peg, target: Peg, spare: Peg) -> Iterator[Move]:
    """Each disk goes round the pegs, always the same way.

    Move n is of the disk that n's lowest set bit names, and the higher bits count that disk's
    earlier moves. The largest disk goes straight to the target, the next the other way, and so on.
    """
    for number in range(1, 1 << disks):
        disk = (number & -number).bit_length()
        circuit = (source, spare, target) if (disks - disk) % 2 else (source, target, spare)
        earlier = number >> disk
        yield circuit[earlier % 3], circuit[(earlier + 1) % 3]
