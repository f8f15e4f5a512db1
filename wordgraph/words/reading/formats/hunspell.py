"""Hunspell dictionaries: a count line, then stems with flags that the .aff file explains.

Only the stems that may stand alone are taken, without their inflections. See hunspell(5).
"""

import codecs
import re
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

from ....files import read_bytes
from ..table import Table, exact_table

_ENTRY = r"(?m)^((?!#)[^\s/]+(?: (?!\w\w:)[^\s/]+)*)/?(\S*)"  # indented lines are comments
_NEEDS_AFFIX = ("NEEDAFFIX", "PSEUDOROOT")
_NEVER_ALONE = ("FORBIDDENWORD", "ONLYINCOMPOUND", "CIRCUMFIX")
_ONE_FLAG = {"num": "[^,]+", "long": ".."}  # by the setting FLAG; otherwise any one sign
_PYTHONS_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}


class Affixes:
    """What an .aff file says about which stems are words."""

    def __init__(self, file: Path | None) -> None:
        data = read_bytes(file)[0].removeprefix(codecs.BOM_UTF8) if file else b""
        self.encoding = _declared_encoding(data)
        lines = data.decode(self.encoding or "utf-8", "replace").splitlines()
        rows = [row for row in map(str.split, lines) if len(row) > 1]
        self._settings = {row[0]: row[1] for row in rows}
        self.ignored = str.maketrans("", "", self._settings.get("IGNORE", ""))
        """A `str.translate` table that drops the signs that do not count, as Arabic vowels."""
        # The first AF line has the count, so the aliases are numbered from 1.
        aliases = [row[1] for row in rows if row[0] == "AF"]
        self._aliases = {str(number): flags for number, flags in enumerate(aliases)}
        self._unchanged: dict[str, list[str]] = defaultdict(list)
        """For each flag, the patterns of the stems that one of its affixes leaves as they are."""
        for row in rows:
            if row[0] in ("SFX", "PFX") and len(row) > 3:
                self._note_rule(*row[:5])

    def _note_rule(
        self, kind: str, flag: str, stripped: str, addition: str, condition: str = "."
    ) -> None:
        """A flag's first line, such as "SFX A Y 2", passes for a rule that changes the stem."""
        added, _, more_flags = addition.partition("/")
        if added == stripped and not self.has(more_flags, *_NEEDS_AFFIX, *_NEVER_ALONE):
            pattern = condition.replace(".", "?").replace("[^", "[!")
            self._unchanged[flag].append(f"*{pattern}" if kind == "SFX" else f"{pattern}*")

    def split(self, flags: str) -> list[str]:
        one_flag = _ONE_FLAG.get(self._settings.get("FLAG", ""), ".")
        return re.findall(one_flag, self._aliases.get(flags, flags))

    def has(self, flags: str, *settings: str) -> bool:
        """Whether one of the flags is that of a setting such as NEEDAFFIX."""
        return not set(self.split(flags)).isdisjoint(map(self._settings.get, settings))

    def has_empty_affix(self, stem: str, flags: str) -> bool:
        """A stem that needs an affix stands alone if one of its affixes changes nothing."""
        patterns = (pattern for flag in self.split(flags) for pattern in self._unchanged[flag])
        return any(fnmatchcase(stem, pattern) for pattern in patterns)


def _declared_encoding(data: bytes) -> str | None:
    """The encoding on the line SET, if Python knows it."""
    match = re.search(rb"(?m)^SET\s+([\w-]+)", data)
    if match is None:
        return None
    declared = match[1].decode().lower()
    name = _PYTHONS_NAMES.get(declared, declared)
    try:
        data.decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return name


def stems_in(text: str, affixes: Affixes) -> Table:
    without_count = re.sub(r"\A\s*\d+\b", "", text)
    entries = re.findall(_ENTRY, without_count)
    if affixes.ignored:
        entries = [(stem.translate(affixes.ignored), flags) for stem, flags in entries]

    # Many stems share their flags, so each set of flags is looked at once.
    all_flags = {flags for _, flags in entries}
    forbidding = {flags for flags in all_flags if affixes.has(flags, "FORBIDDENWORD")}
    barring = {flags for flags in all_flags if affixes.has(flags, *_NEVER_ALONE)}
    needing = {flags for flags in all_flags if affixes.has(flags, *_NEEDS_AFFIX)}

    stems = {
        stem
        for stem, flags in entries
        if flags not in barring and (flags not in needing or affixes.has_empty_affix(stem, flags))
    }
    stems -= {stem for stem, flags in entries if flags in forbidding}
    table = exact_table("hunspell", (stem for stem, _ in entries if stem in stems))
    table.left_out = [stem for stem, _ in entries if stem not in stems]
    return table
