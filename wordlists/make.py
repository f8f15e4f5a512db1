"""Make the bundled lists from Debian's packages.

apt-get install hunspell-sv scowl
python wordlists/make.py [FOLDER]
"""

import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordgraph.words.spelling import alphabetical

HERE = Path(__file__).parent
HUNSPELL = Path("/usr/share/hunspell/sv_SE")
HUNSPELL_COPYRIGHT = Path("/usr/share/doc/hunspell-sv/copyright")
SCOWL = Path("/usr/share/dict/scowl")
LICENCES = {
    "scowl.txt": "/usr/share/doc/scowl/copyright",
    "LGPL-3.txt": "/usr/share/common-licenses/LGPL-3",
    "GPL-3.txt": "/usr/share/common-licenses/GPL-3",  # which the LGPL builds on
}

MAX_SWEDISH_LENGTH = 8
MAX_SCOWL_LEVEL = 70

# Flags in sv_SE.aff.
FORBIDDEN = "%"
NO_SUGGEST = "!"
NEEDS_AFFIX = "¤"
COMPOUND_ONLY = "Z"
ABBREVIATION = "r"

# Where the abbreviation flag misleads; model-labelled from the dictionary's short entries.
UNFLAGGED_ABBREVIATIONS = "adb ca div dna ibn kbit kcal milj neg ordf ref soc tekn".split()
FLAGGED_WORDS = "aids alfa android app hifi icke nej prao raid sim va wifi".split()
HARMLESS = re.sub("#.*", "", (HERE / "harmless.txt").read_text(encoding="utf-8")).split()


class Suffix(NamedTuple):
    """A rule that takes `strip` off the end of a stem that meets `condition`, and puts `add` on."""

    strip: str
    add: str
    flags: str
    condition: re.Pattern[str]


def read_suffixes() -> dict[str, list[Suffix]]:
    """The rules of each flag. The Swedish dictionary has no prefix rules."""
    rules = defaultdict(list)
    for line in HUNSPELL.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
        match line.partition("#")[0].split():
            case ["SFX", flag, strip, addition, condition, *_]:
                add, _, flags = addition.partition("/")
                strip, add = ("" if part == "0" else part for part in (strip, add))
                rules[flag].append(Suffix(strip, add, flags, re.compile(f"{condition}$")))
    return rules


def forms(stem: str, flags: str, rules: dict[str, list[Suffix]], depth: int = 2) -> Iterator[str]:
    """The stem and its inflections that may stand alone. Hunspell adds two suffixes at most."""
    if COMPOUND_ONLY in flags:
        return
    if NEEDS_AFFIX not in flags:
        yield stem
    if depth == 0:
        return
    for flag in flags:
        for rule in rules.get(flag, ()):
            if stem.endswith(rule.strip) and rule.condition.search(stem):
                inflected = stem.removesuffix(rule.strip) + rule.add
                yield from forms(inflected, rule.flags, rules, depth - 1)


def swedish() -> list[str]:
    """Every form of the dictionary's stems that is short enough, and not forbidden."""
    rules = read_suffixes()
    words: set[str] = set()
    forbidden = set(UNFLAGGED_ABBREVIATIONS)
    for line in HUNSPELL.with_suffix(".dic").read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        if FORBIDDEN in flags:
            forbidden.update([stem], forms(stem, flags, rules))
        elif not is_left_out(stem, flags):
            words.update(forms(stem, flags, rules))
    kept = (word for word in words - forbidden if 2 <= len(word) <= MAX_SWEDISH_LENGTH)
    return alphabetical(word for word in kept if is_swedish(word))


def is_left_out(stem: str, flags: str) -> bool:
    """Whether a stem goes, with all its forms."""
    if len(stem) == 1:  # a letter is flagged as an abbreviation, but carries words: d gives de
        return False
    if ABBREVIATION in flags and stem not in FLAGGED_WORDS:
        return True
    if NO_SUGGEST in flags and stem not in HARMLESS:
        return True
    return not is_swedish(stem) or stem in UNFLAGGED_ABBREVIATIONS


def is_swedish(word: str) -> bool:
    """Lower case, so no name, and with a vowel, so no abbreviation."""
    return bool(re.fullmatch("[a-zåäöéü]+", word) and re.search("[aeiouyåäöé]", word))


def english() -> dict[str, int]:
    """Each word of the common and American lists, with the first level that has it."""
    levels: dict[str, int] = {}
    files = [*SCOWL.glob("english-words.*"), *SCOWL.glob("american-words.*")]
    for file in sorted(files, key=lambda file: int(file.suffix[1:])):
        if (level := int(file.suffix[1:])) <= MAX_SCOWL_LEVEL:
            for word in file.read_text(encoding="utf-8").split():
                if is_english(word):
                    levels.setdefault(word, level)
    return levels


def is_english(word: str) -> bool:
    """SCOWL also lists each letter and its plural (b, bs), and a few units (kW)."""
    if len(word) <= 2 and word != "a" and not re.fullmatch("[aeiou].|.[aeiouy]", word):
        return False
    return word.isalpha() and word.islower()


def swedish_copyright() -> str:
    """Debian's paragraphs on the Swedish dictionary, out of a file that covers all languages."""
    paragraphs = HUNSPELL_COPYRIGHT.read_text(encoding="utf-8").split("\n\n")
    starts = ("Files: dictionaries/sv_SE/*", "License: LGPL-3\n")
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph.startswith(starts))


def main(folder: Path) -> None:
    svenska = swedish()
    levels = english()
    contents = {
        "svenska.txt": svenska,
        "word3.txt": [word for word in svenska if len(word) == 3],
        "english.tsv": ["word\tlevel", *(f"{w}\t{levels[w]}" for w in alphabetical(levels))],
        "licences/hunspell-sv.txt": [swedish_copyright()],
    }
    (folder / "licences").mkdir(exist_ok=True)
    for name, lines in contents.items():
        (folder / name).write_bytes("".join(f"{line}\n" for line in lines).encode())
    for name, source in LICENCES.items():
        shutil.copyfile(source, folder / "licences" / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE)
