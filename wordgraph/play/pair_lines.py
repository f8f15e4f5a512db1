"""One line of a file of pairs, as a person types it or as `generate` writes it.

A line is two words with a joint between them, and then perhaps a clue, which is kept as typed:

    ape man
    3. APE -> MAN
    "ape","man","Evolution"
    ape to man (Evolution)
    ape to man, par 5, 3 best ladders: ape -> apt -> opt -> oat -> mat -> man; clue: Evolution
"""

import re

from ..words.reading.cells import BULLET, unwrap
from ..words.spelling import Spelling
from .puzzle import Pair

_ARROW_SIGNS = "→⇒⇨⟶➔➜➝➞➡⮕▶►↔⟷"
_ARROW = rf"(?:<?[-=–—]{{0,9}}>|[{_ARROW_SIGNS}]\ufe0f?)"  # phones add U+FE0F, to make it an emoji
# Anything without spaces or punctuation passes for a word here, and is checked afterwards.
_WORD = rf"""[^\s,;:|/=<>{_ARROW_SIGNS}–—…()\[\]"“”„‘’'*_.!?#-]++"""
_QUOTE = r"""["“”„‘’'*_]{0,2}"""
_PAIR = re.compile(
    rf"""(?xi) {_QUOTE} (?P<start>{_WORD}) {_QUOTE}
    (?: (?P<arrow> \s*{_ARROW}\s* (?:{_WORD}\s*{_ARROW}\s*)* )   # of a whole ladder, the ends
      | \s+ (?:to|till) \s+
      | \s*+ (?:[,;:|/=–—…-]|\.\.) [,;.\s-]*+
      | \s++ )
    {_QUOTE} (?P<goal>{_WORD}) {_QUOTE} (?P<rest>.*)"""
)
# The ways to set a clue apart. A mere space will not do, as it would make a pair of any sentence.
_CLUES = (
    r"[.!?]?(?:\s+#\s.*)?()",  # no clue, but perhaps a comment
    r" *(?P<sign>[,;|\t])(?:(?P=sign)| )*(.*)",  # the next cell
    r"\s*(?::|[–—]|\s-\s)(.*)",
    r"\s*\(((?:[^()]|\([^()]*\))*)\)",
    r"\s*\[([^][]*)\]",
    r'\s*["“”„]([^"“”„]*)["“”]',
)

_LADDER = r"(?:[^;>]+>)* (?:(?P=goal)\b|[^\s;,:]+)"
_GENERATED = re.compile(
    r"(?P<start>[^:]+?) to (?P<goal>[^:]+?), par (?P<par>\d{1,9})"
    rf"(?:[^:]*best ladders?: {_LADDER})?"
    rf"(?:; par needs [^;]*; everyday words (?:make no ladder|[^:]*: {_LADDER}))?"
    r"(?:\s*[;,:]?\s*(?:clue: )?(?P<clue>.*))"
)
_ROW_NUMBER = r'"?#?\d[\d./-]*"?[\s,;|]+'  # or a date


def pair_in(line: str, place: str, spelling: Spelling) -> Pair | None:
    """The pair that the line holds, or None if it is no such line.

    >>> pair_in("2. Head → Tail (Toss a coin)", "line 2", Spelling())
    Pair(start='Head', goal='Tail', clue='Toss a coin', place='line 2', stated_par=None)
    """
    text = re.sub(rf"^[,;|\s]*(?:{BULLET})*", "", line).strip()
    if not spelling.verbatim:  # as a number may then be a word
        text = re.sub(f"^{_ROW_NUMBER}", "", text)

    if generated := _GENERATED.fullmatch(text):
        start, goal, par, clue = generated.groups()
        if pair := pair_of(start, goal, clue, place, spelling):
            return pair._replace(stated_par=int(par))
    if spelling.verbatim and (pair := _verbatim_pair(text, place, spelling)):
        return pair
    typed = _PAIR.fullmatch(text)
    if typed is None:
        return None
    clue = _clue_in(typed["rest"])
    if clue is None or _may_be_two_pairs(typed, clue):
        return None
    return pair_of(typed["start"], typed["goal"], clue, place, spelling)


def pair_of(start: str, goal: str, clue: str, place: str, spelling: Spelling) -> Pair | None:
    """The pair, if both ends are words. A clue loses only its line ends and control characters."""
    start, goal = unwrap(start), unwrap(goal)
    if not all(spelling.is_word(spelling.normalize(end)) for end in (start, goal)):
        return None
    return Pair(start, goal, re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", clue).strip(), place)


def has_arrow(line: str) -> bool:
    return re.search(_ARROW, line) is not None


def _may_be_two_pairs(typed: re.Match[str], clue: str) -> bool:
    """As in "Coin toss: head to tail" and "head → tail, ape → man", but not in brackets."""
    other = _PAIR.fullmatch(clue.strip())
    if other is None or _clue_in(other["rest"]) is None or re.match(r'\s*[(\["“”„]', typed["rest"]):
        return False
    has_title_first = typed["start"].istitle() and not other["start"].istitle()
    is_a_puzzle = len(other["start"]) == len(other["goal"])
    return bool(other["arrow"]) or (is_a_puzzle and has_title_first and not typed["arrow"])


def _verbatim_pair(text: str, place: str, spelling: Spelling) -> Pair | None:
    """A verbatim word may hold spaces and most signs, as "K AE1 T" and "x-ray" do."""
    cells = re.finditer(r"[^,;\t]+", text)
    last = next(cells, None)
    ends = re.split(f"{_ARROW}| to ", last[0]) if last else []
    if len(ends) == 1 and (last := next(cells, None)):
        ends.append(last[0])
    if last is None:
        return None
    return pair_of(ends[0], ends[-1], _clue_in(text[last.end() :]) or "", place, spelling)


def _clue_in(rest: str) -> str | None:
    """The clue in what follows a pair, or None if nothing sets it apart."""
    found = next(filter(None, (re.fullmatch(form, rest) for form in _CLUES)), None)
    if found is None:
        return None
    clue = found.groups()[-1]
    if sign := found.groupdict().get("sign"):  # a spreadsheet pads its rows, and quotes its cells
        clue = clue.rstrip(f"{sign} ")
        if re.fullmatch(r'"(?:[^"]|"")*+"', clue):
            return clue[1:-1].replace('""', '"')
    return clue
