"""`wordgraph neighbors` and `farthest`: the words around one word, near and far."""

from typing import Annotated

from typer import Option

import wordgraph
from wordgraph.wording import counted, side_by_side

from ..options import Json, Strict, Word
from ..options.lists import ListOptions
from ..options.loading import (
    load,
    typed_word,
)
from ..show.looks import ladder_line
from ..show.terminal import say


def neighbors(
    source: ListOptions,
    word: Word,
    radius: Annotated[int, Option(metavar="N", help="How many steps away to go.")] = 1,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """List the words one step away, or up to N.

    \b
    wordgraph neighbors söt
    wordgraph neighbors söt --radius 2
    """
    word = typed_word(source, word)
    words, credit = load(source, word, strict=strict)
    layers = wordgraph.neighbors(words, word, radius, moves=source.moves)
    if json:
        credit.say_json({"word": word, "layers": layers})
        return
    for steps, layer in enumerate(layers, 1):
        label = f"{counted(steps, 'step')}: " if radius > 1 else ""
        say(label + side_by_side(layer))
    found = counted(sum(map(len, layers)), "word")
    credit.say(f"{found} within {counted(radius, 'step')} of {word}")


def farthest(source: ListOptions, word: Word, strict: Strict = False, json: Json = False) -> None:
    """Find the words that take the most steps to reach.

    \b
    wordgraph farthest söt
    """
    word = typed_word(source, word)
    words, credit = load(source, word, strict=strict)
    found = wordgraph.farthest(words, word, moves=source.moves)
    if json:
        credit.say_json({"word": word, **vars(found)})
        return
    say(f"{counted(found.steps, 'step')} from {word}: {side_by_side(found.words)}")
    say(ladder_line(found.ladder, source.spelling))
    credit.say("" if found.steps else f"{word} has no neighbours")
