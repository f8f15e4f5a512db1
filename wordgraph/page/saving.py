"""Pictures and exercises as files, in the format that the name's ending asks for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ..course.exercise import Exercise
from ..errors import WordGraphError, require_many, require_type
from ..files import StrPath, check_target, require_path, writing
from ..wording import Language
from ..words.moves import Moves, MoveSet
from .draw import as_page, draw_exercise, picture_of, write_html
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
    _write(path, text, page._inputs)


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
    given = _checked_exercises(exercises)
    chosen = MoveSet.of(moves)
    _check_report_files(path, key)
    if key is not None:
        numbered = list(enumerate(given, 1))
        _write_papers([asked(each, language, n, chosen) for n, each in numbered], path, language)
        _write_papers([answered(each, language, n) for n, each in numbered], key, language)
    elif len(given) == 1 and ending_of(path, REPORT_ENDINGS) == ".html":
        write_html(draw_exercise(given[0], language=language), path)
    else:
        _write_papers([answered(each, language) for each in given], path, language)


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


def _check_report_files(path: StrPath, key: StrPath | None) -> None:
    """Check both files before either is written, so that a mistake leaves nothing half done."""
    ending_of(path, REPORT_ENDINGS)
    check_target(path)
    if key is not None:
        require_path(key, "`key`")
        ending_of(key, REPORT_ENDINGS)
        check_target(key)
        if Path(key).resolve() == Path(path).resolve():
            raise WordGraphError("`key` would replace the questions; give it a file of its own")


def _write_papers(papers: list[Paper], path: StrPath, language: Language) -> None:
    match ending_of(path, REPORT_ENDINGS):
        case ".tex":
            _write(path, as_latex(papers))
        case ".html":
            _write(path, as_html(papers, language))
        case ".svg":
            _write(path, svg(*(sheet_of(paper.picture) for paper in papers)))
        case ".md":  # Markdown holds no pictures, so each gets a file of its own beside it
            stem = f"{Path(path).stem}-graph"
            names = [f"{stem}-{number}.svg" for number in range(1, len(papers) + 1)]
            for name, paper in zip(names, papers, strict=True):
                _write(Path(path).with_name(name), svg(sheet_of(paper.picture, titled=False)))
            _write(path, as_markdown(papers, [quote(name, errors="replace") for name in names]))


def _write(path: StrPath, text: str, inputs: Iterable[Path] = ()) -> None:
    with writing(path, inputs) as file:
        file.write(text)
