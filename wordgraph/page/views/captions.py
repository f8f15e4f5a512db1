"""What a picture says about its list: which it is, and whose it is."""

from dataclasses import replace

from ...phrases import Phrases
from ...wording import Language
from ...words.bundled import BUNDLED, bundled_path
from ...words.credits import credit_for
from ...words.moves import CHANGE, MoveSet
from ...words.origin import Origin
from ...words.spelling import alphabetical
from ...words.wordlist import WordList
from ..picture import Picture

_MOST_IN_A_TITLE = 4  # avoided words; more are only counted
_LICENCES = {"LGPL-3": ("hunspell-sv", "LGPL-3", "GPL-3"), "SCOWL": ("scowl",)}


def list_title(words: WordList, language: Language, moves: MoveSet = CHANGE) -> str:
    """The list's name, how it was narrowed, and the moves if they are not the usual one.

    >>> list_title(WordList.load("english", length=4).top(900).without(["cord"]), "en")
    'english, 4 letters, the 900 commonest, without cord'
    """
    say = Phrases(language, "views")
    origin = words._origin
    parts = [" + ".join(_name(part) or say("the list") for part in (origin, *origin.added))]
    if origin.length:
        parts.append(say("letters", count=origin.length))
    if origin.top:
        parts.append(say("top", count=origin.top))
    if len(origin.avoided) > _MOST_IN_A_TITLE:
        parts.append(say("without", words=say("words", count=len(origin.avoided))))
    elif origin.avoided:
        parts.append(say("without", words=", ".join(alphabetical(origin.avoided))))
    title = ", ".join(parts)
    if moves == CHANGE or moves.are_edges:
        return title
    move_names = [say(f"move {name}") for name in moves.names] + [rule.name for rule in moves.rules]
    return f"{title} ({', '.join(move_names)})"


def credited(picture: Picture, words: WordList) -> Picture:
    """The picture, with the credit, the licence and the files of the list that it shows."""
    origin = words._origin
    credit = credit_for(origin, picture.language, with_commonness=bool(picture.embedded.commonness))
    return replace(picture, credit=credit, licence=licence(words), inputs=origin.inputs)


def licence(words: WordList) -> str:
    """The terms that must go with a copy of bundled words. Empty if there are none."""
    files = dict.fromkeys(
        bundled_path(name).with_name("licences") / f"{stem}.txt"
        for name in words._origin.bundled_lists
        for stem in _LICENCES[BUNDLED[name].licence]
    )
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def _name(origin: Origin) -> str | None:
    """A list's name. A file's folder is left out, as a page is passed on to other people."""
    return origin.bundled or (origin.file.name if origin.file else None)
