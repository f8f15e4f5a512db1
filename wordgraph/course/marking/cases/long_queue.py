"""The cases that need the longest queue, which a program with a queue of fixed size gets wrong."""

from collections import deque
from itertools import islice

from .case import Case, LabGraph

_WORDS_VISITED = 1_000_000  # in all the searches for the start, which is every start on KTH's list
_SIZES_TRIED = 400
_MOST_CASES = 2


def longest_queue(graph: LabGraph) -> list[Case]:
    """From the start whose queue grows longest, to goals that shorter queues get wrong.

    Each goal shows as many sizes as possible that no earlier one shows (greedy set cover).
    """
    starts = islice(graph.ends, 1 + _WORDS_VISITED // len(graph.words))
    start = max(starts, key=lambda word: _search(graph, word)[1])
    right, longest = _search(graph, start)
    too_short: dict[str, set[int]] = {goal: set() for goal in right if goal in graph.ends}
    for size in range(longest // 4, longest, 1 + longest // _SIZES_TRIED):
        steps, _ = _search(graph, start, size)
        for goal, sizes in too_short.items():
            if steps.get(goal) != right[goal]:
                sizes.add(size)
    cases: list[Case] = []
    shown: set[int] = set()
    for _ in range(_MOST_CASES):
        goals = sorted(too_short, key=lambda goal: -len(too_short[goal] - shown))
        for case in graph.first_case((start, x) for x in goals if too_short[x] - shown):
            cases.append(case)
            shown |= too_short[case.right[-1]]
    return cases


def _search(graph: LabGraph, start: str, size: int | None = None) -> tuple[dict[str, int], int]:
    """The steps to each word by a queue with room for so many, and the most that it held."""
    steps = {start: 0}
    queue = deque([start], maxlen=size)
    longest = 0
    while queue:
        word = queue.popleft()
        for child in graph.near(word):
            if child not in steps:
                steps[child] = steps[word] + 1
                queue.append(child)
        longest = max(longest, len(queue))
    return steps, longest
