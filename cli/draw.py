"""`wordgraph draw`."""

import os
from typing import Annotated

from typer import Argument, Option

import wordgraph

from . import options
from .options import Json, Open, Strict, refuse_together
from .pages import check_page, save_page
from .source import Source, with_source
from .terminal import give_up, say


@with_source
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
    file = _named_after(ends) if output is None else output
    check_page(source, file, browse)
    words = source.load(*ends, strict=strict)
    if ends[1:] and (reason := wordgraph.why_no_ladder(words, *ends, moves=source.moves)):
        if json:
            source.say_json({"file": None, "reason": reason})
        else:
            source.credit(f"no ladder from {ends[0]} to {ends[1]}: {reason}")
        give_up()
    page = wordgraph.draw(words, *ends, radius=radius, moves=source.moves)
    if json:
        save_page(page, file, browse, lambda file: source.say_json({"file": file}))
    else:
        save_page(page, file, browse, say)
        source.credit()


def _named_after(ends: list[str]) -> str:
    """By way of bytes, as under the C locale a file name cannot be given as text."""
    return os.fsdecode(f"{'-'.join(ends)[:60] or 'wordgraph'}.html".encode())
