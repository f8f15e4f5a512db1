"""`wordgraph puzzle hanoi`."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError, puzzles
from wordgraph.errors import require_range
from wordgraph.phrases import Phrases
from wordgraph.puzzles.hanoi import MAX_LISTED, Method, Move, three_pegs
from wordgraph.wording import Language

from ..options import Json, refuse_together
from ..options.lecture import check_page
from ..options.outputs import AlsoPage
from ..show.terminal import ask, complain, say, say_json

_SECONDS_A_YEAR = 365.25 * 24 * 3600
_YEARS_NAMED = {"years": 1, "million years": 1e6, "billion years": 1e9, "trillion years": 1e12}


def hanoi(
    page: AlsoPage,
    disks: Annotated[int | None, Argument(metavar="[N]", show_default=False)] = None,
    source: Annotated[
        int, Option("--from", metavar="PEG", help="The peg that the disks start on.")
    ] = 1,
    target: Annotated[int, Option("--to", metavar="PEG", help="The peg to move them to.")] = 3,
    method: Annotated[
        Method, Option(help="How to work out the moves. Both ways give the same ones.")
    ] = "recursive",
    count: Annotated[bool, Option("--count", help="Only count the moves.")] = False,
    language: Annotated[
        Language | None,
        Option(
            "--lang",
            help="The language of the answer. If not given, the moves are in Swedish.",
        ),
    ] = None,
    json: Json = False,
) -> None:
    """Move a tower of N disks. Without N, it asks for the number in Swedish.

    \b
    wordgraph puzzle hanoi 3
    wordgraph puzzle hanoi 64 --count
    """
    three_pegs(source, target)  # refuses bad pegs before any question is asked
    check_page(page)
    exercise = Phrases(language or "sv", "puzzles")

    def moves_of(disks: int) -> Iterator[Move]:
        require_range(disks, 0, MAX_LISTED, "without --count, the number of disks")
        return puzzles.solve_hanoi(disks, source=source, target=target, method=method)

    def answer(disks: int) -> None:
        total = puzzles.count_hanoi_moves(disks)
        if json:
            say_json({"solved": True, "moves": None if count else moves_of(disks), "count": total})
        elif count:
            _say_count(total, Phrases(language or "en", "puzzles"))
        else:
            _say_moves(moves_of(disks), exercise)

    if disks is None:
        dialogue = {"the dialogue, which runs without N": True}
        refuse_together({"--json": json, "--html": page.html}, dialogue)
        _keep_asking(exercise("how many disks"), answer)
        return
    page.save(
        lambda: wordgraph.draw_hanoi(disks, source=source, target=target, language=language or "en")
    )
    answer(disks)


def _keep_asking(question: str, answer: Callable[[int], None]) -> None:
    while (reply := ask(question)) not in (None, "0"):
        try:
            if not re.fullmatch("[0-9]{1,9}", reply):
                raise WordGraphError(f"{reply!r} is no number of disks; type one, or 0 to stop")
            answer(int(reply))
        except WordGraphError as error:
            complain(str(error))


def _say_moves(moves: Iterator[Move], phrases: Phrases) -> None:
    to = phrases("to peg")
    for number, (source, target) in enumerate(moves, 1):
        say(f"{number}: {source} {to} {target}")


def _say_count(moves: int, phrases: Phrases) -> None:
    say(str(moves))
    years = moves / _SECONDS_A_YEAR
    if years >= 2:
        say(phrases("a move a second", years=_in_words(years, phrases)))


def _in_words(years: float, phrases: Phrases) -> str:
    """Such as "585 billion years"."""
    if years >= 1e15:
        return phrases("years", number=phrases.number(years, ".2e"))
    name = [name for name, size in _YEARS_NAMED.items() if size <= years][-1]
    return phrases(name, number=phrases.number(years / _YEARS_NAMED[name], ",.0f"))
