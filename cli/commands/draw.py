"""`wordgraph draw`."""

import os
from functools import partial
from typing import Annotated

from typer import Argument, Option

import wordgraph

from .. import options
from ..options import Json, Strict, refuse_together
from ..options.outputs import AlsoPage, Open
from ..options.source import Source
from ..show.flags import flagged
from ..show.terminal import give_up, say


def draw(
    source: Source,
    word: Annotated[str | None, Argument(metavar="[WORD]", show_default=False)] = None,
    goal: Annotated[str | None, Argument(metavar="[GOAL]", show_default=False)] = None,
    radius: Annotated[
        int | None, Option(metavar="N", help="How many steps around WORD to draw; 2 if not given.")
    ] = None,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help="Named after the words if not given."),
    ] = None,
    browse: Open = False,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Draw a neighbourhood, the ladders between two words, or a whole list, as an HTML page.

    \b
    wordgraph draw söt --radius 2
    wordgraph draw blå röd -o ladders.html
    wordgraph draw -w english --length 4
    """
    ends = [options.word(end) for end in (word, goal) if end is not None]
    refuse_together({"--radius": radius}, {"GOAL": goal})
    page = AlsoPage(_named_after(ends) if output is None else output, browse)
    page.check(source)
    words = source.load(*ends, strict=strict)
    if ends[1:] and (reason := wordgraph.why_no_ladder(words, *ends, moves=source.moves)):
        if json:
            source.credit.say_json({"file": None, "reason": flagged(reason)})
        else:
            source.credit.say(f"no ladder from {ends[0]} to {ends[1]}: {reason}")
        give_up()
    draw = partial(wordgraph.draw, words, *ends, radius=radius, moves=source.moves)
    if json:
        page.save(draw, lambda file: source.credit.say_json({"file": file}))
    else:
        page.save(draw, say)
        source.credit.say()


def _named_after(ends: list[str]) -> str:
    """By way of bytes, as under the C locale a file name cannot be given as text."""
    return os.fsdecode(f"{'-'.join(ends)[:60] or 'wordgraph'}.html".encode())
