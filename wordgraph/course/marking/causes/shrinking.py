"""Taking words out of the list while a program still fails, to leave a case to follow by hand."""

from collections.abc import Callable, Collection, Sequence
from itertools import count

from ..cases.word_file import WordFile
from ..exams.exam import Exam, Trial

_MOST_RUNS = 30
_MOST_LINES = 20


def shrink(exam: Exam, wrong: Trial) -> list[str] | None:
    """A few of the list's lines, in their order, on which the program goes wrong in the same way.

    The right ladder's words stay, so it stays the right answer.
    """
    case, graph = wrong.case, exam.cases.graph
    goal = case.goal or case.start
    needed = {case.start, goal, *(case.right if case.goal else ())}
    lines = [word for word in case.file.entries if word in graph.plain]
    runs = count(1)

    def fails(numbers: Collection[int]) -> bool:
        if next(runs) > _MOST_RUNS:
            return False
        small = exam.case_in(WordFile.of(lines[i] for i in sorted(numbers)), case.start, goal)
        return exam.trial(small, exam.program.patience).fault is wrong.fault

    # A mistake nearly always shows among the words of the two answers, or among their neighbours.
    answers = {*needed, *case.right, *wrong.printed}
    nearby = answers.union(*map(graph.near, answers))
    kept = {lines.index(word) for word in needed if word in lines}
    for words in (needed, answers, nearby):
        others = [i for i, word in enumerate(lines) if word in words and i not in kept]
        if fails({*kept, *others}):
            kept.update(_fewest(others, lambda some: fails({*kept, *some})))
            return [lines[i] for i in sorted(kept)] if len(kept) <= _MOST_LINES else None
    return None


def _fewest(items: Sequence[int], is_enough: Callable[[Sequence[int]], bool]) -> Sequence[int]:
    """Leave out halves, then quarters, and so on, while the rest is enough (delta debugging).

    >>> _fewest(range(100), lambda some: {7, 70} <= set(some))
    [7, 70]
    """
    size = len(items)
    while size:
        place = 0
        while place < len(items):
            rest = [*items[:place], *items[place + size :]]
            if is_enough(rest):
                items = rest
            else:
                place += size
        size //= 2
    return items
