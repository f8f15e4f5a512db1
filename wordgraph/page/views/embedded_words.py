"""Choose the words that a page holds, so that it can answer as the command would."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...graph.arrays import ArrayGraph
from ...phrases import Phrases
from ...search import visits
from ...wording import Language
from ...words.moves import MoveSet
from ...words.spelling import alphabetical
from ...words.wordlist import WordList, commonness_at_hand, origin_of
from ..limits import MAX_CARRIED, require_drawable
from ..picture import EmbeddedWords
from .captions import command_options


def embed_drawn(
    words: WordList, adjacency: Mapping[str, Sequence[str]], moves: MoveSet
) -> EmbeddedWords:
    """Only the drawn words, and what the page must know about their list. A map needs no more."""
    origin = origin_of(words)
    return EmbeddedWords(
        adjacency,
        moves=sorted(moves),
        whole_list=origin.length is None or origin.bundled == "word3",  # which has just one length
        length=origin.length,
        command_options=command_options(words, moves),
        commonness=commonness_at_hand(words),
        offensive=words.offensive,
    )


def embed_around(
    words: WordList, drawn: Iterable[str], moves: MoveSet, language: Language
) -> EmbeddedWords:
    """The drawn words and all that the moves could lead to, or the nearest if they are too many."""
    shown = dict.fromkeys(drawn)  # a set that keeps its order
    graph = ArrayGraph.of(WordList(list(shown)), moves)
    require_drawable(len(graph), graph.edge_count)
    embedded = embed_drawn(words, graph.adjacency(), moves)
    embedded = replace(embedded, unlisted=[word for word in shown if word not in words])

    if moves.keeps_length:
        length = len(graph.words[0])
        same_length = words.of_length(length)
        if len(same_length) < len(words):
            words = same_length
            embedded = replace(embedded, whole_list=False, length=length)
    if len(words) > MAX_CARRIED:
        return _cut_short(embedded, words, _nearest(words, list(shown), moves), language)
    return replace(embedded, undrawn=[word for word in words if word not in shown])


def _cut_short(
    embedded: EmbeddedWords, words: WordList, nearest: Sequence[str], language: Language
) -> EmbeddedWords:
    """Embed only the nearest words of a list, with a notice that says what that may cost."""
    say = Phrases(language, "views")
    exact = len(nearest) < MAX_CARRIED  # the search ran out of words before it ran out of room
    effect = say("cut exact" if exact else "cut inexact")
    return replace(
        embedded,
        undrawn=alphabetical(word for word in nearest if word not in embedded.adjacency),
        whole_list=False,
        length=None,
        exact=exact,
        notice=f"{say('cut', count=len(nearest), all=len(words))} {effect}",
    )


def _nearest(words: WordList, shown: Sequence[str], moves: MoveSet) -> list[str]:
    """The shown words and those closest to them, as many as a page may hold.

    This is a breadth-first search from all the shown words at once. It starts from the empty
    string, which is no word, and pretends that this has them all as its neighbours.
    """
    successors = words.successors(moves)
    found: list[str] = []
    for visit in visits("", lambda word: successors(word) if word else shown):
        found += visit.children
        if len(found) >= MAX_CARRIED:
            break
    return found[:MAX_CARRIED]
