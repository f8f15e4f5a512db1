"""Choosing the ladders among the rows of words that a program printed.

A broken ladder must be found too, or it could not be judged. So nothing here mends one.

A span is a stretch of a row that goes from one end to the other. It is sound if each word is a step
from the one before, and otherwise broken. A row is clear if it is not a part of a sentence.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise

from ...words.moves import MoveSet
from .answer import Shown
from .phrases import COMMON_WORDS, SEARCH_LABEL, SEARCH_LINE
from .pieces import ARROW, words_in
from .rows import Row, find_rows, has_length, is_chain, mostly_steps, usual_length, without_repeats
from .verdicts import is_verdict_sentence

LONGEST_MISTAKE = 8  # words; a longer row of few steps is some other list
_SEARCH_SAMPLE = 100  # words: enough to tell a search from a ladder


class LadderFinder:
    """The ladders between two known ends in one run's pieces, from the surest kind to the least."""

    def __init__(self, pieces: Sequence[str], start: str, goal: str, moves: MoveSet) -> None:
        self._pieces = _without_search(pieces)
        self._start = start
        self._goal = goal
        self._moves = moves
        self._length = moves.spelling.length(start) if moves.keeps_length else None
        self._rows = find_rows(self._pieces, self._length, moves)
        self._clear_rows = [row for row in self._rows if not row.in_sentence]

    def whole(self, broken_too: bool = True) -> list[Shown]:
        """Rows from one end to the other with words between. Sound ones come first, by length."""
        sound, broken = [], []
        for row in self._rows:
            for span in self._spans_of_row(row):
                if len(span.words) < 3:
                    continue
                if is_chain(span.words, self._moves):
                    sound.append(span)
                elif broken_too and self._is_meant_as_ladder(span.words, row):
                    broken.append(span)
        return sorted(sound, key=_shortest_first) + broken

    def one_step(self) -> list[Shown]:
        """The two ends side by side, if they make a step. They may also be an echo of the input."""
        pairs = [span for span in self._clear_spans if len(span.words) == 2]
        steps = [pair for pair in pairs if is_chain(pair.words, self._moves)]
        return sorted(steps, key=_shortest_first)[:1]

    def ends_with_one_step(self) -> bool:
        """Whether the last way from one end to the other has no words between."""
        return bool(self._clear_spans) and len(self._clear_spans[-1].words) == 2

    def no_step(self) -> list[Shown]:
        """When the start is the goal: a row that begins and ends with that word."""
        rows = [row.words for row in self._clear_rows]
        return [Shown(words) for words in rows if words[0] == words[-1] == self._start][-1:]

    def in_sentences(self) -> list[Shown]:
        """A sound ladder told in sentences, as in "gå från söt via såt och sår till sur"."""
        return [shown for shown in self._chains_in_sentences if len(shown.words) > 2][:1]

    def step_in_sentence(self) -> list[Shown]:
        """The two ends in a sentence, as in "byt söt mot sot", if they make a step."""
        return [shown for shown in self._chains_in_sentences if len(shown.words) == 2][:1]

    @cached_property
    def _chains_in_sentences(self) -> list[Shown]:
        """A common word is taken for a rung only if no ladder can do without it."""
        sentences = [piece for piece in self._pieces if not is_verdict_sentence(piece)]
        words = [word for piece in sentences for word in words_in(piece)]
        words = [word for word in words if has_length(word, self._length, self._moves)]
        uncommon = [word for word in words if word not in COMMON_WORDS or self._is_end(word)]
        for rungs in (uncommon, self._without_stray_common_words(words)):
            spans = self._spans(without_repeats(rungs))
            if sound := [span for span in spans if is_chain(span.words, self._moves)]:
                return sorted(sound, key=_shortest_first)
        return []

    def lacking_an_end(self, lone_end: bool) -> list[Shown]:
        """A row that would be a sound ladder with its start or its goal added.

        `lone_end` allows a row that is nothing but the other end.
        """
        rows = self._clear_rows
        if not lone_end:
            rows = [row for row in rows if not all(map(self._is_end, row.words))]
        for row in rows:
            for shown in (Shown(row.words), Shown(row.words[::-1], backwards=True)):
                whole = without_repeats([self._start, *shown.words, self._goal])
                inside = any(map(self._is_end, whole[1:-1]))
                if not inside and is_chain(whole, self._moves):
                    return [Shown(shown.words, shown.backwards, completed=whole)]
        return []

    def with_wrong_ends(self) -> list[Shown]:
        """A row that looks like a ladder but has the wrong ends. If there are several, none is."""
        rows = [row.words for row in self._rows if _looks_like_ladder(row, self._moves)]
        rows = [words for words in rows if set(words) - COMMON_WORDS - {self._start, self._goal}]
        if len(rows) != 1:
            return []
        [words] = rows
        if _is_search(words, self._moves) or _is_long_search([self._start, *words], self._moves):
            return []
        if words[0] == self._goal or words[-1] == self._start:
            return [Shown(words[::-1], backwards=True)]
        return [Shown(words)]

    def _is_end(self, word: str) -> bool:
        return word in (self._start, self._goal)

    @cached_property
    def _clear_spans(self) -> list[Shown]:
        return [span for row in self._clear_rows for span in self._spans_of_row(row)]

    def _spans_of_row(self, row: Row) -> Iterator[Shown]:
        """Arrows from one end to the other make one ladder, even if it passes an end on its way."""
        words = self._rungs(row.words)
        if row.linked and {words[0], words[-1]} == {self._start, self._goal}:
            yield self._turned(words)
        else:
            yield from self._spans(words)

    def _rungs(self, words: list[str]) -> list[str]:
        """The words without the repeats that a layout explains. Any other repeat is a mistake.

        An end may be echoed. Steps that are printed in pairs repeat every word between the ends.
        """
        groups = [(word, len(list(same))) for word, same in groupby(words)]
        in_pairs = all(times > 1 for word, times in groups if not self._is_end(word))
        rungs = []
        for word, times in groups:
            is_explained = in_pairs or self._is_end(word) or word in COMMON_WORDS
            rungs += [word] if is_explained else [word] * times
        return rungs

    def _spans(self, words: list[str]) -> Iterator[Shown]:
        """Each stretch of the words that goes from one end to the other."""
        places = [i for i, word in enumerate(words) if self._is_end(word)]
        for first, last in pairwise(places):
            if words[first] != words[last]:
                yield self._turned(words[first : last + 1])

    def _turned(self, words: list[str]) -> Shown:
        return Shown(words) if words[0] == self._start else Shown(words[::-1], backwards=True)

    def _is_meant_as_ladder(self, words: list[str], row: Row) -> bool:
        """Whether a broken span is more than a part of a list, a sentence or a search."""
        between = set(words) - COMMON_WORDS - {self._start, self._goal}
        fills_row = set(row.words) - COMMON_WORDS <= set(words)
        return bool(between) and fills_row and not _is_search(words, self._moves)

    def _without_stray_common_words(self, words: list[str]) -> list[str]:
        """Of the common words, only those stay that are a step from the word before."""
        kept: list[str] = []
        for word in words:
            is_step = bool(kept) and self._moves.sign(kept[-1], word)
            if word not in COMMON_WORDS or self._is_end(word) or is_step:
                kept.append(word)
        return kept


def _shortest_first(shown: Shown) -> tuple[int, bool]:
    """An order for ladders. Of two equally short, one that was printed forwards comes first."""
    return len(shown.words), shown.backwards


def any_ladders(pieces: Sequence[str], moves: MoveSet, says_no: bool) -> list[Shown]:
    """The ladders in some pieces, when nobody has said which ends they should have."""
    pieces = _without_search(pieces)
    rows = find_rows(pieces, usual_length(pieces, moves), moves)
    rows = [row for row in rows if not _is_long_search(row.words, moves)]
    rows = [Row(_without_echo(row.words), row.linked, row.in_sentence) for row in rows]
    likely = [row for row in rows if _looks_like_ladder(row, moves)]
    if any(row.linked for row in likely):  # then the other rows are something else
        likely = [row for row in likely if row.linked]
    elif says_no:  # then these are the words that were searched
        likely = [row for row in likely if len(row.words) > 2 and is_chain(row.words, moves)]
    elif not likely:
        likely = [row for row in rows if _is_list_of_words(row, moves)][-1:]
    return [Shown(row.words) for row in likely]


def _looks_like_ladder(row: Row, moves: MoveSet) -> bool:
    """Words of a sentence may make one step by chance, as "man kan" does, but hardly two."""
    size = len(row.words)
    if row.in_sentence:
        return size > 2 and is_chain(row.words, moves)
    return (size > 1 and mostly_steps(row.words, moves)) or (size > 2 and row.linked)


def _is_list_of_words(row: Row, moves: MoveSet) -> bool:
    """Whether a row that makes few steps or none is still no sentence, and no long list."""
    fewest = 4 if row.in_sentence else 3
    one_length = len(set(map(moves.spelling.length, row.words))) == 1
    fitting_size = fewest <= len(row.words) <= LONGEST_MISTAKE
    return fitting_size and one_length and COMMON_WORDS.isdisjoint(row.words)


def _without_echo(words: list[str]) -> list[str]:
    """Without the two ends, if they stand before the ladder as the answers to their prompts.

    >>> _without_echo("ful fin ful fil fin".split())
    ['ful', 'fil', 'fin']
    """
    if len(words) > 3 and set(words[:2]) == {words[2], words[-1]}:
        return words[2:]
    return words


def _without_search(pieces: Sequence[str]) -> list[str]:
    """The pieces, with a blank for each that says outright that it is about the search.

    >>> _without_search(["undersöker söt", "kö:", "göt löt", "söt -> sot"])
    ['', 'kö:', '', 'söt -> sot']
    """
    kept = []
    for before, piece in pairwise(["", *pieces]):
        is_list = len(words_in(piece)) > 1 and not ARROW.search(piece)
        is_search = SEARCH_LINE.search(piece) or (is_list and SEARCH_LABEL.search(before))
        kept.append("" if is_search else piece)
    return kept


def _is_long_search(words: Sequence[str], moves: MoveSet) -> bool:
    """A short one may just as well be a ladder with a mistake in it."""
    return len(words) > LONGEST_MISTAKE and _is_search(words, moves)


def _is_search(words: Sequence[str], moves: MoveSet) -> bool:
    """Whether words are no chain, but each is a child of some earlier one, as in a search."""
    sample = without_repeats(words[:_SEARCH_SAMPLE])
    for i in range(1, len(sample)):
        if not any(moves.sign(earlier, sample[i]) for earlier in sample[:i]):
            return False
    return not is_chain(sample, moves)
