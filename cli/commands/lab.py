"""`wordgraph lab`: the lab's dialogue, in the course's language."""

import sys
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError

from ..options import Strict
from ..options.source import Source
from ..show.looks import ladder_line
from ..show.terminal import ask, complain, give_up, say, say_lines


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
        if (word := _ask_for_word(source, prompt)) is None:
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


def _ask_for_word(source: Source, prompt: str) -> str | None:
    """None at the end of input. A person is asked again after a typo; a pipe cannot be."""
    while (answer := ask(prompt)) is not None:
        try:
            if answer:
                return source.word(answer)
        except WordGraphError as error:
            if not sys.stdin.isatty():
                raise
            complain(str(error))
    return None
