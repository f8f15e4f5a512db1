"""Looking up pieces of output in the table of phrases: is there a ladder, and how long is it?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from . import phrases
from .phrases import REMARKS, SIGNS, STATEMENTS, Wordings
from .pieces import is_label

LAST_PIECES = 3  # how near the end a remark must stand
_LONGEST_SENTENCE = 200  # characters
_BETWEEN_CLAUSES = re.compile(r"[,;:.!()]| [-–] ")
_DECORATION = re.compile(r"[^\w\s,;:.!?()\[\]'’–-]|(?<!\w)['’]|['’](?!\w)|--+|-(?=>)")


@dataclass(frozen=True)
class Verdict:
    """The pieces that say that there is a ladder, and those that say that there is none."""

    yes: list[str]
    no: list[str]
    stated: bool = False
    """They are whole statements, and not just closing remarks."""


def find_verdict(pieces: Sequence[str], signs_within: int = LAST_PIECES) -> Verdict:
    """What the pieces say. Statements outweigh remarks, and remarks outweigh a sign.

    A sign counts if it is among the last `signs_within` pieces.

    >>> find_verdict(["det finns en väg", "kön är tom"])
    Verdict(yes=['det finns en väg'], no=[], stated=True)
    >>> find_verdict(["ja!", "[]"])
    Verdict(yes=['ja!'], no=[], stated=False)
    """
    told = _without_questions([piece for piece in pieces if piece])
    yes, no = _sorted_out(told, STATEMENTS)
    if yes or no:
        return Verdict(yes, no, stated=True)
    closing = [piece for piece in told if not is_label(piece)][-LAST_PIECES:]
    yes, no = _sorted_out(closing, REMARKS)
    if yes or no:
        return Verdict(yes, no)
    return Verdict([], [piece for piece in closing[::-1][:signs_within] if _is_sign(piece)])


def _sorted_out(pieces: Sequence[str], wordings: Wordings) -> tuple[list[str], list[str]]:
    """The pieces that say yes, and those that say no."""
    said = [(piece, says(piece, wordings)) for piece in pieces]
    return [piece for piece, x in said if True in x], [piece for piece, x in said if False in x]


def _is_sign(piece: str) -> bool:
    return piece.strip(".!> ") in SIGNS


def _without_questions(pieces: Sequence[str]) -> list[str]:
    """In "path found: false", the label is a question, and only what follows is the answer."""
    return [
        piece
        for piece, following in pairwise([*pieces, ""])
        if not (is_label(piece) and (says(following, REMARKS) or _is_sign(following)))
    ]


def is_statement(piece: str) -> bool:
    return " " in piece and bool(says(piece, STATEMENTS))


def is_verdict_sentence(piece: str) -> bool:
    """Whether a piece says yes or no in several words. A single one, as "nej", may be a rung."""
    return " " in piece and bool(says(piece, STATEMENTS) or says(piece, REMARKS))


def says(piece: str, wordings: Wordings) -> frozenset[bool]:
    """What a lower-case piece says in these wordings: True for yes, False for no, or both.

    >>> [set(says(piece, STATEMENTS)) for piece in ("no path", "found a path with no repeats")]
    [{False}, {True}]
    """
    if len(piece) > _LONGEST_SENTENCE:  # a sentence may stand before or after a long ladder
        half = _LONGEST_SENTENCE // 2
        piece = f"{piece[:half]}, {piece[-half:]}"
    return _look_up(piece, wordings)


@lru_cache(maxsize=2**14)
def _look_up(piece: str, wordings: Wordings) -> frozenset[bool]:
    plain = " ".join(_DECORATION.sub(" ", piece).split())
    if phrases.UNDECIDED.search(plain):
        return frozenset()
    said = set()
    for clause in map(str.strip, _BETWEEN_CLAUSES.split(plain)):
        if wordings.no.search(clause):
            said.add(False)
        elif (yes := wordings.yes.search(clause)) and not _is_negated(yes, plain):
            said.add(True)
    return frozenset(said)


def _is_negated(yes: re.Match[str], sentence: str) -> bool:
    """A "not" may turn any part of its sentence round, but a "no" only what comes after it."""
    up_to_the_yes = yes.string[: yes.end()]
    return bool(phrases.NEGATION.search(sentence) or phrases.NONE_OF.search(up_to_the_yes))


def stated_length(pieces: Sequence[str]) -> int | None:
    """The length that the pieces give a ladder, if they clearly give it one.

    >>> stated_length(["besökte 57 ord", "kortaste vägen har 3 steg:"]), stated_length(["4"])
    (3, 4)
    """
    text = "\n".join(filter(None, pieces)).replace(":\n", ": ")
    if re.fullmatch(r"[1-9][0-9]{0,8}", text):
        return int(text)
    with_numbers = (line for line in text.splitlines() if re.search("[0-9]", line))
    matches = (found for line in set(with_numbers) for found in phrases.LENGTHS.findall(line))
    numbers = {int("".join(groups)) for groups in matches}
    return numbers.pop() if len(numbers) == 1 else None
