"""`wordgraph prep`."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.course.answers import answers, heading, phrases
from wordgraph.course.exercise import COURSE_WORDS, Edge, Exercise, Orientation
from wordgraph.errors import require_choice
from wordgraph.wording import Language

from .. import options
from ..options import Json
from ..options.outputs import AlsoPage
from ..options.source import Source
from ..show.tables import Style, adjacency_table, labelled, matrix_table, table
from ..show.terminal import say, say_json

_KEYS = "nodes edges directed words matrix adjacency filled cells fill density cycle left_out"
_HEADINGS = {None: "{}", "markdown": "## {}", "latex": r"\subsection*{{{}}}"}
_TITLES = {None: "{}", "markdown": "### {}\n", "latex": r"\subsubsection*{{{}}}"}


def prep(
    page: AlsoPage,
    chosen: Annotated[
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
    moves: Annotated[
        list[str] | None, Option("--moves", metavar="MOVES", help="As in path.")
    ] = None,
    language: Annotated[Language, Option("--lang", help="The language of the answers.")] = "en",
    style: Annotated[Style | None, Option("--format", help="Tables for a report.")] = None,
    json: Json = False,
) -> None:
    """Answer the preparatory exercises, for the course's words or your own.

    \b
    wordgraph prep 1 --lang sv
    wordgraph prep 2 --edge arg:agg --edge agg:alg --edge alg:arg
    wordgraph prep bil bal bok sol --format markdown
    """
    options.refuse_together({"--format": style}, {"--json": json})
    page.check(Source())
    drawing = [_edge(text) for text in edges] if edges else None
    exercises = []
    for number, words in _word_sets(chosen, drawing):
        usually = orient is not None or number == 2 or (number is None and drawing is not None)
        exercises.append(
            wordgraph.solve_exercise(
                words,
                directed=usually if directed is None else directed,
                orient=orient,
                edges=drawing,
                moves=moves or "change",
            )
        )
    if page.html and len(exercises) > 1:
        raise WordGraphError("--html draws one exercise; choose prep 1 or prep 2")
    if json:
        records = [{key: getattr(each, key) for key in _KEYS.split()} for each in exercises]
        say_json(records[0] if len(records) == 1 else {"exercises": records})
    else:
        say("\n\n".join("\n".join(_report(each, language, style)) for each in exercises))
    page.save(lambda: wordgraph.draw_exercise(exercises[0], language=language))


def _edge(text: str) -> Edge:
    if text.count(":") != 1:
        raise WordGraphError(f"--edge {text} is not two words; write it like arg:agg")
    a, b = text.split(":")
    return options.word(a), options.word(b)


def _word_sets(
    chosen: list[str] | None, drawing: list[Edge] | None
) -> list[tuple[int | None, list[str]]]:
    """The words of each exercise to answer, with its number if it is the course's."""
    if chosen and not chosen[0].isdecimal():
        return [(None, options.words(chosen))]
    if chosen:
        if chosen[1:]:
            fix = "put --edge before it" if ":" in chosen[1] else "give one exercise, or only words"
            raise WordGraphError(f"{chosen[1]} cannot follow exercise {chosen[0]}; {fix}")
        require_choice(chosen[0], [*map(str, COURSE_WORDS)], "the exercise")
        numbers = [int(chosen[0])]
    elif drawing:
        numbers = [1 if drawing[0][0] in COURSE_WORDS[1] else 2]
    else:
        numbers = list(COURSE_WORDS)
    return [(number, list(COURSE_WORDS[number])) for number in numbers]


def _report(exercise: Exercise, language: Language, style: str | None) -> Iterator[str]:
    text, found = phrases(language), answers(exercise, language)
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
