"""`wordgraph batch`: the algorithms course's protocol."""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import BufferedReader
from typing import cast

from wordgraph import WordGraphError, WordList
from wordgraph.files import MAX_BYTES, decode
from wordgraph.graph.batch import Batch
from wordgraph.words.wordlist import meant, not_listed

from ..options import Strict
from ..options.lists import NARROWING
from ..options.source import Source
from ..show.terminal import has_bytes, note, say

_BOM, _KEEP_BYTES = "\ufeff", "surrogateescape"
_HELD = 0.05  # the seconds that an answer may wait to be written together with the next
_REMEMBERED = 100_000  # spellings


def batch(source: Source, strict: Strict = False) -> None:
    """Answer the algorithms course's queries from standard input.

    First come the words, one a line, then a line #, then the queries. With -w, only the queries.
    Two words ask for a shortest chain, and one for a longest shortest chain that ends in it.

    \b
    echo "söt sur" | wordgraph batch -w word3
    """
    if sys.stdin.isatty():
        first = "the words, one a line, then a line #, then " if source.chosen is None else ""
        note(f"Type {first}queries such as: söt sur. Ctrl-D ends.")
    answers: list[str] = []

    def send() -> None:
        say("".join(answers), end="", flush=True)
        answers.clear()

    lines = _input_lines(before_waiting=send)
    if source.chosen is None:
        source.refuse_options("needs -w", but=NARROWING)
        words, code_page = _words_until_hash(lines)
        words = source.narrow(words.of_length(source.length) if source.length else words)
        source.credit.name = "-"
    else:
        source.keep_stdin_free()
        words = source.load()
        code_page = words.report.encoding if words.report else ""
    protocol = _Protocol(words, Batch(words, source.moves), strict, code_page, before_noting=send)
    due = 0.0
    for line in lines:
        answers.append(protocol.answer(line))
        if (now := time.monotonic()) > due:
            send()
            due = now + _HELD
    send()
    source.credit.say()


def _input_lines(before_waiting: Callable[[], None]) -> Iterator[str]:
    """The lines as they arrive. `sys.stdin` would not tell when it has to wait for more."""
    unfinished, read = bytearray(), 0
    while True:
        before_waiting()
        arrived = cast(BufferedReader, sys.stdin.buffer).read1(2**16)
        if (read := read + len(arrived)) > MAX_BYTES:
            raise WordGraphError(f"the input is over the limit of {MAX_BYTES >> 20} MB; split it")
        whole, line_end, rest = arrived.replace(b"\r", b"\n").rpartition(b"\n")
        if line_end or not arrived:
            yield from (unfinished + whole).decode(sys.stdin.encoding, _KEEP_BYTES).split("\n")
            unfinished.clear()
        if not arrived:
            return
        unfinished += rest


def _words_until_hash(lines: Iterator[str]) -> tuple[WordList, str]:
    """The words, and the encoding of those that were not UTF-8, if any."""
    entries: list[str] = []
    for line in lines:
        if line.lstrip(_BOM).strip() == "#":
            break
        entries.append(line)
    else:
        raise WordGraphError("no line # ends the words; add one before the queries, or use -w LIST")
    undecoded = "\n".join(filter(has_bytes, entries)).encode("utf-8", _KEEP_BYTES)
    code_page = decode(undecoded, "the input")[1] if undecoded else ""
    words = WordList(entries := [_text(entry, code_page) for entry in entries])
    if odd := [entry for entry in entries if entry and entry not in words]:
        note(f"note: {len(odd):,} skipped as not words, such as {odd[0][:40]!r}")
    return words, code_page


def _text(line: str, code_page: str) -> str:
    """A query is too short to tell its encoding by, so it is the list's, or else the Western."""
    if has_bytes(line):
        named = code_page if code_page.startswith(("cp", "iso", "koi", "mac")) else "cp1252"
        line = line.encode("utf-8", _KEEP_BYTES).decode(named, "replace")
    return line.lstrip(_BOM).strip()


@dataclass
class _Protocol:
    words: WordList
    batch: Batch
    strict: bool
    code_page: str
    before_noting: Callable[[], None]
    _listed: dict[str, str] = field(default_factory=dict)
    """The listed words that have been asked about, by how they were written."""

    def answer(self, query: str) -> str:
        """What to print for a line. Nothing if it is blank."""
        try:
            ends = [*map(self._listed.__getitem__, query.split(None, 2))]
        except KeyError:
            ends = self._checked(query)
        if len(ends) == 2:
            chain = self.batch.ladder(*ends)
        elif len(ends) == 1:
            chain = self.batch.longest(*ends)
        else:
            text = _text(query, self.code_page)
            return text and f"felaktig fråga: '{text}'\n"
        if chain:
            return f"{' '.join(ends)}: {len(chain)} ord\n{' -> '.join(chain)}\n"
        return f"{' '.join(ends)}: ingen lösning\n"

    def _checked(self, query: str) -> list[str]:
        """The query's words, or none if it is refused."""
        parts, words = query.split(maxsplit=2), self.words
        try:
            ends = [meant(words, _text(part, self.code_page)) for part in parts]
        except WordGraphError:
            return []
        if len(ends) > 2:
            return []
        unlisted = [end for end in dict.fromkeys(ends) if end not in words]
        for end in unlisted:
            self.before_noting()
            note(f"note: {not_listed(end, words)}{'' if self.strict else ', but works as an end'}")
        if not unlisted and len(self._listed) < _REMEMBERED:
            self._listed.update(zip(parts, ends, strict=True))
        return [] if self.strict and unlisted else ends
