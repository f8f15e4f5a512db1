"""Finding the ladder in what a program printed: the chain of words between the two ends.

A broken ladder must be found too, or it could not be judged. So only words of prose are ever left
out of a chain, and nothing is mended.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ...search import breadth_first
from ...words.moves import CHANGE, MoveSet
from .phrases import COMMON_WORDS
from .pieces import ARROW, is_label, words_in

_LINK = re.compile(f"{ARROW.pattern}|,")
_SEARCH_SAMPLE = 100  # words: enough to tell a search from a ladder


class Word(NamedTuple):
    """A word that may be a rung."""

    text: str
    is_prose: bool = False
    """It may just as well be part of a sentence, as "mot" is in "byt söt mot såt"."""
    is_in_sentence: bool = False
    """Words of other lengths stand beside it."""
    has_arrow: bool = False


def is_chain(words: Sequence[str], moves: MoveSet = CHANGE) -> bool:
    """Whether each word is a step from the one before, listed or not."""
    return all(moves.sign(a, b) for a, b in pairwise(words))


class LadderFinder:
    """Finds ladders of words that have some length, or any length if that is None."""

    def __init__(self, length: int | None, moves: MoveSet, prose: Collection[str] = ()) -> None:
        """`prose` are words that the program is known to have in its sentences."""
        self._length = length if moves.keeps_length else None
        self._moves = moves
        self._prose = prose

    def words(self, piece: str) -> list[Word]:
        """Those of the right length, and any other that stands between two arrows or commas."""
        words = words_in(piece)
        linked = {x[0] for x in map(words_in, _LINK.split(piece)[1:-1]) if len(x) == 1}
        parts = [words_in(part) for part in ARROW.split(piece)]
        by_arrows = {word for a, b in pairwise(parts) for word in a[-1:] + b[:1]}
        if is_chain(words, self._moves) and not is_label(piece):
            prose = set()  # "mot" is a rung of "lot mot rot"
        elif by_arrows:
            prose = set(words) - by_arrows
        else:
            prose = set(words) & COMMON_WORDS - linked
        is_sentence = not all(self._fits(word) or word in linked for word in words)
        return [
            Word(word, word in prose or word in self._prose, is_sentence, word in by_arrows)
            for word in words
            if self._fits(word) or (word in linked and len(word) > 1)
        ]

    def _fits(self, word: str) -> bool:
        return self._length in (None, self._moves.spelling.length(word))

    def between(self, words: Sequence[Word], start: str, goal: str) -> list[list[str]]:
        """The ladders from one end to the other, as they were printed. Some may be broken."""
        return [ladder for span in _spans(words, start, goal) if (ladder := self._ladder(span))]

    def _ladder(self, span: Sequence[Word]) -> list[str] | None:
        """The chain through some words, or else all of them if they are surely meant as one."""
        rungs = _without_repeats([word.text for word in span if not word.is_prose])
        if any(a == b for a, b in pairwise(rungs)):
            return rungs if is_chain([word for word, _ in groupby(rungs)], self._moves) else None
        if chain := self._chain(span):
            return chain
        if len(rungs) < 3 or len(rungs) > len(set(rungs)) or self._is_search(rungs):
            return None
        is_row = self._mostly_steps(rungs) and not any(word.is_in_sentence for word in span)
        return rungs if is_row or all(word.has_arrow for word in span) else None

    def _chain(self, span: Sequence[Word]) -> list[str] | None:
        """The shortest chain from the first word to the last that leaves out nothing but prose."""

        def next_rungs(place: int) -> Iterator[int]:
            for later in range(place + 1, len(span)):
                if self._moves.sign(span[place].text, span[later].text):
                    yield later
                if not span[later].is_prose and span[later].text != span[place].text:
                    break

        places = breadth_first(0, next_rungs, lambda place: span[place].text == span[-1].text)
        return [span[place].text for place in places] if places else None

    def _mostly_steps(self, words: Sequence[str]) -> bool:
        steps = [(a, b) for a, b in pairwise(words) if self._moves.sign(a, b)]
        return 2 * len(steps) >= len(words) - 1

    def _is_search(self, words: Sequence[str]) -> bool:
        """Whether each word is a child of some earlier one, as those that a search visits are."""
        sample = words[:_SEARCH_SAMPLE]
        return all(
            any(self._moves.sign(earlier, word) for earlier in sample[:i])
            for i, word in enumerate(sample[1:], 1)
        )

    def anywhere(self, pieces: Sequence[str]) -> list[list[str]]:
        """The ladders with any ends. Each is a line, or lines that have one word or step each."""
        rows: list[list[Word]] = [[]]
        width, was_labelled = 0, False
        for before, piece in pairwise(["", *pieces]):
            if is_label(piece) and not ARROW.search(piece):
                continue
            words = self.words(piece)
            rungs = [word for word in words if not word.is_prose]
            in_column = len(rungs) == width == 1 and (was_labelled or not is_label(before))
            is_next_step = len(rungs) == width == 2 and rungs[0] in rows[-1]
            if not in_column and not is_next_step:
                rows.append([])
            rows[-1] += words
            width, was_labelled = len(rungs), is_label(before)
        ladders = [self._ladder(row) for row in map(_from_rung_to_rung, rows) if len(row) > 1]
        found = [ladder for ladder in ladders if ladder and len(ladder) > 1]
        # Two words of a sentence may make a step by chance, as "man kan" and "(y/n)" do.
        steps = [words_in(piece) for piece in pieces if "/" not in piece]
        return [ladder for ladder in found if len(ladder) > 2 or ladder in steps]


def usual_length(pieces: Sequence[str], moves: MoveSet) -> int | None:
    """The length of the words that make most steps."""
    distinct = dict.fromkeys(word for piece in pieces for word in words_in(piece) if len(word) > 1)
    length_of = moves.spelling.length
    by_length = sorted(distinct, key=length_of)
    steps = Counter(length_of(a) for a, b in pairwise(by_length) if moves.sign(a, b))
    return steps.most_common(1)[0][0] if steps else None


def _spans(words: Sequence[Word], start: str, goal: str) -> Iterator[list[Word]]:
    """Each stretch of the words that goes from one end to the other, in either direction."""
    places = [i for i, word in enumerate(words) if word.text in (start, goal)]
    for first, last in pairwise(places):
        if words[first].text != words[last].text:
            ends = [words[i]._replace(is_prose=False) for i in (first, last)]
            yield [ends[0], *words[first + 1 : last], ends[1]]


def _from_rung_to_rung(row: list[Word]) -> list[Word]:
    """Without the prose around it, and without an echo of its two ends before it."""
    places = [i for i, word in enumerate(row) if not word.is_prose]
    texts = [row[i].text for i in places]
    if len(texts) > 3 and set(texts[:2]) == {texts[2], texts[-1]}:
        del places[:2]
    return row[places[0] : places[-1] + 1] if places else []


def _without_repeats(words: Sequence[str]) -> list[str]:
    """Steps that are printed in pairs repeat every inner word. Any other repeat is a mistake."""
    groups = [(word, len(list(same))) for word, same in groupby(words)]
    is_regular = len({times for _, times in groups[1:-1]}) <= 1
    return [word for word, _ in groups] if is_regular else list(words)
