"""A page that replays a search over any states, one turn at a time."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import get_args

from ...errors import WordGraphError, require_choice, require_range, require_type
from ...phrases import Phrases
from ...search import IsGoal, State, Successors
from ...wording import Language
from ..render.bundle import bundled
from ..render.html import Page
from .board import Board
from .page_data import board_data, one_line, search_data
from .recording import Method, Problem, Recording, record

MAX_TURNS = 10_000


def draw_search(
    start: State,
    successors: Successors[State],
    goal: State | IsGoal[State] | None = None,
    *,
    method: Method = "bfs",
    beside: Method | None = None,
    max_depth: int | None = None,
    limit: int = 1_000,
    label: Callable[[State], object] = str,
    board: Board[State] | None = None,
    title: str | None = None,
    language: Language = "en",
) -> Page:
    """A search by "bfs", "dfs" or "recursion" to step through, with another method `beside` it.

    A state is any value that a set can hold, and `successors(state)` gives those one step away.
    The `goal` is a state, or a function that tells one; without it the search goes everywhere. A
    recursion remembers no states, and turns back `max_depth` steps from the start. Any search is
    cut off after `limit` turns. A state is shown as `label(state)`, and on the `board` if given.

    >>> draw_search(1, lambda n: [n + 1, n * 2], 10).summary
    'Breadth first: 6 states visited · a path of 4 steps'
    """
    require_type(successors, Callable, "`successors`", "give a function from a state to the next")
    require_type(goal, Hashable, "`goal`", "give one state, or a function that tells a goal")
    require_type(label, Callable, "`label`", "give a function from a state to its name")
    require_type(board, Board | None, "`board`", "make one with Board(pieces=...)")
    require_type(title, str | None, "`title`", "give a text")
    say = Phrases(language, "views", "theme", "page", "replay", "states")
    methods = _checked_methods(method, beside, max_depth)
    limit = require_range(limit, 1, MAX_TURNS, "`limit`")

    problem = Problem(start, successors, goal)
    recordings = [record(problem, each, limit, max_depth) for each in methods]
    title = title or _title(problem, label, say)
    summary = "; ".join(_outcome(each, say) for each in recordings)
    html = bundled(
        "replay/page.html",
        title=title,
        say=say,
        script="replay/main.js",
        styles=["picture.css", "replay/replay.css"],
        data={
            "title": title,
            "searches": [search_data(each, label, board or Board()) for each in recordings],
            "board": board_data(board) if board else None,
        },
        methods=methods,
    )
    return Page(title, summary, html)


def _checked_methods(method: Method, beside: Method | None, max_depth: int | None) -> list[Method]:
    require_choice(method, get_args(Method), "`method`")
    methods = [method]
    if beside is not None:
        require_choice(beside, [other for other in get_args(Method) if other != method], "`beside`")
        methods.append(beside)
    if max_depth is not None:
        require_range(max_depth, 0, None, "`max_depth`")
        if "recursion" not in methods:
            raise WordGraphError(
                "`max_depth` limits `method='recursion'`; choose that, or leave it out"
            )
    return methods


def _title(problem: Problem[State], label: Callable[[State], object], say: Phrases) -> str:
    start = one_line(label(problem.start))
    if problem.goal is None or callable(problem.goal):
        return say("searching", start=start)
    return say("searching for", start=start, goal=one_line(label(problem.goal)))


def _outcome(recording: Recording[State], say: Phrases) -> str:
    """What the page says over a search when it has come to its end."""
    work = "calls made" if recording.method == "recursion" else "visited"
    parts = [say(work, count=len(recording.turns))]
    if recording.path:
        parts.append(say("ladder of", count=len(recording.path) - 1))
    elif recording.ending != "all visited":
        parts.append(say(f"score {recording.ending}"))
    return f"{say(f'method {recording.method}')}: {' · '.join(parts)}"
