"""The view of a word's neighbourhood: a ring for each distance."""

from ...errors import require_range
from ...layout.radial import radial
from ...layout.routes import MAX_ROUTED, connect
from ...layout.shapes import Kind
from ...phrases import Phrases
from ...search import visits
from ...wording import Language
from ...words.moves import MoveSet
from ...words.wordlist import WordList, origin_of
from ..colors import ramp
from ..limits import require_drawable
from ..picture import Drawing, Key, Label, Picture, label_box
from .captions import credit, licence, list_title
from .embedded_words import carried


def rings_picture(
    words: WordList, centre: str, radius: int, moves: MoveSet, language: Language = "en"
) -> Picture:
    say = Phrases(language, "views")
    radius = require_range(radius, 1, None, "`radius`")
    layers, parents = _search(words, centre, radius, moves)
    graph = carried(words, parents, moves, language)
    places, colors = radial(layers, parents, map(label_box, parents)), ramp(len(layers))
    labels = [
        Label(word, label_box(word, *places[word]), color)
        for layer, color in zip(layers, colors, strict=True)
        for word in layer
    ]
    number = {label.word: i for i, label in enumerate(labels)}
    pairs = [(a, b) for a in number for b in graph.adjacency[a] if number[a] < number[b]]
    mesh, tangled = len(labels) > MAX_ROUTED, len(pairs) > MAX_ROUTED
    kinds: dict[tuple[int, int], Kind] = {
        (number[a], number[b]): "plain" if parents[b] == a else "faint"
        for a, b in pairs
        if not mesh and (parents[b] == a or not tangled)
    }
    rings = [
        Key(f"{say('steps', count=steps)} ({say.number(len(layers[steps]))})", colors[steps])
        for steps in range(1, len(layers), len(layers) // 13 + 1)
    ]
    lines = [
        Key(say("tree only" if tangled else "search tree"), kind="plain"),
        Key(say("other edges"), kind="faint"),
    ]
    lines = (
        [Key(say("edge"), kind="faint")] if mesh else [k for k in lines if k.kind in kinds.values()]
    )
    counts = [say("words", count=len(labels)), say("edges", count=len(pairs))]
    return Picture(
        view="rings",
        language=language,
        title=say("within", steps=say("steps", count=radius), word=centre),
        summary=" · ".join([*counts, list_title(words, language, moves)]),
        drawing=Drawing(labels, connect([label.box for label in labels], kinds)),
        legend=[Key(centre, colors[0]), *rings, *lines],
        carried=graph,
        credit=credit(words, language),
        licence=licence(words),
        mesh=mesh,
        ends=[centre],
        inputs=origin_of(words).inputs,
    )


def _search(
    words: WordList, centre: str, radius: int, moves: MoveSet
) -> tuple[list[list[str]], dict[str, str | None]]:
    """The words at each distance, and the parent of each."""
    distance, parents = {centre: 0}, dict[str, str | None]({centre: None})
    for visit in visits(centre, words.successors(moves)):
        if distance[visit.state] == radius:
            break
        distance |= dict.fromkeys(visit.children, distance[visit.state] + 1)
        parents |= dict.fromkeys(visit.children, visit.state)
        require_drawable(len(parents))
    layers: list[list[str]] = [[] for _ in range(max(distance.values()) + 1)]
    for word, steps in distance.items():
        layers[steps].append(word)
    return layers, parents
