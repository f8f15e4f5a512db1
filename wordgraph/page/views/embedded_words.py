"""How much of its list a page carries, to answer as the command would."""

from collections.abc import Iterable
from dataclasses import replace

from ...graph.arrays import ArrayGraph
from ...phrases import Phrases
from ...search import visits
from ...wording import Language
from ...words.moves import MoveSet
from ...words.spelling import alphabetical
from ...words.wordlist import WordList, commonness_at_hand, origin_of
from ..limits import MAX_CARRIED, require_drawable
from ..picture import Carried
from .captions import command_options


def carried(words: WordList, drawn: Iterable[str], moves: MoveSet, language: Language) -> Carried:
    """All the words that the moves could lead to, or if they are too many, the nearest."""
    shown = dict.fromkeys(drawn)
    graph = ArrayGraph.of(WordList(list(shown)), moves)
    require_drawable(len(graph), graph.edge_count)
    known = about(words, moves, Carried(graph.adjacency()))
    known = replace(known, unlisted=[word for word in shown if word not in words])
    length = len(graph.words[0])
    if moves.keeps_length and len(same := words.of_length(length)) < len(words):
        words, known = same, replace(known, whole=False, length=length)
    if len(words) <= MAX_CARRIED:
        return replace(known, words=[word for word in words if word not in shown])
    say, near = Phrases(language, "views"), _nearest(words, list(shown), moves)
    exact = len(near) < MAX_CARRIED
    effect = say("cut exact" if exact else "cut inexact")
    cut = f"{say('cut', count=len(near), all=len(words))} {effect}"
    others = alphabetical(word for word in near if word not in shown)
    return replace(known, words=others, whole=False, length=None, exact=exact, cut=cut)


def about(words: WordList, moves: MoveSet, graph: Carried) -> Carried:
    """The carried graph, with what it says of the list that it comes from."""
    origin = origin_of(words)
    return replace(
        graph,
        moves=sorted(moves),
        whole=origin.length is None or origin.bundled == "word3",
        length=origin.length,
        options=command_options(words, moves),
        commonness=commonness_at_hand(words),
        offensive=words.offensive,
    )


def _nearest(words: WordList, shown: list[str], moves: MoveSet) -> list[str]:
    """The words closest to those shown: a search from a made-up word that leads to them all."""
    successors = words.successors(moves)
    found: list[str] = []
    for visit in visits("", lambda word: successors(word) if word else shown):
        found += visit.children
        if len(found) >= MAX_CARRIED:
            break
    return found[:MAX_CARRIED]
