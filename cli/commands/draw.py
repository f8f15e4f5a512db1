"""`wordgraph draw`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph.wording import Language

from ..options import Json, Strict, refuse_together
from ..options.outputs import (
    Open,
    check_output,
    file_to_write,
    is_standard_output,
    open_in_browser,
    output_option,
    refuse_ending,
    tell_written,
)
from ..options.route import RouteOptions
from ..options.source import Source
from ..show.figures import note_compiler
from ..show.flags import flagged
from ..show.terminal import give_up


def draw(
    source: Source,
    route: RouteOptions,
    word: Annotated[str | None, Argument(metavar="[WORD]", show_default=False)] = None,
    goal: Annotated[str | None, Argument(metavar="[GOAL]", show_default=False)] = None,
    radius: Annotated[
        int | None, Option(metavar="N", help="How many steps around WORD to draw; 2 if not given.")
    ] = None,
    output: Annotated[
        str | None,
        output_option(
            "Write .html, .svg or .tex (TikZ). If not given, a page named after the words."
        ),
    ] = None,
    language: Annotated[Language, Option("--lang", help="The language of the picture.")] = "en",
    browse: Open = False,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Draw a neighbourhood, the ladders between two words, or a map of a whole list.

    \b
    wordgraph draw söt --radius 2
    wordgraph draw blå röd -o ladders.svg --lang sv
    wordgraph draw -w english --length 4
    """
    ends, via = [source.word(end) for end in (word, goal) if end is not None], route.stops(source)
    output = file_to_write(output, json=json, holds_the_answer=False)
    file = _named_after(ends) if output is None else output
    ending = Path(file).suffix.lower()
    refuse_together({"--radius": radius}, {"GOAL": goal})
    refuse_together({f"-o {file}": is_standard_output(file)}, {"--open": browse})
    refuse_together({f"-o {file}": ending == ".tex"}, {"--open": browse})
    check_output(source, file)
    if ending != ".svg":
        refuse_ending(file, ".html, .svg or .tex")
    words = source.load(*ends, strict=strict, around=via)
    if ends[1:] and (reason := wordgraph.why_no_ladder(words, *ends, moves=source.moves, via=via)):
        if json:
            source.credit.say_json({"file": None, "reason": flagged(reason)})
        else:
            source.credit.say(f"no ladder from {ends[0]} to {ends[1]}: {reason}")
        give_up()
    page = wordgraph.draw(
        words, *ends, radius=radius, moves=source.moves, via=via, cost=route.cost, language=language
    )
    (wordgraph.write_picture if ending in (".svg", ".tex") else wordgraph.write_html)(page, file)
    note_compiler(file)
    if json:
        tell_written(file, lambda name: source.credit.say_json({"file": name}))
    else:
        tell_written(file)
        source.credit.say()
    if browse:
        open_in_browser(file)


def _named_after(ends: list[str]) -> str:
    """By way of bytes, as under the C locale a file name cannot be given as text."""
    return os.fsdecode(f"{'-'.join(ends)[:60] or 'wordgraph'}.html".encode())
