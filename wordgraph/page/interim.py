"""A picture as the data of the page's present scripts."""

from dataclasses import dataclass, field

from ..graph.arrays import ArrayGraph
from ..words.wordlist import WordList
from .document import Page, render
from .model import Picture


@dataclass(frozen=True)
class _Page(Page):
    _picture: Picture | None = field(default=None, repr=False, compare=False, kw_only=True)


def page_of(picture: Picture) -> Page:
    carried, labels = picture.carried, picture.drawing.labels
    links = carried.adjacency
    if carried.words:
        links = ArrayGraph.of(WordList([*links, *carried.words]), carried.moves).adjacency()
    number = {word: i for i, word in enumerate(links)}
    nodes = {
        word: {"id": number[word], "x": round(box.x), "y": round(box.y), "color": color}
        for word, box, color, *_ in labels
    }
    plain = "step" if picture.ladders else "plain"
    edges = [
        {"from": number[labels[a].word], "to": number[labels[b].word], "kind": shown}
        for a, b, kind, *_ in picture.drawing.edges
        if (shown := {"plain": plain, "picked": "picked"}.get(kind))
    ]
    data = {
        "view": {"map": "whole", "graph": "whole"}.get(picture.view, picture.view),
        "words": list(links),
        "links": [[number[word] for word in linked] for linked in links.values()],
        "legend": [(key.text, key.color or key.kind) for key in picture.legend],
        "ends": picture.ends,
        "directed": carried.directed,
        "moves": carried.moves or None,
        "unlisted": carried.unlisted,
        "cut": carried.cut,
    }
    exercise = (
        {"language": picture.language, **picture.panel} if "matrix" in picture.panel else None
    )
    html = render(picture.title, picture.summary, [*nodes.values()], edges, data, exercise)
    return _Page(picture.title, picture.summary, html, _inputs=picture.inputs, _picture=picture)
