"""Looking up pieces of output in the table of phrases: is there a ladder, and how long is it?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from typing import Literal

from . import phrases
from .phrases import REMARKS, SIGNS, STATEMENTS, Wordings
from .pieces import is_label

LAST_PIECES = 3  # how near the end a remark must stand
_LONGEST_SENTENCE = 200  # characters
_BETWEEN_CLAUSES = re.compile(r"[,;:.!()]| [-–] ")
# Stars, boxes, arrows and quotation marks, but not the apostrophe of "isn't".
_DECORATION = re.compile(r"[^\w\s,;:.!?()\[\]'’–-]|(?<!\w)['’]|['’](?!\w)|--+|-(?=>)")


@dataclass(frozen=True)
class Verdict:
    """The pieces that say that there is a ladder, and those that say that there is none."""

    yes: list[str]
    no: list[str]
    weight: Literal["statement", "remark", "sign"]
    """Which part of the table of phrases they were found in."""


def find_verdict(pieces: Sequence[str], signs_within: int = LAST_PIECES) -> Verdict:
    """What the pieces say. Statements outweigh remarks, and remarks outweigh a sign.

    A sign counts if it is among the last `signs_within` pieces.

    >>> find_verdict(["det finns en väg", "kön är tom"])
    Verdict(yes=['det finns en väg'], no=[], weight='statement')
    >>> find_verdict(["ja!", "[]"])
    Verdict(yes=['ja!'], no=[], weight='remark')
    """
    answers = _without_questions([piece for piece in pieces if piece])
    yes, no = _yes_and_no(answers, STATEMENTS)
    if yes or no:
        return Verdict(yes, no, "statement")

    closing = [piece for piece in answers if not is_label(piece)][-LAST_PIECES:]
    yes, no = _yes_and_no(closing, REMARKS)
    if yes or no:
        return Verdict(yes, no, "remark")

    very_last = islice(reversed(closing), signs_within)
    return Verdict([], [piece for piece in very_last if _is_sign(piece)], "sign")


def _yes_and_no(pieces: Sequence[str], wordings: Wordings) -> tuple[list[str], list[str]]:
    """The pieces that say yes, and those that say no."""
    yes = [piece for piece in pieces if "yes" in says(piece, wordings)]
    no = [piece for piece in pieces if "no" in says(piece, wordings)]
    return yes, no


def _is_sign(piece: str) -> bool:
    return piece.strip(".!>}, ") in SIGNS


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


def says(piece: str, wordings: Wordings) -> frozenset[str]:
    """What a lower-case piece says in these wordings: "yes", "no", both or neither.

    >>> [set(says(piece, STATEMENTS)) for piece in ("no path", "found a path with no repeats")]
    [{'no'}, {'yes'}]
    """
    if len(piece) > _LONGEST_SENTENCE:  # a sentence may stand before or after a long ladder
        half = _LONGEST_SENTENCE // 2
        piece = f"{piece[:half]}, {piece[-half:]}"
    return _look_up(piece, wordings)


@lru_cache(maxsize=2**14)
def _look_up(piece: str, wordings: Wordings) -> frozenset[str]:
    plain = " ".join(_DECORATION.sub(" ", piece).split())
    if phrases.UNDECIDED.search(plain):
        return frozenset()
    said = set()
    for clause in map(str.strip, _BETWEEN_CLAUSES.split(plain)):
        if wordings.no.search(clause):
            said.add("no")
        elif (yes := wordings.yes.search(clause)) and not _is_negated(yes, plain):
            said.add("yes")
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
    numbers = set()
    for line in set(text.splitlines()):
        if re.search("[0-9]", line):
            for groups in phrases.LENGTHS.findall(line):
                numbers.add(int("".join(groups)))  # all groups but one are empty
    return numbers.pop() if len(numbers) == 1 else None
