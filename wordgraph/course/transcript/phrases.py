"""The table of phrases: the ways to say yes, no and a ladder's length, in Swedish and English.

A phrase is a regular expression over lower-case text. A name such as <ladder> stands for its row in
`_PARTS`, and START and GOAL stand for the two words that were asked about. What is not in the table
is not understood. To teach the reader a new wording, add a row here and an example to the tests.
"""

import re
from dataclasses import dataclass

_PARTS = {
    "<ladder>": r"(?:\w*(?:v[äa]g|stig|kedj|steg(?=e|ar)|rutt|lösning|förbindelse|koppling)"
    r"(?:e|a|en|an|n|ar|or|er)?"
    r"|(?:path|way|route|chain|ladder|solution|connection|sequence|transformation|link)s?)\b",
    # Up to two words, as in "no possible path". But "no shorter path" is not about all paths.
    "<some>": r"(?:(?!kortare|shorter|fler|more|other|annan|andra|dire[ck]t|ny|new)\w+ ){0,2}",
    "<few>": r"(?:\w+ ){0,5}",
    "<not>": r"(?:\b(?:inte|ej|icke|aldrig|not|never|cannot|cant|unable to|failed to)|n['’]t)",
    "<found>": r"(?:hittad\w*|hitta[ts]\w*|funn\w+|fanns?|finn?s|existerar|found|exists?)\b",
    "<reach>": r"(?:ta (?:sig|dig|oss|mig)|gå|komma|nås?|(?:om|för)vandlas?|göras? om|bli|bildas?"
    r"|lösas?|hitta|reach(?:ed)?|get|go|transform(?:ed)?|convert(?:ed)?|turn(?:ed)?|solved?|done)\b"
    r"(?! (?:vidare|tillbaka|on|back|further))",
    "<possible>": r"(?:möjligt?|nåbart?|lösbart?|samman(?:kopplade|länkade|hängande)|förbundna"
    r"|possible|reachable|solvable|connected|linked)\b",
    "<target>": r"(?:GOAL|(?:slut|mål)ord(?:et)?|målet|(?:the )?(?:goal|target|end)(?: word)?)",
    "<search>": r"^(?:(?:the )?(?:sökning(?:en)?|search|bfs|det|vi|jag|we|i) )?",
    "<unit>": r"(?:steg|ord|byten?|drag|steps?|words?|moves?)\b",
    "<ends>": r"(?: (?:från|mellan|till|och|from|between|to|and) \w+){0,2}",
    "<number>": r"(\d{1,9})\b(?![.,]\d)",
}


def _any_of(*phrases: str) -> re.Pattern[str]:
    spelt_out = re.sub("<[a-z]+>", lambda name: _PARTS[name[0]], "|".join(phrases))
    return re.compile(spelt_out, re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Wordings:
    no: re.Pattern[str]
    yes: re.Pattern[str]


STATEMENTS = Wordings(
    no=_any_of(
        r"\b(?:ingen|inga|inget|no) <some><ladder>",  # det finns ingen möjlig väg
        r"<not> <some>(?:någon|nån|några|en|a|any) <some><ladder>",  # there isn't a way
        r"<not> (?:hitta|finna|find) <some><ladder>",  # could not find the path
        r"<found> <not> (?:den )?(?:kortaste )?<ladder>",  # hittade inte vägen
        r"<ladder> <few>(?:saknas|<found> <not>)\b",  # vägen hittades inte
        r"<ladder> <few>\w*<not> (?:be )?<found>",  # a path could not be found
        r"\bsaknas (?:en )?<ladder>",  # det saknas en väg
        r"\b(?:utan att|without finding) (?:hitta )?(?:någon|en|a|any) <ladder>",
    ),
    yes=_any_of(
        r"(?:<found>|there is|there['’]s) (?:(?:\w+ )?(?:en|a|the|den) <some>)?<ladder>",
        r"<found> (?:kortaste|shortest) <ladder>",
        r"<ladder> <few><found>",  # väg hittad
    ),
)
"""Sentences about a ladder. They count wherever they stand."""

REMARKS = Wordings(
    no=_any_of(
        r"^(?:nej|nix|no|nope|false|falskt|tyvärr|sorry|inget|ingenting|nothing|saknas)$",
        r"^(?:det |den |it )?(?:går|gick|<found>) (?:tyvärr )?(?:<not>|inget|ingenting|nothing)$",
        r"^(?:<not>|inget|ingenting|nothing|tyvärr) (?:<found>|inte)$",  # not found
        r"^(?:inget|inga|ingen|no) (?:resultat|svar|träff\w*|results?|answer|match|luck)\b",
        r"\b(?:omöjlig|onåbar|olöslig|impossible|unreachable|unsolvable)",
        r"<search>(?:misslyck\w+|fail|failed|failure|exhausted)$",
        r"\b(?:utan|without) (?:resultat|results?|success|att <target>|finding <target>)",
        r"\b(?:hänger|sitter) <not> ihop",
        r"<not> (?:\w+ ){0,2}(?:<reach>|<possible>)",  # det går inte att ta sig dit
        r"\b(?:kom|nådde) <not>\b|<target> nåddes <not>",  # kom aldrig fram
        r"(?:<target>|^ordet|^word) (?:\w+ )?"
        r"(?:<found> <not>|\w*<not> (?:be )?<found>)$",  # sur hittades inte
        r"(?:(?:<found>|hittar) <not>|<not> (?:hitta|find)) <target>\b",  # hittade inte sur
        r"(?:START|GOAL|ord|ordet|orden|words?) (?:finns <not>|saknas|(?:is|are)? ?<not>) (?:\w+ )?"
        r"(?:i|in) (?:the )?(?:\w*list|word list|svenska|ordbok|dictionary)",
        r"\b(?:kön (?:är|blev) tom|tom kö|queue (?:is )?empty|återvändsgränd|dead end)\b",
    ),
    yes=_any_of(
        r"^(?:ja|japp|jajamän|yes|yep|true|sant|<found>|<found> (?:den|det|it)|det (?:går|gick))$",
        r"<search>(?:lyckades|success|successful|succeeded|solved)$",
        r"\b(?:framme|kom fram|(?:hänger|sitter) ihop)\b",
        r"(?:nådde|nått|reached) <target>|<target> (?:\w+ )?(?:nåddes|nått|reached)",
        r"\b(?:går|gick|kan|can) (?:\w+ ){0,2}<reach>",  # man kan gå från söt till sur
        r"\b<possible>(?! \w+s\b)",  # but not "possible words"
        r"<target> (?:är |is |was )?<found>$|^ordet hitta(?:des|t)$",  # sur found
        r"<found> (?:\w*ordet |word )?<target>\b",  # hittade sur
    ),
)
"""Phrases that need not be about the ladder. They count only at the end of the output."""

SIGNS = {"none", "null", "nil", "undefined", "inf", "[]", "()", "-1", "0"}
"""Values that often stand for "no ladder", but may as well be an empty queue or a stray result."""

UNDECIDED = _any_of(
    r"\?$",
    r"\b(?:om|ifall|huruvida|if|whether) (?:\w+ ){0,2}(?:det|there|en|a|ingen|no|man|START|GOAL)\b",
    r"\b(?:ännu|än$|hittills|yet|so far|kanske|maybe)\b",
    r"\b(?:ingen|no) <ladder> (?:<found> )?"
    r"(?:via|genom|through|of length|av längd|at depth|på djup)",
)
"""A piece with one of these only asks, or tells how the search is going."""

SEARCH_LINE = _any_of(
    r"^(?:(?:de|en)queue[ds]?|(?:de|en)queue?ing|visiting|visited|exploring|expanding|checking"
    r"|besöker|undersöker|utforskar|prövar|provar|testar|kollar) \w+\W*$"
)
"""A line such as "undersöker söt" tells where the search is. Its word is no rung."""

SEARCH_LABEL = _any_of(r"\b(?:visited|besökta|gamla|queue|kön?|children|barn|grannar)['\"]?:$")
"""The words after such a label are the search's, and no ladder."""

NEGATION = _any_of(r"<not>\b")
NONE_OF = _any_of(r"\b(?:ingen|inget|inga|utan|no|without|0)\b")

LENGTHS = _any_of(
    # Not "found a path in 57 steps" or "hittade vägen på 57 steg", which may count the search's.
    r"\b<ladder><ends>(?::| (?:har|är|blev|med|(?<!en )på|has|is|of|with):?) <number> <unit>"
    r"(?= ?(?:$|[.,:;!()]|(?:långt?|long|från|mellan|from|between)\b))",
    r"(?:\b<ladder>(?:s|'s| har| med| has| of| with)? (?:längd(?:en)?|length)|\bväglängd"
    r"|\b(?:längden (?:på|av)|length of) (?:\w+ ){0,2}<ladder>)"
    r"<ends>(?::| (?:är|is|=):?)? <number>",
    r"(?:^|\()<number> (?:steg|steps?|byten|moves?)(?:[.!:]?$|\))",  # 3 steg
    r"^(?:antal (?:steg|byten)|(?:number of )?(?:steps|moves)|längd|length|avstånd|distance)"
    r"(?::| =)? <number>$",
)
"""Each has one group, which is the number."""

LADDER_NOUN = re.compile("väg|kedja|lösning|path|ladder|solution")
"""The commonest of <ladder>, for a quick look through a very long output."""

COMMON_WORDS = frozenset(
    """det den väg går ord och att har kan nej hej mål kön tom nya nytt vid via med för från till
    inte slut steg barn ange hitta finns ingen start sluta vägen kedja byt mot ger sen the and not
    yes way end you are was can has bye new for from path word none true quit exit stop step goal
    done found there false chain route steps words enter then into next kortaste shortest får
    kom""".split()
)
"""Words of prompts and sentences that may also be in a list. As ends, they are hard to tell."""
