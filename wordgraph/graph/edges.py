"""Every pair of words one move apart, found by sorting instead of by comparing all pairs.

Words of one length are rows of a matrix. Each move has a key that two such words share: the word
with one position blanked, its letters in order, or what is left when a letter is dropped. Keys
are 64-bit hashes, so equal keys only suggest a pair, and each is confirmed on the letters.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import shake_128
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .. import progress
from ..errors import WordGraphError
from ..words.moves import MoveSet
from ..words.spelling import MAX_WORD_LENGTH, PART

MAX_EDGES = 20_000_000
WORDS_WORTH_THREADS = 100_000  # with fewer, numpy's calls are too short to run side by side

Indices = NDArray[np.intp]
Letters = NDArray[np.uint8 | np.uint16 | np.uint32]
Keys = NDArray[np.uint64]
Pairs = tuple[Indices, Indices]

# A key is the sum of each letter times its position's weight, so one position is easy to take out.
WEIGHTS = np.frombuffer(shake_128(b"wordgraph").digest(8 * MAX_WORD_LENGTH), "<u8") | np.uint64(1)


class _Group(NamedTuple):
    """The words of one length."""

    positions: Indices
    """Where each stands among all the words."""
    letters: Letters
    """A number for each letter, and a row for each word."""


def find_edges(words: Sequence[str], moves: MoveSet, most: int = MAX_EDGES) -> Pairs:
    """Each edge of the built-in moves once, as two arrays of positions in `words`, in any order."""
    groups = _by_length(moves.spelling.codes(words))
    found: list[Pairs] = []
    room = most
    words_done = 0
    for length, group in groups.items():
        progress.report("Finding edges", words_done, len(words))
        words_done += len(group.positions)
        for name in moves.names:
            kernel = KERNELS[name]
            if other := groups.get(length - kernel.letters_dropped):
                for a, b in kernel.pairs(group.letters, other.letters, room):
                    room = _room_after(room, len(a))
                    found.append((group.positions[a], other.positions[b]))
    return unite(found)


def unite(parts: Sequence[Pairs]) -> Pairs:
    """The pairs of all the parts, one part after another."""
    if not parts:
        return np.empty(0, np.intp), np.empty(0, np.intp)
    return np.concatenate([a for a, _ in parts]), np.concatenate([b for _, b in parts])


def numbered_pairs(pairs: Iterable[tuple[str, str]], words: Sequence[str]) -> Pairs:
    """Pairs of words as pairs of their positions in `words`."""
    position = {word: i for i, word in enumerate(words)}
    table = np.array([(position[a], position[b]) for a, b in pairs], np.intp).reshape(-1, 2)
    return table[:, 0], table[:, 1]


def _room_after(room: int, edges: int) -> int:
    if edges > room:
        raise WordGraphError(
            f"the graph has more than the limit of {MAX_EDGES:,} edges;"
            " narrow it with `length` or `top`"
        )
    return room - edges


def _by_length(words: Sequence[str]) -> dict[int, _Group]:
    """The words of each length, the shortest first."""
    positions: dict[int, list[Indices]] = defaultdict(list)
    rows: dict[int, list[Letters]] = defaultdict(list)
    for start in range(0, len(words), PART):  # a part stays in the processor's cache
        text = _code_points([*words[start : start + PART], ""])
        line_ends = np.flatnonzero(text == ord("\n"))
        lengths = (np.diff(line_ends, prepend=-1) - 1).astype(np.uint8)
        by_length = np.split(np.argsort(lengths, kind="stable"), np.bincount(lengths).cumsum())
        for length, lines in enumerate(by_length):
            if len(lines):
                positions[length].append(lines + start)
                rows[length].append(sliding_window_view(text, length)[line_ends[lines] - length])
    return {
        length: _Group(np.concatenate(positions[length]), np.concatenate(rows.pop(length)))
        for length in sorted(positions)
    }


def _code_points(lines: list[str]) -> Letters:
    """In the narrowest type that holds them, as less memory is faster memory."""
    text = "\n".join(lines)
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    wide = np.frombuffer(text.encode("utf-32-le"), "<u4")
    return wide.astype(np.min_scalar_type(wide.max()))


def _keys(letters: Letters) -> Keys:
    keys: Keys = np.einsum("ij,j->i", letters, WEIGHTS[: letters.shape[1]])
    return keys


def _changes(letters: Letters, _: Letters, room: int) -> Iterator[Pairs]:
    """The pairs of rows that differ in one position."""
    whole_keys = _keys(letters)

    def differing_at(i: int) -> Pairs:
        a, b = _sharing_a_key(whole_keys - letters[:, i] * WEIGHTS[i : i + 1], room)
        differs = letters.take(a, axis=0) != letters.take(b, axis=0)
        differs[:, i] = False
        if not differs.any():  # as nearly always: no two keys were equal by chance
            return a, b
        real = ~differs.any(axis=1)
        return a[real], b[real]

    positions = range(letters.shape[1])
    if len(letters) < WORDS_WORTH_THREADS:
        yield from map(differing_at, positions)
    else:
        with ThreadPoolExecutor(2) as pool:
            yield from pool.map(differing_at, positions)


def _anagrams(letters: Letters, _: Letters, room: int) -> Iterator[Pairs]:
    """The pairs of rows that have the same letters."""
    in_order = np.sort(letters, axis=1)
    a, b = _sharing_a_key(_keys(in_order), room)
    real = (in_order[a] == in_order[b]).all(axis=1)
    yield a[real], b[real]


def _resizes(longer: Letters, shorter: Letters, _room: int) -> Iterator[Pairs]:
    """The pairs where dropping a letter from the longer row leaves the shorter one."""
    targets = _keys(shorter)
    order = np.argsort(targets)
    targets = targets[order]
    for i in range(longer.shape[1]):
        # Dropping either half of a double letter gives the same word; only the first counts.
        rows = np.flatnonzero(longer[:, i] != longer[:, i - 1]) if i else np.arange(len(longer))
        dropped = np.delete(longer[rows], i, axis=1)
        keys = _keys(dropped)
        first = np.searchsorted(targets, keys, "left")
        matches = np.searchsorted(targets, keys, "right") - first
        a = np.repeat(np.arange(len(rows)), matches)
        b = order[ranges(first, matches)]
        real = (dropped[a] == shorter[b]).all(axis=1)
        yield rows[a[real]], b[real]


class _Kernel(NamedTuple):
    pairs: Callable[[Letters, Letters, int], Iterator[Pairs]]
    """Finds a move's pairs between two groups, given how many edges there is room for."""
    letters_dropped: int
    """How much shorter the words of the second group are."""


KERNELS = {
    "change": _Kernel(_changes, letters_dropped=0),
    "anagram": _Kernel(_anagrams, letters_dropped=0),
    "resize": _Kernel(_resizes, letters_dropped=1),
}


def _sharing_a_key(keys: Keys, room: int) -> Pairs:
    """All pairs of rows whose keys agree, apart from their lowest bits.

    Those bits make way for the row's number, as sorting values is much faster than `argsort`.
    After sorting, equal keys lie in runs, and each row pairs with all that follow it in its run.

    >>> a, b = _sharing_a_key(np.array([800, 160, 800, 800], np.uint64), room=10)
    >>> a.tolist(), b.tolist()
    ([0, 0, 2], [2, 3, 3])
    """
    rows = _maybe_sharing_a_key(keys)
    low_bits = np.uint64((1 << len(keys).bit_length()) - 1)
    packed = keys[rows] & ~low_bits | rows.astype(np.uint64)
    packed.sort()
    like_next = np.flatnonzero((packed[1:] ^ packed[:-1]) <= low_bits)
    if not len(like_next):
        return unite([])
    run_ends = np.flatnonzero(np.diff(like_next, append=-1) != 1)
    own_run_end = np.repeat(run_ends, np.diff(run_ends, prepend=-1))
    followers = own_run_end - np.arange(len(like_next)) + 1
    _room_after(room, int(followers.sum()))
    a = packed[np.repeat(like_next, followers)]
    b = packed[ranges(like_next + 1, followers)]
    return (a & low_bits).astype(np.intp), (b & low_bits).astype(np.intp)


def _maybe_sharing_a_key(keys: Keys) -> Indices:
    """The rows whose keys collide in a hash table. Most keys are alone, and need not be sorted."""
    bits = len(keys).bit_length() + 2
    slots = (keys >> np.uint64(64 - bits)).view(np.int64)
    rows = np.arange(len(keys), dtype=np.int32)
    table = np.empty(1 << bits, np.int32)
    table[slots] = rows  # of the rows that want a slot, one gets it
    winners = table.take(slots)
    collided = winners != rows
    collided[winners[collided]] = True  # the rows that they lost to
    return np.flatnonzero(collided)


def ranges(starts: Indices, counts: Indices) -> Indices:
    """Several `arange`s, one after another.

    >>> ranges(np.array([10, 20]), np.array([2, 3])).tolist()
    [10, 11, 20, 21, 22]
    """
    shifts: Indices = np.repeat(starts - (counts.cumsum() - counts), counts)
    return shifts + np.arange(len(shifts))
