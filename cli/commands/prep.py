"""`wordgraph prep`: answer an exercise, correct a student's answer, or set new exercises."""

from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.course.correcting import correct_exercise
from wordgraph.course.exercise import Exercise
from wordgraph.course.handed_in import read_handed_in
from wordgraph.wording import Language

from .. import options
from ..options import Json, refuse_together
from ..options.exercises import ExerciseOptions
from ..options.groups import group
from ..options.lists import style_option
from ..options.outputs import (
    AlsoPage,
    check_output,
    file_to_write,
    open_in_browser,
    output_option,
    tell_written,
)
from ..options.source import Source
from ..show.exercises import correction_json, correction_lines, exercise_json, exercise_text
from ..show.figures import note_compiler
from ..show.tables import STYLES
from ..show.terminal import give_up, say, say_json, say_lines, typed

_ENDINGS = {"markdown": ".md", "latex": ".tex", "csv": ".csv"}


class _Files(NamedTuple):
    """The files that -o stands for. Question sheets get a key beside them."""

    file: str
    key: str | None

    @property
    def ending(self) -> str:
        return Path(self.file).suffix.lower()


@group
class ExerciseSource(Source):
    formats: Annotated[list[str] | None, style_option(*STYLES)] = None


def prep(
    source: ExerciseSource,
    which: ExerciseOptions,
    page: AlsoPage,
    given: Annotated[
        list[str] | None, Argument(metavar="[1|2|WORD...]", show_default=False)
    ] = None,
    answer: Annotated[
        str | None,
        Option("--check", metavar="FILE", help="Correct your own matrix or list, in this file."),
    ] = None,
    output: Annotated[
        str | None,
        output_option(
            "Write .tex, .html, .md or .svg, with the graph. Variants get a separate key."
        ),
    ] = None,
    language: Annotated[Language, Option("--lang", help="The language of the answers.")] = "en",
    json: Json = False,
) -> None:
    """Answer the preparatory exercises, or correct your answers, or set new exercises.

    \b
    wordgraph prep 1 --lang sv
    wordgraph prep 2 --edge arg:agg --edge agg:alg --edge alg:arg
    wordgraph prep bil bal bok sol -o report.tex
    wordgraph prep --variants 3 --seed 1 -o sheets.html
    """
    style = source.take_style(STYLES, json)
    refuse_together(
        {"--variants": which.number}, {"--edge": which.edges, "a chosen exercise": given}
    )
    if answer is not None:
        drawn = {"--variants": which.number, "--edge": which.edges}
        written = {"-o": output, "--format": style, "--html": page.html, "--open": page.browse}
        refuse_together({"--check": answer}, {**drawn, **written})
        _check(source, which, given, answer, language, json)
        return

    output = file_to_write(output, json=json, holds_the_answer=True)
    files = None if output is None else _files(source, output, style, which.number is not None)
    file_to_open = _file_to_open(source, page, files)
    exercises, seed = _exercises(source, which, given)
    if page.html and len(exercises) > 1:
        fix = "use -o for several" if which.number else "choose prep 1 or prep 2"
        raise WordGraphError(f"--html draws one exercise; {fix}")
    if files:
        wordgraph.write_exercises(
            exercises, files.file, key=files.key, language=language, moves=source.moves
        )
        note_compiler(files.file)

    if json:
        source.credit.say_json(_as_json(exercises, seed, files))
    else:
        _show(exercises, files, language, style)
        if seed is not None:
            source.credit.say(f"--seed {seed}")
    page.save(lambda: wordgraph.draw_exercise(exercises[0], language=language))
    if file_to_open:
        open_in_browser(file_to_open)


def _check(
    source: Source,
    which: ExerciseOptions,
    given: list[str] | None,
    file: str,
    language: Language,
    json: bool,
) -> None:
    """Correct a student's own matrix or list."""
    if not given:
        raise WordGraphError("--check needs an exercise; write prep 1, prep 2 or prep WORD...")
    source.refuse_options("is for --variants")
    [exercise] = which.solved(given, source.moves)
    correction = correct_exercise(
        exercise,
        read_handed_in(file, exercise.words),
        own_directions=exercise.directed and which.orient is None,
        moves=source.moves,
        language=language,
    )
    if json:
        say_json(correction_json(correction))
    else:
        say_lines(correction_lines(correction, language))
    if not correction.correct:
        give_up()


def _files(source: Source, output: str, style: str | None, with_key: bool) -> _Files:
    """The files to write, or an error before any work is done."""
    from wordgraph.page.saving import REPORT_ENDINGS, ending_of

    check_output(source, output)
    ending_of(output, REPORT_ENDINGS)
    key = str(Path(output).with_stem(f"{Path(output).stem}-key")) if with_key else None
    if key:
        check_output(source, key)
    files = _Files(output, key)
    if style:
        refuse_together({f"-o {output}": True}, {"--format": _ENDINGS[style] != files.ending})
    return files


def _file_to_open(source: Source, page: AlsoPage, files: _Files | None) -> str | None:
    """Without --html, --open is about the file of -o, if a browser can show that."""
    if page.browse and page.html is None and files and files.ending in (".html", ".svg"):
        return files.file
    page.check(source)
    return None


def _exercises(
    source: Source, which: ExerciseOptions, given: list[str] | None
) -> tuple[list[Exercise], int | None]:
    """The exercises and, if they are new ones, the seed that gave them."""
    if which.number is None:
        source.refuse_options("is for --variants")
        return which.solved(given, source.moves), None
    words = source.load()
    seed = options.some_seed(which.seed)
    if not words.commonness:
        source.credit.notes.append("for everyday words, add --frequencies with a language")
    return which.variants(words, seed, source.moves), seed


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
        data |= {name: typed(file) for name, file in files._asdict().items() if file}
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
