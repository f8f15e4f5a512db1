"""`wordgraph lab` and `batch`: the course's two programs, in the course's language."""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError, WordList
from wordgraph.files import MAX_BYTES
from wordgraph.words.moves import MoveSet
from wordgraph.words.wordlist import not_listed

from .. import options
from ..options import Strict
from ..options.lists import NARROWING
from ..options.source import Source
from ..show.looks import ladder_line
from ..show.terminal import ask, clear_progress, complain, give_up, note, say, say_lines, typed


def lab(
    source: Source,
    children: Annotated[
        bool, Option("--children", help="The first version: print the start word's children.")
    ] = False,
    strict: Strict = False,
) -> None:
    """Run the lab's dialogue.

    \b
    wordgraph lab
    wordgraph lab --children
    """
    source.keep_stdin_free()
    ends = []
    for prompt in ("Startord: ", "Slutord: ")[: 1 if children else 2]:
        if (word := _ask_for_word(prompt)) is None:
            return
        ends.append(word)
    words = source.load(*ends, strict=strict)
    if children:
        say_lines(words.successors(source.moves)(ends[0]))
        source.credit.say()
        return
    start, goal = ends
    ladder = wordgraph.search_ladder(words, start, goal, method="bfs", moves=source.moves).ladder
    say(f"Det finns {'en' if ladder else 'ingen'} väg från {start} till {goal}.")
    say_lines([ladder_line(ladder)] if ladder else [])
    reason = None if ladder else wordgraph.why_no_ladder(words, start, goal, moves=source.moves)
    source.credit.say(reason or "")
    if not ladder:
        give_up()


def _ask_for_word(prompt: str) -> str | None:
    """None at the end of input. A person is asked again after a typo; a pipe cannot be."""
    while (answer := ask(prompt)) is not None:
        try:
            if answer:
                return options.word(answer)
        except WordGraphError as error:
            if not sys.stdin.isatty():
                raise
            complain(str(error))
    return None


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
    lines = _input_lines()
    if source.chosen is None:
        source.refuse_options("needs -w", but=NARROWING)
        words = _words_until_hash(lines)
        words = source.narrow(words.of_length(source.length) if source.length else words)
        source.credit.name = "-"
    else:
        source.keep_stdin_free()
        words = source.load()
    clear_progress()  # the first query may be long in coming
    for query in filter(None, lines):
        say(_answer(words, query, source.moves, strict), flush=True)
    source.credit.say()


def _input_lines() -> Iterator[str]:
    read = 0
    while line := sys.stdin.readline(MAX_BYTES + 1):
        if (read := read + len(line)) > MAX_BYTES:
            raise WordGraphError(f"the input is over the limit of {MAX_BYTES >> 20} MB; split it")
        yield typed(line)


def _words_until_hash(lines: Iterator[str]) -> WordList:
    entries: list[str] = []
    for line in lines:
        if line == "#":
            words = WordList(entries)
            if odd := [entry for entry in entries if entry and entry not in words]:
                note(f"note: {len(odd):,} skipped as not words, such as {odd[0][:40]!r}")
            return words
        entries.append(line)
    raise WordGraphError("no line # ends the words; add one before the queries, or use -w LIST")


def _answer(words: WordList, query: str, moves: MoveSet, strict: bool) -> str:
    try:
        ends = [options.word(part) for part in query.split()]
    except WordGraphError:
        ends = []
    malformed = f"felaktig fråga: '{query}'"
    if len(ends) not in (1, 2):
        return malformed
    unlisted = [end for end in dict.fromkeys(ends) if end not in words]
    for end in unlisted:
        note(f"note: {not_listed(end, words)}{'' if strict else ', but works as an end'}")
    if strict and unlisted:
        return malformed
    if len(ends) == 1:
        chain = wordgraph.farthest(words, ends[0], moves=moves).ladder[::-1]
    else:
        chain = wordgraph.shortest_ladder(words, *ends, moves=moves) or ()
    outcome = f"{len(chain)} ord\n{' -> '.join(chain)}" if chain else "ingen lösning"
    return f"{' '.join(ends)}: {outcome}"
