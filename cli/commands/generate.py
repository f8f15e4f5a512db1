"""`wordgraph generate`: set puzzles, and hand them out as text, JSON, a worksheet or a game."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.safe_writing import check_target, descriptor, writing
from wordgraph.wording import Language, counted

from ..options import Json, check_format, format_option, refuse_together
from ..options.groups import group
from ..options.lists import ListOptions
from ..options.outputs import (
    Open,
    check_output,
    file_to_write,
    open_in_browser,
    output_option,
    tell_written,
)
from ..options.pairs import OwnPairs
from ..options.setting import PuzzleSet, Setting, top_option
from ..show.looks import ladder_line
from ..show.series import json_lines, obscurity_of, puzzle_line, worksheet
from ..show.terminal import say_lines, shown

Form = Literal["page", "markdown", "json", "text"]

_FORM_BY_ENDING: dict[str, Form] = {
    ".html": "page",
    ".htm": "page",
    ".md": "markdown",
    ".json": "json",
    ".txt": "text",
}


@group
class SheetOptions(ListOptions):
    top: Annotated[int | None, top_option("Players may still use the others.")] = None


@group
class Handout:
    """The options for what the reader gets."""

    output: Annotated[
        str | None,
        output_option(
            "Write the puzzles as a game for the browser (.html), as a worksheet (.md), or as a"
            " series that you can edit and give to --pairs (.txt or .json)."
        ),
    ] = None
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The heading of the game or worksheet.")
    ] = None
    language: Annotated[
        Language | None,
        Option(
            "--lang",
            help="The language of the game's or worksheet's instructions. If not given, it is"
            " English, except in a game with Swedish words.",
        ),
    ] = None
    daily: Annotated[
        str | None,
        Option(metavar="YYYY-MM-DD", help="Let the game open one puzzle a day, from this date."),
    ] = None
    style: Annotated[
        Literal["markdown"] | None, format_option("Print a worksheet in Markdown.")
    ] = None
    browse: Open = False

    @property
    def first_day(self) -> date | None:
        return None if self.daily is None else _date_in(self.daily)

    def form(self, json: bool) -> Form:
        """What to make of the puzzles. Refuses the options that would do nothing for it."""
        check_format(self.style, json)
        form: Form
        if self.output is not None and descriptor(self.output) is None:
            form = _form_of_file(self.output, self.style)
        elif self.style == "markdown":
            form = "markdown"
        else:
            form = "json" if json else "text"
        for flag, given in (("--daily", self.first_day is not None), ("--open", self.browse)):
            if given and form != "page":
                raise WordGraphError(f"{flag} needs a page; add -o FILE.html")
        for flag, text in (("--title", self.title), ("--lang", self.language)):
            if text is not None and form not in ("page", "markdown"):
                raise WordGraphError(f"{flag} needs a page or a worksheet; add -o FILE.html")
        return form


def generate(
    source: SheetOptions,
    handout: Handout,
    own: OwnPairs,
    setting: Setting,
    number: Annotated[
        int | None,
        Option(metavar="K", help="How many puzzles. If not given, 1.", show_default=False),
    ] = None,
    unique: Annotated[
        bool, Option("--unique", help="Only puzzles that have a single shortest ladder.")
    ] = False,
    json: Json = False,
) -> None:
    """Make word ladder puzzles, as text, a worksheet or a game.

    \b
    wordgraph generate --level easy --number 3
    wordgraph generate -w english --length 4 --level rising --number 9 -o puzzles.html
    wordgraph generate -w english --from cold --steps 4-6 --format markdown
    wordgraph generate --from head --to tail
    """
    own.check(setting, number, unique)
    if handout.title is not None:
        handout = replace(handout, title=source.typed(handout.title))
    form = handout.form(json)
    output = file_to_write(handout.output, json=json, holds_the_answer=True)
    if output is not None:
        check_output(source, output)
        check_target(output, filter(None, [setting.keep_out_file, own.pairs]))
    kept_out = setting.kept_out(source)
    if own.given:
        found = own.set_puzzles(source, setting, kept_out, json)
    else:
        count = 1 if number is None else number
        found = setting.set_puzzles(source, kept_out, count, unique, json)

    if number is not None and len(found.puzzles) < number:
        few = counted(len(found.puzzles), "such puzzle")
        found.credit.notes.append(f"the list has only {few}; a wider --steps A-B may give more")
    if output is not None:
        _note_obscure_words(found)
    if form == "page" and output is not None:
        _write_page(found, source, handout, kept_out, output)
    else:
        with_level = own.given or setting.level not in (None, "any")
        _write_lines(found, source, handout, form, output, with_level)
    _conclude(found, handout, output, json)


def _write_lines(
    found: PuzzleSet,
    source: ListOptions,
    handout: Handout,
    form: Form,
    output: str | None,
    with_level: bool,
) -> None:
    """The puzzles in any form but a page. JSON for standard output is left to `_conclude`."""
    if form == "markdown":
        language = handout.language or "en"
        _write(worksheet(found.puzzles, source.moves, handout.title, language), output)
    elif form == "text":
        written = partial(ladder_line, spelling=source.spelling) if output is None else str
        _write((puzzle_line(puzzle, with_level, written) for puzzle in found.puzzles), output)
    elif output is not None:
        _write(json_lines(found.puzzles, _origin(found) | {"list": found.credit.name}), output)


def _conclude(found: PuzzleSet, handout: Handout, output: str | None, json: bool) -> None:
    """Say what was made and from which list, and open the page if that was asked for."""
    if json:
        _answer_in_json(found, handout.output)
    else:
        if output is not None:
            tell_written(output)
        found.credit.say(found.reminder)
    if output is not None and handout.browse:
        open_in_browser(output)


def _form_of_file(file: str, style: str | None) -> Form:
    ending = Path(file).suffix.lower()
    if ending not in _FORM_BY_ENDING:
        raise WordGraphError(
            f"this cannot write {ending or 'a file with no ending'};"
            " end the name in .html, .md, .json or .txt"
        )
    form = _FORM_BY_ENDING[ending]
    refuse_together({f"-o FILE{ending}": form != style}, {f"--format {style}": style})
    return form


def _date_in(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise WordGraphError(
            f"--daily cannot be {text!r}; give a date such as {date.today()}"
        ) from None


def _note_obscure_words(found: PuzzleSet) -> None:
    """The editor must hear of them even when the puzzles go to a file."""
    for puzzle in found.puzzles:
        if puzzle.obscure:
            obscurity = obscurity_of(puzzle, str)
            found.credit.notes.append(f"{puzzle.start} to {puzzle.goal}: {obscurity}")


def _write_page(
    found: PuzzleSet, source: ListOptions, handout: Handout, kept_out: set[str], output: str
) -> None:
    page = wordgraph.draw_puzzles(
        found.words,
        found.puzzles,
        moves=source.moves,
        title=handout.title,
        language=handout.language,
        daily=handout.first_day,
        keep_out=kept_out,
    )
    wordgraph.write_html(page, output)


def _write(lines: Iterable[str], output: str | None) -> None:
    if output is None:
        say_lines(lines)
    else:
        with writing(output) as file:
            file.writelines(f"{line}\n" for line in lines)


def _origin(found: PuzzleSet) -> dict[str, object]:
    """What JSON says about how to get the puzzles again."""
    return {"seed": found.seed, "options": found.options}


def _answer_in_json(found: PuzzleSet, file: str | None) -> None:
    answer = {"puzzles": [vars(puzzle) for puzzle in found.puzzles], **_origin(found)}
    if file is not None:
        answer["file"] = shown(file)
    found.credit.say_json(answer)
