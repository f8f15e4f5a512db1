"""Finding rows: words that were set out together, along a line or down several.

A row is only a matter of layout. Whether it is the ladder is decided in ladders.py.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ...words.moves import CHANGE, MoveSet
from .pieces import ARROW, find_words, is_label, words_in
from .verdicts import is_verdict_sentence

_ASIDE = re.compile(r"(?<=\S) +\(([\w :]+)\)")  # (3 steg)
_LAST_AND = re.compile(r"(, \w+) (?:och|and)(?= \w+\W*$)")  # såt, sår och sur
_LINK = re.compile(f"{ARROW.pattern}|,")


@dataclass
class Row:
    words: list[str]
    linked: bool
    """Arrows or commas stand between the words."""
    in_sentence: bool
    """Nothing but their length sets the words apart from others around them."""


@dataclass
class Line:
    """A piece that has words."""

    text: str
    words: list[str]
    row: Row
    """The words that may be rungs."""
    shape: list[str | None]
    """The words, with None for each that may be a rung. A table's lines have the same shape."""
    labelled: bool
    """A prompt or a heading stands just before it."""
    after_blank: bool

    @property
    def has_only_rungs(self) -> bool:
        return self.row.words == self.words


def is_chain(words: Sequence[str], moves: MoveSet = CHANGE) -> bool:
    """Whether each word is a step from the one before, listed or not."""
    return all(moves.sign(a, b) for a, b in pairwise(words))


def mostly_steps(words: Sequence[str], moves: MoveSet) -> bool:
    """Whether at least half of the words are a step from the one before."""
    steps = [(a, b) for a, b in pairwise(words) if moves.sign(a, b)]
    return 2 * len(steps) >= len(words) - 1


def without_repeats(words: Iterable[str]) -> list[str]:
    """Each word once, where it stands several times running."""
    return [word for word, _ in groupby(words)]


def has_length(word: str, length: int | None, moves: MoveSet) -> bool:
    """Whether a word has so many letters. None stands for any number."""
    return length is None or moves.spelling.length(word) == length


def usual_length(pieces: Iterable[str], moves: MoveSet) -> int | None:
    """The length of the words that make most steps, if the moves keep to one length."""
    distinct = dict.fromkeys(word for piece in pieces for word in words_in(piece) if len(word) > 1)
    length_of = moves.spelling.length
    by_length = sorted(distinct, key=length_of)
    steps = Counter(length_of(a) for a, b in pairwise(by_length) if moves.sign(a, b))
    return steps.most_common(1)[0][0] if steps and moves.keeps_length else None


def find_rows(pieces: Iterable[str], length: int | None, moves: MoveSet) -> list[Row]:
    """The rows of words that have this length, or any length if it is None.

    >>> pieces = ["vägen är söt -> såt", "klart", "byt ful mot fil", "byt fil mot fin"]
    >>> [row.words for row in find_rows(pieces, 3, CHANGE)]
    [['söt', 'såt'], ['ful', 'fil', 'fin']]
    """
    lines = read_lines(pieces, length, moves)
    rows: list[Row] = []
    for i, line in enumerate(lines):
        more = _continuation(rows[-1], lines[i - 1], line, moves) if rows else None
        if more is None:
            rows.append(Row(list(line.row.words), line.row.linked, line.row.in_sentence))
        else:
            _extend(rows[-1], more, line)
    return [row for row in rows if row.words]


def read_lines(pieces: Iterable[str], length: int | None, moves: MoveSet) -> list[Line]:
    """Each piece that has words, with those of them that may be rungs."""
    lines = list(_lines(pieces, length, moves))
    for _, alike in groupby(lines, key=lambda line: line.shape):
        _read_as_table(list(alike), moves)
    return lines


def _lines(pieces: Iterable[str], length: int | None, moves: MoveSet) -> Iterator[Line]:
    """The pieces that have words. Labels, numbers and the arrows between lines are passed over."""
    labelled = after_blank = False
    previous = ""
    for piece in pieces:
        text = _tidied(piece)
        words = words_in(text)
        is_arrowhead = piece == "v" and previous == "|"
        if not piece:
            after_blank = True
        elif is_label(piece) and len(_LINK.findall(piece)) < 2:
            labelled = True
        elif words and not is_arrowhead:
            shape = [None if has_length(word, length, moves) else _blurred(word) for word in words]
            yield Line(text, words, _row_in(text, length, moves), shape, labelled, after_blank)
            labelled = after_blank = False
        previous = piece


def _tidied(piece: str) -> str:
    """Without what is said of a rung in passing, and with a comma for the "and" that ends a list.

    >>> _tidied("såt (bytte ö till å)"), _tidied("vägen (söt såt)"), _tidied("söt, såt och sår")
    ('såt', 'vägen (söt såt)', 'söt, såt, sår')
    """

    def unless_ladder(aside: re.Match[str]) -> str:
        words = words_in(aside[1])
        return aside[0] if len(words) > 1 and mostly_steps(words, CHANGE) else ""

    return _LAST_AND.sub(r"\1,", _ASIDE.sub(unless_ladder, piece))


def _blurred(word: str) -> str:
    """Single letters are all alike, so that "byt ö mot å" has the shape of "byt t mot r"."""
    return word if len(word) > 1 else ""


def _row_in(text: str, length: int | None, moves: MoveSet) -> Row:
    """The words that arrows join or, without arrows, the longest stretch of the right length.

    >>> _row_in("vägen är söt -> sått -> sår", 3, CHANGE).words
    ['söt', 'sått', 'sår']
    >>> _row_in("det finns en väg via såt, sår, får, far", 3, CHANGE).words
    ['såt', 'sår', 'får', 'far']
    """
    found = find_words(text)
    words = [word[0] for word in found]
    gaps = [text[a.end() : b.start()] for a, b in pairwise(found)]  # gap i follows word i
    fits = [has_length(word, length, moves) for word in words]
    has_other_words = not all(fits)

    arrows = _longest_stretch([bool(ARROW.search(gap)) for gap in gaps])
    joined = [i for i in range(arrows.start, arrows.stop + 1) if fits[i]]
    if len(joined) > 1:
        if has_other_words:
            words = words[joined[0] : joined[-1] + 1]
        return Row(words, linked=True, in_sentence=False)

    stretch = _longest_stretch(fits)
    inner_gaps = stretch[:-1]
    commas = [i for i in inner_gaps if "," in gaps[i]]
    if len(commas) > len(inner_gaps) / 2:  # a sentence has commas too, but fewer
        first = commas[0] if has_other_words else stretch.start
        return Row(words[first : stretch.stop], linked=True, in_sentence=False)
    return Row(words[stretch.start : stretch.stop], linked=False, in_sentence=has_other_words)


def _longest_stretch(flags: Sequence[bool]) -> range:
    """The places of the longest stretch of true flags. Of equally long ones, the first."""
    longest = range(0)
    begin = 0
    for i, flag in enumerate(flags):
        if not flag:
            begin = i + 1
        elif i + 1 - begin > len(longest):
            longest = range(begin, i + 1)
    return longest


def _read_as_table(lines: Sequence[Line], moves: MoveSet) -> None:
    """Where a sentence is repeated with other words in it, those words are the rungs.

    Of "byt söt mot såt" and "byt såt mot sår", that leaves "söt såt" and "såt sår".
    """
    ladders = [line for line in lines if line.row.linked or is_chain(line.words, moves)]
    if 2 * len(ladders) >= len(lines):  # these lines are ladders in themselves
        return
    places = [i for i, word in enumerate(lines[0].shape) if word is None]
    varying = [i for i in places if len({line.words[i] for line in lines}) > 1]
    if len(varying) in (1, 2):
        for line in lines:
            line.row = Row([line.words[i] for i in varying], linked=False, in_sentence=False)


def _continuation(row: Row, above: Line, line: Line, moves: MoveSet) -> list[str] | None:
    """The words with which a line goes on with the row above it, or None if it begins a new one."""
    upper = above.row.words
    lower = line.row.words
    if not upper or not lower or is_verdict_sentence(above.text):
        return None
    if len(upper) == len(lower) == 2 and upper[-1] == lower[0]:  # a step on each line
        return lower[1:]
    if _in_one_column(above, line) or _has_hanging_link(above, line):
        return lower
    if _may_be_wrapped(row, above, line) and moves.sign(upper[-1], lower[0]):
        return lower
    return None


def _may_be_wrapped(row: Row, above: Line, line: Line) -> bool:
    """Whether a step is all that it takes to join a line to the row, as where a ladder wraps."""
    two_ladders = row.linked and line.row.linked
    new_subject = line.labelled and len(above.row.words) > 1
    return line.has_only_rungs and not two_ladders and not new_subject


def _in_one_column(above: Line, line: Line) -> bool:
    """Whether two lines have one rung each, and are otherwise alike."""
    interrupted = line.after_blank or (line.labelled and not above.labelled)
    single = len(above.row.words) == len(line.row.words) == 1
    return single and above.shape == line.shape and not interrupted


def _has_hanging_link(above: Line, line: Line) -> bool:
    """Whether an arrow or a comma leads from one line of rungs to the next."""
    hangs = _LINK.search(above.text[-2:]) or _LINK.search(line.text[:3])
    return bool(hangs) and above.has_only_rungs and line.has_only_rungs


def _extend(row: Row, words: list[str], line: Line) -> None:
    if row.in_sentence:  # the ladder began on the same line as a prompt
        del row.words[:-1]
    row.words += words
    row.linked = row.linked and line.row.linked
    row.in_sentence = False
