"""`wordgraph neighbors` and `farthest`: the words around one word, near and far."""

from typing import Annotated

from typer import Option

import wordgraph
from wordgraph.wording import counted, side_by_side

from ..options import Json, Strict, Word
from ..options.source import Source
from ..show.looks import ladder_line
from ..show.terminal import say


def neighbors(
    source: Source,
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
    word = source.word(word)
    layers = wordgraph.neighbors(source.load(word, strict=strict), word, radius, moves=source.moves)
    if json:
        source.credit.say_json({"word": word, "layers": layers})
        return
    for steps, layer in enumerate(layers, 1):
        label = f"{counted(steps, 'step')}: " if radius > 1 else ""
        say(label + side_by_side(layer))
    found = counted(sum(map(len, layers)), "word")
    source.credit.say(f"{found} within {counted(radius, 'step')} of {word}")


def farthest(source: Source, word: Word, strict: Strict = False, json: Json = False) -> None:
    """Find the words that take the most steps to reach.

    \b
    wordgraph farthest söt
    """
    word = source.word(word)
    found = wordgraph.farthest(source.load(word, strict=strict), word, moves=source.moves)
    if json:
        source.credit.say_json({"word": word, **vars(found)})
        return
    say(f"{counted(found.steps, 'step')} from {word}: {side_by_side(found.words)}")
    say(ladder_line(found.ladder, source.spelling))
    source.credit.say("" if found.steps else f"{word} has no neighbours")
