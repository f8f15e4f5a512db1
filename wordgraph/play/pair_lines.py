"""One line of a file of pairs, as a person types it or as `generate` writes it.

These all give the pair ape and man, and the last four give a clue too:

    ape man
    3. APE -> MAN
    ape to man, par 5, hard (14.0), 1 best ladder: ape -> apt -> opt -> oat -> mat -> man
    "ape","man","Evolution"
    ape to man (Evolution)
    ape man: Evolution
    Evolution: ape → man
"""

import re

from ..words.reading.cells import as_number, without_bullet
from ..words.spelling import is_word, normalize
from .puzzle import Pair

# Anything without spaces or punctuation passes for a word here, and is checked afterwards.
_WORD = r"""[^\s,;:|/=<>→⇒⟶➔➜–—…()\[\]"“”„‘’'*_.!?#-]+"""
_QUOTE = r"""["“”„‘’'*_]{0,2}"""
_ARROW = r"\s*(?:[-=–—]*>|[→⇒⟶➔➜])\s*"
_TO = r"\s+(?:to|into|till)\s+"
_SIGN = r" *(?:[,;|/=–—…\t-]|\.\.)[,;.\s-]*"

_START = rf"(?:(?:from|från)\s+)?{_QUOTE}(?P<start>{_WORD}){_QUOTE}"
_GOAL = rf"{_QUOTE}(?P<goal>{_WORD}){_QUOTE}"
_RUNGS = rf"(?:{_WORD}{_ARROW})*"
_ANY_CLUE = r"(?P<clue>(?:[\s,;:|(\[–—.!?].*)?)"
_CLUE_SET_APART = r"""(?P<clue>(?:\s*[,;:|(\["“”„–—\t].*|\s+[-#]\s.*|\s\s.*|[.!?])?)"""

# The first form that fits is taken.
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        # As `generate` writes it. A remark on obscure words lies between the key and the clue.
        rf"{_START} to {_GOAL}, par (?P<par>\d{{1,9}})(?:[^:]*best ladders?: {_RUNGS}{_WORD})?"
        rf"(?:; par needs [^;]*; [^;]*)?{_ANY_CLUE}",
        rf"{_START}{_ARROW}{_RUNGS}{_GOAL}{_ANY_CLUE}",
        rf"{_START}{_TO}{_GOAL}{_CLUE_SET_APART}",
        rf"{_START}{_SIGN}{_GOAL}{_CLUE_SET_APART}",
        rf"(?P<clue>[^:]+):\s*{_START}{_ARROW}{_GOAL}",
        # Without a sign between its words and its clue, a sentence could pass for a pair.
        rf"{_START}\s+{_GOAL}{_CLUE_SET_APART}",
        rf"(?P<clue>[^:]+):\s*{_START}(?:{_TO}|{_SIGN}|\s+){_GOAL}",
        rf"{_START}\s*:\s*{_GOAL}{_CLUE_SET_APART}",
    )
]
_TWO_WORDS = re.compile(rf"({_WORD})(?:{_ARROW}|{_TO}|\s*[,;\t]\s*)({_WORD})(?:[,;\t].*)?")
_ROW_NUMBER = re.compile(r'^"?\d+"?[\s,;|]+')
_BRACKETS = ("()", "[]", '""', "“”", "””", "„“")


def pair_in(line: str, place: str) -> Pair | None:
    """The pair that the line holds, or None if it does not hold exactly one.

    >>> pair_in("2. Head → Tail (Toss a coin)", "line 2")
    Pair(start='Head', goal='Tail', clue='Toss a coin', place='line 2', stated_par=None)
    """
    text = _ROW_NUMBER.sub("", without_bullet(line.strip(",;|\t ")))
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if match is None or not is_word(normalize(match["start"])):
        return None
    if not is_word(normalize(match["goal"])):
        return None
    par = match.groupdict().get("par")
    if par is None and _holds_another_pair(match["clue"]):
        return None
    stated_par = None if par is None else int(par)
    return Pair(match["start"], match["goal"], _clue_in(match["clue"]), place, stated_par)


def has_arrow(line: str) -> bool:
    return re.search(r"[-=]>|[→⇒⟶➔➜]", line) is not None


def on_one_line(text: str) -> str:
    """The text without line ends, or the control characters that a terminal would obey."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def _holds_another_pair(rest: str) -> bool:
    """As in "head → tail, ape → man" or "Coin toss,head,tail", where the meaning is unclear."""
    match = _TWO_WORDS.fullmatch(rest.lstrip(",;\t "))
    return match is not None and len(match[1]) == len(match[2])


def _clue_in(rest: str) -> str:
    """What follows the pair, without the signs that set it apart. A number is no clue."""
    clue = rest.lstrip(",;:|–—-.!?\t ").strip()
    if clue.startswith("clue: "):
        return on_one_line(clue.removeprefix("clue: "))
    clue = re.sub(r"(?:^|\s)#\s.*", "", clue)  # a comment
    if len(clue) > 1 and clue[0] + clue[-1] in _BRACKETS:
        clue = clue[1:-1].replace('""', '"')
    is_a_par = as_number(clue.removeprefix("par ")) is not None
    return "" if is_a_par else on_one_line(clue)
