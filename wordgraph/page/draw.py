"""The public calls that draw. Each checks its arguments, and has a view's picture rendered."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ..course.exercise import Exercise
from ..errors import WordGraphError, require_type
from ..files import StrPath
from ..ladders.costs import AnyCost
from ..safe_writing import writing
from ..wording import Language
from ..words.moves import DEFAULT_MOVES, Moves
from ..words.spelling import as_words, several
from ..words.wordlist import Words, as_word_list, meant
from .picture import Picture
from .render.html import Page, page_of
from .views.exercise import exercise_picture
from .views.ladders import ladders_picture
from .views.map import list_map_picture
from .views.neighborhood import neighborhood_picture
from .views.networkx_graph import graph_picture

if TYPE_CHECKING:
    import networkx as nx
    from pyvis.network import Network

_USUAL_RADIUS = 2


def draw(
    words: Words,
    word: str | None = None,
    goal: str | None = None,
    *,
    radius: int | None = None,
    moves: Moves = DEFAULT_MOVES,
    via: Iterable[str] = (),
    cost: AnyCost | None = None,
    picked: Sequence[str] | None = None,
    language: Language = "en",
) -> Page:
    """The whole list, the words within `radius` (2) of `word`, or its best ladders to `goal`.

    One of those ladders stands out: the `picked` one, or else that of `shortest_ladder`. If
    `moves` has a function of yours, the page holds every step that it gives.
    """
    words = as_word_list(words)
    if radius is not None and (word is None or goal is not None):
        raise WordGraphError("`radius` goes with one word; give just one, or leave it out")
    chosen = words._move_set(moves)
    stops = [meant(words, stop, "`via`") for stop in several(via, "`via`")]
    if word is not None and goal is not None:
        start, goal = meant(words, word), meant(words, goal, "`goal`")
        ladder = None if picked is None else as_words(picked, "`picked`", chosen.spelling)
        return page_of(ladders_picture(words, start, goal, chosen, stops, cost, language, ladder))
    _refuse_without_ladders(goal=goal, via=stops or None, cost=cost, picked=picked or None)
    if word is None:
        return page_of(list_map_picture(words, chosen, language))
    radius = _USUAL_RADIUS if radius is None else radius
    return page_of(neighborhood_picture(words, meant(words, word), radius, chosen, language))


def _refuse_without_ladders(**arguments: object) -> None:
    for name, value in arguments.items():
        if value is not None:
            raise WordGraphError(f"`{name}` is for ladders; give both a word and a goal")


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


def to_pyvis(page_or_graph: Page | nx.Graph[Any], **options: Any) -> Network:
    """A page, or a networkx graph as `draw_graph` draws it, with its positions and colours.

    A node's id is its word, and " (2)" is added where ladders come back to one. Physics is off, so
    the words stay put. `options` go to pyvis's `Network`, such as height="800px". The network's
    `show` and `write_html` save one file, which works offline.

    >>> from wordgraph import WordList, draw
    >>> network = to_pyvis(draw(WordList(["ful", "fil", "fin"]), "ful", "fin"))
    >>> network.get_nodes(), network.edges[0]["label"]
    (['ful', 'fil', 'fin'], 'u→i')
    """
    from .render.pyvis import network_of  # only here, as pyvis takes long to load

    if not isinstance(page_or_graph, Page) and not hasattr(page_or_graph, "edges"):
        raise WordGraphError("`page_or_graph` is no page or networkx graph; use draw(words)")
    return network_of(picture_of(as_page(page_or_graph, None)), options)


def as_page(graph: nx.Graph[Any] | Page, title: str | None) -> Page:
    """Draw a networkx graph, but leave a page as it is."""
    if not isinstance(graph, Page):
        return draw_graph(graph, title=title)
    if title is not None:
        raise WordGraphError("a page already has its title; leave out title=")
    return graph


def picture_of(page: Page) -> Picture:
    """The picture that a page was made from. A game's page, for one, has none."""
    if page._picture is None:
        raise WordGraphError("this page holds only HTML; make one with draw or draw_graph")
    return page._picture
