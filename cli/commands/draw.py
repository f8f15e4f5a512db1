"""`wordgraph draw`: save a picture of some words as a page, SVG or TikZ."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph.page.saving import FIGURE_ENDINGS, check_width
from wordgraph.safe_writing import File, check_together, plain_name, write_together
from wordgraph.wording import Language

from ..options import Json, Strict, refuse_together
from ..options.lists import ListOptions
from ..options.loading import load, typed_word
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
from ..show.credit import Credit
from ..show.figures import note_compiler
from ..show.flags import flagged
from ..show.terminal import give_up


def draw(
    source: ListOptions,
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
    width: Annotated[
        float | None,
        Option(
            metavar="MM",
            help="Make the .svg or .tex a figure to be read at this width, such as 160 for A4."
            " Words with no room become dots. If not given, every word is written out.",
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
    wordgraph draw -w word3 -o map.svg --width 160
    """
    ends = [typed_word(source, end) for end in (word, goal) if end is not None]
    via = route.stops(source)
    output = file_to_write(output, json=json, holds_the_answer=False)
    file = f"{plain_name('-'.join(ends))}.html" if output is None else output
    refuse_together({"--radius": radius}, {"GOAL": goal})
    _check_file(file, source, browse=browse)
    check_together([file], typed=[output])
    check_width(width, file)

    words, credit = load(source, *ends, strict=strict, around=via)
    if len(ends) == 2:
        _give_up_without_a_ladder(source, credit, words, ends, via, json=json)
    page = wordgraph.draw(
        words, *ends, radius=radius, moves=source.moves, via=via, cost=route.cost, language=language
    )
    if Path(file).suffix.lower() in FIGURE_ENDINGS:
        wordgraph.write_picture(page, file, width=width)
        note_compiler(file)
    else:  # any other name, even `-`, gets a page
        write_together([File(file, page.html)], typed=[output])
    if json:
        tell_written(file, lambda name: credit.say_json({"file": name}))
    else:
        tell_written(file)
        credit.say()
    if browse:
        open_in_browser(file)


def _check_file(file: str, source: ListOptions, *, browse: bool) -> None:
    """Refuse a file that could not be written or opened, before the work is done."""
    ending = Path(file).suffix.lower()
    no_browser_shows_it = is_standard_output(file) or ending == ".tex"
    refuse_together({f"-o {file}": no_browser_shows_it}, {"--open": browse})
    check_output(source, file)
    if ending not in FIGURE_ENDINGS:
        refuse_ending(file, ".html, .svg or .tex")


def _give_up_without_a_ladder(
    source: ListOptions,
    credit: Credit,
    words: "wordgraph.WordList",
    ends: list[str],
    via: list[str],
    *,
    json: bool,
) -> None:
    start, goal = ends
    reason = wordgraph.why_no_ladder(words, start, goal, moves=source.moves, via=via)
    if not reason:
        return
    if json:
        credit.say_json({"file": None, "reason": flagged(reason)})
    else:
        credit.say(f"no ladder from {start} to {goal}: {reason}")
    give_up()
