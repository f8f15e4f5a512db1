"""The words that headers and titles often have, such as "word" and "count".

They are evidence and never proof, since any of them may be an entry too.
"""

import re

from .cells import Row, filled, word_in

LIST_NAMES = frozenset("words wordlist ordlista glosor wörter mots palabras".split())
"""Names that suit a whole list as well as its column of words."""

WORD_NAMES = LIST_NAMES.union(
    """word lemma headword term token entry ord uppslagsord grundform glosa wort mot palabra palavra
    parola woord sana słowo слово kelime""".split()
)
"""Names for the column of words."""

UNNAMED = frozenset(["x", "n"])
"""What R calls a column that was given no name."""

COUNT_NAMES = frozenset("count counts freq frequency antal frekvens".split())

COLUMN_NAMES = WORD_NAMES.union(
    COUNT_NAMES,
    """rank level id nr no index length längd score pos class ordklass definition meaning
    translation betydelse översättning english swedish svenska engelska""".split(),
)

EVERYDAY_NAMES = frozenset(
    """back answer clue hint example sentence description explanation comment note notes gloss type
    category topic tag tags known förklaring exempel ledtråd kategori bedeutung sens définition
    значение перевод""".split()
)
"""Names that are as likely to be entries, and count only where they look out of place."""

TOTALS = frozenset("total totalt sum summa".split())

LABELS = TOTALS.union(
    """page sida source källa note author date title top chapter week compiled updated
    version""".split()
)
"""Words that open a line about the list, such as "Page 2" or "Source: the web"."""

WORD_CLASSES = frozenset(
    "n v vb adj adv prep pron conj noun verb adjective adverb subst substantiv".split()
)

ARTICLES = frozenset("a an the to en ett att".split())
"""Words that open a definition."""


def names_words(row: Row) -> bool:
    return any(word_in(cell) in WORD_NAMES for cell in row)


def count_usual_names(row: Row) -> int:
    return len([cell for cell in row if word_in(cell) in COLUMN_NAMES])


def has_usual_names(row: Row) -> bool:
    """Whether several cells are usual names of columns: all, or over a third of a wide row."""
    names = count_usual_names(row)
    cells = len(filled(row))
    return names > 1 and (names == cells or 3 < cells < 3 * names)


def names_ranks(name: str) -> bool:
    """Whether a column of this name gives the commonest word the smallest number."""
    return bool(re.search(r"(?i)(\b|_)(rank|level|rang|nivå)\b", name))


def names_counts(name: str) -> bool:
    """Whether a column of this name gives the commonest word the greatest number."""
    counts = r"(?i)counts?(\b|_)|fr[eé][qkc]|occurrences|zipf|antal|anzahl|häufigkeit|частот"
    return bool(re.search(counts, name)) and not names_ranks(name)


def is_label_line(line: str) -> bool:
    """Such as "Page 2", which says nothing about how the entries are written."""
    first, space, _ = line.partition(" ")
    return bool(space) and first.istitle() and first.lower() in LABELS
