"""The views: a neighbourhood, the ladders between two words, a whole graph, and an exercise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..course.exercise import Exercise
from ..errors import WordGraphError, require_type
from ..files import StrPath, writing
from ..graph.arrays import ArrayGraph
from ..ladders.costs import Cost
from ..phrases import Phrases
from ..wording import Language
from ..words.moves import Moves, MoveSet
from ..words.spelling import as_words, several
from ..words.wordlist import WordList, meant, origin_of, require_list
from .limits import require_drawable
from .picture import Picture
from .render.html import Page, page_of
from .views.captions import credit, licence, list_title
from .views.embedded_words import about
from .views.exercise import exercise_picture
from .views.ladders import ladders_picture
from .views.map import whole_map
from .views.neighborhood import rings_picture
from .views.networkx_graph import graph_picture

if TYPE_CHECKING:
    import networkx as nx


def draw(
    words: WordList,
    word: str | None = None,
    goal: str | None = None,
    *,
    radius: int | None = None,
    moves: Moves = "change",
    via: Iterable[str] = (),
    cost: Cost | None = None,
    picked: Sequence[str] | None = None,
    language: Language = "en",
) -> Page:
    """The whole list, the words within `radius` (2) of `word`, or its best ladders to `goal`.

    One of those ladders stands out: the `picked` one, or else that of `shortest_ladder`.
    """
    require_list(words)
    if radius is not None and (word is None or goal is not None):
        raise WordGraphError("`radius` goes with one word; give just one, or leave it out")
    chosen = MoveSet.of(moves)
    stops = [meant(words, stop, "`via`") for stop in several(via, "`via`")]
    if goal is not None and word is not None:
        ends = meant(words, word), meant(words, goal, "`goal`")
        ladder = None if picked is None else as_words(picked, "`picked`")
        return page_of(ladders_picture(words, *ends, chosen, stops, cost, language, ladder))
    for name, value in {"`goal`": goal, "`via`": stops, "`cost`": cost, "`picked`": picked}.items():
        if value not in (None, []):
            raise WordGraphError(f"{name} is for ladders; give both a word and a goal")
    if word is not None:
        radius = 2 if radius is None else radius
        return page_of(rings_picture(words, meant(words, word), radius, chosen, language))
    return page_of(_map_picture(words, chosen, language))


def draw_graph(
    graph: nx.Graph[Any], *, title: str | None = None, language: Language = "en"
) -> Page:
    """Any networkx graph, with its nodes' `color`, `size`, `group` and `pos`. It is only read."""
    return page_of(graph_picture(graph, title, language))


def draw_exercise(exercise: Exercise, *, language: Language = "en") -> Page:
    """An exercise's graph, beside its matrix, its list and its answers."""
    require_type(exercise, Exercise, "`exercise`", "make one with solve_exercise(words)")
    return page_of(exercise_picture(exercise, language))


def write_html(graph: nx.Graph[Any] | Page, path: StrPath, *, title: str | None = None) -> None:
    """Save a page, or a networkx graph of words with a `title`, as one UTF-8 file."""
    page = as_page(graph, title)
    with writing(path, page._inputs) as file:
        file.write(page.html)


def as_page(graph: nx.Graph[Any] | Page, title: str | None) -> Page:
    if isinstance(graph, Page) and title is not None:
        raise WordGraphError("a page already has its title; leave out title=")
    return graph if isinstance(graph, Page) else draw_graph(graph, title=title)


def picture_of(page: Page) -> Picture:
    if page._picture is None:
        raise WordGraphError("this page holds only HTML; make one with draw or draw_graph")
    return page._picture


def _map_picture(words: WordList, moves: MoveSet, language: Language) -> Picture:
    require_drawable(len(words))
    title = Phrases(language, "views")("graph of", list=list_title(words, language, moves))
    picture = whole_map(ArrayGraph.of(words, moves), title, language)
    return replace(
        picture,
        carried=about(words, moves, picture.carried),
        credit=credit(words, language),
        licence=licence(words),
        inputs=origin_of(words).inputs,
    )
