"""`wordgraph batch`: many queries from standard input, in the algorithms course's protocol.

The queries may come from a file or from a program that waits for each answer. So answers are
gathered and written many at a time, but always before the command itself waits for more input.
"""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import BufferedReader
from typing import cast

from wordgraph import WordGraphError, WordList
from wordgraph.files import MAX_BYTES
from wordgraph.graph.batch import Batch
from wordgraph.words.spelling import Spelling
from wordgraph.words.wordlist import meant, not_listed

from ..options import Strict
from ..options.lists import NARROWING, SPELLING, ListOptions
from ..options.loading import (
    UNLISTED_END,
    Loaded,
    load,
    narrow,
)
from ..show.credit import Credit
from ..show.terminal import KEEP_BYTES, note, say

_LONGEST_WAIT = 0.05  # the seconds that an answer may wait to be written together with the next
_MOST_REMEMBERED = 100_000  # typed words that need not be checked again


def batch(source: ListOptions, strict: Strict = False) -> None:
    """Answer the algorithms course's queries from standard input.

    First come the words, one a line, then a line #, then the queries. With -w, only the queries.
    Two words ask for a shortest chain. One word asks for the chain to it from the farthest word.
    Where --verbatim words have spaces in them, put a tab between the two.

    \b
    echo "söt sur" | wordgraph batch -w word3
    """
    if sys.stdin.isatty():
        first = "the words, one a line, then a line #, then " if not source.lists else ""
        note(f"Type {first}queries such as: söt sur. Ctrl-D ends.")
    answers = _AnswerBuffer()
    lines = _input_lines(before_waiting=answers.flush)
    words, credit = _word_list(source, lines)
    protocol = _Protocol(words, Batch(words, source.moves), strict, source.typed, answers.flush)
    try:
        for line in lines:
            answers.add(protocol.answer(line))
    finally:  # a line that cannot be read does not cost the answers before it
        answers.flush()
    credit.say()


class _AnswerBuffer:
    """Answers that wait to be written together, which is much faster than one at a time."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._next_flush = 0.0

    def add(self, answer: str) -> None:
        self._waiting.append(answer)
        if (now := time.monotonic()) > self._next_flush:
            self.flush()
            self._next_flush = now + _LONGEST_WAIT

    def flush(self) -> None:
        say("".join(self._waiting), end="", flush=True)
        self._waiting.clear()


def _input_lines(before_waiting: Callable[[], None]) -> Iterator[str]:
    """The lines as they arrive. `sys.stdin` would not tell when it has to wait for more."""
    unfinished = bytearray()
    size = 0
    while True:
        before_waiting()
        arrived = cast(BufferedReader, sys.stdin.buffer).read1(2**16)
        size += len(arrived)
        if size > MAX_BYTES:
            raise WordGraphError(f"the input is over the limit of {MAX_BYTES >> 20} MB; split it")
        # What comes after the last line end is kept until the rest of that line has arrived.
        whole_lines, line_end, rest = arrived.replace(b"\r", b"\n").rpartition(b"\n")
        if line_end or not arrived:
            text = (unfinished + whole_lines).decode(sys.stdin.encoding, KEEP_BYTES)
            yield from text.split("\n")
            unfinished.clear()
        if not arrived:
            return
        unfinished += rest


def _word_list(source: ListOptions, lines: Iterator[str]) -> Loaded:
    """The list that -w names, or else the words that the input begins with."""
    if source.lists:
        source.keep_stdin_free()
        return load(source)
    source.refuse_options("needs -w", but=(*NARROWING, *SPELLING))
    words = _words_until_hash(map(source.typed, lines), source.spelling)
    if source.length:
        words = words.of_length(source.length)
    credit = Credit("-")
    return Loaded(narrow(source, words, credit), credit)


def _words_until_hash(lines: Iterator[str], spelling: Spelling) -> WordList:
    entries: list[str] = []
    for line in lines:
        if line == "#":
            break
        entries.append(line)
    else:
        raise WordGraphError("no line # ends the words; add one before the queries, or use -w LIST")
    words = WordList(entries, **spelling.arguments())
    if odd := [entry for entry in entries if entry and entry not in words]:
        note(f"note: {len(odd):,} skipped as not words, such as {odd[0][:40]!r}")
    return words


@dataclass
class _Protocol:
    """Turns a query into its answer, in the course's exact words."""

    words: WordList
    batch: Batch
    strict: bool
    as_text: Callable[[str], str]
    before_noting: Callable[[], None]
    """Writes the answers that wait, so that a note comes after them."""
    _listed: dict[str, str] = field(default_factory=dict)
    """The listed words that have been asked about, by how they were written."""

    def __post_init__(self) -> None:
        words = self.words
        have_spaces = words._spelling.verbatim and any(" " in word for word in words)
        self._between_words = "\t" if have_spaces else None  # None is any spaces or tabs

    def answer(self, query: str) -> str:
        """What to print for a line. Nothing if it is blank."""
        try:  # Most queries name words that were checked for an earlier one.
            ends = [self._listed[part] for part in query.split(self._between_words, maxsplit=2)]
        except KeyError:
            ends = self._checked(query)
        if len(ends) == 2:
            chain = self.batch.ladder(*ends)
        elif len(ends) == 1:
            chain = self.batch.longest(*ends)
        else:
            text = self.as_text(query)
            return f"felaktig fråga: '{text}'\n" if text else ""
        if chain:
            return f"{' '.join(ends)}: {len(chain)} ord\n{' -> '.join(chain)}\n"
        return f"{' '.join(ends)}: ingen lösning\n"

    def _checked(self, query: str) -> list[str]:
        """The query's words, or none if it is refused."""
        words = self.words
        parts = query.split(self._between_words, maxsplit=2)
        texts = [self.as_text(part) for part in parts]
        try:
            ends = [meant(words, text) for text in texts]
        except WordGraphError:
            return []
        if len(ends) > 2:
            return []
        unlisted = [end for end in dict.fromkeys(ends) if end not in words]
        if unlisted:
            self._note_unlisted(unlisted)
            return [] if self.strict else ends
        if len(self._listed) < _MOST_REMEMBERED:
            self._listed.update(zip(parts, ends, strict=True))
        return ends

    def _note_unlisted(self, ends: list[str]) -> None:
        self.before_noting()
        leniency = "" if self.strict else f", but {UNLISTED_END}"
        for end in ends:
            note(f"note: {not_listed(end, self.words)}{leniency}")
