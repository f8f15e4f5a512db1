"""The table of phrases: the usual ways to say yes, no and a length, in Swedish and English.

The patterns are for lower-case text, in which START and GOAL stand for the two ends. What is not
here is not understood by `check`. `mark` can learn more, as it sees many runs.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from .pieces import is_label

_LADDER = (
    r"\b(?:\w*(?:v[äa]g|stig|kedj|stege|rutt|lösning|förbindelse|koppling)(?:e|an?|e?n|[aeo]r)?"
    r"|(?:path|way|route|chain|ladder|solution|connection|sequence|transformation)s?)\b"
)
_NOT = r"(?:\b(?:inte|ej|icke|aldrig|not|never|cannot|unable|failed)|n['’]t)\b"
_NO = r"\b(?:ingen|inga|inget|utan|no|without)\b"
_FOUND = r"\b(?:hittad\w*|hitta[ts]\w*|funn\w+|fanns?|finn?s|existerar|found|exists?)\b"
_POSSIBLE = r"\b(?:går|gick|kan|kunde|nås?|möjligt?|can|could|possible|reach\w*)\b"
_GOAL = r"\b(?:GOAL|slutordet|målet|goal|target)\b"
_FEW_WORDS = r"(?: [\w'’]+){0,6}? "

_SAYS_NO = re.compile(
    rf"(?:{_NO}|{_NOT}|saknas){_FEW_WORDS}{_LADDER}"  # det finns ingen väg
    rf"|{_LADDER}{_FEW_WORDS}\w*(?:{_NOT}|saknas)"  # vägen hittades inte
    rf"|^(?=.*{_GOAL})(?=.*{_NOT}).*(?:{_FOUND}|{_POSSIBLE}|hitta|find)"  # kan inte nå GOAL
    r"|\b(?:omöjlig|impossible|unreachable|inte möjligt|not possible)"
)
_SAYS_YES = re.compile(
    rf"(?:{_FOUND}|there is|there['’]s){_FEW_WORDS}{_LADDER}"  # det finns en väg
    rf"|{_LADDER}{_FEW_WORDS}{_FOUND}"  # väg hittad
    rf"|^(?:hittade|found|reached) {_GOAL}|{_GOAL} (?:hittades|found|reached|is reachable)"
    rf"|\b(?:går|kan|can){_FEW_WORDS}(?:till|to) GOAL"  # man kan gå till GOAL
)
_UNDECIDED = re.compile(
    r"\?$|\b(?:om|huruvida|if|whether|ännu|hittills|yet|so far|kanske|maybe|utan att)\b"
    rf"|{_NO} (?:kortare|shorter|fler|more|other|annan|andra|dire[ck]t|ny|new)"
    rf"|{_NO} {_LADDER}(?: \w+)? (?:via|genom|through|of length|av längd|at depth|på djup)"
)
"""Such a sentence only asks, or tells how the search is going."""

_LONE_NO = {"nej", "no", "false", "none", "null", "inf", "[]", "([])", "-1", "0"}
_LONE_YES = {"ja", "yes", "true"}
_LONGEST_SENTENCE = 200  # characters

NEGATIVE = re.compile(rf"{_NO}|{_NOT}|\b(?:nej|ei|tyvärr|sorry|saknas|misslyck|fail|o?nåbar\b)")
"""Of a program's two answers, the one with such a word is its no. "Ei" is Finnish."""

_NUMBER = r"(\d{1,9})\b(?![.,]\d)"
_ENDS = r"(?: (?:från|mellan|till|och|from|between|to|and) \w+){0,2}"
_LENGTH = re.compile(
    # Not "found a path in 57 steps" or "hittade vägen på 57 steg", which may count the search's.
    rf"{_LADDER}{_ENDS}(?::| (?:har|är|blev|med|(?<!en )på|has|is|of|with):?) {_NUMBER}"
    r" (?:steg|ord|byten?|drag|steps?|words?|moves?)\b(?= ?(?:$|[.,:;!()]|lång|long|från|from))"
    rf"|(?:{_LADDER}(?:s|'s| har| med| has| of| with)? (?:längd(?:en)?|length)|\bväglängd"
    rf"|\b(?:längden (?:på|av)|length of) (?:\w+ ){{0,2}}{_LADDER}){_ENDS}"
    rf"(?::| (?:är|is|=):?)? {_NUMBER}"
    rf"|(?:^|\(){_NUMBER} (?:steg|steps?|byten|moves?)(?:[.!:]?$|\))"
    r"|^(?:antal (?:steg|byten)|(?:number of )?(?:steps|moves)|längd|length|avstånd|distance)"
    rf"(?::| =)? {_NUMBER}$"
)

COMMON_WORDS = frozenset(
    """det den väg går ord och att har kan nej hej mål kön tom nya nytt vid via med för från till
    inte slut steg barn ange hitta finns ingen start sluta vägen kedja byt mot ger sen the and not
    yes way end you are was can has bye new for from path word none true quit exit stop step goal
    done found there false chain route steps words enter then into next kortaste shortest får
    kom man sig dit nog två two""".split()
)
"""Words of prompts and sentences that may also be in a list. As ends, they are hard to tell."""


@lru_cache(maxsize=2**14)
def says(piece: str) -> bool | None:
    """Whether a sentence says that there is a ladder. None if it says neither that nor the reverse.

    >>> says("no path"), says("found a path with no repeats"), says("no path yet")
    (False, True, None)
    """
    if _UNDECIDED.search(piece):
        return None
    for clause in re.split(r"[,;(]| [-–] ", piece[:_LONGEST_SENTENCE]):
        if _SAYS_NO.search(clause):
            return False
        if _SAYS_YES.search(clause) and not re.search(_NOT, piece):
            return True
    return None


def verdicts_in(pieces: Sequence[str]) -> list[bool]:
    """What each of the sentences says that says anything.

    >>> verdicts_in(["det finns en väg", "none"]), verdicts_in(["path found:", "false"])
    ([True], [])
    """
    following = [*pieces[1:], ""]
    answers = [
        says(piece)
        for piece, after in zip(pieces, following, strict=False)
        if not is_label(piece) or lone_answer(after) is None
    ]
    return [answer for answer in answers if answer is not None]


def lone_answer(piece: str) -> bool | None:
    """What a piece such as "Nej, tyvärr" or "None" says, if it is a program's last word."""
    word = re.sub(r"(?<=[a-z]),.*", "", piece).strip(".!>},*' ")
    return True if word in _LONE_YES else False if word in _LONE_NO else None


def stated_length(pieces: Sequence[str]) -> int | None:
    """The length that the pieces give a ladder, if they clearly give it one.

    >>> stated_length(["besökte 57 ord", "kortaste vägen har 3 steg:"]), stated_length(["4"])
    (3, 4)
    """
    text = "\n".join(pieces).replace(":\n", ": ")
    if re.fullmatch(r"[1-9][0-9]{0,8}", text):
        return int(text)
    lines = {line[:_LONGEST_SENTENCE] for line in text.splitlines() if re.search("[0-9]", line)}
    numbers = {int("".join(groups)) for line in lines for groups in _LENGTH.findall(line)}
    return numbers.pop() if len(numbers) == 1 else None
