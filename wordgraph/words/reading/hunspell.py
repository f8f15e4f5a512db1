"""Hunspell dictionaries: a count line, then stems with flags that the .aff file explains."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...files import read_bytes
from .entries import Batch, Parsed
from .lines import blocks

_NOT_WORDS = ("FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND")


class Affixes(NamedTuple):
    """What an .aff file says about reading the stems."""

    encoding: str | None = None
    flag_style: str = ""
    aliases: tuple[str, ...] = ()
    forbidding: frozenset[str] = frozenset()
    """The flags of stems that may not stand alone."""

    def flags(self, text: str) -> set[str]:
        if self.aliases and re.fullmatch("[0-9]{1,9}", text) and int(text) < len(self.aliases):
            text = self.aliases[int(text)]  # the first AF line is the count, so this is from 1
        if self.flag_style == "num":
            return set(text.split(","))
        return set(re.findall(".." if self.flag_style == "long" else ".", text))


def affix_file(path: Path) -> Path | None:
    stem, dic, packed = path.name.rpartition(".dic")
    names = [f"{stem}.aff", f"{stem}.aff.gz"] if dic and packed in ("", ".gz") else []
    return next(filter(Path.is_file, map(path.with_name, names)), None)


def affixes_beside(path: Path) -> Affixes | None:
    """The .aff file that belongs to a .dic file, if there is one."""
    if not (file := affix_file(path)):
        return None
    data, _ = read_bytes(file)
    declared = re.search(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", data, re.M)
    encoding = declared[1].decode().lower() if declared else None
    try:
        text = data.decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        text, encoding = data.decode("utf-8", "replace"), None

    def values(*keys: str) -> list[str]:
        return re.findall(rf"^(?:{'|'.join(keys)})[ \t]+(\S+)", text, re.M)

    style = "".join(values("FLAG")[:1])
    return Affixes(encoding, style, tuple(values("AF")), frozenset(values(*_NOT_WORDS)))


def parse_dictionary(text: str, affixes: Affixes | None) -> Parsed:
    return Parsed("hunspell", _stems(re.sub(r"\A\s*\d+\b", "", text), affixes or Affixes()))


def _stems(text: str, affixes: Affixes) -> Iterator[Batch]:
    for block in blocks(text):
        allowed: list[str] = []
        forbidden: list[str] = []
        for line in block.split("\n"):
            if line.strip() and not line.startswith(("#", "\t", " ")):  # those are comments
                stem, _, flags = re.split(r"\t| \w\w:", line)[0].strip().partition("/")
                banned = affixes.forbidding & affixes.flags(flags.partition(" ")[0])
                (forbidden if banned else allowed).append(stem)
        yield Batch(allowed, forbidden=forbidden)
