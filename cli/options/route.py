"""The options that say which ladders are the best ones."""

from typing import Annotated

from typer import Option

from wordgraph import WordGraphError
from wordgraph.ladders.costs import Cost

from .groups import group
from .lists import ListOptions
from .loading import (
    avoided,
    typed_words,
)

_COST = (
    "Take the cheapest ladder, not the shortest. With alphabet, a step costs the distance between"
    " the old and the new letter in the alphabet. With common, a word costs from 1 to 10, and rare"
    " ones most."
)


@group
class RouteOptions:
    """--via and --cost, as they were typed."""

    via: Annotated[
        list[str] | None,
        Option(
            metavar="WORD",
            help="Go by way of this word. Repeatable: the words are passed in order.",
        ),
    ] = None
    cost: Annotated[Cost | None, Option(help=_COST)] = None

    def stops(self, source: ListOptions) -> list[str]:
        """The words that a ladder must pass, in order."""
        stops = typed_words(source, self.via)
        if both := avoided(source).intersection(stops):
            raise WordGraphError(f"--via {min(both)} is also avoided; leave one of them out")
        return stops
