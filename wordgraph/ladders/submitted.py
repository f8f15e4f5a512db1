"""What a text given to `check` holds: nothing but ladders, or a program's whole output."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..words.moves import CHANGE, MoveSet
from ..words.spelling import normalize
from .claims import last_leaning, stated_length
from .printed import (
    ARROW,
    LAST_WORDS,
    TOKEN,
    Run,
    is_chain,
    mostly_steps,
    pieces,
    runs,
    said,
    spans,
)

_PLAIN = re.compile(r"(?:\w['.]\w|[^\n\x1b:?!.()\[\]<>'\"-]|->)*+")
_PUNCTUATED = re.compile(r"[:?!;]|\D\.(?!\S)|\(\d+ \w")


@dataclass(frozen=True)
class Submitted:
    ladders: list[list[str]]
    """With their words as they were written."""
    picked: bool = False
    """They were picked out of other text."""
    found: bool | None = None
    """Whether the text says that there is a ladder, if it says."""
    length: int | None = None
    """How long it says that the ladder is."""


def read_submitted(
    text: str, moves: MoveSet = CHANGE, ends: tuple[str, str] | None = None
) -> Submitted:
    r"""The ladders and the verdict in a text. Known `ends` tell a ladder from debugging lines.

    Where there is nothing but ladders, every word counts. Among prompts and sentences, a ladder is
    a run that is mostly steps.

    >>> read_submitted("Startord: Slutord: Det finns en väg.\n['ful', 'fil']\nsöt --> sot").ladders
    [['ful', 'fil'], ['söt', 'sot']]
    """
    text = text.strip()
    printed = pieces(text)
    worded = any(said(piece) is not None or _is_answer(piece, moves) for piece in printed)
    if ends and len(printed) == 1 and normalize(text) not in ends and _is_curt(text, moves):
        return Submitted([], True, last_leaning([normalize(text)]))
    if _PLAIN.fullmatch(text) and not worded:  # one typed line
        return Submitted([words] if (words := re.sub("->|[→,]", " ", text).split()) else [])
    everything = runs(printed, lambda word: True, moves)
    if worded or _PUNCTUATED.search(text):
        return _among_sentences(printed, _usual_length(everything, moves), moves, ends)
    if any(len(run.words) == 1 for run in everything):
        return Submitted([[word for run in everything for word in run.words]])
    ladders = [run for run in everything if run.linked or not _is_heap(run.words, moves)]
    return Submitted(
        [run.words for run in ladders or everything], 0 < len(ladders) < len(everything)
    )


def _among_sentences(
    printed: Sequence[str], length: int | None, moves: MoveSet, ends: tuple[str, str] | None
) -> Submitted:
    found = runs(printed, lambda word: length in (None, len(word)), moves)
    for run in found:
        if run.words[:2] in (run.words[2:3] + run.words[-1:], run.words[-1:] + run.words[2:3]):
            del run.words[:2]  # the ends, echoed after their prompts
        if ends and not run.linked and not is_chain(run.words, moves):  # searched words come first
            chains = (span for span in spans(run.words, *ends) if is_chain(span, moves))
            run.words = next(chains, run.words)
    found = [run for run in found if _may_be_ladder(run, printed[run.last], moves)]
    likely = [run for run in found if mostly_steps(run.words, moves)]
    verdict = _verdict(printed, {i for run in likely for i in _own_pieces(run, printed)})
    whole = [run for run in found if _joins(run, ends) and (run.words[2:] or run in likely)]
    if whole or (ends and verdict is False):
        likely = whole
    elif verdict is False and not all(
        run.words[2:] and is_chain(run.words, moves) for run in likely
    ):
        # Before a "no", words are those that were searched, unless arrows join them.
        likely = [run for run in likely if ARROW.search(printed[run.last])]
    elif any(run.linked for run in likely):
        likely = [run for run in found if run.linked and (run.words[2:] or run in likely)]
    elif not likely and verdict is not False:  # a broken ladder, unless it is the ends' echo
        likely = [run for run in found if run.words[2:] or verdict is None][-1:]
    stated = stated_length(map(normalize, printed))
    return Submitted([run.words for run in likely], True, verdict, stated)


def _verdict(printed: Sequence[str], in_ladders: set[int]) -> bool | None:
    claims = (x for x in map(said, reversed(printed)) if x is not None)
    closing = [piece for i, piece in enumerate(printed) if piece and i not in in_ladders]
    return next(claims, last_leaning(list(map(normalize, closing[-LAST_WORDS:]))))


def _own_pieces(run: Run, printed: Sequence[str]) -> list[int]:
    """Its last pieces, where a word such as "not" is no verdict."""
    last = range(max(0, run.last - LAST_WORDS), run.last + 1)
    return [i for i in last if {*TOKEN.findall(printed[i])} <= {*run.words}]


def _joins(run: Run, ends: tuple[str, str] | None) -> bool:
    return {normalize(run.words[0]), normalize(run.words[-1])} == set(ends or ())


def _may_be_ladder(run: Run, piece: str, moves: MoveSet) -> bool:
    """Words of a sentence may make a step by chance, as "man kan" does, but hardly two."""
    words = run.words
    if run.linked or len(words) < 2:
        return len(words) > 1
    if run.in_sentence:
        return len(words) > (2 if is_chain(words, moves) else 3) and said(piece) is None
    return (run.bare or len(words) > 2) and said(piece) is None and not _is_prose(words, moves)


def _is_prose(words: Sequence[str], moves: MoveSet) -> bool:
    return len(set(map(len, words))) > 2 and not mostly_steps(words, moves)


def _is_answer(piece: str, moves: MoveSet) -> bool:
    """A sentence that says yes or no."""
    leans = " " in piece and last_leaning([normalize(piece)]) is not None
    return leans and not ARROW.search(piece) and _is_prose(TOKEN.findall(piece), moves)


def _is_curt(text: str, moves: MoveSet) -> bool:
    """A whole answer in a word or two, as "Nej" and "Not possible" are."""
    words = TOKEN.findall(text[:100])
    steps = any(is_chain(pair, moves) for pair in pairwise(words))
    return len(words) < 3 and not steps and last_leaning([normalize(text)]) is not None


def _is_heap(words: Sequence[str], moves: MoveSet) -> bool:
    """Many words and few steps, as in a list of duplicates."""
    return len(words) > 8 and not mostly_steps(words, moves)


def _usual_length(found: Sequence[Run], moves: MoveSet) -> int | None:
    """The length of the words that make steps, if the moves keep to one."""
    pairs = [pair for run in found for pair in pairwise(run.words)]
    lengths = Counter(len(a) for a, b in pairs if is_chain([a, b], moves))
    return lengths.most_common(1)[0][0] if lengths and moves.keeps_length else None
