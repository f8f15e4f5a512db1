"""One line of a file of pairs, as a person types it or as `generate` writes it.

A line is two words with a joint between them, and perhaps a clue before or after them:

    ape man
    3. APE -> MAN
    "ape","man","Evolution"
    ape to man (Evolution)
    Evolution: ape → man
    Change APE into MAN.
    ape to man, par 5, 3 best ladders: ape -> apt -> opt -> oat -> mat -> man; clue: Evolution
"""

import re
import unicodedata

from ..words.reading.cells import as_number, style_of, unwrap, without_bullet
from ..words.spelling import Spelling
from .puzzle import Pair

_ARROW_SIGNS = "→⇒⇨⟶➔➜➝➞➡⮕▶►↔⟷"
_ARROW = rf"(?:<?[-=–—]*>|[{_ARROW_SIGNS}]\ufe0f?)"  # phones add U+FE0F, to make it an emoji
_SIGN = r"(?:[,;|/=–—…\t-]|\.\.)[,;.\s-]*"
_TO = r"\b(?:to|into|till)\b"

# Anything without spaces or punctuation passes for a word here, and is checked afterwards.
_WORD = rf"""[^\s,;:|/=<>{_ARROW_SIGNS}–—…()\[\]"“”„‘’'*_.!?#-]+"""
_QUOTE = r"""["“”„‘’'*_]{0,2}"""
_START = rf"(?:(?:from|från)\s+)?{_QUOTE}(?P<start>{_WORD}){_QUOTE}"
_GOAL = rf"{_QUOTE}(?P<goal>{_WORD}){_QUOTE}"

_ARROWS = rf"\s*{_ARROW}\s*(?:{_WORD}\s*{_ARROW}\s*)*"  # of a whole ladder, the ends are taken
_JOINT = rf"(?P<joint>(?P<arrow>{_ARROWS})|(?P<sign>\s+{_TO}\s+| *{_SIGN})|\s+|\s*:\s*)"
_PAIR = _START + _JOINT + _GOAL
# After an arrow, a space sets a clue apart. Elsewhere, that would make a pair of any sentence.
_APART = r"""(?:\s*[,;:|(\["“”„–—\t]|\s+[-#]\s|\s\s|[.!?]$|(?(arrow)[\s.!?]|$))"""

_PAIR_FIRST = re.compile(rf"{_PAIR}(?P<clue>(?:{_APART}.*)?)", re.IGNORECASE)
_CLUE_FIRST = re.compile(
    rf"(?P<clue>.+?)(?:[:,;|\t]| [-–—] |  ) *{_PAIR}(?P<remark>[.!?]?| \(.*| [-–—] .*)",
    re.IGNORECASE,
)
_PAIR_AND_MORE = re.compile(rf"{_PAIR} (?P<clue>\S.*)", re.IGNORECASE)

# A verbatim word may hold spaces and most signs, as "K AE1 T" and "x-ray" do.
_ANY = rf"[^,;\t>{_ARROW_SIGNS}]+?"
_VERBATIM = re.compile(
    rf"(?P<start>{_ANY})(?: *[,;\t] *| to | *{_ARROW} *(?:{_ANY}{_ARROW} *)*)(?P<goal>{_ANY})"
    r"(?P<clue>(?: *[,;\t].*)?)"
)

_LADDER = r"(?:[^;>]+>)* (?:(?P=goal)\b|[^\s;,:]+)"
_GENERATED = re.compile(
    r"(?P<start>[^:]+?) to (?P<goal>[^:]+?), par (?P<par>\d{1,9})"
    rf"(?:[^:]*best ladders?: {_LADDER})?"
    rf"(?:; par needs [^;]*; everyday words (?:make no ladder|[^:]*: {_LADDER}))?"
    r"(?P<clue>.*)"
)

_ROW_NUMBER = re.compile(r'^"?\d[\d./-]*"?[\s,;|]+')  # or a date
_BRACKETS = ("()", "[]", '""', "“”", "””", "„“")


def pair_in(line: str, place: str, spelling: Spelling) -> Pair | None:
    """The pair that the line holds, or None if it does not hold exactly one.

    >>> pair_in("2. Head → Tail (Toss a coin)", "line 2", Spelling())
    Pair(start='Head', goal='Tail', clue='Toss a coin', place='line 2', stated_par=None)
    """
    text = without_bullet(line.strip(",;|\t "))
    if not spelling.verbatim:  # as a number may then be a word
        text = _ROW_NUMBER.sub("", text)

    if generated := _GENERATED.fullmatch(text):
        start, goal, par, clue = generated.groups()
        if are_words(start, goal, spelling):
            return Pair(start, goal, _clue_in(clue), place, int(par))
    if spelling.verbatim and (verbatim := _VERBATIM.fullmatch(text)):
        start, goal, clue = verbatim.groups()
        if are_words(start, goal, spelling):
            return Pair(unwrap(start), unwrap(goal), _clue_in(clue), place)

    best = max(_readings_of(text), key=_likeness, default=None)
    if best is None:
        pair = _pair_in_capitals(text, place)
    elif _has_another_pair(best):
        pair = None
    else:
        # "Monday: head to tail (Toss a coin)" has text on both sides of the pair.
        texts = [_clue_in(best["clue"]), _clue_in(best.groupdict().get("remark", ""))]
        pair = Pair(best["start"], best["goal"], ": ".join(filter(None, texts)), place)
    return pair if pair and are_words(pair.start, pair.goal, spelling) else None


def are_words(start: str, goal: str, spelling: Spelling) -> bool:
    return all(spelling.is_word(spelling.normalize(end)) for end in (start, goal))


def has_arrow(line: str) -> bool:
    return re.search(_ARROW, line) is not None


def on_one_line(text: str) -> str:
    """The text without line ends, or the control characters that a terminal would obey."""
    text = unicodedata.normalize("NFC", text)
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())


def _readings_of(text: str) -> list[re.Match[str]]:
    """The ways to divide a line into a pair and a clue."""
    readings = [match for form in (_PAIR_FIRST, _CLUE_FIRST) if (match := form.fullmatch(text))]
    # A space is enough between "head tail" and "Toss a coin", as the capitals change there.
    if spaced := _PAIR_AND_MORE.fullmatch(text):
        start, goal, clue = spaced.group("start", "goal", "clue")
        capitals_change = style_of(goal) != style_of(clue.split()[0])
        if capitals_change and len(start) == len(goal) and _are_written_alike(start, goal):
            readings.append(spaced)
    return readings


def _are_written_alike(start: str, goal: str) -> bool:
    """Whether both are in lower case or both in capitals. "Cold Snap" looks more like a title."""
    return style_of(start) == style_of(goal) and style_of(start) != "Capitalised"


def _likeness(reading: re.Match[str]) -> int:
    """How much two words look like a pair.

    In "Coin Toss: head to tail", the first two words score 1 and the last two score 3.
    """
    start, goal = reading["start"], reading["goal"]
    score = 0
    if reading["arrow"]:
        score += 2
    if reading["sign"]:
        score += 1
    if len(start) == len(goal):
        score += 1
    if _are_written_alike(start, goal):
        score += 1
    return score


def _has_another_pair(reading: re.Match[str]) -> bool:
    """Whether the clue is a second pair that is joined as the first is: "head → tail, ape → man".

    A clue that is set apart by a colon or brackets never is.
    """
    other = _PAIR_FIRST.fullmatch(reading["clue"].lstrip(",;\t "))
    if other is None or other["joint"].strip() != reading["joint"].strip():
        return False
    return _likeness(other) >= 3


def _pair_in_capitals(sentence: str, place: str) -> Pair | None:
    """Lewis Carroll set his puzzles as "Drive PIG into STY." The whole sentence is the clue."""
    words = [word for word in re.findall(_WORD, sentence) if len(word) > 1 and word.isupper()]
    if len(words) != 2 or len(words[0]) != len(words[1]):
        return None
    return Pair(words[0], words[1], on_one_line(sentence), place)


def _clue_in(rest: str) -> str:
    """What stands beside the pair, without the signs that set it apart. A number is no clue."""
    clue = rest.lstrip(",;:|–—-.!?\t ").strip()
    if clue.startswith("clue: "):
        return on_one_line(clue.removeprefix("clue: "))
    clue = re.sub(r"(?:^|\s)#\s.*", "", clue)  # a comment
    if len(clue) > 1 and clue[0] + clue[-1] in _BRACKETS:
        clue = clue[1:-1].replace('""', '"')
    is_a_par = as_number(clue.removeprefix("par ")) is not None
    return "" if is_a_par else on_one_line(clue)
