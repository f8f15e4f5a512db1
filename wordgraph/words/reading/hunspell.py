"""Hunspell dictionaries: a count line, then stems with flags that the .aff file explains."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

from ...files import StrPath, read_bytes
from .entries import Harvest

_ENTRY = r"(?m)^((?!#)[^\s/]+(?: (?!\w\w:)[^\s/]+)*)/?(\S*)"  # indented lines are comments
_NEEDS, _BARS = ("NEEDAFFIX", "PSEUDOROOT"), ("FORBIDDENWORD", "ONLYINCOMPOUND", "CIRCUMFIX")


def affix_file(source: StrPath) -> Path | None:
    """The .aff file that is read along with a .dic or .dic.gz file, if there is one."""
    stem, dic, packed = Path(source).name.rpartition(".dic")
    names = [f"{stem}.aff", f"{stem}.aff.gz"] if dic and packed in ("", ".gz") else []
    return next(filter(Path.is_file, map(Path(source).with_name, names)), None)


class Affixes:
    """What an .aff file says about which stems are words. See hunspell(5)."""

    def __init__(self, file: Path | None) -> None:
        data = read_bytes(file)[0] if file else b""
        declared = file and re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", data)
        self.encoding = declared[1].decode().lower() if declared else None
        try:
            text = data.decode(self.encoding or "utf-8", "replace")
        except (LookupError, ValueError):
            text, self.encoding = data.decode("utf-8", "replace"), None
        rows = [row for line in text.lstrip("\ufeff").splitlines() if len(row := line.split()) > 1]
        self._flag = {row[0]: row[1] for row in rows}  # of FLAG, NEEDAFFIX and the like
        self._aliases = {str(i): x for i, x in enumerate(r[1] for r in rows if r[0] == "AF")}
        self._zero: dict[str, list[str]] = {}  # by flag: the stems that take an affix of nothing
        for kind, flag, strip, addition, condition in (row[:5] for row in rows if len(row) > 4):
            add, _, more = addition.partition("/")
            if kind in ("SFX", "PFX") and add == strip and not self.has(more, *_NEEDS, *_BARS):
                end = condition.replace(".", "?").replace("[^", "[!")
                self._zero.setdefault(flag, []).append(f"*{end}" if kind == "SFX" else f"{end}*")

    def flags(self, text: str) -> list[str]:
        one = {"num": "[^,]+", "long": ".."}.get(self._flag.get("FLAG", ""), ".")
        return re.findall(one, self._aliases.get(text, text))

    def has(self, flags: str, *keys: str) -> bool:
        return not {*self.flags(flags)}.isdisjoint(map(self._flag.get, keys))

    def has_zero_affix(self, stem: str, flags: str) -> bool:
        """A stem that needs an affix may stand alone if one of its affixes changes nothing."""
        fits = (fnmatchcase(stem, x) for f in self.flags(flags) for x in self._zero.get(f, ()))
        return any(fits) and not self.has(flags, *_BARS)


def add_stems(text: str, affixes: Affixes, harvest: Harvest) -> None:
    entries = re.findall(_ENTRY, re.sub(r"\A\s*\d+\b", "", text))
    kinds = {flags for _, flags in entries}
    plain = {flags for flags in kinds if not affixes.has(flags, *_NEEDS, *_BARS)}
    stems = {stem for stem, x in entries if x in plain or affixes.has_zero_affix(stem, x)}
    stems -= {stem for stem, x in entries if x not in plain and affixes.has(x, "FORBIDDENWORD")}
    harvest.skip([stem for stem, _ in entries if stem not in stems])
    harvest.add([stem for stem, _ in entries if stem in stems])
