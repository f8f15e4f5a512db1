"""`wordgraph puzzle NAME`."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Annotated, TypeVar

from typer import Argument, Context, Option, Typer

from wordgraph import WordGraphError, puzzles
from wordgraph.errors import require_range
from wordgraph.puzzles.coins import Payment
from wordgraph.puzzles.hanoi import MAX_LISTED, Method as HanoiMethod
from wordgraph.puzzles.maze import Method as MazeMethod
from wordgraph.wording import counted

from ..options import Json, first, refuse_together
from ..show import boards
from ..show.terminal import ask, complain, give_up, say, say_json, say_lines
from .elevator import elevator

puzzle = Typer(add_completion=False)

Count = Annotated[bool, Option("--count", help="Only count.")]
Limit = Annotated[int | None, Option(metavar="K", help="Draw only the first K.")]
T = TypeVar("T")

_SECONDS_A_YEAR = 365.25 * 24 * 3600


@puzzle.callback(invoke_without_command=True)
def _choose(context: Context) -> None:
    """Solve the lecture's classic search puzzles.

    \b
    wordgraph puzzle queens 6
    wordgraph puzzle coins 109
    """
    if context.invoked_subcommand is None:
        say(context.get_help())


puzzle.command()(elevator)


@puzzle.command()
def hanoi(
    disks: Annotated[int | None, Argument(metavar="[N]", show_default=False)] = None,
    source: Annotated[int, Option("--from", metavar="PEG", help="Where the disks are.")] = 1,
    target: Annotated[int, Option("--to", metavar="PEG", help="Where they go.")] = 3,
    method: Annotated[HanoiMethod, Option(help="Both give the same moves.")] = "recursive",
    count: Count = False,
    json: Json = False,
) -> None:
    """Move a tower of N disks. Without N, ask as the exercise does.

    \b
    wordgraph puzzle hanoi 3
    wordgraph puzzle hanoi 64 --count
    """
    solve = partial(puzzles.solve_hanoi, source=source, target=target, method=method)

    def answer(disks: int) -> None:
        total = puzzles.count_hanoi_moves(disks)
        if not count:
            require_range(disks, 0, MAX_LISTED, "without --count, the number of disks")
        moves = None if count else solve(disks)
        if json:
            say_json({"solved": True, "moves": moves, "count": total})
        elif moves:
            say_lines(f"{number}: {a} till {b}" for number, (a, b) in enumerate(moves, 1))
        else:
            say(str(total))
            say_lines([f"At a move a second: about {_years(total)}."] if disks > 25 else [])

    solve(0)  # refuses bad options before any question
    if disks is not None:
        answer(disks)
        return
    refuse_together({"--json": json}, {"the dialogue, which runs without N": True})
    while (reply := ask("Hur många diskar? (0 till slutet) ")) not in (None, "0"):
        try:
            if not re.fullmatch("[0-9]{1,9}", reply):
                raise WordGraphError(f"{reply!r} is no number of disks; type one, or 0 to stop")
            answer(int(reply))
        except WordGraphError as error:
            complain(str(error))


def _years(seconds: int) -> str:
    years = seconds / _SECONDS_A_YEAR
    for size, name in ((1, ""), (1e6, " million"), (1e9, " billion"), (1e12, " trillion")):
        if years < (1000 * size if name else 1e6):
            return f"{years / size:,.0f}{name} years"
    return f"{years:.2e} years"


@puzzle.command()
def maze(
    file: Annotated[str, Argument(metavar="FILE", show_default=False)],
    method: Annotated[MazeMethod, Option(help="How to search.")] = "backtracking",
    json: Json = False,
) -> None:
    """Find a way from S to G (or M) between walls of # (or *).

    \b
    wordgraph puzzle maze examples/mazes/garden.txt --method bfs
    """
    grid = puzzles.Maze.load(file)
    walk = puzzles.solve_maze(grid, method=method)
    steps = None if walk.route is None else len(walk.route) - 1
    if json:
        say_json({"solved": steps is not None, "moves": walk.moves, "count": steps, **vars(walk)})
    else:
        say_lines(boards.maze_lines(grid, walk))
        route = "No route" if steps is None else f"A route of {counted(steps, 'step')} (o)"
        dead = f", {counted(len(walk.dead_ends), 'square')} of dead ends (x)" * (method != "bfs")
        say(f"{route}{dead}.")
    if steps is None:
        give_up()


@puzzle.command()
def queens(
    size: Annotated[int, Argument(metavar="[N]")] = 8,
    count: Count = False,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """Place N queens so that none attacks another.

    \b
    wordgraph puzzle queens 6
    wordgraph puzzle queens 10 --count
    """
    solutions = _first(puzzles.solve_queens(size), limit, count)
    total = puzzles.count_queens(size) if count or limit else len(solutions)
    if not json:
        say_lines(boards.side_by_side(map(boards.queens_board, solutions), size))
    _conclude(solutions, total, "solution", count, json)


@puzzle.command()
def trominoes(
    gray: Annotated[str, Option(metavar="ROW,COL", help="The square to leave bare, from 1,1.")],
    size: Annotated[int, Option(metavar="N", help="The side of the board.")] = 5,
    count: Count = False,
    limit: Limit = None,
    json: Json = False,
) -> None:
    """Cover a board, but for one gray square, with L-shaped pieces.

    \b
    wordgraph puzzle trominoes --gray 1,3
    """
    if not (match := re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", gray)):
        raise WordGraphError(f"--gray {gray} is no square; give a row and a column, like 1,3")
    square = int(match[1]), int(match[2])
    tilings = _first(puzzles.solve_trominoes(size, square), limit, count)
    total = puzzles.count_trominoes(size, square) if count or limit else len(tilings)
    if not json:
        say_lines(boards.side_by_side((boards.tiled_board(size, t) for t in tilings), size))
    _conclude(tilings, total, "tiling", count, json)


def _first(solutions: Iterator[T], limit: int | None, count: bool) -> list[T]:
    refuse_together({"--limit": limit}, {"--count": count})
    if limit is not None:
        require_range(limit, 1, None, "--limit")
    return [] if count else list(first(solutions, limit))


def _conclude(solutions: list[T], total: int, noun: str, count: bool, json: bool) -> None:
    if json:
        listed = {} if count else {"solutions": solutions}
        moves = solutions[0] if solutions else None
        say_json({"solved": total > 0, "moves": moves, "count": total, **listed})
    else:
        say(str(total) if count else f"{counted(total, noun)}.")
    if not total:
        give_up()


@puzzle.command()
def pegs(
    pieces: Annotated[int, Argument(metavar="[N]")] = 3,
    every: Annotated[bool, Option("--all", help="Both mirror solutions.")] = False,
    json: Json = False,
) -> None:
    """Let N black and N white pieces change sides.

    \b
    wordgraph puzzle pegs 3 --all
    """
    solutions = list(islice(puzzles.solve_pegs(pieces), None if every else 1))
    if json:
        listed = {"solutions": solutions} if every else {}
        say_json({"solved": True, "moves": solutions[0], "count": len(solutions[0]), **listed})
        return
    say_lines(", ".join(f"{a}->{b}" for a, b in moves) for moves in solutions)
    say(f"{counted(len(solutions[0]), 'move')}{' each' * every}.")


@puzzle.command()
def coins(
    target: Annotated[int, Argument(metavar="TARGET", show_default=False)], json: Json = False
) -> None:
    """Reach TARGET from 1 point: 10 öre triples the points, and 5 öre adds 4.

    \b
    wordgraph puzzle coins 109
    """
    cheapest, fewest = puzzles.cheapest_coins(target), puzzles.fewest_coins(target)
    if json:
        say_json({"solved": cheapest is not None, **_payment(cheapest), "fewest": _payment(fewest)})
    elif cheapest and fewest:
        for label, way in (("Least cost:  ", cheapest), ("Fewest coins:", fewest)):
            steps = (f" -({coin})-> {p}" for coin, p in zip(way.moves, way.points[1:], strict=True))
            say(f"{label} {way.cost} öre, {counted(len(way.moves), 'coin')}: 1{''.join(steps)}")
    else:
        say(f"{target} cannot be reached: both coins keep the points odd.")
    if cheapest is None:
        give_up()


def _payment(way: Payment | None) -> dict[str, object]:
    if way is None:
        return dict.fromkeys(("moves", "count", "cost", "points"))
    return {"moves": way.moves, "count": len(way.moves), "cost": way.cost, "points": way.points}
