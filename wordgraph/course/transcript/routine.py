"""What a program prints in every run, and so is no answer: prompts, banners, echoes, timings."""

import operator
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import islice

from ...words.spelling import normalize
from .answer import Transcript
from .phrases import COMMON_WORDS, LADDER_NOUN
from .pieces import cut, is_label
from .verdicts import is_statement, is_verdict_sentence

_EXCERPT = 30_000  # characters
_SENTENCE = 40  # characters
_NOUNS_TRIED = 1000
_SHORTEST_PROMPT = 3  # letters
_POSITIVE_NUMBER = re.compile(r"\d+[.,]\d+(?:e-\d+)?|[1-9]\d*")


class Routine:
    """What some runs of one program have in common. One run alone has no routine."""

    def __init__(self, runs: Sequence[Transcript]) -> None:
        outputs = [normalize(run.text[:_EXCERPT]) for run in runs]
        self._runs = runs
        # The text that all the runs begin with, which is mostly prompts.
        self._opening = os.path.commonprefix(outputs) if len(runs) > 1 else ""  # noqa: RUF071
        self._cut: dict[Transcript, list[str]] = {}
        self._constant = _in_all([self._pieces(run) for run in runs])
        self._templates: Counter[str] = Counter()

    def learn_templates(self) -> None:
        """Also set aside pieces that differ only in the ends or in numbers, as "söker söt" does.

        Some run must be without a ladder, or a ladder's first and last lines would be among them.
        """
        templates = [[_template(piece, run) for piece in self.rest(run)] for run in self._runs]
        self._templates = _in_all(templates)

    def rest(self, run: Transcript) -> list[str]:
        """The pieces that are particular to a run, in lower case."""
        pieces = _without(self._pieces(run), self._constant, str)
        if self._templates:
            pieces = _without(pieces, self._templates, lambda piece: _template(piece, run))
        return pieces

    def _pieces(self, run: Transcript) -> list[str]:
        if run not in self._cut:
            self._cut[run] = cut(self._text(run))
        return self._cut[run]

    def _text(self, run: Transcript) -> str:
        """The output, with the answer on a line of its own. A run that is alone is read whole."""
        text = normalize(_excerpt(run.text.lower()) if self._runs else run.text)
        if not self._opening or not text.startswith(self._opening):
            return text
        place = _end_of_prompt(text, len(self._opening), run)
        return f"{text[:place]}\n{text[place:]}"


def with_ends_named(piece: str, run: Transcript) -> str:
    """The piece with START and GOAL in place of the words that were asked about.

    >>> with_ends_named("från söt till sur", Transcript("", "söt", "sur"))
    'från START till GOAL'
    """
    for word, name in [(run.start, "START"), (run.goal, "GOAL")]:
        if word and word in piece and word not in COMMON_WORDS:
            piece = re.sub(rf"\b{re.escape(word)}\b", name, piece)
    return piece


def _template(piece: str, run: Transcript) -> str:
    """The piece with names for its ends and numbers. A zero stays, since it may be the answer."""
    return _POSITIVE_NUMBER.sub("NUMBER", with_ends_named(piece, run))


def _in_all(outputs: Sequence[Sequence[str]]) -> Counter[str]:
    """The pieces that all the outputs have, and how many times."""
    return reduce(operator.and_, map(Counter, outputs)) if len(outputs) > 1 else Counter()


def _without(pieces: Iterable[str], routine: Counter[str], key: Callable[[str], str]) -> list[str]:
    """The pieces beyond the routine. A statement stays, for a program may always answer no."""
    left = routine.copy()
    kept = []
    for piece in pieces:
        if left[key(piece)] > 0 and (is_label(piece) or not is_statement(piece)):
            left[key(piece)] -= 1
        else:
            kept.append(piece)
    return kept


def _end_of_prompt(text: str, shared: int, run: Transcript) -> int:
    """Where the answer begins, given how many characters all the runs begin with.

    That is usually right there, which parts even "slutordsöt". But answers may also begin alike:
    with the same letter, or with "det finns " before "en väg" and "ingen väg".
    """
    piece_begins = max(text.rfind(sign, 0, shared) for sign in "\n:?") + 1

    def word_begins(within: int) -> int:
        return max(piece_begins, text.rfind(" ", 0, max(0, within)) + 1)

    def begins_verdict(begin: int) -> bool:
        piece = re.split(r"[\n:?]", text[begin : shared + 5 * _SENTENCE])[0]
        return is_verdict_sentence(with_ends_named(piece, run))

    place = shared
    if shared - word_begins(shared) < _SHORTEST_PROMPT:  # the answers begin with the same letters
        place = word_begins(shared)
    sentence_begins = word_begins(shared - _SENTENCE)
    if begins_verdict(sentence_begins) and not begins_verdict(place):  # or with the same words
        place = sentence_begins
    return place


def _excerpt(text: str) -> str:
    """Of a very long output: its beginning, its end, and the first talk of a ladder between."""
    if len(text) < 4 * _EXCERPT:
        return text
    middle = text[_EXCERPT : -2 * _EXCERPT]
    place = _first_statement(middle)
    return "\n".join([text[:_EXCERPT], middle[place : place + _EXCERPT], text[-2 * _EXCERPT :]])


def _first_statement(text: str) -> int:
    """Where the first statement about a ladder begins, or else the text's end."""
    for noun in islice(LADDER_NOUN.finditer(text), _NOUNS_TRIED):
        earliest = max(0, noun.start() - _SENTENCE)
        begin = max(earliest, text.rfind("\n", earliest, noun.start()) + 1)
        if is_statement(text[begin : noun.end() + _SENTENCE].partition("\n")[0]):
            return begin
    return len(text)
