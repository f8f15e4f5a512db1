"""The view of a word's neighbourhood: a ring for each distance."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ..errors import require_range
from ..graph.lettering import LABEL_HEIGHT
from ..phrases import Phrases
from ..search import visits
from ..wording import Language
from ..words.moves import MoveSet
from ..words.wordlist import WordList, origin_of
from .captions import credit, licence, list_title
from .carrying import carried
from .colors import ramp
from .limits import MAX_ROUTED, require_drawable
from .lines import GAP, connect
from .model import Drawing, Key, Kind, Label, Picture, Point, label_box

Points = NDArray[np.float64]

_DIAGONAL = 1.45  # circles this far apart, in labels, cannot touch at any angle
_AROUND = 4 * math.sqrt(2)  # the labels that fit on a circle, for each label of its radius
_ONE_CIRCLE = 90  # a ring with more words may take several circles
_TANGLE = 700  # with more edges than this, only the search tree's can be followed


def rings_picture(
    words: WordList, centre: str, radius: int, moves: MoveSet, language: Language = "en"
) -> Picture:
    say = Phrases(language, "views")
    radius = require_range(radius, 1, None, "`radius`")
    layers, parents = _search(words, centre, radius, moves)
    graph = carried(words, parents, moves, language)
    places, colors = _places(layers, parents), ramp(len(layers))
    labels = [
        Label(word, label_box(word, *places[word]), color)
        for layer, color in zip(layers, colors, strict=True)
        for word in layer
    ]
    number = {label.word: i for i, label in enumerate(labels)}
    pairs = [(a, b) for a in number for b in graph.adjacency[a] if number[a] < number[b]]
    mesh, tangled = len(labels) > MAX_ROUTED, len(pairs) > _TANGLE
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
    counts = [say("words", count=len(labels)), say("edges", count=len(pairs))]
    return Picture(
        view="rings",
        language=language,
        title=say("within", steps=say("steps", count=radius), word=centre),
        summary=" · ".join([*counts, list_title(words, language)]),
        drawing=Drawing(labels, connect([label.box for label in labels], kinds)),
        legend=[Key(centre, colors[0]), *rings, *(k for k in lines if k.kind in kinds.values())],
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


def _places(layers: Sequence[Sequence[str]], parents: Mapping[str, str | None]) -> dict[str, Point]:
    """A ring for each distance, in the order of the parents' angles.

    The fullest ring is spread evenly. A word inside it gets the angles of its descendants there,
    and a word outside it stays near its parent.
    """
    fullest = max(range(len(layers)), key=lambda distance: len(layers[distance]))
    share: Counter[str | None] = Counter()
    for layer in layers[fullest::-1]:
        for word in layer:
            share[word] = share[word] or 1
            share[parents[word]] += share[word]
    turn: dict[str | None, float] = {}
    next_free: Counter[str | None] = Counter()
    for word, parent in parents.items():
        next_free[word] = next_free[parent]
        next_free[parent] += share[word]
        middle = (next_free[word] + share[word] / 2) / share[None]
        turn[word] = middle if share[word] else turn[parent]
    width = max(label_box(word).width for word in parents) + GAP
    unit = np.array([width, max(LABEL_HEIGHT + GAP, width / 1.7)])
    places, radius = {layers[0][0]: (0.0, 0.0)}, 0.0
    for distance, layer in enumerate(layers[1:], 1):
        outer = len(layers[distance + 1]) if distance < fullest else 0
        room = max(radius + 3, 1.2 * math.sqrt(outer) - 3)  # no void before a fuller ring
        slots, radius = _band(len(layer), room)
        ordered = sorted(layer, key=turn.__getitem__)
        chosen = _spread(np.array([turn[word] * len(slots) for word in ordered]), len(slots))
        places |= zip(ordered, map(tuple, (slots[chosen] * unit).tolist()), strict=True)
    return places


def _band(count: int, least_radius: float) -> tuple[Points, float]:
    """At least `count` slots on circles, clockwise from the top, and the outer radius."""
    radius = max(least_radius, (min(count, _ONE_CIRCLE) + 1.1) / _AROUND)
    angles, radii = [np.empty(0)], [np.empty(0)]
    while True:
        angles.append(_angles_a_label_apart(min(int(_AROUND * radius) - 1, 8 * count)))
        radii.append(np.full(len(angles[-1]), radius))
        if sum(map(len, angles)) >= count:
            break
        radius += _DIAGONAL
    angle, distance = np.concatenate(angles), np.concatenate(radii)
    points = np.column_stack([distance * np.sin(angle), -distance * np.cos(angle)])
    return points[np.argsort(angle, kind="stable")], radius


def _angles_a_label_apart(count: int) -> Points:
    """Angles whose points are evenly far apart in x or in y, whichever changes more."""
    quarter, part = np.divmod(4 * np.arange(count) / count + 0.5, 1)
    angles: Points = quarter * math.pi / 2 + np.arcsin((part - 0.5) * math.sqrt(2))
    return angles


def _spread(wishes: Points, slots: int) -> NDArray[np.intp]:
    """A different slot for each of the rising wishes, in order and near to it."""
    rank = np.arange(len(wishes))
    shift = wishes - rank
    rising = (np.maximum.accumulate(shift) + np.minimum.accumulate(shift[::-1])[::-1]) / 2
    chosen: NDArray[np.intp] = np.clip(rising, 0, slots - len(wishes)).astype(np.intp) + rank
    return chosen
