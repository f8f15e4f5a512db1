"""A picture as an interactive page. The scripts in assets/ paint it and answer from its words."""

import html
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...phrases import Phrases
from ...words.bundled import offensive_words
from ..colors import ramp
from ..picture import Drawing, Picture
from .bundle import bundled


@dataclass(frozen=True)
class Page:
    """An interactive page. Save it with `write_html`; a Jupyter notebook shows it by itself."""

    title: str
    summary: str
    """The counts under the title."""
    html: str = field(repr=False)
    _inputs: tuple[Path, ...] = field(default=(), repr=False, kw_only=True)
    _picture: Picture | None = field(default=None, repr=False, compare=False, kw_only=True)

    def _repr_html_(self) -> str:
        """In a frame of its own, so that the page's style and script stay out of the notebook."""
        return (
            f'<iframe title="{html.escape(self.title)}" srcdoc="{html.escape(self.html)}"'
            ' style="width: 100%; height: 680px; border: 0"></iframe>'
        )


def page_of(picture: Picture) -> Page:
    """The picture as a page, in its language."""
    text = bundled(
        "picture.html",
        title=picture.title,
        say=Phrases(picture.language, "views", "map", "theme", "page", "replay"),
        script="picture/main.js",
        styles=["picture.css", "replay/replay.css"],
        data=_data(picture),
        picture=picture,
        notice=picture.carried.cut,
    )
    return Page(picture.title, picture.summary, text, _inputs=picture.inputs, _picture=picture)


def _data(picture: Picture) -> dict[str, Any]:
    """What the scripts get. assets/picture/data.js has its types."""
    carried, labels = picture.carried, picture.drawing.labels
    number = {label.word: i for i, label in enumerate(labels)}
    all_words = [*(label.word for label in labels), *carried.words]
    picked = picture.ladders[0] if picture.ladders else None
    return {
        "view": picture.view,
        "title": picture.title,
        "summary": picture.summary,
        "credit": picture.credit,
        "legend": [key._asdict() for key in picture.legend],
        "drawings": [_drawing(each) for each in (picture.drawing, picture.tall) if each],
        "mesh": picture.mesh,
        "carried": {
            "links": [[number[word] for word in carried.adjacency[label.word]] for label in labels],
            "directed": carried.directed,
            "moves": carried.moves,
            "words": " ".join(carried.words),
            "unlisted": carried.unlisted,
            "whole": carried.whole,
            "length": carried.length,
            "exact": carried.exact,
            "options": carried.options,
            "ranks": _ranks(all_words, carried.commonness),
            "offensive": sorted(carried.offensive.intersection(all_words)),
            "neighbors": None,
        },
        "ends": picture.ends,
        "offensive": sorted(offensive_words().intersection([*number, *carried.words])),
        "picked": picked and picked._asdict() | {"priced": picture.cost is not None},
        "atlas": picture.panel if "families" in picture.panel else None,
        "ramp": ramp(7),
    }


def _ranks(words: list[str], commonness: Mapping[str, float]) -> list[int]:
    if not commonness:
        return []
    values = sorted({commonness[word] for word in words if word in commonness})
    rank_of = {value: rank for rank, value in enumerate(values, 1)}
    return [rank_of[commonness[word]] if word in commonness else 0 for word in words]


def _drawing(drawing: Drawing) -> dict[str, Any]:
    return {
        "labels": [(word, _rounded(box), *rest) for word, box, *rest in drawing.labels],
        "edges": _rounded(drawing.edges),
        "regions": drawing.regions,
        "captions": drawing.captions,
    }


def _rounded(value: Any) -> Any:
    """A tenth of a pixel is enough, and is the same on every machine."""
    if isinstance(value, list | tuple):
        return [*map(_rounded, value)]
    return round(value, 1) if isinstance(value, float) else value
