"""`wordgraph components` and `longest`: the islands of the graph, and its longest ladders."""

from typing import Annotated

from typer import Option

import wordgraph
from wordgraph.errors import require_range
from wordgraph.wording import counted, side_by_side, some

from ..options import Json
from ..options.lists import ListOptions
from ..options.loading import (
    load,
)
from ..show.looks import ladder_line
from ..show.terminal import give_up, say, say_lines

_WORDS_SHOWN = 12


def components(
    source: ListOptions,
    limit: Annotated[
        int | None, Option(metavar="N", help="List only the N largest islands.")
    ] = None,
    whole: Annotated[bool, Option("--whole", help="Print all the words of each island.")] = False,
    json: Json = False,
) -> None:
    """List the islands: sets of words that reach each other.

    \b
    wordgraph components
    """
    if limit is not None:
        require_range(limit, 1, None, "--limit")
    words, credit = load(source)
    islands = wordgraph.components(words, moves=source.moves)
    if json:
        credit.say_json({"components": islands[:limit]})
        return
    largest = max(map(len, islands), default=0)
    width = len(f"{largest:,}")
    for island in islands[:limit]:
        shown = len(island) if whole else _WORDS_SHOWN
        say(f"{len(island):{width},}  {some(island, shown)}")
    credit.say(counted(len(islands), "component"))


def longest(source: ListOptions, json: Json = False) -> None:
    """Find the pairs of words that are the most steps apart.

    \b
    wordgraph longest
    wordgraph longest -w english --length 5
    """
    words, credit = load(source)
    found = wordgraph.longest_ladders(words, moves=source.moves)
    if json:
        credit.say_json(vars(found))
    elif found.ladder:
        say(ladder_line(found.ladder, source.spelling))
        say(f"{counted(found.steps, 'step')}, between {counted(len(found.pairs), 'pair')}:")
        say_lines(map(side_by_side, found.pairs))
        credit.say()
    else:
        credit.say("no ladder: no two words are neighbours")
    if not found.ladder:
        give_up()
