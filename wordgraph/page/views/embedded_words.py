"""Choose the words that a page holds, so that it can answer as the library would.

The page's scripts know the built-in moves, and work out the steps between the words by themselves.
They cannot run a rule that the caller wrote in Python, so under one the page holds the steps too.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...graph.arrays import ArrayGraph
from ...phrases import Phrases
from ...search import breadth_first_visits
from ...wording import Language
from ...words.ends import with_ends
from ...words.moves import MoveSet
from ...words.spelling import alphabetical
from ...words.wordlist import WordList
from ..limits import MAX_EMBEDDED, MAX_EMBEDDED_STEPS, require_drawable
from ..picture import EmbeddedWords

_Adjacency = Mapping[str, Sequence[str]]


def embed_all(words: WordList, adjacency: _Adjacency, moves: MoveSet) -> EmbeddedWords:
    """For a picture that draws its whole list."""
    return _with_moves(_drawn_words(words, adjacency), words, moves)


def embed_around(
    words: WordList, drawn: Iterable[str], moves: MoveSet, language: Language
) -> EmbeddedWords:
    """The drawn words and all that the moves could lead to, or the nearest if they are too many."""
    graph = ArrayGraph.of(words._with_words(drawn), moves)
    require_drawable(len(graph), graph.edge_count)
    unlisted = [word for word in graph.words if word not in words]
    embedded = replace(_drawn_words(words, graph.adjacency()), unlisted=unlisted)

    length = words._spelling.length(graph.words[0])
    within_reach = words.of_length(length) if moves.keeps_length else words
    if len(within_reach) < len(words):
        embedded = replace(embedded, whole_list=False, length=length)
    embedded = _with_undrawn(embedded, within_reach, moves, language)
    return _with_moves(embedded, words, moves)


def _drawn_words(words: WordList, adjacency: _Adjacency) -> EmbeddedWords:
    """The drawn words, and what the page must know about their list."""
    origin = words._origin
    return EmbeddedWords(
        adjacency,
        whole_list=origin.length is None,
        length=origin.length,
        commonness=words._given_commonness,
        offensive=words.offensive,
        spelling=origin.spelling,
    )


def _with_undrawn(
    embedded: EmbeddedWords, words: WordList, moves: MoveSet, language: Language
) -> EmbeddedWords:
    """Add the rest of the words, or else the nearest with a notice of what that may cost."""
    drawn = embedded.adjacency
    room = _room(words, moves)
    if len(words) <= room:
        return replace(embedded, undrawn=[word for word in words if word not in drawn])
    nearest = _nearest(words, list(drawn), moves, room)
    exact = len(nearest) < room  # the search ran out of words before it ran out of room
    say = Phrases(language, "views")
    effect = say("cut exact" if exact else "cut inexact")
    return replace(
        embedded,
        undrawn=alphabetical(word for word in nearest if word not in drawn),
        whole_list=False,
        length=None,
        exact=exact,
        notice=f"{say('cut', count=len(nearest), all=len(words))} {effect}",
    )


def _room(words: WordList, moves: MoveSet) -> int:
    """How many words the page may hold. If it must hold their steps too, that may be fewer."""
    if not moves.rules:
        return MAX_EMBEDDED
    steps = 2 * ArrayGraph.of(words, moves).edge_count  # each is held in both directions
    if steps <= MAX_EMBEDDED_STEPS:
        return MAX_EMBEDDED
    return min(MAX_EMBEDDED, len(words) * MAX_EMBEDDED_STEPS // steps)


def _nearest(words: WordList, drawn: Sequence[str], moves: MoveSet, most: int) -> list[str]:
    """The drawn words and those closest to them.

    This is a breadth-first search from all the drawn words at once. It starts from the empty
    string, which is no word, and pretends that this has them all as its neighbours.
    """
    successors = words.successors(moves)
    found: list[str] = []
    for visit in breadth_first_visits("", lambda word: successors(word) if word else drawn):
        found += visit.children
        if len(found) >= most:
            break
    return found[:most]


def _with_moves(embedded: EmbeddedWords, words: WordList, moves: MoveSet) -> EmbeddedWords:
    """Add the names of the moves, or the steps themselves if the page cannot work them out."""
    if not moves.rules:
        return replace(embedded, moves=sorted(moves.names))
    held = {*embedded.adjacency, *embedded.undrawn}
    successors = with_ends(words, embedded.unlisted).successors(moves)
    neighbors = {word: [other for other in successors(word) if other in held] for word in held}
    return replace(embedded, neighbors=neighbors, length=None)
