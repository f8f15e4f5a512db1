"""Every pair of words one move apart, found by sorting instead of by comparing all pairs.

Words of one length are rows of a matrix. Each move has a key that two such words share: the word
with one position blanked, its letters in order, or what is left when a letter is dropped. Keys
are 64-bit hashes, so equal keys only suggest a pair, and each is confirmed on the letters.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import shake_128

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .. import progress
from ..errors import WordGraphError
from ..words.moves import MoveSet
from ..words.spelling import MAX_WORD_LENGTH, PART
from ..words.wordlist import WordList

MAX_EDGES = 20_000_000
WORDS_WORTH_THREADS = 100_000  # with fewer, numpy's calls are too short to run side by side

Indices = NDArray[np.intp]
Letters = NDArray[np.uint8 | np.uint16 | np.uint32]
Keys = NDArray[np.uint64]
Pairs = tuple[Indices, Indices]

# A key is the sum of each letter times its position's weight, so one position is easy to take out.
WEIGHTS = np.frombuffer(shake_128(b"wordgraph").digest(8 * MAX_WORD_LENGTH), "<u8") | np.uint64(1)


def find_edges(words: Sequence[str], moves: MoveSet, most: int = MAX_EDGES) -> Pairs:
    """Each edge once, as two arrays of positions in `words`. The order is arbitrary."""
    groups = _by_length(words)
    found, room, done = [_by_candidates(words, MoveSet(moves - {*KERNELS}))], most, 0
    for length, (members, letters) in groups.items():
        progress.report("Finding edges", done, len(words))
        done += len(members)
        for kernel, fewer_letters in (KERNELS[name] for name in moves if name in KERNELS):
            if length - fewer_letters in groups:
                others, their_letters = groups[length - fewer_letters]
                for a, b in kernel(letters, their_letters, room):
                    room = _room_after(room, len(a))
                    found.append((members[a], others[b]))
    return np.concatenate([a for a, _ in found]), np.concatenate([b for _, b in found])


def _by_candidates(words: Sequence[str], moves: MoveSet) -> Pairs:
    """The slow way, for moves that have no kernel."""
    pairs = []
    if moves:
        successors, place = WordList(words).successors(moves), {w: i for i, w in enumerate(words)}
        pairs = [(i, place[b]) for a, i in place.items() for b in successors(a) if a < b]
    a, b = np.array(pairs, np.intp).reshape(-1, 2).T
    return a, b


def _room_after(room: int, edges: int) -> int:
    if edges > room:
        raise WordGraphError(
            f"the graph has more than the limit of {MAX_EDGES:,} edges;"
            " narrow it with `length` or `top`"
        )
    return room - edges


def _by_length(words: Sequence[str]) -> dict[int, tuple[Indices, Letters]]:
    """For each length, the words' positions and their code points, a row for each word."""
    members: dict[int, list[Indices]] = defaultdict(list)
    rows: dict[int, list[Letters]] = defaultdict(list)
    for start in range(0, len(words), PART):  # a part stays in the processor's cache
        text = _code_points([*words[start : start + PART], ""])
        ends = np.flatnonzero(text == ord("\n"))
        lengths = (np.diff(ends, prepend=-1) - 1).astype(np.uint8)
        by_length = np.split(np.argsort(lengths, kind="stable"), np.bincount(lengths).cumsum())
        for length, found in enumerate(by_length):
            if len(found):
                members[length].append(found + start)
                rows[length].append(sliding_window_view(text, length)[ends[found] - length])
    return {n: (np.concatenate(members[n]), np.concatenate(rows.pop(n))) for n in sorted(members)}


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
    whole = _keys(letters)

    def at(i: int) -> Pairs:
        a, b = _sharing_a_key(whole - letters[:, i] * WEIGHTS[i : i + 1], room)
        differs = letters.take(a, axis=0) != letters.take(b, axis=0)
        differs[:, i] = False
        real = ~differs.any(axis=1) if differs.any() else slice(None)  # nearly always all of them
        return a[real], b[real]

    with ThreadPoolExecutor(2) as pool:
        each = pool.map if len(letters) >= WORDS_WORTH_THREADS else map
        yield from each(at, range(letters.shape[1]))


def _anagrams(letters: Letters, _: Letters, room: int) -> Iterator[Pairs]:
    in_order = np.sort(letters, axis=1)
    a, b = _sharing_a_key(_keys(in_order), room)
    real = (in_order[a] == in_order[b]).all(axis=1)
    yield a[real], b[real]


def _resizes(longer: Letters, shorter: Letters, _room: int) -> Iterator[Pairs]:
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
        a, b = np.repeat(np.arange(len(rows)), matches), order[ranges(first, matches)]
        real = (dropped[a] == shorter[b]).all(axis=1)
        yield rows[a[real]], b[real]


# For a move: what finds its pairs between two groups, and how much shorter the second's words are.
KERNELS: dict[str, tuple[Callable[[Letters, Letters, int], Iterator[Pairs]], int]] = {
    "change": (_changes, 0),
    "anagram": (_anagrams, 0),
    "resize": (_resizes, 1),
}


def _sharing_a_key(keys: Keys, room: int) -> Pairs:
    """All pairs of rows whose keys agree, apart from their lowest bits.

    Those bits make way for the row's number, as sorting values is much faster than `argsort`.
    """
    rows = _in_company(keys)
    low_bits = np.uint64((1 << len(keys).bit_length()) - 1)
    packed = keys[rows] & ~low_bits | rows.astype(np.uint64)
    packed.sort()
    tied = np.flatnonzero((packed[1:] ^ packed[:-1]) <= low_bits)  # like the one after it
    if not len(tied):
        return tied, tied
    # Each tied row pairs with all that follow it in its run.
    run_ends = np.flatnonzero(np.diff(tied, append=-1) != 1)
    followers = np.repeat(run_ends, np.diff(run_ends, prepend=-1)) - np.arange(len(tied)) + 1
    _room_after(room, int(followers.sum()))
    a, b = packed[np.repeat(tied, followers)], packed[ranges(tied + 1, followers)]
    return (a & low_bits).astype(np.intp), (b & low_bits).astype(np.intp)


def _in_company(keys: Keys) -> Indices:
    """The rows whose key starts like another's. Most keys are alone, and need not be sorted."""
    bits = len(keys).bit_length() + 2
    slots = (keys >> np.uint64(64 - bits)).view(np.int64)
    rows = np.arange(len(keys), dtype=np.int32)
    table = np.empty(1 << bits, np.int32)
    table[slots] = rows  # of the rows that want a slot, one gets it
    holders = table.take(slots)
    shared = holders != rows
    shared[holders[shared]] = True
    return np.flatnonzero(shared)


def ranges(starts: Indices, counts: Indices) -> Indices:
    """Several `arange`s, one after another.

    >>> ranges(np.array([10, 20]), np.array([2, 3])).tolist()
    [10, 11, 20, 21, 22]
    """
    shifts: Indices = np.repeat(starts - (counts.cumsum() - counts), counts)
    return shifts + np.arange(len(shifts))
