"""`wordgraph generate`."""

from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import NoPuzzleError, WordGraphError
from wordgraph.files import check_target, descriptor, writing
from wordgraph.phrases import Phrases
from wordgraph.play.levels import rule_of
from wordgraph.wording import Language, counted
from wordgraph.words.moves import MoveSet

from ..options import Json, refuse_together
from ..options.groups import group
from ..options.lists import style_option
from ..options.outputs import (
    Open,
    check_output,
    file_to_write,
    open_in_browser,
    output_option,
    tell_written,
)
from ..options.setting import Setting, top_option
from ..options.source import Source
from ..show.looks import ladder_line
from ..show.tables import table
from ..show.terminal import json_pieces, note, say_lines, typed

_ENDINGS = {".html": "page", ".htm": "page", ".md": "markdown", ".json": "json", ".txt": "text"}


@group
class SheetSource(Source):
    top: Annotated[int | None, top_option("It removes none: all still count for par.")] = None
    formats: Annotated[list[str] | None, style_option("markdown")] = None


@group
class Handout:
    """The options for what the reader gets."""

    output: Annotated[
        str | None,
        output_option("Write a page that plays and prints them (.html), or .md, .json or .txt."),
    ] = None
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The heading of the page or worksheet.")
    ] = None
    language: Annotated[
        Language | None,
        Option("--lang", help="Their language. A page follows the list if this is not given."),
    ] = None
    daily: Annotated[
        str | None,
        Option(metavar="YYYY-MM-DD", help="Let the page show one puzzle a day, from this date."),
    ] = None
    browse: Open = False

    def kind(self, style: str | None, json: bool) -> str:
        """One of the values of `_ENDINGS`. Refuses the options that would do nothing for it."""
        kind = style or ("json" if json else "text")
        if self.output is not None and descriptor(self.output) is None:
            ending = Path(self.output).suffix.lower()
            if ending not in _ENDINGS:
                raise WordGraphError(
                    f"this cannot write {ending or 'a file with no ending'};"
                    " end the name in .html, .md, .json or .txt"
                )
            kind = _ENDINGS[ending]
            refuse_together({f"-o FILE{ending}": kind != style}, {f"--format {style}": style})
        for flag, given in (("--daily", self.daily), ("--open", self.browse or None)):
            if given is not None and kind != "page":
                raise WordGraphError(f"{flag} needs a page; add -o FILE.html")
        for flag, given in (("--title", self.title), ("--lang", self.language)):
            if given is not None and kind not in ("page", "markdown"):
                raise WordGraphError(f"{flag} needs a page or a worksheet; add -o FILE.html")
        return kind

    def first_day(self) -> date | None:
        try:
            return None if self.daily is None else date.fromisoformat(self.daily)
        except ValueError:
            raise WordGraphError(
                f"--daily cannot be {self.daily!r}; give a date such as {date.today()}"
            ) from None


def generate(
    source: SheetSource,
    handout: Handout,
    setting: Setting,
    number: Annotated[int, Option(metavar="K", help="How many puzzles.")] = 1,
    unique: Annotated[bool, Option("--unique", help="Only one ladder may make par.")] = False,
    json: Json = False,
) -> None:
    """Set puzzles with a known par, as text, a worksheet or a game.

    \b
    wordgraph generate --level easy --number 3
    wordgraph generate -w english --length 4 --level rising --number 9 -o puzzles.html
    wordgraph generate -w english --from cold --steps 4-6 --format markdown
    """
    kind = handout.kind(source.take_style(["markdown"], json), json)
    output = file_to_write(handout.output, json=json, holds_the_answer=True)
    first_day = handout.first_day()
    title = None if handout.title is None else typed(handout.title)
    if output is not None:
        check_output(source, output)
        check_target(output, filter(None, [setting.keep_out_file]))
    kept_out = setting.kept_out(source)
    try:
        words, puzzles = setting.set_puzzles(source, kept_out, number, unique)
    except NoPuzzleError as error:
        if json:
            source.credit.say_json({"puzzles": [], "reason": str(error)})
        raise
    if len(puzzles) < number:
        found = counted(len(puzzles), "such puzzle")
        note(f"note: the list has only {found}; a wider --steps A-B may give more")
    data = {"puzzles": [*map(vars, puzzles)], "seed": setting.seed, "options": setting.options}
    if output is not None and kind == "page":
        page = wordgraph.draw_puzzles(
            words,
            puzzles,
            moves=source.moves,
            title=title,
            language=handout.language,
            daily=first_day,
            keep_out=kept_out,
        )
        wordgraph.write_html(page, output)
    elif kind == "markdown":
        _write(_worksheet(puzzles, source.moves, title, handout.language or "en"), output)
    elif kind == "text":
        graded = setting.level not in (None, "any")
        _write((_line(puzzle, graded, bool(output)) for puzzle in puzzles), output)
    elif output is not None:
        _write(["".join(json_pieces({**data, "list": source.credit.name})).rstrip()], output)
    if json:
        named = {} if handout.output is None else {"file": typed(handout.output)}
        source.credit.say_json({**data, **named})
    else:
        if output is not None:
            tell_written(output)
        source.credit.say(setting.repeat)
    if output is not None and handout.browse:
        open_in_browser(output)


def _write(lines: Iterable[str], output: str | None) -> None:
    if output is None:
        say_lines(lines)
    else:
        with writing(output) as file:
            file.writelines(f"{line}\n" for line in lines)


def _line(puzzle: "wordgraph.Puzzle", graded: bool, plain: bool) -> str:
    task = f"{puzzle.start} to {puzzle.goal}, par {puzzle.steps}"
    grade = f", {puzzle.level} ({puzzle.difficulty:.1f})" if graded else ""
    key = puzzle.ladder if plain else ladder_line(puzzle.ladder)
    return f"{task}{grade}, {counted(puzzle.count, 'best ladder')}: {key}"


def _worksheet(
    puzzles: list["wordgraph.Puzzle"], moves: MoveSet, title: str | None, language: Language
) -> Iterator[str]:
    say = Phrases(language, "game")
    yield f"# {title or say('word ladders')}\n"
    yield rule_of(moves, say) + "\n"
    for number, puzzle in enumerate(puzzles, 1):
        blanks = [r"\_" * (len(puzzle.start) + 3)] * (puzzle.steps - 1)
        line = " → ".join([f"**{puzzle.start}**", *blanks, f"**{puzzle.goal}**"])
        yield f"{number}. {line} (par {puzzle.steps})"
    yield f"\n## {say('answer key')}\n"
    rows = [[n, " → ".join(p.ladder), p.count] for n, p in enumerate(puzzles, 1)]
    yield from table([say("puzzle"), say("a best ladder"), say("making par")], rows, "markdown")
