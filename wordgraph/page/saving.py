"""Pictures and exercises as files, in the format that the name's ending asks for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ..course.exercise import Exercise
from ..errors import WordGraphError, require_many, require_type
from ..files import StrPath, require_path
from ..safe_writing import File, write_together, writing
from ..wording import Language
from ..words.moves import Moves, MoveSet
from .draw import as_page, draw_exercise, picture_of
from .render.figure import figure_of
from .render.html import Page
from .render.sheet import sheet_of
from .render.svg import svg
from .render.tikz import tikz_file
from .reports.contents import Paper, answered, asked
from .reports.documents import as_html, as_latex, as_markdown

if TYPE_CHECKING:
    import networkx as nx

FIGURE_ENDINGS = (".svg", ".tex")
PICTURE_ENDINGS = (".html", *FIGURE_ENDINGS)
REPORT_ENDINGS = (*PICTURE_ENDINGS, ".md")

_NARROWEST = 40  # millimetres
_WIDEST = 1200


def write_picture(
    graph: nx.Graph[Any] | Page,
    path: StrPath,
    *,
    title: str | None = None,
    width: float | None = None,
) -> None:
    """Save a page, or a networkx graph with a `title`, as .html, .svg or .tex (TikZ).

    With a `width` in millimetres, the figure can be read at that width: it has no text under 6
    points, and names the words that have room. Without one it is a poster, which holds every word.
    """
    ending = ending_of(path, PICTURE_ENDINGS)
    check_width(width, path)
    page = as_page(graph, title)
    if ending == ".html":
        text = page.html
    else:
        picture = picture_of(page)
        sheet = sheet_of(picture) if width is None else figure_of(picture, float(width))
        text = svg(sheet) if ending == ".svg" else tikz_file(sheet)
    with writing(path, page._inputs) as file:
        file.write(text)


def check_width(width: float | None, path: StrPath) -> None:
    """Refuse a width that no figure can have, or one for a file that is no figure."""
    if width is None:
        return
    require_type(width, Real, "`width`", "give a number of millimetres, such as 160")
    if not _NARROWEST <= width <= _WIDEST:
        allowed = f"from {_NARROWEST} to {_WIDEST:,} millimetres"
        raise WordGraphError(f"`width` must be {allowed}, not {width:g}; A4 has room for 160")
    if Path(path).suffix.lower() not in FIGURE_ENDINGS:
        raise WordGraphError("`width` is for figures; write to a file that ends in .svg or .tex")


def write_exercises(
    exercises: Exercise | Iterable[Exercise],
    path: StrPath,
    *,
    key: StrPath | None = None,
    language: Language = "en",
    moves: Moves = "change",
) -> None:
    """Save exercises with their graphs, tables and answers, as .tex, .html or .md; .svg has graphs.

    With a `key`, the answers go there, and `path` gets question sheets that name the `moves`.
    """
    files = exercise_files(_checked_exercises(exercises), path, key, language, MoveSet.of(moves))
    write_together(files, typed=[path, key])


def exercise_files(
    exercises: Sequence[Exercise],
    path: StrPath,
    key: StrPath | None,
    language: Language,
    moves: MoveSet,
) -> list[File]:
    """The files that `write_exercises` writes."""
    if key is not None:
        require_path(key, "`key`")
        numbered = list(enumerate(exercises, 1))
        questions = [asked(each, language, number, moves) for number, each in numbered]
        answers = [answered(each, language, number) for number, each in numbered]
        return _files_of(questions, path, language) + _files_of(answers, key, language)
    if len(exercises) == 1 and ending_of(path, REPORT_ENDINGS) == ".html":
        return [File(path, draw_exercise(exercises[0], language=language).html)]
    return _files_of([answered(each, language) for each in exercises], path, language)


def ending_of(path: StrPath, known: Sequence[str]) -> str:
    """The ending of a file's name, in lower case. It must be one of those known."""
    require_path(path, "`path`")
    ending = Path(path).suffix.lower()
    if ending not in known:
        choices = f"{', '.join(known[:-1])} or {known[-1]}"
        raise WordGraphError(f"the ending of {path} names no format here; end it in {choices}")
    return ending


def _checked_exercises(exercises: Exercise | Iterable[Exercise]) -> list[Exercise]:
    if isinstance(exercises, Exercise):
        return [exercises]
    given = require_many(exercises, "`exercises`", "exercises")
    if not given:
        raise WordGraphError("`exercises` is empty; make some with solve_exercise(words)")
    for exercise in given:
        require_type(exercise, Exercise, "`exercises`", "make some with solve_exercise(words)")
    return given


def _files_of(papers: list[Paper], path: StrPath, language: Language) -> list[File]:
    match ending_of(path, REPORT_ENDINGS):
        case ".tex":
            return [File(path, as_latex(papers))]
        case ".html":
            return [File(path, as_html(papers, language))]
        case ".svg":
            return [File(path, svg(*(sheet_of(paper.picture) for paper in papers)))]
    # Markdown holds no pictures, so each gets a file of its own beside it.
    names = [f"{Path(path).stem}-graph-{number}.svg" for number in range(1, len(papers) + 1)]
    pictures = [
        File(Path(path).with_name(name), svg(sheet_of(paper.picture, titled=False)))
        for name, paper in zip(names, papers, strict=True)
    ]
    links = [quote(name, errors="replace") for name in names]
    return [File(path, as_markdown(papers, links)), *pictures]
