"""Whose a list's words and numbers are. Their licences ask that every copy says so."""

from ..phrases import Phrases
from ..wording import Language
from .bundled import BUNDLED
from .origin import Origin


def credit_for(origin: Origin, language: Language = "en", *, with_commonness: bool) -> str:
    """The credit for a copy of the words, and perhaps of their commonness.

    It is empty if all is the user's own.

    >>> credit_for(Origin(bundled="word3"), with_commonness=False)
    'Words from hunspell-sv, © Göran Andersson, under the GNU LGPL 3'
    """
    say = Phrases(language, "credits")
    languages = dict.fromkeys(BUNDLED[name].language for name in origin.bundled_lists)
    sentences = [say(f"words {each}") for each in languages]
    if with_commonness and origin.commonness_by:
        has_credit_already = (origin.bundled, origin.commonness_by) == ("english", "SCOWL")
        if not has_credit_already:
            sentences.append(say(f"commonness {origin.commonness_by}"))
    return ". ".join(sentences)
