"""`wordgraph prep`: answer an exercise, correct a student's answer, or set new exercises."""

from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.course.correcting import Correction, correct_exercise
from wordgraph.course.exercise import Exercise
from wordgraph.course.handed_in import read_handed_in
from wordgraph.safe_writing import File, write_together
from wordgraph.wording import Language

from .. import options
from ..options import Json, check_format, format_option, refuse_together
from ..options.exercises import ExerciseOptions
from ..options.lists import ListOptions
from ..options.loading import load
from ..options.outputs import (
    AlsoPage,
    check_output,
    file_to_write,
    list_files,
    open_in_browser,
    output_option,
    tell_written,
)
from ..show.credit import Credit
from ..show.exercises import correction_json, correction_lines, exercise_json, exercise_text
from ..show.figures import note_compiler
from ..show.tables import Style
from ..show.terminal import give_up, note, say, say_json, say_lines, shown

_ENDINGS = {"markdown": ".md", "latex": ".tex", "csv": ".csv"}


class _Files(NamedTuple):
    """The files that -o stands for. Question sheets get a key beside them."""

    file: str
    key: str | None

    @property
    def ending(self) -> str:
        return Path(self.file).suffix.lower()


def prep(
    source: ListOptions,
    which: ExerciseOptions,
    page: AlsoPage,
    given: Annotated[
        list[str] | None, Argument(metavar="[1|2|WORD...]", show_default=False)
    ] = None,
    answer: Annotated[
        str | None,
        Option(
            "--check",
            metavar="FILE",
            help="Correct the adjacency matrix or list in this file. Add -o to draw its graph.",
        ),
    ] = None,
    output: Annotated[
        str | None,
        output_option(
            "Write a report with the graph (.tex, .html or .md), or only the graph (.svg). With"
            " --variants, the answers go in a second file."
        ),
    ] = None,
    style: Annotated[
        Style | None, format_option("Write the tables in Markdown, LaTeX or CSV.")
    ] = None,
    language: Annotated[Language, Option("--lang", help="The language of the answers.")] = "en",
    json: Json = False,
) -> None:
    """Answer the preparatory exercises, or correct your answers, or set new exercises.

    Name the course's exercise 1 or 2, or give words of your own. With neither, it answers both.

    \b
    wordgraph prep 1 --lang sv
    wordgraph prep bil bal bol --edge bil:bal --edge bal:bol --edge bol:bil
    wordgraph prep bil bal bok sol -o exercise.tex
    wordgraph prep --variants 3 --seed 1 -o sheets.html
    """
    check_format(style, json)
    refuse_together(
        {"--variants": which.number}, {"--edge": which.edges, "a chosen exercise": given}
    )
    refuse_together(
        {"--check": answer}, {"--variants": which.number, "--edge": which.edges, "--format": style}
    )
    output = file_to_write(output, json=json, holds_the_answer=True)
    files = None if output is None else _files(source, output, style, which.number is not None)
    file_to_open = _file_to_open(source, page, files)

    if answer is not None:
        exercise, correction = _corrected(source, which, given, answer, language)
        if correction.correct:
            _write(source, [correction.own_graph or exercise], files, page.html, language, answer)
        _show_correction(correction, files, page.html, language, json)
    else:
        exercises, seed, credit = _exercises(source, which, given)
        if page.html and len(exercises) > 1:
            fix = "use -o for several" if which.number else "choose prep 1 or prep 2"
            raise WordGraphError(f"--html draws one exercise; {fix}")
        _write(source, exercises, files, page.html, language)
        if json:
            credit.say_json(_as_json(exercises, seed, files))
        else:
            _show(exercises, files, language, style)
            if seed is not None:
                credit.say(f"--seed {seed}")
    if page.html is not None:
        tell_written(page.html, note)
    if file_to_open:
        open_in_browser(file_to_open)


def _write(
    source: ListOptions,
    exercises: list[Exercise],
    files: _Files | None,
    html: str | None,
    language: Language,
    answer: str | None = None,
) -> None:
    """Write the files of -o and the page of --html: all of them, or none."""
    wanted = []
    if files:
        from wordgraph.page.saving import exercise_files  # only here, as it is slow to import

        wanted += exercise_files(exercises, files.file, files.key, language, source.moves)
    if html is not None:
        wanted.append(File(html, wordgraph.draw_exercise(exercises[0], language=language).html))
    inputs = list_files(source)
    if answer is not None:
        inputs.append(Path("/dev/stdin" if answer == "-" else answer))
    write_together(wanted, typed=[files.file if files else None, html], inputs=inputs)
    if files:
        note_compiler(files.file)


def _corrected(
    source: ListOptions,
    which: ExerciseOptions,
    given: list[str] | None,
    file: str,
    language: Language,
) -> tuple[Exercise, Correction]:
    """The exercise, and the correction of a student's own matrix or list."""
    if not given:
        raise WordGraphError("--check needs an exercise; write prep 1, prep 2 or prep WORD...")
    source.refuse_options("is for --variants")
    [exercise] = which.solved(given, source)
    correction = correct_exercise(
        exercise,
        read_handed_in(file, exercise.words),
        own_directions=exercise.directed and which.orient is None,
        moves=source.moves,
        language=language,
    )
    return exercise, correction


def _show_correction(
    correction: Correction, files: _Files | None, html: str | None, language: Language, json: bool
) -> None:
    """A graph with mistakes is not drawn, and ends the command."""
    written = files.file if files and correction.correct else None
    if json:
        say_json(correction_json(correction) | ({"file": shown(written)} if written else {}))
    else:
        say_lines(correction_lines(correction, language))
        if written:
            tell_written(written)
    if not correction.correct:
        if files or html:
            note("nothing was written; the graph is drawn once it is right")
        give_up()


def _files(source: ListOptions, output: str, style: str | None, with_key: bool) -> _Files:
    """The files to write, or an error before any work is done."""
    from wordgraph.page.saving import REPORT_ENDINGS, ending_of

    check_output(source, output)
    ending_of(output, REPORT_ENDINGS)
    key = str(Path(output).with_stem(f"{Path(output).stem}-key")) if with_key else None
    files = _Files(output, key)
    if style:
        refuse_together({f"-o {output}": True}, {"--format": _ENDINGS[style] != files.ending})
    return files


def _file_to_open(source: ListOptions, page: AlsoPage, files: _Files | None) -> str | None:
    """--open is about the page of --html, or else the file of -o if a browser can show that."""
    if page.browse and page.html is None and files and files.ending in (".html", ".svg"):
        return files.file
    page.check(source)
    return page.html if page.browse else None


def _exercises(
    source: ListOptions, which: ExerciseOptions, given: list[str] | None
) -> tuple[list[Exercise], int | None, Credit]:
    """The exercises and, if they are new ones, the seed and the list that gave them."""
    if which.number is None:
        source.refuse_options("is for --variants")
        return which.solved(given, source), None, Credit()
    words, credit = load(source)
    seed = options.some_seed(which.seed)
    if not words.commonness:
        credit.notes.append("for everyday words, add --frequencies with a language")
    return which.variants(words, seed, source.moves), seed, credit


def _as_json(
    exercises: list[Exercise], seed: int | None, files: _Files | None
) -> dict[str, object]:
    records = [exercise_json(exercise) for exercise in exercises]
    data: dict[str, object] = {"exercises": records}
    if seed is not None:
        data["seed"] = seed
    elif len(records) == 1:
        data = records[0]
    if files:
        data |= {name: shown(file) for name, file in files._asdict().items() if file}
    return data


def _show(
    exercises: list[Exercise], files: _Files | None, language: Language, style: str | None
) -> None:
    """The exercises, or else the names of the files that they went to."""
    if files is None:
        say("\n\n".join(exercise_text(exercise, language, style) for exercise in exercises))
        return
    for file in filter(None, files):
        tell_written(file)
