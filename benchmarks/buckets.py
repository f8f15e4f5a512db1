"""The edges as a short script would find them, for the peers."""

from collections import defaultdict
from itertools import combinations, groupby


def bucket_edges(words: list[str]) -> list[tuple[str, str]]:
    """A dictionary for each length and position: smaller, and so faster, than one for all."""
    edges: list[tuple[str, str]] = []
    for length, group in groupby(sorted(words, key=len), len):
        same = list(group)
        for i in range(length):
            buckets = defaultdict(list)
            for word in same:
                buckets[word[:i] + word[i + 1 :]].append(word)
            edges += [pair for b in buckets.values() if len(b) > 1 for pair in combinations(b, 2)]
    return edges


def numbered_edges(words: list[str]) -> list[tuple[int, int]]:
    number = {word: i for i, word in enumerate(words)}
    return [(number[a], number[b]) for a, b in bucket_edges(words)]
