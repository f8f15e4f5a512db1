"""Whether a sentence says that there is a ladder, and how long, in Swedish or English."""

import re
from collections.abc import Iterable, Sequence

_LADDER = r"""(?:\w*(?:väg|stig|kedja|stege|rutt)(?:en|n|ar)?|lösning(?:en|ar)?|förbindelse|koppling
    |(?:path|way|route|chain|ladder|solution|connection|sequence|transformation)s?)\b"""
_SOME = r"(?:(?!kortare|shorter|fler|more|other|annan)\w+\ ){0,2}"  # "ingen möjlig väg"
_PAST = r"(?:hittad\w*|hittat\w*|funnen|fann\w*|finns|existerar|found|exists?)"
_NOT = r"""\b(?:ingen|inget|inga|inte|ej|nej|icke|aldrig|no|not|never|cannot|\w+n['’]t|none|null
    |nope|false|falskt)\b"""

_THERE_IS_NONE = re.compile(
    rf"""(?:ingen|inga|\bno|(?:inte|ej|not|n['’]t|unable\ to)\ {_SOME}(?:någon|en|a|any))
            \ {_SOME}{_LADDER}
        | {_LADDER}\ (?:\w+\ ){{0,4}}(?:saknas|{_PAST}\ (?:inte|ej)|(?:ej|inte|not)\ {_PAST})""",
    re.X,
)
_THERE_IS_ONE = re.compile(
    rf"""(?:{_PAST}|there\ is|there['’]s)\ (?:(?:en|a|the)\ {_SOME})?{_LADDER}
        | {_LADDER}\ (?:\w+\ ){{0,5}}{_PAST}\b""",
    re.X,
)
_ONLY_ASKS = re.compile(r"\b(?:om|huruvida|if|whether)\ (?:\w+\ ){0,2}(?:det|there|en|a)\b|\?\s*$")
_NEGATIVE = re.compile(
    rf"""{_NOT} | \[\] | (?<![\w-])-1\b | \b(?:omöjlig|saknas|misslyck|tyvärr|onåbar|återvändsgränd
        |impossible|unreachable|unable|fail|sorry|unsolvable|olöslig|dead\ end
        |kön\ (?:är|blev)\ tom|queue\ is\ empty)""",
    re.X,
)
_POSITIVE = re.compile(
    rf"""\b(?:ja|japp|yes|true|sant|{_PAST}|går\ att|gick\ att|kan|can|möjlig\w*|possible|framme
        |reach\w+|nådde|success\w*|lyckades|connected|\d+\ ste(?:g|ps?))\b""",
    re.X,
)
_ENDS = r"(?:\ (?:från|mellan|till|och|from|between|to|and)\ \w+){0,2}"
_LENGTH = re.compile(  # not "found a path in 57 steps", which may count the search's
    rf"""\b{_LADDER}{_ENDS}(?::|\ (?:har|är|blev|med|(?<!en\ )på|has|is|of|with):?)
            \ (\d{{1,9}})\ (?:steg|ord|byten?|steps?|words?|moves?)
            (?=\ ?(?:$|[.,:;!()]|(?:långt?|long|från|mellan|from|between)\b))
        | (?:\b{_LADDER}(?:s|'s|\ har|\ med|\ has|\ of|\ with)?\ (?:längd(?:en)?|length)|\bväglängd
            |\b(?:längden\ (?:på|av)|length\ of)\ (?:\w+\ ){{0,2}}{_LADDER}){_ENDS}
            (?::|\ (?:är|is|=):?)?\ (\d{{1,9}})\b(?![.,]\d)""",
    re.X | re.M,
)


def claim(sentence: str) -> bool | None:
    """What a lower-case sentence says in so many words, or None if it says neither.

    >>> [claim(s) for s in ("det finns en väg till sur", "there is no path", "finns det en väg?")]
    [True, False, None]
    """
    if _ONLY_ASKS.search(sentence):
        return None
    if _THERE_IS_NONE.search(sentence):
        return False
    return True if _THERE_IS_ONE.search(sentence) and not _NEGATIVE.search(sentence) else None


def leaning(sentence: str) -> bool | None:
    """A looser reading, for a sentence that is known to be a program's answer.

    >>> [leaning(s) for s in ("ja!", "det går inte", "hej då")]
    [True, False, None]
    """
    if _NEGATIVE.search(sentence):
        return False
    return True if _POSITIVE.search(sentence) else None


def last_leaning(closing: Sequence[str]) -> bool | None:
    """What a program's last lines come to. Words outweigh a [], which may be its queue.

    >>> last_leaning(["[]", "ja!"]), last_leaning(["[]", "hej då"])
    (True, False)
    """
    lines = [line for line in closing if len(line) < 100 and line[-1:] != "?"]
    worded = {leaning(line) for line in lines if any(map(str.isalpha, line))} - {None}
    leanings = worded or set(map(leaning, lines))
    return False if False in leanings else True if True in leanings else None


def stated_length(printed: Iterable[str]) -> int | None:
    """The one length that lower-case lines clearly give a ladder, in steps or in words.

    >>> stated_length(["besökte 57 ord", "kortaste vägen har 3 steg:"])
    3
    """
    text = "\n".join(printed).replace(":\n", ": ")
    numbers = {int(a or b) for a, b in _LENGTH.findall(text)}
    return numbers.pop() if len(numbers) == 1 else None


def fits_length(stated: int | None, steps: int) -> bool:
    """Some count a ladder's steps, and some its words."""
    return stated in (None, steps, steps + 1)
