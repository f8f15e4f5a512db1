"""`wordgraph prep`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.course.answers import answers, heading
from wordgraph.course.exercise import COURSE_WORDS, Edge, Exercise, Orientation
from wordgraph.errors import require_choice
from wordgraph.phrases import Phrases
from wordgraph.wording import Language
from wordgraph.words.moves import MoveSet

from .. import options
from ..options import Json, refuse_together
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
from ..show.figures import note_compiler
from ..show.tables import STYLES, adjacency_table, labelled, matrix_table, table
from ..show.terminal import say, typed

_KEYS = "nodes edges directed words matrix adjacency filled cells fill density cycle left_out"
_ENDINGS: dict[str | None, str] = {"markdown": ".md", "latex": ".tex", "csv": ".csv"}
_HEADINGS = {None: "{}", "markdown": "## {}", "latex": r"\subsection*{{{}}}"}
_TITLES = {None: "{}", "markdown": "### {}\n", "latex": r"\subsubsection*{{{}}}"}


@group
class ExerciseSource(Source):
    formats: Annotated[list[str] | None, style_option(*STYLES)] = None


def prep(
    source: ExerciseSource,
    page: AlsoPage,
    given: Annotated[
        list[str] | None, Argument(metavar="[1|2|WORD...]", show_default=False)
    ] = None,
    directed: Annotated[
        bool | None,
        Option(
            "--directed/--undirected",
            help="Directed by default in exercise 2, with --orient, and with --edge on WORDs.",
            show_default=False,
        ),
    ] = None,
    orient: Annotated[
        Orientation | None,
        Option(help="From the earlier word to the later, or both ways."),
    ] = None,
    edges: Annotated[
        list[str] | None,
        Option("--edge", metavar="FROM:TO", help="An edge of your drawing. Repeatable."),
    ] = None,
    number: Annotated[
        int | None,
        Option("--variants", metavar="N", help="Make N new exercises from the word list."),
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="S", help="The same seed gives the same variants.")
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
    """Answer the preparatory exercises, for the course's words or your own, or set new ones.

    \b
    wordgraph prep 1 --lang sv
    wordgraph prep 2 --edge arg:agg --edge agg:alg --edge alg:arg
    wordgraph prep bil bal bok sol -o report.tex
    wordgraph prep --variants 3 --seed 1 -o sheets.html
    """
    style = source.take_style(STYLES, json)
    output = file_to_write(output, json=json, holds_the_answer=True)
    files = _files(source, output, with_key=number is not None)
    ending = Path(files.get("file", "")).suffix.lower()
    refuse_together(
        {f"-o {output}": files or None}, {"--format": _ENDINGS.get(style, ending) != ending}
    )
    refuse_together({"--variants": number}, {"--edge": edges, "a chosen exercise": given})
    opens_file = page.browse and page.html is None and ending in (".html", ".svg")
    if not opens_file:
        page.check(source)
    if number is None:
        if seed is not None:
            raise WordGraphError("--seed is for --variants; add that, or leave it out")
        source.refuse_options("is for --variants")
        exercises, about = _solved(given, edges, directed, orient, source.moves), {}
    else:
        words, seed = source.load(), options.some_seed(seed)
        exercises = wordgraph.generate_exercises(
            words, number, seed=seed, directed=directed, orient=orient, moves=source.moves
        )
        about = {"seed": seed}
        if not words.commonness:
            source.credit.notes.append("for everyday words, add --frequencies with a language")
    if page.html and len(exercises) > 1:
        fix = "use -o for several" if number else "choose prep 1 or prep 2"
        raise WordGraphError(f"--html draws one exercise; {fix}")
    if files:
        wordgraph.write_exercises(
            exercises, files["file"], key=files.get("key"), language=language, moves=source.moves
        )
        note_compiler(files["file"])
    if json:
        records = [{key: getattr(each, key) for key in _KEYS.split()} for each in exercises]
        answer = {"exercises": records} if number or records[1:] else records[0]
        source.credit.say_json({**answer, **about, **{key: typed(x) for key, x in files.items()}})
    elif not files:
        say("\n\n".join("\n".join(_report(each, language, style)) for each in exercises))
    for file in () if json else files.values():
        tell_written(file)
    if number and not json:
        source.credit.say(f"--seed {seed}")
    page.save(lambda: wordgraph.draw_exercise(exercises[0], language=language))
    if opens_file:
        open_in_browser(files["file"])


def _files(source: Source, output: str | None, with_key: bool) -> dict[str, str]:
    """The files that -o stands for."""
    if output is None:
        return {}
    from wordgraph.page.saving import REPORT_ENDINGS, ending_of

    files = {"file": output}
    check_output(source, output)
    ending_of(output, REPORT_ENDINGS)
    if with_key:
        files["key"] = str(Path(output).with_stem(f"{Path(output).stem}-key"))
        check_output(source, files["key"])
    return files


def _solved(
    given: list[str] | None,
    edges: list[str] | None,
    directed: bool | None,
    orient: Orientation | None,
    moves: MoveSet,
) -> list[Exercise]:
    drawing = [_edge(text) for text in edges] if edges else None
    exercises = []
    for number, words in _word_sets(given, drawing):
        usually = orient is not None or number == 2 or (number is None and drawing is not None)
        arrows = usually if directed is None else directed
        exercises.append(
            wordgraph.solve_exercise(
                words, directed=arrows, orient=orient, edges=drawing, moves=moves
            )
        )
    return exercises


def _edge(text: str) -> Edge:
    if text.count(":") != 1:
        raise WordGraphError(f"--edge {text} is not two words; write it like arg:agg")
    a, b = text.split(":")
    return options.word(a), options.word(b)


def _word_sets(
    given: list[str] | None, drawing: list[Edge] | None
) -> list[tuple[int | None, list[str]]]:
    """The words of each exercise to answer, with its number if it is the course's."""
    if given and not given[0].isdecimal():
        return [(None, options.words(given))]
    if given:
        if given[1:]:
            fix = "put --edge before it" if ":" in given[1] else "give one exercise, or only words"
            raise WordGraphError(f"{given[1]} cannot follow exercise {given[0]}; {fix}")
        require_choice(given[0], [*map(str, COURSE_WORDS)], "the exercise")
        numbers = [int(given[0])]
    elif drawing:
        numbers = [1 if drawing[0][0] in COURSE_WORDS[1] else 2]
    else:
        numbers = list(COURSE_WORDS)
    return [(number, list(COURSE_WORDS[number])) for number in numbers]


def _report(exercise: Exercise, language: Language, style: str | None) -> Iterator[str]:
    text, found = Phrases(language, "exercise").table, answers(exercise, language)
    parts = {
        "matrix": matrix_table(exercise.words, exercise.matrix, style),
        "list": adjacency_table(exercise.adjacency, [text["word"], text["neighbors"]], style),
        "answers": table([text["question"], text["answer"]], found, style)
        if style
        else labelled(found),
    }
    if style != "csv":
        yield _HEADINGS[style].format(heading(exercise, language)) + "\n"
    for i, (name, lines) in enumerate(parts.items()):
        yield from [""] * bool(i)
        if style != "csv":  # there, each table's header says what it is
            yield _TITLES[style].format(text[name])
        yield from lines
