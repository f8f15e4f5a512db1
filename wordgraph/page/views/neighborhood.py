"""The view of a word's neighbourhood: a ring of words for each distance from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...errors import require_range
from ...layout.radial import radial
from ...layout.routes import MAX_ROUTED, connect
from ...layout.shapes import Edge, EdgeKind, NodePair
from ...layout.text_sizes import label_box
from ...phrases import Phrases
from ...search import breadth_first_visits
from ...wording import Language
from ...words.moves import MoveSet
from ...words.wordlist import WordList
from ..colors import ramp
from ..limits import require_drawable
from ..picture import Drawing, Key, Label, Picture
from .captions import credited, list_title
from .embedded_words import embed_around

_MOST_RINGS_IN_LEGEND = 13


class _SearchTree(NamedTuple):
    layers: list[list[str]]
    """The words at each distance from the centre."""
    parents: dict[str, str | None]


def neighborhood_picture(
    words: WordList, centre: str, radius: int, moves: MoveSet, language: Language = "en"
) -> Picture:
    say = Phrases(language, "views")
    radius = require_range(radius, 1, None, "`radius`")
    tree = _search(words, centre, radius, moves)
    embedded = embed_around(words, tree.parents, moves, language)
    labels = _labels(tree)
    kinds = _edge_kinds(tree, embedded.adjacency)

    mesh = len(labels) > MAX_ROUTED  # then even the tree has too many edges to route
    edges: list[Edge] = []
    if mesh:
        edge_keys = [Key(say("edge"), kind="faint")]
    else:
        edges, edge_keys = _routed_edges(labels, kinds, say)
    summary = [
        say("words", count=len(labels)),
        say("edges", count=len(kinds)),
        list_title(words, language, moves),
    ]
    picture = Picture(
        view="rings",
        language=language,
        title=say("within", steps=say("steps", count=radius), word=centre),
        summary=" · ".join(summary),
        drawing=Drawing(labels, edges),
        legend=_ring_keys(tree.layers, say) + edge_keys,
        embedded=embedded,
        mesh=mesh,
        ends=[centre],
    )
    return credited(picture, words)


def _search(words: WordList, centre: str, radius: int, moves: MoveSet) -> _SearchTree:
    """Search breadth first, until all the words within the radius have been found."""
    distance = {centre: 0}
    parents: dict[str, str | None] = {centre: None}
    for visit in breadth_first_visits(centre, words.successors(moves)):
        if distance[visit.state] == radius:
            break
        for child in visit.children:
            distance[child] = distance[visit.state] + 1
            parents[child] = visit.state
        require_drawable(len(parents))
    layers: list[list[str]] = [[] for _ in range(max(distance.values()) + 1)]
    for word, steps in distance.items():
        layers[steps].append(word)
    return _SearchTree(layers, parents)


def _labels(tree: _SearchTree) -> list[Label]:
    """A label for each word, in the order in which the search found them."""
    places = radial(tree.layers, tree.parents, map(label_box, tree.parents))
    return [
        Label(word, label_box(word, *places[word]), color)
        for layer, color in zip(tree.layers, ramp(len(tree.layers)), strict=True)
        for word in layer
    ]


def _edge_kinds(
    tree: _SearchTree, adjacency: Mapping[str, Sequence[str]]
) -> dict[NodePair, EdgeKind]:
    """Every edge, from the word that was found first. Those that are not the tree's are faint."""
    label_of = {word: number for number, word in enumerate(tree.parents)}
    return {
        (label_of[a], label_of[b]): "plain" if tree.parents[b] == a else "faint"
        for a in label_of
        for b in adjacency[a]
        if label_of[a] < label_of[b]
    }


def _routed_edges(
    labels: Sequence[Label], kinds: Mapping[NodePair, EdgeKind], say: Phrases
) -> tuple[list[Edge], list[Key]]:
    """The edges and their part of the legend. If they are too many, only the tree's are drawn."""
    if len(kinds) > MAX_ROUTED:
        kinds = {pair: kind for pair, kind in kinds.items() if kind == "plain"}
        keys = [Key(say("tree only"), kind="plain")]
    else:
        keys = [Key(say("search tree"), kind="plain"), Key(say("other edges"), kind="faint")]
    edges = connect([label.box for label in labels], kinds)
    return edges, [key for key in keys if key.kind in kinds.values()]


def _ring_keys(layers: Sequence[Sequence[str]], say: Phrases) -> list[Key]:
    """The centre, and each ring with its number of words. Of very many rings, some are skipped."""
    colors = ramp(len(layers))
    [centre] = layers[0]
    keys = [Key(centre, colors[0])]
    stride = len(layers) // _MOST_RINGS_IN_LEGEND + 1
    for steps in range(1, len(layers), stride):
        text = f"{say('steps', count=steps)} ({say.number(len(layers[steps]))})"
        keys.append(Key(text, colors[steps]))
    return keys
