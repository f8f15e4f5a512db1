"""Whether a printed sentence says that there is a ladder, in Swedish or English."""

import re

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
