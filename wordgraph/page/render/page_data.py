"""A picture as the JSON that a page's scripts read. assets/picture/data.js declares its types.

A named tuple becomes an array. Words are referred to by number: first come the labels' words, in
order, and then those that the page holds without drawing them.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from ...words.bundled import offensive_words
from ..colors import ramp
from ..picture import Drawing, EmbeddedWords, MapPanel, Picture
from .reduction import most_telling_first
from .sheet import PAGE_WIDTH, best_for_a_page

JsonObject = dict[str, Any]

_RAMP_COLORS = 7  # with which a map is coloured by neighbours or by distance


def page_data(picture: Picture) -> JsonObject:
    drawn = [label.word for label in picture.drawing.labels]
    drawings = [picture.drawing, picture.tall] if picture.tall else [picture.drawing]
    return {
        "view": picture.view,
        "title": picture.title,
        "summary": picture.summary,
        "credit": picture.credit,
        "legend": [key._asdict() for key in picture.legend],
        "drawings": [_drawing(drawing) for drawing in drawings],
        "forPaper": drawings.index(best_for_a_page(picture, PAGE_WIDTH).drawing),
        "mesh": picture.mesh,
        "carried": _embedded_words(picture.embedded, drawn),
        "ends": picture.ends,
        "mostTellingFirst": most_telling_first(picture),
        "offensive": sorted(offensive_words().intersection(drawn)),
        "picked": picture.picked._asdict() if picture.picked else None,
        "atlas": picture.panel._asdict() if isinstance(picture.panel, MapPanel) else None,
        "ramp": ramp(_RAMP_COLORS),
    }


def _embedded_words(embedded: EmbeddedWords, drawn: Sequence[str]) -> JsonObject:
    all_words = [*drawn, *embedded.undrawn]
    label_of = {word: number for number, word in enumerate(drawn)}
    return {
        "links": [[label_of[neighbor] for neighbor in embedded.adjacency[word]] for word in drawn],
        "directed": embedded.directed,
        "moves": embedded.moves,
        "words": "\n".join(embedded.undrawn),
        "spelling": embedded.spelling.for_page(all_words),
        "unlisted": embedded.unlisted,
        "whole": embedded.whole_list,
        "length": embedded.length,
        "exact": embedded.exact,
        "ranks": _ranks(all_words, embedded.commonness),
        "offensive": sorted(embedded.offensive.intersection(all_words)),
        "neighbors": _numbered_neighbors(embedded, all_words),
    }


def _numbered_neighbors(embedded: EmbeddedWords, words: Sequence[str]) -> list[list[int]] | None:
    if embedded.neighbors is None:
        return None
    number_of = {word: number for number, word in enumerate(words)}
    return [[number_of[neighbor] for neighbor in embedded.neighbors[word]] for word in words]


def _ranks(words: Sequence[str], commonness: Mapping[str, float]) -> list[int]:
    """Small numbers in the order of the words' commonness, which is all that the page needs of it.

    >>> _ranks(["cat", "cot", "cut", "cwm"], {"cat": 4.8, "cot": 3.1, "cut": 4.8})
    [2, 1, 2, 0]
    """
    if not commonness:
        return []
    values = sorted({commonness[word] for word in words if word in commonness})
    rank_of = {value: rank for rank, value in enumerate(values, 1)}
    return [rank_of[commonness[word]] if word in commonness else 0 for word in words]


def _drawing(drawing: Drawing) -> JsonObject:
    return {
        "labels": [(word, _rounded(box), *looks) for word, box, *looks in drawing.labels],
        "edges": _rounded(drawing.edges),
        "regions": drawing.regions,
        "captions": drawing.captions,
    }


def _rounded(value: object) -> object:
    """Round every number within a value. A tenth of a pixel is the same on every machine."""
    if isinstance(value, list | tuple):
        return [_rounded(part) for part in value]
    return round(value, 1) if isinstance(value, float) else value
