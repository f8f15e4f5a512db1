"""`wordgraph lab` and `batch`: the course's two programs, in the course's language."""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError, WordList
from wordgraph.text import MAX_BYTES

from . import options
from .options import Strict
from .source import NARROWING, Source, with_source
from .terminal import ask, give_up, ladder_line, note, say, say_lines, typed


@with_source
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
        while (answer := ask(prompt)) == "":
            pass
        if answer is None:
            return
        ends.append(options.word(answer))
    words = source.load(*ends, strict=strict)
    if children:
        say_lines(words.successors(source.moves)(ends[0]))
        source.credit()
        return
    start, goal = ends
    ladder = wordgraph.search_ladder(words, start, goal, method="bfs", moves=source.moves).ladder
    say(f"Det finns {'en' if ladder else 'ingen'} väg från {start} till {goal}.")
    say_lines([ladder_line(ladder)] if ladder else [])
    source.credit()
    if not ladder:
        give_up()


@with_source
def batch(source: Source) -> None:
    """Answer the algorithms course's queries from standard input.

    First come the words, one a line, then a line #, then the queries. With -w, only the queries.
    Two words ask for a shortest chain, and one for a longest shortest chain that ends in it.

    \b
    echo "söt sur" | wordgraph batch -w word3
    """
    lines = _input_lines()
    if source.chosen is None:
        source.refuse_options("needs -w", but=NARROWING)
        words = _words_until_hash(lines)
        words = source.narrow(words.of_length(source.length) if source.length else words)
        source.name = "-"
    else:
        source.keep_stdin_free()
        words = source.load()
    for query in filter(None, lines):
        say(_answer(words, query, source.moves), flush=True)
    source.credit()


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


def _answer(words: WordList, query: str, moves: str) -> str:
    try:
        ends = [options.word(part) for part in query.split()]
    except WordGraphError:
        ends = []
    if len(ends) == 1:
        chain = wordgraph.farthest(words, ends[0], moves=moves).ladder[::-1]
    elif len(ends) == 2:
        chain = wordgraph.shortest_ladder(words, *ends, moves=moves) or ()
    else:
        return f"felaktig fråga: '{query}'"
    outcome = f"{len(chain)} ord\n{' -> '.join(chain)}" if chain else "ingen lösning"
    return f"{' '.join(ends)}: {outcome}"
