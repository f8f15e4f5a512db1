"""Make the lists of base forms, which puzzles take their ends from.

apt-get install hunspell-sv scowl
python wordlists/make_base_forms.py [FOLDER]
"""

import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from wordgraph.play.vocabulary import LONGEST_BASE_FORM
from wordgraph.words.spelling import alphabetical

HUNSPELL = Path("/usr/share/hunspell/sv_SE.dic")
SCOWL = Path("/usr/share/dict/scowl")

# Flags in sv_SE.aff. Small words and irregular forms are entries too, but have none of the first.
INFLECTED_AS_A_LEMMA = set("BCDEFGHIKMOPQm")
NO_WORD_BY_ITSELF = set("%!¤Zc")

SCOWL_LEVELS = (10, 20, 35)
# For each ending, the letters that it may have replaced: ponies comes from pony.
ENGLISH_ENDINGS = {
    "s": [""], "es": [""], "ies": ["y"], "ves": ["f", "fe"],
    "ed": ["", "e"], "ied": ["y"], "ing": ["", "e"], "ying": ["ie"],
}  # fmt: skip
COMPARED = {"er": ["", "e"], "ier": ["y"], "est": ["", "e"], "iest": ["y"]}
# They only look inflected; model-labelled.
ENGLISH_LOOKALIKES = """bed bleed breed bring ceiling chaos corner creed evening feed flower forest
greed heed herring honest hunger king lens liver manner master matter modest morning mother need
news number pudding red reed ring seed shed shoulder shower sing sled sling speed spring sting
string summer swing thing tower weed wicked wing""".split()


def swedish() -> Iterator[str]:
    """The dictionary's entries that it inflects as nouns, verbs or adjectives."""
    for line in HUNSPELL.read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        lemma = INFLECTED_AS_A_LEMMA.intersection(flags) and NO_WORD_BY_ITSELF.isdisjoint(flags)
        participle = "O" in flags and re.fullmatch("....+ad", stem)
        if lemma and not participle and re.fullmatch("[a-zåäöé]+", stem):
            yield stem


def english() -> Iterator[str]:
    """SCOWL's common words that are no other word with an ending. It has no grammar to ask."""
    files = [SCOWL / f"{kind}-words.{n}" for kind in ("english", "american") for n in SCOWL_LEVELS]
    words = {word for file in files for word in file.read_text(encoding="utf-8").split()}
    superlatives = (word for word in words if word.endswith("est"))
    adjectives = {stem for word in superlatives for stem in stems(word, COMPARED, words)}
    for word in filter(re.compile("[a-z]+").fullmatch, words):
        is_inflected = stems(word, ENGLISH_ENDINGS, words) and not word.endswith("ss")
        is_compared = stems(word, COMPARED, words) & adjectives
        if word in ENGLISH_LOOKALIKES or not (is_inflected or is_compared):
            yield word


def stems(word: str, endings: dict[str, list[str]], known: set[str]) -> set[str]:
    """The known words that give `word` when one of the endings is put on."""
    found = set()
    for ending, restored in endings.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            found |= {stem + letters for letters in restored}
            found.add(re.sub(r"(.)\1$", r"\1", stem))  # stopped comes from stop
    return {stem for stem in found & known if len(stem) > 1}


def main(folder: Path) -> None:
    for language, found in (("sv", swedish()), ("en", english())):
        words = alphabetical({word for word in found if 2 <= len(word) <= LONGEST_BASE_FORM})
        text = textwrap.fill(" ".join(words), 100) + "\n"
        (folder / f"base-forms-{language}.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
