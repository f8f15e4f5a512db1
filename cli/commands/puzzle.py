"""`wordgraph puzzle NAME`. The elevator and the towers of Hanoi have files of their own."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Context, Option, Typer

import wordgraph
from wordgraph import WordGraphError, puzzles
from wordgraph.errors import require_range
from wordgraph.phrases import Phrases
from wordgraph.puzzles.coins import Payment
from wordgraph.puzzles.maze import Method as MazeMethod, Walk

from ..options import Json, first, refuse_together
from ..options.groups import with_groups
from ..options.lecture import Lang, check_page
from ..options.outputs import AlsoPage
from ..show import boards
from ..show.terminal import give_up, say, say_json, say_lines
from .elevator import elevator
from .hanoi import hanoi

puzzle = Typer(add_completion=False)

Count = Annotated[bool, Option("--count", help="Only count the solutions.")]
Limit = Annotated[int | None, Option(metavar="K", help="Draw only the first K solutions.")]
Solution = TypeVar("Solution")


@puzzle.callback(invoke_without_command=True)
def _choose(context: Context) -> None:
    """Solve the lecture's classic search puzzles.

    \b
    wordgraph puzzle queens 6 --html queens.html
    wordgraph puzzle coins 109
    """
    if context.invoked_subcommand is None:
        say(context.get_help())


puzzle.command()(with_groups(elevator))
puzzle.command()(with_groups(hanoi))


@puzzle.command()
@with_groups
def maze(
    page: AlsoPage,
    file: Annotated[str, Argument(metavar="FILE", show_default=False)],
    method: Annotated[MazeMethod, Option(help="How to search.")] = "backtracking",
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Find a way from S to G (or M) between walls of # (or *).

    \b
    wordgraph puzzle maze examples/mazes/garden.txt --method bfs
    """
    check_page(page, inputs=[Path("/dev/stdin" if file == "-" else file)])
    grid = puzzles.Maze.load(file)
    page.save(lambda: wordgraph.draw_maze(grid, language=language))
    walk = puzzles.solve_maze(grid, method=method)
    if json:
        steps = None if walk.route is None else len(walk.route) - 1
        say_json({"solved": steps is not None, "moves": walk.moves, "count": steps, **vars(walk)})
    else:
        say_lines(boards.maze_lines(grid, walk))
        say(_walk_in_words(walk, method, Phrases(language, "puzzles")))
    if walk.route is None:
        give_up()


def _walk_in_words(walk: Walk, method: MazeMethod, phrases: Phrases) -> str:
    route = phrases("route", count=len(walk.route) - 1) if walk.route else phrases("no route")
    if method == "bfs":
        return f"{route}."
    return f"{route}, {phrases('dead ends', count=len(walk.dead_ends))}."


@puzzle.command()
@with_groups
def queens(
    page: AlsoPage,
    size: Annotated[int, Argument(metavar="[N]")] = 8,
    count: Count = False,
    limit: Limit = None,
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Place N queens so that none attacks another.

    \b
    wordgraph puzzle queens 6
    wordgraph puzzle queens 10 --count
    """
    check_page(page)
    solutions = _to_show(puzzles.solve_queens(size), limit, count)
    total = puzzles.count_queens(size) if count or limit else len(solutions)
    page.save(lambda: wordgraph.draw_queens(size, language=language))
    if json:
        _say_solutions_as_json(solutions, total, count)
    elif count:
        say(str(total))
    else:
        say_lines(boards.side_by_side(map(boards.queens_board, solutions), size))
        say(Phrases(language, "puzzles")("solutions", count=total))
    if total == 0:
        give_up()


@puzzle.command()
def trominoes(
    gray: Annotated[
        str,
        Option(metavar="ROW,COL", help="The square to leave uncovered. The top left one is 1,1."),
    ],
    size: Annotated[int, Option(metavar="N", help="The side of the board.")] = 5,
    count: Count = False,
    limit: Limit = None,
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Cover a board, but for one gray square, with L-shaped pieces.

    \b
    wordgraph puzzle trominoes --gray 1,3
    """
    square = _square(gray)
    tilings = _to_show(puzzles.solve_trominoes(size, square), limit, count)
    total = puzzles.count_trominoes(size, square) if count or limit else len(tilings)
    if json:
        _say_solutions_as_json(tilings, total, count)
    elif count:
        say(str(total))
    else:
        say_lines(boards.side_by_side((boards.tiled_board(size, each) for each in tilings), size))
        say(Phrases(language, "puzzles")("tilings", count=total))
    if total == 0:
        give_up()


def _square(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    if match is None:
        raise WordGraphError(f"--gray {text} is no square; give a row and a column, like 1,3")
    return int(match[1]), int(match[2])


def _to_show(solutions: Iterator[Solution], limit: int | None, count: bool) -> list[Solution]:
    """All the solutions, the first few with --limit, or none with --count."""
    refuse_together({"--limit": limit}, {"--count": count})
    if limit is not None:
        require_range(limit, 1, None, "--limit")
    return [] if count else list(first(solutions, limit))


def _say_solutions_as_json(solutions: Sequence[object], total: int, count: bool) -> None:
    answer = {"solved": total > 0, "moves": solutions[0] if solutions else None, "count": total}
    say_json(answer if count else {**answer, "solutions": solutions})


@puzzle.command()
def pegs(
    pieces: Annotated[int, Argument(metavar="[N]")] = 3,
    every: Annotated[
        bool, Option("--all", help="Show both solutions, which mirror each other.")
    ] = False,
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Let N black and N white pieces change sides.

    \b
    wordgraph puzzle pegs 3 --all
    """
    solutions = list(islice(puzzles.solve_pegs(pieces), None if every else 1))
    length = len(solutions[0])
    if json:
        answer = {"solved": True, "moves": solutions[0], "count": length}
        say_json({**answer, "solutions": solutions} if every else answer)
        return
    for moves in solutions:
        say(", ".join(f"{source}->{target}" for source, target in moves))
    say(Phrases(language, "puzzles")("moves each" if every else "moves", count=length))


@puzzle.command()
def coins(
    target: Annotated[int, Argument(metavar="TARGET", show_default=False)],
    language: Lang = "en",
    json: Json = False,
) -> None:
    """Reach TARGET from 1 point: 10 öre triples the points, and 5 öre adds 4.

    \b
    wordgraph puzzle coins 109
    """
    cheapest = puzzles.cheapest_coins(target)
    fewest = puzzles.fewest_coins(target)
    phrases = Phrases(language, "puzzles")
    if json:
        say_json({"solved": cheapest is not None, **_as_json(cheapest), "fewest": _as_json(fewest)})
    elif cheapest and fewest:
        ways = {phrases("least cost"): cheapest, phrases("fewest coins"): fewest}
        width = max(map(len, ways))
        say_lines(f"{heading:{width}} {_as_text(way, phrases)}" for heading, way in ways.items())
    else:
        say(phrases("points unreached", target=str(target)))
    if cheapest is None:
        give_up()


def _as_text(way: Payment, phrases: Phrases) -> str:
    """Such as "10 öre, 2 coins: 1 -(5)-> 5 -(5)-> 9"."""
    steps = zip(way.moves, way.points[1:], strict=True)
    chain = "".join(f" -({coin})-> {points}" for coin, points in steps)
    return f"{phrases('payment', cost=way.cost, count=len(way.moves))}: 1{chain}"


def _as_json(way: Payment | None) -> dict[str, object]:
    if way is None:
        return dict.fromkeys(("moves", "count", "cost", "points"))
    return {"moves": way.moves, "count": len(way.moves), "cost": way.cost, "points": way.points}
