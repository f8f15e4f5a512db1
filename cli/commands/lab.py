"""`wordgraph lab`: the lab's dialogue, in the course's language."""

import sys
from typing import Annotated

from typer import Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.words.moves import CHANGE

from ..options import Strict
from ..options.lists import ListOptions
from ..options.loading import (
    load,
    typed_word,
)
from ..show.looks import ladder_line
from ..show.terminal import ask, complain, give_up, say, say_lines


def lab(
    source: ListOptions,
    children: Annotated[
        bool,
        Option(
            "--children",
            help="Run the lab's first version, which prints the words one step from the start.",
        ),
    ] = False,
    strict: Strict = False,
) -> None:
    """Ask for two words and answer in Swedish, as the lab's program does.

    \b
    wordgraph lab
    wordgraph lab --children
    """
    source.keep_stdin_free()
    start = _ask_for_word(source, "Startord: ")
    if start is None:
        return
    if children:
        words, credit = load(source, start, strict=strict)
        if source.moves == CHANGE:
            say_lines(wordgraph.makechildren(start, words, set()))
        else:  # the lab's function knows only the lab's move
            say_lines(words.successors(source.moves)(start))
        credit.say()
        return
    goal = _ask_for_word(source, "Slutord: ")
    if goal is not None:
        _search(source, start, goal, strict)


def _search(source: ListOptions, start: str, goal: str, strict: bool) -> None:
    words, credit = load(source, start, goal, strict=strict)
    ladder = wordgraph.search_ladder(words, start, goal, method="bfs", moves=source.moves).ladder
    if not ladder:
        say(f"Det finns ingen väg från {start} till {goal}.")
        credit.say(wordgraph.why_no_ladder(words, start, goal, moves=source.moves) or "")
        give_up()
    say(f"Det finns en väg från {start} till {goal}.")
    say(ladder_line(ladder, source.spelling))
    credit.say()


def _ask_for_word(source: ListOptions, prompt: str) -> str | None:
    """None at the end of input. A person is asked again after a typo; a pipe cannot be."""
    while (answer := ask(prompt, source.encoding)) is not None:
        try:
            if answer:
                return typed_word(source, answer)
        except WordGraphError as error:
            if not sys.stdin.isatty():
                raise
            complain(str(error))
    return None
