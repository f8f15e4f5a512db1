"""What a picture says about its list: which it is, whose it is, and how to ask it for more."""

import shlex

from ...phrases import Phrases
from ...wording import Language
from ...words.bundled import BUNDLED, bundled_path
from ...words.moves import CHANGE, MoveSet
from ...words.spelling import alphabetical
from ...words.wordlist import WordList, origin_of

_NAMED = 4  # the most avoided words that a title spells out
_LICENCES = {"LGPL-3": ("hunspell-sv", "LGPL-3", "GPL-3"), "SCOWL": ("scowl",)}


def list_title(words: WordList, language: Language, moves: MoveSet = CHANGE) -> str:
    """The list's name, how it was narrowed, and the moves if they are not the usual one.

    >>> list_title(WordList.load("english", length=4).top(900).without(["cord"]), "en")
    'english, 4 letters, the 900 commonest, without cord'
    """
    say, origin = Phrases(language, "views"), origin_of(words)
    parts = [_name(words) or say("the list")]
    if origin.length and origin.bundled != "word3":
        parts.append(say("letters", count=origin.length))
    if origin.top:
        parts.append(say("top", count=origin.top))
    if len(origin.avoided) > _NAMED:
        parts.append(say("without", words=say("words", count=len(origin.avoided))))
    elif origin.avoided:
        parts.append(say("without", words=", ".join(alphabetical(origin.avoided))))
    named = ", ".join(say(f"move {name}") for name, _ in moves.in_order())
    return ", ".join(parts) + (f" ({named})" if moves != CHANGE else "")


def credit(words: WordList, language: Language) -> str:
    """Whose a bundled list is. Empty for any other."""
    name = origin_of(words).bundled
    return Phrases(language, "views")(f"credit {BUNDLED[name].language}") if name else ""


def licence(words: WordList) -> str:
    """The terms that must go with a copy of a bundled list. Empty for any other."""
    if not (name := origin_of(words).bundled):
        return ""
    folder = bundled_path(name).with_name("licences")
    files = (folder / f"{stem}.txt" for stem in _LICENCES[BUNDLED[name].licence])
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def command_options(words: WordList, moves: MoveSet) -> str:
    """The options that give a command this list and these moves.

    >>> command_options(WordList.load("word3").without(["sot"]), MoveSet.of("resize,change"))
    '-w word3 --moves change,resize --avoid sot'
    """
    origin = origin_of(words)
    options = ["-w", _name(words) or "FILE"]
    if moves != CHANGE:
        options += ["--moves", ",".join(name for name, _ in moves.in_order())]
    if origin.length and (origin.top or not moves.keeps_length):  # else the ends imply it
        options += ["--length", str(origin.length)]
    if origin.top:
        options += ["--top", str(origin.top)]
        bundled = origin.bundled and BUNDLED[origin.bundled].language
        if counts := [file.name for file in origin.inputs if file != origin.file]:
            options += ["--frequencies", counts[-1]]
        elif origin.language and origin.rated and (origin.language != bundled):
            options += ["--frequencies", origin.language]
    if len(origin.avoided) > 3 * _NAMED:
        options += ["--avoid-file", "FILE"]
    else:
        options += [part for word in alphabetical(origin.avoided) for part in ("--avoid", word)]
    return shlex.join(options)


def _name(words: WordList) -> str | None:
    """Without its folder: a page is passed on, and is the same wherever the list lies."""
    return origin_of(words).bundled or (words.file.name if words.file else None)
